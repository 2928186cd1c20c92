"""Cuts a text at its `---` lines."""

import re
from bisect import bisect_left

from boggle_lsp.document.board.notations import COMMAS
from boggle_lsp.document.spans import Span, line_around
from boggle_lsp.engine.model.language import INVISIBLE

_SEPARATOR = re.compile(rf"[\s{INVISIBLE}]*---[\s{COMMAS}]*")
_SEPARATOR_END = re.compile(rf"---(?:[^\S\r\n]|[{COMMAS}])*+(?![^\r\n])")
_COMMENT = re.compile(r"#[^\r\n]*+")
_VACANT = re.compile(rf"(?:[\s{COMMAS}{INVISIBLE}]++|{_COMMENT.pattern})*+")


class PackLayout:
    """Where the parts of a text are. A part is what stands between two `---` lines.

    Its **excerpt** is its text with those two lines, which is all that is looked at to read it.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        # These four have an item for each part. The first part has no separator above it.
        self._separator_starts = [0]
        self.starts = [0]
        for dashes in _SEPARATOR_END.finditer(text):
            start, end = dashes.span()
            if text[start - 1 : start] != "\n":  # it may be indented, or end another line
                start = line_around(text, start).start
            if _SEPARATOR.fullmatch(text, start, end):
                self._separator_starts.append(start)
                self.starts.append(end)
        with_separators = zip(self._separator_starts, [*self.starts[1:], len(text)], strict=True)
        self.excerpts = [text[start:end] for start, end in with_separators]
        bounds = zip(self.starts, [*self._separator_starts[1:], len(text)], strict=True)
        self._is_written = [not _VACANT.fullmatch(text, start, end) for start, end in bounds]
        # The numbers of the parts that have more than blank lines and comments, and of the others.
        self.written = [number for number, written in enumerate(self._is_written) if written]
        self.vacant = [number for number, written in enumerate(self._is_written) if not written]

    def span(self, number: int) -> Span:
        is_last = number + 1 == len(self.starts)
        end = len(self.text) if is_last else self._separator_starts[number + 1]
        return Span(self.starts[number], end)

    def separator_above(self, number: int) -> Span | None:
        """Returns the `---` line before a part. There is none before the first or past the last."""
        if 0 < number < len(self.starts):
            return Span(self._separator_starts[number], self.starts[number])
        return None

    def comments_above(self, number: int) -> list[Span]:
        """Returns the comments of the vacant parts just above a part, or above the text's end."""
        if number == 0 or self._is_written[number - 1]:
            return []
        written_above = bisect_left(self.written, number)
        start = self.span(self.written[written_above - 1]).end if written_above else 0
        end = self.starts[number] if number < len(self.starts) else len(self.text)
        return [Span(*comment.span()) for comment in _COMMENT.finditer(self.text, start, end)]
