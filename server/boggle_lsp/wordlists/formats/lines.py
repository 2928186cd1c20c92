"""Cuts a list into lines, and holds the tests of cells that all layouts use.

Lines are handed out a block at a time, so that a long list takes little memory.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.engine.model.language import visible
from boggle_lsp.engine.model.letters import is_word
from boggle_lsp.wordlists.wordlist import Remark

Cells = list[str]  # the cells of a line

COMMENTS = ("#", "//", ";", "%", "--", "!", "```", "~~~")
DELIMITERS = ("\t", ";", ",", "|")

_BLOCK = 1 << 15  # characters
_HEAD_LINES = 12
_SAMPLE_PLACES = 40
_SAMPLE_AT_A_PLACE = 512  # characters
_LONGEST_SAMPLED = 4096
_LONGEST_CELL = 4096

_LINE_ENDS = "\n\r\v\f\x1c-\x1e\x85\u2028\u2029"
_LINE_END = re.compile(f"[{_LINE_ENDS}]")
_LINE = re.compile(f"[^{_LINE_ENDS}]+")
_BLANK_LINE = re.compile(r"(?:\r\n|\r(?!\n)|\n)[ \t]*+[\r\n]")
_QUOTED_CELL = re.compile(
    r'"(?<=[\t;,]")[^"\r\n][^"]{0,4096}+(?:""[^"]{0,4096}+){0,99}"(?![^\t;,\r\n])'
)

NUMBER = re.compile(r"[-+]?\.?\d[\d.,]*+(?:[eE][-+]?\d++)?%?")
_WORDLIKE = re.compile(r"[^\W\d_]\w*+(?:['’.-]\w++)*['’.]?")


@dataclass(frozen=True)
class ListLayout:
    """How to read every line of one list. It is decided once, before any entry is read."""

    split: Callable[[str], Cells]  # gives a line's entry, and then the cells that follow it
    start: int = 0  # where the entries start in the text
    titles: int = 0  # the number of titles above them
    column: int = 0  # the word's place in a line
    word_end: re.Pattern[str] | None = None  # if every cell is an entry, what separates them
    comments: tuple[str, ...] = COMMENTS
    remarks: tuple[Remark, ...] = ()


class HeadLine(NamedTuple):
    """One of the first lines of a list, which may be a title or a row of headings."""

    text: str
    start: int  # its place in the whole text
    end: int
    is_set_apart: bool  # whether a blank line follows it


def blocks(text: str, start: int, word_end: re.Pattern[str] | None = None) -> Iterator[str]:
    """Cuts the text from `start` on into blocks of whole lines.

    A line that is longer than a block is broken after a `word_end`. Without one, only its first
    columns matter, and it is cut short.
    """
    while start < len(text):
        end = _line_end(text, start + _BLOCK, start + 2 * _BLOCK)
        is_in_quotes = text.count('"', start, end) % 2 == 1
        if is_in_quotes and (quote := text.find('"', end, end + _LONGEST_CELL)) >= 0:
            end = _line_end(text, quote, quote + _BLOCK)
        following = end
        if end < len(text) and not _LINE_END.match(text, end):
            if word_end and (found := word_end.search(text, end, end + _LONGEST_CELL)):
                end = following = found.end()
            else:
                following = _line_end(text, end, len(text))
        yield visible(text[start:end])
        start = following


def content_lines(block: str, comments: tuple[str, ...] = COMMENTS) -> list[str]:
    """Returns the lines that are neither blank nor comments.

    They are not stripped, since an empty first cell holds a column's place too. A quoted cell that
    runs over several lines is put on one.
    """
    if '"' in block:
        block = _QUOTED_CELL.sub(lambda cell: _LINE_END.sub(" ", cell[0]), block)
    return [line for line in block.splitlines() if _is_content(line, comments)]


def head_lines(text: str, comments: tuple[str, ...] = COMMENTS) -> list[HeadLine]:
    """Returns the first few lines that are neither blank nor comments."""
    head: list[HeadLine] = []
    for found in _LINE.finditer(text):
        start, end = found.span()
        line = visible(text[start : min(end, start + _LONGEST_SAMPLED)])
        if _is_content(line, comments):
            head.append(HeadLine(line, start, end, bool(_BLANK_LINE.match(text, end))))
        if len(head) == _HEAD_LINES:
            break
    return head


def sample_lines(text: str, start: int, comments: tuple[str, ...] = COMMENTS) -> list[str]:
    """Returns the lines from `start` on, or of a long list, some lines from every part of it."""
    stretch = max((len(text) - start) // _SAMPLE_PLACES, _SAMPLE_AT_A_PLACE)
    pieces = []
    while start < len(text):
        following = _line_end(text, start + stretch, len(text))
        if stretch > _SAMPLE_AT_A_PLACE:
            start = _first_line_with_columns(text, start, following)
        end = _line_end(text, start + _SAMPLE_AT_A_PLACE, min(following, start + _LONGEST_SAMPLED))
        pieces.append(text[start:end] if end == following else f"{text[start:end]}\n")
        start = following
    return content_lines(visible("".join(pieces)), comments)


def _first_line_with_columns(text: str, start: int, end: int) -> int:
    """Finds where a stretch first has a delimiter, so that a sample shows even rare columns."""
    places = [at for mark in DELIMITERS if (at := text.find(mark, start, end)) >= 0]
    first = min(places, default=start)
    return max(start, text.rfind("\n", start, first), text.rfind("\r", start, first))


def _line_end(text: str, start: int, limit: int) -> int:
    found = _LINE_END.search(text, start, limit)
    return found.start() if found else min(limit, len(text))


def _is_content(line: str, comments: tuple[str, ...]) -> bool:
    content = line.lstrip()
    return bool(content) and not content.startswith(comments)


def filled_cells(cells: Iterable[str]) -> Cells:
    """Strips cells of their spaces and quotes, and leaves out the empty ones."""
    return [bare for cell in cells if (bare := cell.strip().strip('"').strip())]


def is_wordlike(text: str) -> bool:
    """Whether text is one word, even if it has a hyphen, an apostrophe or a full stop."""
    return is_word(text) or bool(_WORDLIKE.fullmatch(text))


def most(facts: Iterable[object]) -> bool:
    """Whether more than half of the facts are true."""
    return sum(1 if fact else -1 for fact in facts) > 0


def later_cells_are_words(rows: Iterable[Cells]) -> bool:
    """Whether the columns after the first are words too, but for the odd phrase."""
    later = [cell for row in rows for cell in row[1:]]
    odd = [cell for cell in later if not is_wordlike(cell)]
    return 3 * len(odd) < len(later) and not any(map(NUMBER.fullmatch, odd))
