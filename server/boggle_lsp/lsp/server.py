"""Puts the server together and runs it on standard input and output."""

import logging
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from io import BufferedReader, FileIO
from typing import Any, NoReturn

from lsprotocol import types
from pygls.capabilities import ServerCapabilitiesBuilder
from pygls.lsp.server import LanguageServer

from boggle_lsp.api.methods import DISCOVER, METHODS
from boggle_lsp.document.schemas import Json
from boggle_lsp.lsp.features.commands import COMMANDS
from boggle_lsp.lsp.protocol import Protocol
from boggle_lsp.lsp.pulls import DiagnosticPulls
from boggle_lsp.lsp.request import FEATURES, Handler
from boggle_lsp.lsp.session import Session
from boggle_lsp.version import VERSION

_TICK = 0.5  # seconds between looks at the client and at the word lists
_NOTIFICATIONS: dict[str, Callable[[Session, Any], None]] = {
    types.INITIALIZED: Session.initialized,
    types.TEXT_DOCUMENT_DID_OPEN: Session.did_open,
    types.TEXT_DOCUMENT_DID_CHANGE: Session.did_change,
    types.TEXT_DOCUMENT_DID_CLOSE: Session.did_close,
    types.WORKSPACE_DID_CHANGE_CONFIGURATION: Session.did_change_configuration,
    types.WORKSPACE_DID_CHANGE_WATCHED_FILES: Session.review_word_lists,
    types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS: Session.did_change_folders,
}


class Server(LanguageServer):
    protocol: Protocol

    def __init__(self) -> None:
        super().__init__("boggle-lsp", VERSION, protocol_cls=Protocol)
        self.session: Session | None = None
        self.feature(types.INITIALIZE)(lambda hello: self._initialize(hello))

    def _initialize(self, hello: Json) -> Json:
        session = self.session = Session(self.protocol, hello)
        for method, notify in _NOTIFICATIONS.items():
            self.feature(method)(lambda params, notify=notify: notify(session, params))
        for method in (*METHODS, DISCOVER):
            self.feature(method)(lambda params, raw, method=method: session.method_work(method, params))
        for method, (handler, _) in FEATURES.items():
            self._add_feature(session, method, handler)
        pulls = DiagnosticPulls(session)
        self.feature(types.TEXT_DOCUMENT_DIAGNOSTIC)(lambda params, raw: pulls.for_document(params))
        self.feature(types.WORKSPACE_DIAGNOSTIC)(lambda params, raw: pulls.for_workspace(params))
        return {"capabilities": self._capabilities(session), "serverInfo": {"name": self.name, "version": self.version}}

    def _add_feature(self, session: Session, method: str, handler: Handler) -> None:
        self.feature(method)(lambda params, raw: session.feature_work(handler, params, raw))

    def _capabilities(self, session: Session) -> Json:
        offered = set(self.protocol.fm.features)
        options = {method: options for method, (_, options) in FEATURES.items() if options}
        offered -= {types.TEXT_DOCUMENT_DIAGNOSTIC, types.WORKSPACE_DIAGNOSTIC}
        if not session.client.action_literals:  # only such clients may be sent the options
            del options[types.TEXT_DOCUMENT_CODE_ACTION]
        sync, encoding = types.TextDocumentSyncKind.Incremental, session.client.encoding
        built = ServerCapabilitiesBuilder(
            types.ClientCapabilities(), offered, options, list(COMMANDS), sync, None, encoding
        ).build()  # type: ignore[no-untyped-call]
        if session.client.pulls_diagnostics:
            built.diagnostic_provider = types.DiagnosticOptions(
                inter_file_dependencies=False, workspace_diagnostics=True
            )
        built.workspace = types.WorkspaceOptions(types.WorkspaceFoldersServerCapabilities(True, True))
        built.experimental = {"boggle": {"methods": [*METHODS, DISCOVER]}}
        return self.protocol._converter.unstructure(built)


def serve(client_process: int | None = None) -> NoReturn:
    logging.basicConfig(level=logging.WARNING, format="boggle-lsp: %(message)s")
    sys.setswitchinterval(0.001)  # a quick request should not wait long for a busy worker's turn to end
    server = Server()
    protocol, status = server.protocol, None
    protocol.watch_client(client_process)
    threading.Thread(
        target=protocol.read, args=[BufferedReader(FileIO(0, closefd=False), 1 << 16)], daemon=True
    ).start()
    while status is None and not protocol.client_is_gone():
        with suppress(TimeoutError):
            status = protocol.exit_status.result(_TICK)
        if server.session:
            server.session.review_word_lists()
    if server.session and status is not None:
        server.session.publisher.wait(1)
    sys.stderr.flush()
    os._exit(1 if status is None else status)  # workers that are still searching must not hold the process
