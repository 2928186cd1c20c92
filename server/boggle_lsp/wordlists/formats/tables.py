"""Word lists that are tables, whose first line names the columns."""

import csv
from collections.abc import Iterable, Sequence

from boggle_lsp.wordlists.formats.columns import Row, later_cells_are_words, split_line

_HEADINGS = {"word", "words", "entry", "term", "headword", "lemma"}
_DELIMITERS = "\t;,|"


def word_column(names: Row, body: Iterable[Row]) -> int | None:
    """Returns the column of the words, if `names` is a line of headings that has one.

    A line such as "word, work, worm" is no heading when the lines under it list words too.
    """
    if not _could_be_headings(names):
        return None
    if len(names) > 2 and later_cells_are_words(body):
        return None
    return _heading_in(names)


def table_rows(header: str, lines: Sequence[str]) -> list[Row]:
    """Reads a delimited table in one pass, and returns each row from its word on.

    `lines` are unstripped and start with the header, since an empty first cell holds a column's
    place too. The result is empty where they are no such table.
    """
    delimiter = next((mark for mark in _DELIMITERS if mark in header), None)
    names = split_line(header)
    if delimiter is None or not _could_be_headings(names):
        return []
    headings, *body = (_cells(line, delimiter) for line in lines)
    column = _heading_in(headings)
    if column is None or word_column(names, map(_without_gaps, body)) is None:
        return []
    return [_without_gaps(row[column:]) for row in body if column < len(row) and row[column]]


def _could_be_headings(names: Row) -> bool:
    return len(names) > 1 and all(map(str.isidentifier, names)) and _heading_in(names) is not None


def _heading_in(names: Row) -> int | None:
    return next((at for at, name in enumerate(names) if name.lower() in _HEADINGS), None)


def _cells(line: str, delimiter: str) -> Row:
    """Splits one line by itself, so that a stray quote cannot swallow the lines after it."""
    (cells,) = csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter)
    return [cell.strip().strip('"') for cell in cells]


def _without_gaps(cells: Row) -> Row:
    return [cell for cell in cells if cell]
