"""One version of an open document, and how changes give the next. The disk is never read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lsprotocol import types

from boggle_lsp.document.positions import Positions, Range
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.requests.jsonrpc import Payload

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


def changed_text(
    positions: Positions, changes: Sequence[types.TextDocumentContentChangeEvent]
) -> str:
    """Applies each change to the text that the one before it left, in linear time if in order."""
    replacements = []
    for change in changes:
        if isinstance(change, types.TextDocumentContentChangePartial):
            ends = (change.range.start, change.range.end)
            start, end = sorted((at.line, at.character) for at in ends)
            replacements.append((start, end, change.text))
        else:  # a whole new text, which leaves nothing of the changes before it
            positions = Positions(change.text, positions.encoding)
            replacements.clear()
    if len(replacements) > _FEW:
        return _GapBuffer(positions.text, positions.encoding).after(replacements)
    for start, end, new in replacements:
        positions = Positions(_replaced(positions, start, end, new), positions.encoding)
    return positions.text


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

    def after(self, replacements: list[tuple[_Point, _Point, str]]) -> str:
        for start, end, new in replacements:
            self._replace(start, end, new)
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
        changed = _replaced(positions, self._from_gap(start), self._from_gap(end), new)
        self._after += _pieces(changed)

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
