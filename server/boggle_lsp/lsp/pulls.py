"""Answers clients that pull diagnostics, for one document or for the whole workspace."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types

from boggle_lsp.base.encoding import decode
from boggle_lsp.base.files import FileWatch, TooLarge, Unreadable, read_regular
from boggle_lsp.base.json import encode_json
from boggle_lsp.document import kinds
from boggle_lsp.document.parse import MAX_BYTES
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.lsp.diagnostics import to_lsp_diagnostic
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.session import Session
from boggle_lsp.lsp.transport.jobs import Job, Work
from boggle_lsp.lsp.workspace import path_of, uri_key
from boggle_lsp.requests.errors import not_open
from boggle_lsp.requests.jsonrpc import Payload


class _Judged(NamedTuple):
    """The diagnostics of a file that is not open, and all that they depend on."""

    diagnostics: list[Payload]
    watches: list[FileWatch]  # on the file and its word lists
    surroundings: object  # the folders and the preferences

    def has_changed(self) -> bool:
        return any(watch.has_changed() for watch in self.watches)


class DiagnosticPulls:
    """Each method runs on the reading thread, to take its snapshots, and returns the work."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._judged: dict[Path, _Judged] = {}

    def for_document(self, params: types.DocumentDiagnosticParams) -> Work:
        """Reports on one document. VS Code asks once more after closing one, and keeps that."""
        session = self._session
        uri = params.text_document.uri
        snapshot = session.documents.get(uri_key(uri))

        def work(job: Job) -> Payload:
            if snapshot:
                items = session.diagnostics(snapshot, job.cancel)
            elif (file := path_of(uri)) and file in session.workspace.files():
                items = self._of_file(file, job.cancel)
            elif uri_key(uri) in session.just_closed:
                items = []
            else:
                raise not_open(uri)
            return _report(items, params.previous_result_id)

        return work

    def for_workspace(self, params: types.WorkspaceDiagnosticParams) -> Work:
        """Reports on each `.boggle` file, by its open text where it has one."""
        opened = self._session.documents.copy()
        previous = {uri_key(known.uri): known for known in params.previous_result_ids}

        def work(job: Job) -> Payload:
            files = self._session.workspace.files()
            self._judged = {file: judged for file in files if (judged := self._judged.get(file))}
            reports = []
            for file in files:
                job.cancel.check()
                key = uri_key(file.as_uri())
                snapshot = opened.get(key)
                known = previous.pop(key, None)
                if snapshot:
                    items = self._session.diagnostics(snapshot, job.cancel)
                    about: Payload = {"uri": snapshot.uri, "version": snapshot.version}
                else:
                    items = self._of_file(file, job.cancel)
                    about = {"uri": file.as_uri(), "version": None}
                reports.append(about | _report(items, known.value if known else None))
            for key, gone in previous.items():
                if key not in opened:
                    reports.append({"uri": gone.uri, "version": None} | _report([], gone.value))
            return {"items": reports}

        return work

    def _of_file(self, file: Path, cancel: Cancel) -> list[Payload]:
        """Returns the diagnostics of a file on disk, judging it only if something has changed."""
        session = self._session
        surroundings = (session.workspace.folders, session.preferences)
        known = self._judged.get(file)
        if known and known.surroundings == surroundings and not known.has_changed():
            return known.diagnostics
        watches = [FileWatch([file])]
        try:
            text = decode(read_regular(file, MAX_BYTES)).text
        except Unreadable as error:
            diagnostics = [self._unreadable(file, error)] if file.exists() else []
        else:
            analysis = session.workspace.analyse(text, file)
            diagnostics = session.diagnostics(Snapshot(file.as_uri(), 0, analysis), cancel)
            watches += analysis.list_watches()
        self._judged[file] = _Judged(diagnostics, watches, surroundings)
        return diagnostics

    def _unreadable(self, file: Path, error: Unreadable) -> Payload:
        kind = kinds.FILE_TOO_LARGE if isinstance(error, TooLarge) else kinds.FILE_UNREADABLE
        empty = Snapshot(file.as_uri(), 0, self._session.workspace.analyse("", file))
        return to_lsp_diagnostic(kind.at(Span(0, 0), cause=error), empty, self._session.client)


def _report(items: list[Payload], previous_id: str | None) -> Payload:
    """Makes a report. Its id is a hash of the items, so it changes exactly when they do."""
    result_id = hashlib.sha256(encode_json(items)).hexdigest()[:16]
    if result_id == previous_id:
        return {"kind": "unchanged", "resultId": result_id}
    return {"kind": "full", "resultId": result_id, "items": items}
