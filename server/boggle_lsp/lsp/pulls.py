"""Answers clients that pull diagnostics, for one document or for the whole workspace."""

import hashlib
from pathlib import Path

from lsprotocol import types

from boggle_lsp.analysis.study import Analysis
from boggle_lsp.api import envelope
from boggle_lsp.api.context import not_open
from boggle_lsp.document.schemas import Json
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.features.diagnostics import diagnostics_of
from boggle_lsp.lsp.jobs import Job
from boggle_lsp.lsp.session import Session, Work
from boggle_lsp.lsp.uris import path_of, uri_key


class DiagnosticPulls:
    """Each method runs on the reader, to take its snapshots, and returns the work for a worker."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def for_document(self, params: types.DocumentDiagnosticParams) -> Work:
        """VS Code asks once more after closing a file, and keeps that answer."""
        uri, session = params.text_document.uri, self._session
        snapshot, file = session.documents.get(uri), path_of(uri)

        def work(job: Job) -> Json:
            if snapshot:
                items = self._of_snapshot(snapshot, job.cancel)
            elif file and file in session.workspace.files():
                items = self._of_file(file, job.cancel)
            elif session.documents.was_just_closed(uri):
                items = []
            else:
                raise not_open(uri)
            return _report(items, params.previous_result_id)

        return work

    def for_workspace(self, params: types.WorkspaceDiagnosticParams) -> Work:
        """A report for each `.boggle` file, from its open text where there is one."""
        opened = {uri_key(snapshot.uri): snapshot for snapshot in self._session.documents.all()}
        previous = {uri_key(known.uri): known for known in params.previous_result_ids}

        def work(job: Job) -> Json:
            reports = []
            for file in self._session.workspace.files():
                job.cancel.check()
                key = uri_key(file.as_uri())
                if snapshot := opened.get(key):
                    place = {"uri": snapshot.uri, "version": snapshot.version}
                    items = self._of_snapshot(snapshot, job.cancel)
                else:
                    place = {"uri": file.as_uri(), "version": None}
                    items = self._of_file(file, job.cancel)
                known = previous.pop(key, None)
                reports.append(place | _report(items, known.value if known else None))
            gone = [known for key, known in previous.items() if key not in opened]
            reports += [{"uri": known.uri, "version": None} | _report([], known.value) for known in gone]
            return {"items": reports}

        return work

    def _of_snapshot(self, snapshot: Snapshot, cancel: Cancel) -> list[Json]:
        return diagnostics_of(snapshot, self._session.client, self._session.preferences, cancel)

    def _of_file(self, file: Path, cancel: Cancel) -> list[Json]:
        def diagnose(analysis: Analysis) -> list[Json]:
            return self._of_snapshot(Snapshot(file.as_uri(), 0, analysis), cancel)

        return self._session.workspace.diagnostics(file, diagnose)


def _report(items: list[Json], previous_id: str | None) -> Json:
    """The result id is a hash of the items, so it changes exactly when they do."""
    result_id = hashlib.sha256(envelope.encode(items)).hexdigest()[:16]
    if result_id == previous_id:
        return {"kind": "unchanged", "resultId": result_id}
    return {"kind": "full", "resultId": result_id, "items": items}
