"""Splitting the lines of a list that has no headings, each by the separator that it shows."""

import re
from collections.abc import Iterable

from boggle_lsp.engine.model.letters import is_word

Row = list[str]  # an entry, and then the other columns of its line

NUMBER = re.compile(r"[-+]?\d[\d.,]*")
_BULLET = re.compile(r"(?:[-*•]\s+|\d+[.):]?[\s,;]+)(?=\D)")
_GROUP_LABEL = re.compile(r"\d+[- ]letters?(?: words)?\s*:\s*", re.IGNORECASE)
_TRAILING_COMMENT = re.compile(r"\s+(#|//).*")
_SEPARATOR = re.compile(r"\s*([\t;,|]|:\s|\s[-–—=]\s)\s*")
_WORDLIKE = re.compile(r"[^\W\d_]\w*(?:['’.-]\w+)*['’.]?")


def split_line(line: str) -> Row:
    """Splits a line at its tabs, or else at the first kind of separator that it has."""
    has_tabs = "\t" in line
    if not has_tabs:
        line = _TRAILING_COMMENT.sub("", line)
    if label := _GROUP_LABEL.match(line) or _BULLET.match(line):
        line = line[label.end() :]
        has_tabs = "\t" in line
    separator = _SEPARATOR.search(line)
    if separator is None:
        return _cleaned([line])
    if has_tabs:
        return _cleaned(line.split("\t"))
    cells = _cleaned(line.split(separator[1]))
    starts_with_phrase = " " in line[: separator.start()]
    if not starts_with_phrase:
        return cells
    # The separator is inside a title or a definition, unless the line is as "ice cream, cat, dog".
    lists_words = len(cells) > 2 and cells[0].count(" ") == 1 and later_cells_are_words([cells])
    return cells if lists_words else [line]


def _cleaned(cells: Iterable[str]) -> Row:
    return [cell for cell in (cell.strip().strip('"').strip() for cell in cells) if cell]


def is_wordlike(text: str) -> bool:
    """Whether text is one word, even if it has a hyphen, an apostrophe or a full stop."""
    return is_word(text) or bool(_WORDLIKE.fullmatch(text))


def later_cells_are_words(rows: Iterable[Row]) -> bool:
    """Whether the columns after the first are words too, but for the odd phrase."""
    later = [cell for row in rows for cell in row[1:]]
    odd = [cell for cell in later if not is_wordlike(cell)]
    return 3 * len(odd) < len(later) and not any(map(NUMBER.fullmatch, odd))
