"""Converts between offsets and the lines and columns of LSP. Only this module counts columns.

JOINED: Where the lines of a text start. LF, CR and CRLF end a line.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import accumulate
from math import ceil
from typing import TypedDict

from boggle_lsp.document.spans import LINE_END, Span, changed_stretch, shifted_offsets

_MOST_IN_BLOCK = 64  # lines


_UNIT_BYTES = {"utf-8": 1, "utf-16": 2, "utf-32": 4}
_BLOCK = 256  # characters; units are counted by the block, so that a long line is measured once


class LineStarts:
    """Holds them in blocks, each counted from its own start, so that an edit moves whole blocks."""

    def __init__(self, text: str, earlier: LineStarts | None = None) -> None:
        self._text = text
        self._blocks: list[list[int]] = []
        self._offsets: list[int] = []  # where each block starts
        self._lines: list[int] = []  # the number of each block's first line
        self.count = 0
        if earlier:
            self._update(earlier)
        else:
            self._add_blocks(0, len(text) + 1)

    def around(self, offset: int) -> tuple[int, int]:
        """Returns the number and the start of the line that holds `offset`."""
        number = bisect_right(self._offsets, offset) - 1
        block = self._blocks[number]
        first = self._offsets[number]
        within = bisect_right(block, offset - first) - 1
        return self._lines[number] + within, first + block[within]

    def start_of(self, line: int) -> int:
        number = bisect_right(self._lines, line) - 1
        return self._offsets[number] + self._blocks[number][line - self._lines[number]]

    def _update(self, earlier: LineStarts) -> None:
        start, old_end, new_end = changed_stretch(earlier._text, self._text)
        # A block that only touches the change goes too, as a CR and an LF may meet or part there.
        first = bisect_left(earlier._offsets, start, 1) - 1
        after = bisect_right(earlier._offsets, old_end)
        self._blocks = earlier._blocks[:first]
        self._offsets = earlier._offsets[:first]
        self._lines = earlier._lines[:first]
        self.count = earlier._lines[first]
        later = shifted_offsets(earlier._offsets[after:], new_end - old_end)
        self._add_blocks(earlier._offsets[first], later[0] if later else len(self._text) + 1)
        if later:
            lines_added = self.count - earlier._lines[after]
            self._blocks += earlier._blocks[after:]
            self._offsets += later
            self._lines += shifted_offsets(earlier._lines[after:], lines_added)
            self.count = earlier.count + lines_added

    def _add_blocks(self, start: int, end: int) -> None:
        """Adds the line at `start` and all that start before `end`, in blocks of about one size."""
        starts = [start, *(ending.end() for ending in LINE_END.finditer(self._text, start, end))]
        if starts[-1] == end:
            starts.pop()
        size = ceil(len(starts) / ceil(len(starts) / _MOST_IN_BLOCK))
        for at in range(0, len(starts), size):
            self._blocks.append(shifted_offsets(starts[at : at + size], -starts[at]))
            self._offsets.append(starts[at])
            self._lines.append(self.count + at)
        self.count += len(starts)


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
