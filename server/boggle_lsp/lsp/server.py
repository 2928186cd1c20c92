"""Puts the server together from its features, and runs it on standard input and output."""

import logging
import os
import sys
from contextlib import suppress
from functools import partial
from io import BufferedReader, FileIO
from typing import NoReturn

from lsprotocol import types
from pygls.capabilities import ServerCapabilitiesBuilder
from pygls.lsp.server import LanguageServer

from boggle_lsp.base.json import JsonValue
from boggle_lsp.game.game import Services
from boggle_lsp.lsp.features import actions, at_cursor, commands, whole_document
from boggle_lsp.lsp.pulls import DiagnosticPulls
from boggle_lsp.lsp.request import Client, Handler
from boggle_lsp.lsp.session import Session
from boggle_lsp.lsp.to_client import compile_progress
from boggle_lsp.lsp.transport.protocol import Protocol
from boggle_lsp.requests.dispatch import DISCOVER, METHODS
from boggle_lsp.requests.jsonrpc import Payload
from boggle_lsp.rules.registry import RULES
from boggle_lsp.version import VERSION

_TICK = 0.5  # seconds between looks at the client and at the word lists

_FEATURES: dict[str, Handler] = {
    types.TEXT_DOCUMENT_CODE_ACTION: actions.code_actions,
    types.TEXT_DOCUMENT_CODE_LENS: whole_document.code_lenses,
    types.TEXT_DOCUMENT_COMPLETION: at_cursor.completion,
    types.TEXT_DOCUMENT_DEFINITION: at_cursor.definition,
    types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT: at_cursor.highlight,
    types.TEXT_DOCUMENT_DOCUMENT_LINK: whole_document.links,
    types.TEXT_DOCUMENT_DOCUMENT_SYMBOL: whole_document.document_symbols,
    types.TEXT_DOCUMENT_FOLDING_RANGE: whole_document.folding_ranges,
    types.TEXT_DOCUMENT_FORMATTING: actions.formatting,
    types.TEXT_DOCUMENT_HOVER: at_cursor.hover_at,
    types.TEXT_DOCUMENT_INLAY_HINT: whole_document.inlay_hints,
    types.TEXT_DOCUMENT_REFERENCES: at_cursor.find_references,
    types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL: whole_document.semantic_tokens,
    types.WORKSPACE_EXECUTE_COMMAND: commands.execute,
}


class Server(LanguageServer):
    """The language server. It starts its session when the client initializes it."""

    protocol: Protocol

    def __init__(self, services: Services) -> None:
        super().__init__("boggle-lsp", VERSION, protocol_cls=Protocol)
        self.session: Session | None = None
        self._services = services
        self.protocol.fm.features[types.INITIALIZE] = self._initialize

    def _initialize(self, params: JsonValue) -> Payload:
        session = self.session = Session(self.protocol, self._services, params)
        if session.client.shows_progress:
            self._services.word_lists.display = partial(compile_progress, self.protocol)
        self._register(session)
        return {
            "capabilities": self._capabilities(session.client),
            "serverInfo": {"name": self.name, "version": self.version},
        }

    def _register(self, session: Session) -> None:
        """Enters each handler in pygls's table. One for a request also gets the raw params."""
        pulls = DiagnosticPulls(session)
        handlers = self.protocol.fm.features
        handlers |= {
            types.INITIALIZED: session.initialized,
            types.TEXT_DOCUMENT_DID_OPEN: session.did_open,
            types.TEXT_DOCUMENT_DID_CHANGE: session.did_change,
            types.TEXT_DOCUMENT_DID_CLOSE: session.did_close,
            types.WORKSPACE_DID_CHANGE_CONFIGURATION: session.did_change_configuration,
            types.WORKSPACE_DID_CHANGE_WATCHED_FILES: session.review_word_lists,
            types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS: session.did_change_folders,
            types.TEXT_DOCUMENT_DIAGNOSTIC: lambda params, raw: pulls.for_document(params),
            types.WORKSPACE_DIAGNOSTIC: lambda params, raw: pulls.for_workspace(params),
        }
        for method, feature in _FEATURES.items():
            handlers[method] = partial(session.feature_work, feature)
        for method in (*METHODS, DISCOVER):
            handlers[method] = lambda _, raw, method=method: session.method_work(method, raw)

    def _capabilities(self, client: Client) -> object:
        options: dict[str, object] = {
            types.TEXT_DOCUMENT_COMPLETION: at_cursor.COMPLETION_OPTIONS,
            types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL: whole_document.LEGEND,
        }
        if client.action_literals:  # only such clients may be sent these options
            options[types.TEXT_DOCUMENT_CODE_ACTION] = actions.OPTIONS
        builder = ServerCapabilitiesBuilder(
            client_capabilities=types.ClientCapabilities(),
            features={*_FEATURES, types.TEXT_DOCUMENT_DID_OPEN, types.TEXT_DOCUMENT_DID_CLOSE},
            feature_options=options,
            commands=[*commands.COMMANDS, *commands.WITHOUT_DOCUMENT],
            text_document_sync_kind=types.TextDocumentSyncKind.Incremental,
            position_encoding=client.encoding,
        )
        built = builder.build()  # type: ignore[no-untyped-call]
        if client.pulls_diagnostics:
            built.diagnostic_provider = types.DiagnosticOptions(
                inter_file_dependencies=False, workspace_diagnostics=True
            )
        folders = types.WorkspaceFoldersServerCapabilities(
            supported=True, change_notifications=True
        )
        built.workspace = types.WorkspaceOptions(folders)
        built.experimental = {"boggle": {"methods": [*METHODS, DISCOVER]}}
        return self.protocol._converter.unstructure(built)


def serve(client_process: int | None = None) -> NoReturn:
    """Serves until the client says `exit`, goes away, or its process ends."""
    logging.basicConfig(level=logging.WARNING, format="boggle-lsp: %(message)s")
    sys.setswitchinterval(0.001)  # a quick request should not wait long for a busy worker
    server = Server(Services.create(RULES))
    protocol = server.protocol
    protocol.watch_client(client_process)
    protocol.start_reading(BufferedReader(FileIO(0, closefd=False), 1 << 16))
    status = None
    while status is None and not protocol.client_is_gone():
        with suppress(TimeoutError):
            status = protocol.exit_status.result(_TICK)
        if server.session:
            server.session.review_word_lists()
    if server.session and status is not None:
        server.session.publisher.wait(1)
    sys.stderr.flush()
    os._exit(1 if status is None else status)  # workers that still search must not hold the process
