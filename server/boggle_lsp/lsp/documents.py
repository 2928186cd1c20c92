"""The open documents. The disk is never read for them."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from lsprotocol import types

from boggle_lsp.analysis.study import Analysis
from boggle_lsp.document.positions import Positions, Range
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.lsp.uris import path_of, uri_key


@dataclass(frozen=True)
class Snapshot:
    uri: str  # as the client spelled it on opening
    version: int
    analysis: Analysis
    outdated: Cancel = field(default_factory=Cancel)

    def offset(self, position: types.Position) -> int:
        return self.analysis.positions.offset(position.line, position.character)

    def span(self, range: types.Range) -> Span:
        return Span(self.offset(range.start), self.offset(range.end))

    def range(self, span: Span) -> Range:
        return self.analysis.positions.range(span)


class Documents:
    """Changed under the session's lock; read from any thread."""

    def __init__(self, encoding: str, list_folders: Callable[[Path | None], tuple[Path, ...]]) -> None:
        self._list_folders = list_folders
        self._closed: deque[str] = deque(maxlen=100)
        self._encoding = encoding
        self._open: dict[str, Snapshot] = {}

    def get(self, uri: str) -> Snapshot | None:
        return self._open.get(uri_key(uri))

    def all(self) -> list[Snapshot]:
        return list(self._open.values())

    def open(self, uri: str, version: int, text: str) -> None:
        before = self.get(uri)
        analysis = Analysis(text, self._list_folders(path_of(uri)), self._encoding, before.analysis if before else None)
        self._open[uri_key(uri)] = Snapshot(uri, version, analysis)
        if before:
            before.outdated.set()

    def change(self, snapshot: Snapshot, version: int, changes: Iterable[types.TextDocumentContentChangeEvent]) -> None:
        positions = snapshot.analysis.positions
        for change in changes:
            text = change.text
            if isinstance(change, types.TextDocumentContentChangePartial):
                start, end = sorted(
                    positions.offset(at.line, at.character) for at in (change.range.start, change.range.end)
                )
                text = positions.text[:start] + text + positions.text[end:]
            positions = Positions(text, self._encoding)
        self.open(snapshot.uri, version, positions.text)

    def close(self, uri: str) -> None:
        if snapshot := self._open.pop(uri_key(uri), None):
            snapshot.outdated.set()
            self._closed.append(uri_key(uri))

    def was_just_closed(self, uri: str) -> bool:
        return uri_key(uri) in self._closed
