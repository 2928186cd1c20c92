"""One client's state, and the handlers that change it. They run on the reading thread."""

import threading
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future

from lsprotocol import types

from boggle_lsp.base.json import JsonValue, as_list, as_object, dig
from boggle_lsp.engine.backends.selection import fallback_notice
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.cursor import Preferences
from boggle_lsp.game.game import Services
from boggle_lsp.lsp.diagnostics import Publisher, lsp_diagnostics
from boggle_lsp.lsp.documents import Snapshot, changed_text
from boggle_lsp.lsp.features.commands import WITHOUT_DOCUMENT
from boggle_lsp.lsp.request import Client, Handler, Request
from boggle_lsp.lsp.to_client import post_warning
from boggle_lsp.lsp.transport.jobs import Job, Work
from boggle_lsp.lsp.transport.protocol import Protocol
from boggle_lsp.lsp.workspace import Workspace, path_of, uri_key
from boggle_lsp.requests import dispatch, jsonrpc
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import bad_param, not_open
from boggle_lsp.requests.jsonrpc import Payload

_ANSWERS_CHANGED = "boggle/answersChanged"
_CLOSED_REMEMBERED = 100


class Session:
    """The documents, folders and preferences of the client that sent `initialize_params`."""

    def __init__(
        self, protocol: Protocol, services: Services, initialize_params: JsonValue
    ) -> None:
        self.protocol = protocol
        self.client = Client(dig(initialize_params, "capabilities"))
        self.preferences = Preferences.read(dig(initialize_params, "initializationOptions"))
        self.workspace = Workspace(_folder_uris(initialize_params), services, self.client.encoding)
        # The latest snapshots, by `uri_key`. They are replaced under the lock, and read freely.
        self.documents: dict[str, Snapshot] = {}
        self.just_closed: deque[str] = deque(maxlen=_CLOSED_REMEMBERED)  # by `uri_key` too
        self.publisher = Publisher(self._send_diagnostics)
        self._fallback_notice = fallback_notice(services.solver.backend)
        self._lock = threading.Lock()  # the watcher of word lists also replaces snapshots

    def snapshots(self) -> list[Snapshot]:
        """Returns the open documents in a list, which another thread cannot change."""
        return list(self.documents.values())

    def diagnostics(self, snapshot: Snapshot, cancel: Cancel) -> list[Payload]:
        """Returns a document's diagnostics as this client and this user want them."""
        return lsp_diagnostics(snapshot, self.client, self.preferences, cancel)

    def did_open(self, params: types.DidOpenTextDocumentParams) -> None:
        document = params.text_document
        with self._lock:
            self._open(document.uri, document.version, document.text)

    def did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        with self._lock:
            snapshot = self._opened(params.text_document.uri)
            text = changed_text(snapshot.analysis.positions, params.content_changes)
            self._open(snapshot.uri, params.text_document.version, text)

    def did_close(self, params: types.DidCloseTextDocumentParams) -> None:
        with self._lock:
            snapshot = self._opened(params.text_document.uri)
            self.just_closed.append(uri_key(snapshot.uri))
            del self.documents[uri_key(snapshot.uri)]
            snapshot.outdated.set()
        self._publish(snapshot.uri)

    def initialized(self, params: object) -> None:
        if notice := self._fallback_notice:
            self._fallback_notice = None
            post_warning(self.protocol, notice)
        self._fetch_preferences()

    def did_change_configuration(self, params: types.DidChangeConfigurationParams) -> None:
        if isinstance(dig(params.settings, "boggle"), dict):
            self._set_preferences(params.settings)
        else:
            self._fetch_preferences()

    def did_change_folders(self, params: types.DidChangeWorkspaceFoldersParams) -> None:
        self.workspace.change_folders(params.event)
        self._judge_again(self.snapshots())

    def review_word_lists(self, params: object = None) -> None:
        """Judges again the documents whose word lists have changed on disk."""
        self._judge_again([each for each in self.snapshots() if each.analysis.lists_changed()])

    def feature_work(self, handler: Handler, params: object, raw_params: JsonValue) -> Work:
        """Binds an LSP request to its document as that is now."""
        arguments = as_list(dig(raw_params, "arguments"))
        if command := WITHOUT_DOCUMENT.get(str(dig(raw_params, "command"))):
            fields, services = as_object(next(iter(arguments), None)), self.workspace.services
            return lambda job: command(fields, Context(services, cancel=job.cancel))
        uri = dig(arguments[0], "uri") if arguments else dig(raw_params, "textDocument.uri")
        if not isinstance(uri, str):
            raise bad_param(
                "/arguments", "A command takes one object, with the uri of an open document."
            )
        snapshot = self._opened(uri)
        preferences = self.preferences

        def work(job: Job) -> object:
            _begin_progress(job, raw_params)
            return handler(Request(snapshot, self.client, preferences, job, self.protocol), params)

        return work

    def method_work(self, method: str, params: JsonValue) -> Work:
        """Binds a `boggle/*` request to its document, if it names one, as that is now."""
        uri = as_object(as_object(params).get("textDocument")).get("uri")
        snapshot = self.documents.get(uri_key(uri)) if isinstance(uri, str) else None
        documents = {str(uri): snapshot.analysis} if snapshot else {}
        services, folders = self.workspace.services, self.workspace.folders
        encoding = self.client.encoding

        def work(job: Job) -> object:
            _begin_progress(job, params)
            context = Context(services, documents, folders, job.cancel, job.progress, encoding)
            return dispatch.call(method, params, context)

        return work

    def _opened(self, uri: str) -> Snapshot:
        if snapshot := self.documents.get(uri_key(uri)):
            return snapshot
        raise not_open(uri)

    def _open(self, uri: str, version: int, text: str) -> None:
        """Makes a new snapshot, which takes over the search results of any earlier one."""
        before = self.documents.get(uri_key(uri))
        analysis = self.workspace.analyse(text, path_of(uri), before.analysis if before else None)
        self.documents[uri_key(uri)] = Snapshot(uri, version, analysis)
        if before:
            before.outdated.set()
        self._publish(uri)

    def _publish(self, uri: str) -> None:
        if not self.client.pulls_diagnostics:
            self.publisher.schedule(uri)

    def _send_diagnostics(self, uri: str) -> None:
        params: Payload = {"uri": uri, "diagnostics": []}  # which clears those of a closed document
        if snapshot := self.documents.get(uri_key(uri)):
            found = self.diagnostics(snapshot, snapshot.outdated)
            snapshot.outdated.check()
            params = {"uri": snapshot.uri, "version": snapshot.version, "diagnostics": found}
        self.protocol.tell(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)

    def _judge_again(self, stale: list[Snapshot]) -> None:
        """Replaces snapshots whose answers have changed without an edit, and tells the client."""
        for snapshot in stale:
            with self._lock:
                if not snapshot.outdated.is_set():
                    self._open(snapshot.uri, snapshot.version, snapshot.analysis.text)
            if self.client.hears_answers_changed:
                params = {"textDocument": {"uri": snapshot.uri, "version": snapshot.version}}
                self.protocol.jobs.post(jsonrpc.notification(_ANSWERS_CHANGED, params))
        if stale:
            self._ask_for_refresh()

    def _fetch_preferences(self) -> None:
        def take(answer: Future[JsonValue]) -> None:
            sections = [] if answer.cancelled() else as_list(answer.result())
            if sections and sections[0]:
                self._set_preferences(sections[0])

        if self.client.gives_configuration:
            params = {"items": [{"section": "boggle"}]}
            self.protocol.ask(types.WORKSPACE_CONFIGURATION, params).add_done_callback(take)

    def _set_preferences(self, section: JsonValue) -> None:
        before = self.preferences
        self.preferences = Preferences.read(section)
        if before.hide_spoilers != self.preferences.hide_spoilers:
            for snapshot in self.snapshots():
                self._publish(snapshot.uri)
        if before != self.preferences:
            self._ask_for_refresh()

    def _ask_for_refresh(self) -> None:
        for method in self.client.refresh_methods:
            self.protocol.ask(method)


def _folder_uris(initialize_params: JsonValue) -> Iterable[str]:
    folders = as_list(dig(initialize_params, "workspaceFolders"))
    uris = [dig(folder, "uri") for folder in folders] or [dig(initialize_params, "rootUri")]
    return (uri for uri in uris if isinstance(uri, str))


def _begin_progress(job: Job, params: JsonValue) -> None:
    token = as_object(params).get("workDoneToken")
    if type(token) is int or type(token) is str:  # a bool is no token
        job.begin(token, job.method)
