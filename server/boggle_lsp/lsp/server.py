"""Puts the server together, and runs it on standard input and output.

JOINED: The table of features that the server is started with.
"""

import logging
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from io import BufferedReader, FileIO
from typing import NoReturn

from lsprotocol import types
from pygls.capabilities import ServerCapabilitiesBuilder
from pygls.lsp.server import LanguageServer

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.game.services import Services
from boggle_lsp.lsp.client import Client
from boggle_lsp.lsp.features import actions, commands, completion, lenses, navigation, outline
from boggle_lsp.lsp.features.commands import COMMANDS
from boggle_lsp.lsp.pulls import DiagnosticPulls
from boggle_lsp.lsp.request import Feature
from boggle_lsp.lsp.session import Session
from boggle_lsp.lsp.to_client import compile_progress
from boggle_lsp.lsp.transport.protocol import Protocol
from boggle_lsp.requests.dispatch import DISCOVER, METHODS
from boggle_lsp.requests.jsonrpc import Payload
from boggle_lsp.version import VERSION

_TICK = 0.5  # seconds between looks at the client and at the word lists


FEATURES = (
    Feature(types.TEXT_DOCUMENT_CODE_ACTION, actions.code_actions, actions.OPTIONS),
    Feature(types.TEXT_DOCUMENT_CODE_LENS, lenses.code_lenses),
    Feature(types.TEXT_DOCUMENT_COMPLETION, completion.completion, completion.OPTIONS),
    Feature(types.TEXT_DOCUMENT_DEFINITION, navigation.definition),
    Feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT, navigation.highlight),
    Feature(types.TEXT_DOCUMENT_DOCUMENT_LINK, navigation.links),
    Feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL, outline.document_symbols),
    Feature(types.TEXT_DOCUMENT_FOLDING_RANGE, outline.folding_ranges),
    Feature(types.TEXT_DOCUMENT_FORMATTING, actions.formatting),
    Feature(types.TEXT_DOCUMENT_HOVER, navigation.hover_at),
    Feature(types.TEXT_DOCUMENT_INLAY_HINT, lenses.inlay_hints),
    Feature(types.TEXT_DOCUMENT_REFERENCES, navigation.find_references),
    Feature(
        types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL,
        outline.semantic_tokens,
        outline.LEGEND,
    ),
    Feature(types.WORKSPACE_EXECUTE_COMMAND, commands.execute),
)


class Server(LanguageServer):
    """A server with the given features. It starts its session when the client initializes it."""

    protocol: Protocol

    def __init__(self, features: Sequence[Feature], services: Services) -> None:
        super().__init__("boggle-lsp", VERSION, protocol_cls=Protocol)
        self.session: Session | None = None
        self._features = features
        self._services = services
        self.feature(types.INITIALIZE)(partial(self._initialize))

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
        """Enters each handler in pygls's table. pygls sets attributes on it, hence `partial`."""
        notifications = {
            types.INITIALIZED: partial(session.initialized),
            types.TEXT_DOCUMENT_DID_OPEN: partial(session.did_open),
            types.TEXT_DOCUMENT_DID_CHANGE: partial(session.did_change),
            types.TEXT_DOCUMENT_DID_CLOSE: partial(session.did_close),
            types.WORKSPACE_DID_CHANGE_CONFIGURATION: partial(session.did_change_configuration),
            types.WORKSPACE_DID_CHANGE_WATCHED_FILES: partial(session.review_word_lists),
            types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS: partial(session.did_change_folders),
        }
        for method, handler in notifications.items():
            self.feature(method)(handler)
        for feature in self._features:
            self.feature(feature.method)(partial(session.feature_work, feature))
        for method in (*METHODS, DISCOVER):
            self.feature(method)(
                lambda params, raw, method=method: session.method_work(method, raw)
            )
        pulls = DiagnosticPulls(session)
        self.feature(types.TEXT_DOCUMENT_DIAGNOSTIC)(lambda params, raw: pulls.for_document(params))
        self.feature(types.WORKSPACE_DIAGNOSTIC)(lambda params, raw: pulls.for_workspace(params))

    def _capabilities(self, client: Client) -> object:
        pulls = {types.TEXT_DOCUMENT_DIAGNOSTIC, types.WORKSPACE_DIAGNOSTIC}
        options = {feature.method: feature.options for feature in self._features if feature.options}
        if not client.action_literals:  # only such clients may be sent the options
            options.pop(types.TEXT_DOCUMENT_CODE_ACTION, None)
        builder = ServerCapabilitiesBuilder(
            client_capabilities=types.ClientCapabilities(),
            features=set(self.protocol.fm.features) - pulls,
            feature_options=options,
            commands=list(COMMANDS),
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
    server = Server(FEATURES, Services.create())
    protocol = server.protocol
    protocol.watch_client(client_process)
    standard_input = BufferedReader(FileIO(0, closefd=False), 1 << 16)
    threading.Thread(target=protocol.read, args=[standard_input], daemon=True).start()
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
