"""Converts between offsets and the lines and columns of LSP. Only this module counts columns."""

from bisect import bisect_right
from itertools import accumulate
from typing import TypedDict

from propcache.api import cached_property

from boggle_lsp.document.spans import Span

# For each encoding, its codec and the bytes of one unit.
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_BLOCK = 256  # characters; units are counted by the block, so that a long line is measured once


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
        self.encoding = encoding
        self._codec, self._unit_bytes = _UNITS[encoding]
        self._columns_are_offsets = text.isascii() or encoding == "utf-32"

    @cached_property
    def _line_starts(self) -> list[int]:
        # Bytes split at exactly these three endings, and this encoding has a byte per character.
        lines = f"{self.text} ".encode("ascii", "replace").splitlines(keepends=True)
        return [0, *accumulate(map(len, lines[:-1]))]

    @cached_property
    def _units_before_block(self) -> list[int]:
        starts = range(0, len(self.text), _BLOCK)
        return [0, *accumulate(self._count_units(start, start + _BLOCK) for start in starts)]

    def width(self, start: int, end: int) -> int:
        """Returns the number of columns between two offsets."""
        if self._columns_are_offsets:
            return end - start
        if end - start <= _BLOCK:
            return self._count_units(start, end)
        return self._units_before(end) - self._units_before(start)

    def _units_before(self, offset: int) -> int:
        block = offset // _BLOCK
        return self._units_before_block[block] + self._count_units(block * _BLOCK, offset)

    def _count_units(self, start: int, end: int) -> int:
        return len(self.text[start:end].encode(self._codec, "surrogatepass")) // self._unit_bytes

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset) - 1

    def position(self, offset: int) -> Position:
        line = bisect_right(self._line_starts, offset) - 1
        return {"line": line, "character": self.width(self._line_starts[line], offset)}

    def range(self, span: Span) -> Range:
        return {"start": self.position(span.start), "end": self.position(span.end)}

    def _line_end(self, line: int) -> int:
        if line + 1 == len(self._line_starts):
            return len(self.text)
        following = self._line_starts[line + 1]
        return following - (2 if self.text.endswith("\r\n", 0, following) else 1)

    def offset(self, line: int, character: int) -> int:
        """Returns the offset of a position.

        A column past the line's end means its end, and one inside a character means its start.
        """
        if line >= len(self._line_starts):
            return len(self.text)
        start = self._line_starts[line]
        end = min(self._line_end(line), start + character)
        offsets = range(start, end + 1)
        return start + bisect_right(offsets, character, key=lambda at: self.width(start, at)) - 1
