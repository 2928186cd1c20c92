"""Cuts a text at its `---` lines. After an edit, only the stretch that changed is cut again."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import compress
from typing import TypeVar

from boggle_lsp.document.board.notations import COMMAS
from boggle_lsp.document.spans import Span, changed_stretch, line_around, shifted_offsets
from boggle_lsp.engine.model.language import INVISIBLE

T = TypeVar("T")

_SEPARATOR = re.compile(rf"[\s{INVISIBLE}]*---[\s{COMMAS}]*")
_SEPARATOR_END = re.compile(rf"---(?:[^\S\r\n]|[{COMMAS}])*+(?![^\r\n])")
_COMMENT = re.compile(r"#[^\r\n]*+")
_VACANT = re.compile(rf"(?:[\s{COMMAS}{INVISIBLE}]++|{_COMMENT.pattern})*+")


class PackLayout:
    """Where the parts of a text are. A part is what stands between two `---` lines.

    Its **excerpt** is its text with those two lines, which is all that is looked at to read it.
    """

    def __init__(self, text: str, earlier: PackLayout | None = None) -> None:
        self.text = text
        # These four have an item for each part. The first part has no separator above it.
        self._separator_starts = [0]
        self.starts = [0]
        self.excerpts: list[str] = []
        self._is_written: list[bool] = []
        if earlier:
            self._update(earlier)
        else:
            self._cut_up_to(len(text))
            self._describe_parts(len(self.starts))
        # The numbers of the parts that have more than blank lines and comments.
        self.written = self.of_written(range(len(self.starts)))

    def of_written(self, items: Iterable[T]) -> list[T]:
        """Picks, from an item for each part, those of the written parts."""
        return list(compress(items, self._is_written))

    def span(self, number: int) -> Span:
        is_last = number + 1 == len(self.starts)
        end = len(self.text) if is_last else self._separator_starts[number + 1]
        return Span(self.starts[number], end)

    def separator_above(self, number: int) -> Span | None:
        """Returns the `---` line before a part. There is none before the first or past the last."""
        if 0 < number < len(self.starts):
            return Span(self._separator_starts[number], self.starts[number])
        return None

    def vacant(self) -> Iterator[int]:
        """Yields the numbers of the parts that are not written."""
        number = -1
        for _ in range(len(self.starts) - len(self.written)):
            number = self._is_written.index(False, number + 1)
            yield number

    def comments_above(self, number: int) -> list[Span]:
        """Returns the comments of the vacant parts just above a part, or above the text's end."""
        if number == 0 or self._is_written[number - 1]:
            return []
        written_above = bisect_left(self.written, number)
        start = self.span(self.written[written_above - 1]).end if written_above else 0
        end = self.starts[number] if number < len(self.starts) else len(self.text)
        return [Span(*comment.span()) for comment in _COMMENT.finditer(self.text, start, end)]

    def _update(self, earlier: PackLayout) -> None:
        start, old_end, new_end = changed_stretch(earlier.text, self.text)
        distance = new_end - old_end
        # A separator is sure to remain only if the line ends on both sides of it do. A byte order
        # mark may stand for the one before it, hence the further character.
        first = max(bisect_left(earlier.starts, start) - 1, 0)
        after = bisect_right(earlier._separator_starts, old_end + 1)
        self._separator_starts = earlier._separator_starts[: first + 1]
        self.starts = earlier.starts[: first + 1]
        self.excerpts = earlier.excerpts[:first]
        self._is_written = earlier._is_written[:first]
        later_separators = shifted_offsets(earlier._separator_starts[after:], distance)
        self._cut_up_to(later_separators[0] if later_separators else len(self.text))
        known = len(self.starts)
        self._separator_starts += later_separators
        self.starts += shifted_offsets(earlier.starts[after:], distance)
        self._describe_parts(known)
        self.excerpts += earlier.excerpts[after:]
        self._is_written += earlier._is_written[after:]

    def _cut_up_to(self, end: int) -> None:
        """Adds the separators between the last known one and `end`."""
        for dashes in _SEPARATOR_END.finditer(self.text, self.starts[-1], end):
            line = line_around(self.text, dashes.start())
            if _SEPARATOR.fullmatch(self.text, line.start, line.end):
                self._separator_starts.append(line.start)
                self.starts.append(line.end)

    def _describe_parts(self, count: int) -> None:
        """Goes on with the excerpts until `count` parts have one."""
        for number in range(len(self.excerpts), count):
            span = self.span(number)
            last = self.separator_above(number + 1) or span
            self.excerpts.append(self.text[self._separator_starts[number] : last.end])
            self._is_written.append(not _VACANT.fullmatch(self.text, span.start, span.end))
