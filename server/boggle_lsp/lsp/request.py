"""What the handler of an LSP request is given."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from lsprotocol import types

from boggle_lsp.document.spans import Edit
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.cursor import Cursor, Preferences
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.lsp.client import Client
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.transport.jobs import Job
from boggle_lsp.lsp.transport.protocol import Protocol
from boggle_lsp.requests.jsonrpc import Payload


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
