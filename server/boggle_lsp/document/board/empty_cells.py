"""Notices a spreadsheet's empty cells, which would shift the tiles after them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import BARS, COMMAS, Line
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.spans import Span

CELL_SEPARATORS = f"{COMMAS}{BARS}\t"


def empty_cells(lines: Sequence[Line]) -> Iterator[Diagnostic]:
    """Warns of each row's first empty cell, and of rows that start in different columns."""
    by_indent: dict[int, Line] = {}
    for line in lines:
        text = line.text
        separator = next((mark for mark in CELL_SEPARATORS if mark in text), None)
        if separator is None:
            continue
        is_nested_list = re.search(r"[\[({]", text)
        if gap := _first_empty_cell(line, separator):
            yield kinds.EMPTY_CELL.at(gap)
        elif is_nested_list and (blank := _first_blank_string(line)):
            yield kinds.EMPTY_CELL.at(blank)
        if line.runs and not is_nested_list:
            first_tile, _ = line.runs[0]
            by_indent[line.source.count(separator, line.start, first_tile)] = line
    if len(by_indent) > 1:
        yield kinds.EMPTY_CELL.at(by_indent[max(by_indent)].span)


def _first_empty_cell(line: Line, separator: str) -> Span | None:
    gaps = [(left_end, right_start) for (_, left_end), (right_start, _) in pairwise(line.runs)]
    counts = [line.source.count(separator, start, end) for start, end in gaps]
    # Tabs may be doubled for looks, but then they are so throughout.
    usual = max(min(counts), 1) if separator == "\t" and len(counts) > 1 else 1
    for (start, end), count in zip(gaps, counts, strict=True):
        if count > usual and not _is_doubled_bar(line.source[start:end]):
            return line.place(start, end)
    return None


def _first_blank_string(line: Line) -> Span | None:
    """Finds the `' '` of `[' ', 'A', 'B']`, with its quotes."""
    if len(line.strings) < 2:
        return None
    blank = next((string for string in line.strings if not string.text.strip()), None)
    return line.place(blank.start - 1, blank.end + 1) if blank else None


def _is_doubled_bar(gap: str) -> bool:
    return bool(re.fullmatch(r"[|│]{2}", gap.strip()))
