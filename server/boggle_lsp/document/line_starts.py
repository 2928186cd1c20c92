"""Where the lines of a text start. LF, CR and CRLF end a line."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from math import ceil

from boggle_lsp.document.spans import LINE_END, changed_stretch, shifted_offsets

_MOST_IN_BLOCK = 64  # lines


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
