"""The open documents. The disk is never read for them."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from lsprotocol import types

from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.document.positions import Range
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.lsp.changes import changed_text
from boggle_lsp.lsp.uris import path_of, uri_key
from boggle_lsp.lsp.workspace import Workspace

_CLOSED_REMEMBERED = 100


@dataclass(frozen=True)
class Snapshot:
    """One version of a document. `outdated` is set when another takes its place."""

    uri: str  # as the client spelled it on opening
    version: int
    analysis: DocumentAnalysis
    outdated: Cancel = field(default_factory=Cancel)

    def offset(self, position: types.Position) -> int:
        return self.analysis.positions.offset(position.line, position.character)

    def span(self, range: types.Range) -> Span:
        return Span(self.offset(range.start), self.offset(range.end))

    def range(self, span: Span) -> Range:
        return self.analysis.positions.range(span)


class Documents:
    """The latest snapshot of each. It is changed under the session's lock, and read freely."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._open: dict[str, Snapshot] = {}
        self._closed: deque[str] = deque(maxlen=_CLOSED_REMEMBERED)

    def get(self, uri: str) -> Snapshot | None:
        return self._open.get(uri_key(uri))

    def all(self) -> list[Snapshot]:
        return list(self._open.values())

    def open(self, uri: str, version: int, text: str) -> None:
        """Makes a new snapshot, which takes over the search results of any earlier one."""
        before = self.get(uri)
        analysis = self._workspace.analyse(text, path_of(uri), before.analysis if before else None)
        self._open[uri_key(uri)] = Snapshot(uri, version, analysis)
        if before:
            before.outdated.set()

    def change(
        self,
        snapshot: Snapshot,
        version: int,
        changes: Sequence[types.TextDocumentContentChangeEvent],
    ) -> None:
        self.open(snapshot.uri, version, changed_text(snapshot.analysis.positions, changes))

    def close(self, uri: str) -> None:
        if snapshot := self._open.pop(uri_key(uri), None):
            snapshot.outdated.set()
            self._closed.append(uri_key(uri))

    def was_just_closed(self, uri: str) -> bool:
        return uri_key(uri) in self._closed
