"""What the handler of an LSP request is given, with what the client can do."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from lsprotocol import types

from boggle_lsp.base.json import JsonValue, as_list, dig
from boggle_lsp.document.spans import Edit
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.cursor import Cursor, Preferences
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.transport.jobs import Job
from boggle_lsp.lsp.transport.protocol import Protocol
from boggle_lsp.requests.jsonrpc import Payload

_ENCODINGS = ("utf-8", "utf-16", "utf-32")
_DIAGNOSTIC_REFRESH = "workspace.diagnostics.refreshSupport"
_REFRESH_METHODS = {
    "workspace.codeLens.refreshSupport": "workspace/codeLens/refresh",
    "workspace.inlayHint.refreshSupport": "workspace/inlayHint/refresh",
    _DIAGNOSTIC_REFRESH: "workspace/diagnostic/refresh",
}


class Client:
    """Reads the raw capabilities, so that values newer than lsprotocol do no harm."""

    def __init__(self, capabilities: JsonValue) -> None:
        def has(path: str) -> bool:
            return dig(capabilities, path) not in (None, False)

        def listed(path: str) -> list[JsonValue]:
            return as_list(dig(capabilities, path))

        offered = listed("general.positionEncodings")
        self.encoding = next((str(name) for name in offered if name in _ENCODINGS), "utf-16")
        self.markdown = listed("textDocument.hover.contentFormat")[:1] == ["markdown"]
        # A word list can change with no edit. A client that cannot be told to pull again would
        # keep stale diagnostics, so they are pushed to it.
        self.pulls_diagnostics = has("textDocument.diagnostic") and has(_DIAGNOSTIC_REFRESH)
        diagnostics = ("textDocument.publishDiagnostics", "textDocument.diagnostic")
        self.related_information = any(has(f"{part}.relatedInformation") for part in diagnostics)
        self.tags = [tag for part in diagnostics for tag in listed(f"{part}.tagSupport.valueSet")]
        self.action_literals = has("textDocument.codeAction.codeActionLiteralSupport")
        self.preferred_actions = has("textDocument.codeAction.isPreferredSupport")
        self.snippets = has("textDocument.completion.completionItem.snippetSupport")
        self.symbol_tree = has("textDocument.documentSymbol.hierarchicalDocumentSymbolSupport")
        self.link_tooltips = has("textDocument.documentLink.tooltipSupport")
        most_folds = dig(capabilities, "textDocument.foldingRange.rangeLimit")
        self.most_folds = most_folds if isinstance(most_folds, int) else None
        self.applies_edits = has("workspace.applyEdit")
        self.versioned_edits = has("workspace.workspaceEdit.documentChanges")
        self.gives_configuration = has("workspace.configuration")
        self.shows_progress = has("window.workDoneProgress")
        self.hears_answers_changed = has("experimental.boggle.answersChanged")
        self.refresh_methods = [method for path, method in _REFRESH_METHODS.items() if has(path)]


@dataclass(frozen=True)
class Request:
    """The state of the session at the moment when a request was read."""

    document: Snapshot
    client: Client
    preferences: Preferences
    job: Job
    protocol: Protocol

    @property
    def analysis(self) -> DocumentAnalysis:
        return self.document.analysis

    @property
    def cancel(self) -> Cancel:
        return self.job.cancel

    def cursor(self, position: types.Position, *, asked: bool = True) -> Cursor:
        offset = self.document.offset(position)
        return Cursor(self.analysis.puzzle_at(offset), offset, self.cancel, self.preferences, asked)

    def text_edits(self, edits: Iterable[Edit]) -> list[Payload]:
        return [{"range": self.document.range(span), "newText": text} for span, text in edits]

    def workspace_edit(self, edits: Iterable[Edit]) -> Payload:
        """Wraps edits, with the version if the client takes one, so newer typing refuses them."""
        uri = self.document.uri
        if not self.client.versioned_edits:
            return {"changes": {uri: self.text_edits(edits)}}
        document = {"uri": uri, "version": self.document.version}
        return {"documentChanges": [{"textDocument": document, "edits": self.text_edits(edits)}]}


# Answers an LSP request on one document. It takes that method's lsprotocol params, and returns
# plain JSON, which is several times quicker to send than lsprotocol's types.
Handler = Callable[[Request, Any], object]
