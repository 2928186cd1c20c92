"""The open documents. The disk is never read for them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from lsprotocol import types
from pygls.uris import to_fs_path

from boggle_lsp.analysis.study import Analysis
from boggle_lsp.document.positions import Positions, Range
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel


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


def uri_key(uri: str) -> str:
    """Clients differ in what they escape, and in the case of a drive letter."""
    return re.sub(r"^file:/+[A-Za-z]:", lambda drive: drive[0].lower(), unquote(uri, errors="surrogateescape"))


def _folder(uri: str) -> Path | None:
    try:
        path = to_fs_path(uri)
    except ValueError:
        return None
    return Path(path).parent if path else None


class Documents:
    """Changed under the session's lock; read from any thread."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._open: dict[str, Snapshot] = {}

    def get(self, uri: str) -> Snapshot | None:
        return self._open.get(uri_key(uri))

    def all(self) -> list[Snapshot]:
        return list(self._open.values())

    def open(self, uri: str, version: int, text: str) -> None:
        before = self.get(uri)
        folder = before.analysis.folder if before else _folder(uri)
        analysis = Analysis(text, folder, self._encoding, before.analysis if before else None)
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
