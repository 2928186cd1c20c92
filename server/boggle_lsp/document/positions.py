"""Converts between offsets and the lines and columns of LSP. Only this module counts columns."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from typing import TypedDict

from boggle_lsp.document.line_starts import LineStarts
from boggle_lsp.document.spans import Span

_UNIT_BYTES = {"utf-8": 1, "utf-16": 2, "utf-32": 4}
_BLOCK = 256  # characters; units are counted by the block, so that a long line is measured once


class Position(TypedDict):
    """A line and a column, both counted from 0."""

    line: int
    character: int


class Range(TypedDict):
    start: Position
    end: Position


class Positions:
    """The lines of one text, with columns in units of `encoding`. LF, CR and CRLF end a line.

    Given the `previous` version of the text, it looks for line ends only where the two differ.
    """

    def __init__(
        self, text: str, encoding: str = "utf-16", previous: Positions | None = None
    ) -> None:
        self.text = text
        self.encoding = encoding
        self._unit_bytes = _UNIT_BYTES[encoding]
        self._codec = encoding if encoding == "utf-8" else f"{encoding}-le"
        self._columns_are_offsets = text.isascii() or encoding == "utf-32"
        # Those of the latest version to have any, until this one's take their place.
        self._latest_lines: LineStarts | None = previous._latest_lines if previous else None

    @cached_property
    def _lines(self) -> LineStarts:
        lines = self._latest_lines = LineStarts(self.text, self._latest_lines)
        return lines

    @cached_property
    def _units_before_block(self) -> list[int]:
        starts = range(0, len(self.text), _BLOCK)
        return [0, *accumulate(self._count_units(start, start + _BLOCK) for start in starts)]

    def _units(self, start: int, end: int) -> int:
        if end - start <= _BLOCK:
            return self._count_units(start, end)
        return self._units_before(end) - self._units_before(start)

    def _units_before(self, offset: int) -> int:
        block = offset // _BLOCK
        return self._units_before_block[block] + self._count_units(block * _BLOCK, offset)

    def _count_units(self, start: int, end: int) -> int:
        return len(self.text[start:end].encode(self._codec, "surrogatepass")) // self._unit_bytes

    def line(self, offset: int) -> int:
        return self._lines.around(offset)[0]

    def position(self, offset: int) -> Position:
        line, start = self._lines.around(offset)
        column = offset - start if self._columns_are_offsets else self._units(start, offset)
        return {"line": line, "character": column}

    def range(self, span: Span, distance: int = 0) -> Range:
        """Returns the range of a span that has moved on by `distance`."""
        start, end = span.start + distance, span.end + distance
        line, line_start = self._lines.around(end)
        if self._columns_are_offsets and line_start <= start <= end:  # as nearly always
            return {
                "start": {"line": line, "character": start - line_start},
                "end": {"line": line, "character": end - line_start},
            }
        return {"start": self.position(start), "end": self.position(end)}

    def _line_end(self, line: int) -> int:
        if line + 1 == self._lines.count:
            return len(self.text)
        following = self._lines.start_of(line + 1)
        return following - (2 if self.text.endswith("\r\n", 0, following) else 1)

    def offset(self, line: int, character: int) -> int:
        """Returns the offset of a position.

        A column past the line's end means its end, and one inside a character means its start.
        """
        if line >= self._lines.count:
            return len(self.text)
        start = self._lines.start_of(line)
        end = min(self._line_end(line), start + character)
        if self._columns_are_offsets:
            return end
        offsets = range(start, end + 1)
        return start + bisect_right(offsets, character, key=lambda at: self._units(start, at)) - 1
