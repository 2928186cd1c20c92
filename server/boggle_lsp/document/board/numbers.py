"""Reads the numbers that exercises put around a board: its size, and the count of its words."""

import re
from collections.abc import Iterator, Sequence

from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.board.layout import SizeLine
from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.diagnostic import Diagnostic

_PADDING = r'[\s,;"]*+'
_DIGITS = "([0-9]{1,6}+)"
_NUMBER = re.compile(f"{_PADDING}{_DIGITS}{_PADDING}")
_TWO_NUMBERS = re.compile(
    rf"{_PADDING}{_DIGITS}(?![0-9]){_PADDING}(?:[xX×]{_PADDING})?{_DIGITS}{_PADDING}"
)


def lone_number(line: Line) -> int | None:
    """Returns the number that a line holds, if it holds nothing else."""
    match = _NUMBER.fullmatch(line.source, line.start, line.end)
    return int(match[1]) if match else None


def size_at_start(lines: Sequence[Line]) -> tuple[SizeLine | None, int]:
    """Returns the size that stands above the other lines, and how many lines it takes."""
    if len(lines) < 2:
        return None, 0
    first, second = lines[:2]
    if both := _TWO_NUMBERS.fullmatch(first.text):
        return SizeLine(int(both[1]), int(both[2]), first.span), 1
    height = lone_number(first)
    if height is None:
        return None, 0
    width = lone_number(second) if len(lines) > 2 else None
    if width is None:
        return SizeLine(height, height, first.span), 1
    return SizeLine(height, width, first.span.to(second.span)), 2


def count_doubts(
    count_line: Line, words: Sequence[Line], size: SizeLine | None
) -> Iterator[Diagnostic]:
    """Warns of a number under the rows that may be something else than the count of the words."""
    count = lone_number(count_line)
    if count != len(words) and count != (found := sum(len(line.runs) for line in words)):
        yield kinds.WRONG_WORD_COUNT.at(count_line.span, words=counted(found, "word"))
    elif size and count == len(words) > 1 and all(line.width == count for line in words):
        yield kinds.SIZE_AS_WORD_COUNT.at(count_line.span)
