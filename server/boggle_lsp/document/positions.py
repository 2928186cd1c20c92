"""Converts between offsets and the lines and columns of LSP. Only this module counts columns."""

from bisect import bisect_right
from functools import cached_property
from typing import TypedDict

from boggle_lsp.document.spans import LINE_END, Span

_UNIT_BYTES = {"utf-8": 1, "utf-16": 2, "utf-32": 4}


class Position(TypedDict):
    """A line and a column, both counted from 0."""

    line: int
    character: int


class Range(TypedDict):
    start: Position
    end: Position


class Positions:
    """The lines of one text, with columns in units of `encoding`. LF, CR and CRLF end a line."""

    def __init__(self, text: str, encoding: str = "utf-16") -> None:
        self.text = text
        self._unit_bytes = _UNIT_BYTES[encoding]
        self._codec = encoding if encoding == "utf-8" else f"{encoding}-le"
        self._columns_are_offsets = text.isascii() or encoding == "utf-32"

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(ending.end() for ending in LINE_END.finditer(self.text))]

    def _units(self, start: int, end: int) -> int:
        return len(self.text[start:end].encode(self._codec, "surrogatepass")) // self._unit_bytes

    def line(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def position(self, offset: int) -> Position:
        line = bisect_right(self._starts, offset) - 1
        start = self._starts[line]
        column = offset - start if self._columns_are_offsets else self._units(start, offset)
        return {"line": line, "character": column}

    def range(self, span: Span) -> Range:
        return {"start": self.position(span.start), "end": self.position(span.end)}

    def offset(self, line: int, character: int) -> int:
        """Returns the offset of a position.

        A column past the line's end means its end, and one inside a character means its start.
        """
        if line >= len(self._starts):
            return len(self.text)
        start = self._starts[line]
        ending = LINE_END.search(self.text, start)
        end = min(ending.start() if ending else len(self.text), start + character)
        if self._columns_are_offsets:
            return end
        offsets = range(start, end + 1)
        return start + bisect_right(offsets, character, key=lambda at: self._units(start, at)) - 1
