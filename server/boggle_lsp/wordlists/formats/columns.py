"""Splits one line of a list into cells, and tells what kind of text a cell holds.

JOINED:
The layout of a list that is lines of text: where its entries start, and where a line has one.
"""

import csv
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from boggle_lsp.engine.model.letters import is_word
from boggle_lsp.wordlists.formats.entries import Remark
from boggle_lsp.wordlists.formats.lines import COMMENTS

Row = list[str]  # the cells of a line

SPACES = " "  # as a delimiter, any run of white space
WIDE_GAPS = "  "  # as a delimiter, a run of two or more spaces

NUMBER = re.compile(r"[-+]?\.?\d[\d.,]*+(?:[eE][-+]?\d++)?%?")
_BULLET = re.compile(r"[-*•]\s++(?=\D)|[-+]?\d[\d.,:;)|\s]*+(?<=[\s,;|])(?=\D)")
_GROUP_LABEL = re.compile(r"\d++[- ]letters?(?: words)?\s*+:\s*+", re.IGNORECASE)
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)")
_SEPARATOR = re.compile(r"[\t;,|]|:\s|\s[-–—=]\s")
_WORDLIKE = re.compile(r"[^\W\d_]\w*+(?:['’.-]\w++)*['’.]?")


def split_cells(line: str, delimiter: str) -> Row:
    """Splits a row of a table, and keeps its empty cells.

    Each line is split by itself, so that a stray quote cannot swallow the lines after it.
    """
    if delimiter == SPACES:
        cells = line.split()
    elif delimiter == WIDE_GAPS:
        return _cleaned(line.split(WIDE_GAPS))
    elif '"' in line:
        rows = csv.reader(
            [line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True
        )
        cells = next(rows)
    else:
        return [cell.strip() for cell in line.split(delimiter)]
    return [cell.strip().strip('"').strip() for cell in cells]


def split_line(line: str) -> Row:
    """Splits a line that starts with its word, after any bullet or numbers.

    It is split at its tabs, or else at the first kind of separator that it has.
    """
    line = line.strip()
    if line.isalpha():
        return [line]
    if "\t" not in line and (comment := _TRAILING_COMMENT.search(line)):
        line = line[: comment.start()].rstrip()
    if label := _GROUP_LABEL.match(line) or _BULLET.match(line):
        line = line[label.end() :]
    if "\t" in line:
        return _cleaned(line.split("\t"))
    separator = _SEPARATOR.search(line)
    if separator is None:
        return _cleaned([line])
    cells = _cleaned(line.split(separator[0]))
    starts_with_phrase = " " in line[: separator.start()].rstrip()
    if not starts_with_phrase:
        return cells
    # The separator is inside a title or a definition, unless the line is as "ice cream, cat, dog".
    lists_words = len(cells) > 2 and cells[0].count(" ") == 1 and later_cells_are_words([cells])
    return cells if lists_words else [line]


def _cleaned(cells: Iterable[str]) -> Row:
    return [bare for cell in cells if (bare := cell.strip().strip('"').strip())]


def is_wordlike(text: str) -> bool:
    """Whether text is one word, even if it has a hyphen, an apostrophe or a full stop."""
    return is_word(text) or bool(_WORDLIKE.fullmatch(text))


def later_cells_are_words(rows: Iterable[Row]) -> bool:
    """Whether the columns after the first are words too, but for the odd phrase."""
    later = [cell for row in rows for cell in row[1:]]
    odd = [cell for cell in later if not is_wordlike(cell)]
    return 3 * len(odd) < len(later) and not any(map(NUMBER.fullmatch, odd))


@dataclass(frozen=True)
class Layout:
    """How to read every line of one list. It is decided once, before any entry is read."""

    split: Callable[[str], Row]  # gives a line's entry, and then the cells that follow it
    start: int = 0  # where the entries start in the text
    titles: int = 0  # the number of titles above them
    column: int = 0  # the word's place in a line
    word_end: re.Pattern[str] | None = None  # if every cell is an entry, what separates them
    comments: tuple[str, ...] = COMMENTS
    remarks: tuple[Remark, ...] = ()
