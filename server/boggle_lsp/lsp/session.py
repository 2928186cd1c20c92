"""One client's state, and the handlers that change it. They run on the reader."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from lsprotocol import types

from boggle_lsp.api import methods
from boggle_lsp.api.context import Context, bad_param, not_open
from boggle_lsp.document.schemas import Json
from boggle_lsp.lsp.client import Client, Preferences, dig
from boggle_lsp.lsp.documents import Documents, Snapshot
from boggle_lsp.lsp.features.diagnostics import diagnostics_of
from boggle_lsp.lsp.jobs import Job
from boggle_lsp.lsp.protocol import Protocol
from boggle_lsp.lsp.publisher import Publisher
from boggle_lsp.lsp.request import Handler, Request
from boggle_lsp.lsp.workspace import Workspace

Work = Callable[[Job], Json]

ANSWERS_CHANGED = "boggle/answersChanged"


class Session:
    def __init__(self, protocol: Protocol, hello: Json) -> None:
        self.protocol, self.client = protocol, Client(hello["capabilities"])
        self.preferences = Preferences.read(hello.get("initializationOptions"))
        self.workspace = Workspace(hello, self.client.encoding)
        self.documents = Documents(self.client.encoding, self.workspace.list_folders)
        self.publisher = Publisher(
            self.documents,
            lambda document: diagnostics_of(document, self.client, self.preferences, document.outdated),
            lambda params: protocol.tell(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params),
        )
        self._lock = threading.Lock()  # the watcher of word lists also replaces snapshots

    def did_open(self, params: types.DidOpenTextDocumentParams) -> None:
        document = params.text_document
        with self._lock:
            self.documents.open(document.uri, document.version, document.text)
        self._publish(document.uri)

    def did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        with self._lock:
            snapshot = self._opened(params.text_document.uri)
            self.documents.change(snapshot, params.text_document.version, params.content_changes)
        self._publish(snapshot.uri)

    def did_close(self, params: types.DidCloseTextDocumentParams) -> None:
        with self._lock:
            snapshot = self._opened(params.text_document.uri)
            self.documents.close(snapshot.uri)
        self._publish(snapshot.uri)

    def initialized(self, params: Json) -> None:
        self._fetch_preferences()

    def did_change_configuration(self, params: types.DidChangeConfigurationParams) -> None:
        if isinstance(dig(params.settings, "boggle"), dict):
            self._prefer(params.settings)
        else:
            self._fetch_preferences()

    def did_change_folders(self, params: types.DidChangeWorkspaceFoldersParams) -> None:
        event = params.event
        self.workspace.change_folders([new.uri for new in event.added], [old.uri for old in event.removed])
        self._judge_again(self.documents.all())

    def review_word_lists(self, params: object = None) -> None:
        """Judges again the documents whose word lists have changed on disk."""
        self._judge_again([snapshot for snapshot in self.documents.all() if snapshot.analysis.lists_changed()])

    def _judge_again(self, stale: list[Snapshot]) -> None:
        for snapshot in stale:
            with self._lock:
                if not snapshot.outdated.is_set():
                    self.documents.open(snapshot.uri, snapshot.version, snapshot.analysis.text)
            self._publish(snapshot.uri)
            if self.client.hears_answers_changed:
                document = {"uri": snapshot.uri, "version": snapshot.version}
                self.protocol.jobs.post(
                    {"jsonrpc": "2.0", "method": ANSWERS_CHANGED, "params": {"textDocument": document}}
                )
        if stale:
            self._refresh()

    def feature_work(self, handler: Handler, params: Any, raw: Json) -> Work:
        arguments = dig(raw, "arguments")
        uri = dig(arguments[0], "uri") if isinstance(arguments, list) and arguments else dig(raw, "textDocument.uri")
        if not isinstance(uri, str):
            raise bad_param("/arguments", "A command takes one object, with the uri of an open document.")
        document, preferences = self._opened(uri), self.preferences
        return _with_progress(
            raw, lambda job: handler(Request(document, self.client, preferences, job, self.protocol), params)
        )

    def method_work(self, method: str, params: Json) -> Work:
        uri = dig(params, "textDocument.uri")
        document = self.documents.get(uri) if isinstance(uri, str) else None
        documents = {uri: document.analysis} if document else {}
        encoding = self.client.encoding
        return _with_progress(
            params,
            lambda job: methods.call(
                method, params, Context(documents, self.workspace.folders, job.cancel, job.progress, encoding)
            ),
        )

    def _opened(self, uri: str) -> Snapshot:
        if (snapshot := self.documents.get(uri)) is None:
            raise not_open(uri)
        return snapshot

    def _publish(self, uri: str) -> None:
        if not self.client.pulls_diagnostics:
            self.publisher.schedule(uri)

    def _fetch_preferences(self) -> None:
        def fetched(answer: Future[Json]) -> None:
            sections = None if answer.cancelled() else answer.result()
            if isinstance(sections, list) and sections and sections[0]:
                self._prefer(sections[0])

        if self.client.gives_configuration:
            self.protocol.ask(types.WORKSPACE_CONFIGURATION, {"items": [{"section": "boggle"}]}).add_done_callback(
                fetched
            )

    def _prefer(self, section: Json) -> None:
        before, self.preferences = self.preferences, Preferences.read(section)
        if before.hide_spoilers != self.preferences.hide_spoilers:
            self.workspace.forget()
            for snapshot in self.documents.all():
                self._publish(snapshot.uri)
        if before != self.preferences:
            self._refresh()

    def _refresh(self) -> None:
        for method in self.client.refreshes:
            self.protocol.ask(method)


def _with_progress(params: Json, work: Work) -> Work:
    def run(job: Job) -> Json:
        if type(token := dig(params, "workDoneToken")) in (int, str):
            job.begin(token, job.method)
        return work(job)

    return run
