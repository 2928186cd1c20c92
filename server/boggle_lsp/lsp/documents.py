"""The open documents, and how changes are applied to them. The disk is never read for them."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from lsprotocol import types

from boggle_lsp.document.positions import Positions, Range
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.lsp.workspace import Workspace, path_of, uri_key
from boggle_lsp.requests.jsonrpc import Payload

_CLOSED_REMEMBERED = 100
_FEW = 4  # changes; for so few, cutting the text into pieces would cost more than it saves
_PIECE = 512  # characters

_Point = tuple[int, int]  # a line and a column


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

    def location(self, span: Span) -> Payload:
        return {"uri": self.uri, "range": self.range(span)}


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


def changed_text(
    positions: Positions, changes: Sequence[types.TextDocumentContentChangeEvent]
) -> str:
    """Applies each change to the text that the one before it left, in linear time if in order."""
    if len(changes) > _FEW:
        return _GapBuffer(positions.text, positions.encoding).after(changes)
    for change in changes:
        if isinstance(change, types.TextDocumentContentChangePartial):
            start, end = _ends(change)
            text = _replaced(positions, start, end, change.text)
        else:
            text = change.text
        positions = Positions(text, positions.encoding)
    return positions.text


def _ends(change: types.TextDocumentContentChangePartial) -> list[_Point]:
    return sorted((at.line, at.character) for at in (change.range.start, change.range.end))


def _replaced(positions: Positions, start: _Point, end: _Point, new: str) -> str:
    text = positions.text
    return text[: positions.offset(*start)] + new + text[positions.offset(*end) :]


class _GapBuffer:
    """A text in pieces, on either side of the latest change.

    A change reworks only the pieces around it, and moving on passes only the pieces in between.
    """

    def __init__(self, text: str, encoding: str) -> None:
        self._encoding = encoding
        self._before: list[tuple[str, _Point]] = []  # each with the point at which it ends
        self._after = _pieces(text)  # the nearest is last

    def after(self, changes: Sequence[types.TextDocumentContentChangeEvent]) -> str:
        for change in changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                start, end = _ends(change)
                self._replace(start, end, change.text)
            else:
                self._before.clear()
                self._after = _pieces(change.text)
        return "".join([*(piece for piece, _ in self._before), *reversed(self._after)])

    @property
    def _gap(self) -> _Point:
        return self._before[-1][1] if self._before else (0, 0)

    def _replace(self, start: _Point, end: _Point, new: str) -> None:
        while self._before and self._gap > end:
            self._after.append(self._before.pop()[0])
        # The window reaches past either end, so that it holds any CR and LF that come to meet.
        while self._after and self._gap <= end:
            self._step_forward()
        window: list[str] = []
        while self._before and (self._gap >= start or not window):
            window.append(self._before.pop()[0])
        if self._before:
            window.append(self._before.pop()[0])
        positions = Positions("".join(reversed(window)), self._encoding)
        self._after += _pieces(
            _replaced(positions, self._from_gap(start), self._from_gap(end), new)
        )

    def _step_forward(self) -> None:
        piece = self._after.pop()
        size = Positions(piece, self._encoding).position(len(piece))
        line, column = self._gap
        end = (line + size["line"], size["character"] + (0 if size["line"] else column))
        self._before.append((piece, end))

    def _from_gap(self, point: _Point) -> _Point:
        (line, column), (gap_line, gap_column) = point, self._gap
        return (line - gap_line, column - gap_column if line == gap_line else column)


def _pieces(text: str) -> list[str]:
    """Cuts a text up, with the last piece first. A CRLF is never cut in two."""
    pieces = []
    start = 0
    while start < len(text):
        end = start + _PIECE
        if text[end - 1 : end + 1] == "\r\n":
            end += 1
        pieces.append(text[start:end])
        start = end
    return pieces[::-1]
