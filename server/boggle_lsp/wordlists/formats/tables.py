"""Finds the layout of a list that is a table: its delimiter, headings and word column."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product

from propcache.api import cached_property

from boggle_lsp.base.wording import clip
from boggle_lsp.wordlists.formats.lines import (
    COMMENTS,
    DELIMITERS,
    NUMBER,
    Cells,
    HeadLine,
    ListLayout,
    filled_cells,
    head_lines,
    is_wordlike,
    later_cells_are_words,
    most,
    sample_lines,
)
from boggle_lsp.wordlists.wordlist import Remark

_SPACES = " "  # as a delimiter, any run of white space
_WIDE_GAPS = "  "  # as a delimiter, a run of two or more spaces

# The better name comes first: a table with both "lemma" and "word" has the forms under "word".
_WORD_HEADINGS = ("word", "words", "entry", "term", "headword", "lemma")
_OTHER_HEADINGS = re.compile(
    r"\b(?:category|class|clue|count|definition|frequency|freq|id|level|meaning|notes?"
    r"|part of speech|pos|rank|score|topic|translation|type)\b"
)
_NAME_PART = re.compile(r"[^\W_]+")
_LONGEST_HEADING = 60
_MOST_LABELS = 50  # a column with more different values than this holds no parts of speech
_COMMENTS_AMONG_SEMICOLONS = tuple("; " if mark == ";" else mark for mark in COMMENTS)


class _Table:
    """Sampled lines of a list, split at one delimiter."""

    def __init__(self, delimiter: str, lines: Sequence[str]) -> None:
        self.delimiter = delimiter
        split = (_split_cells(line, delimiter) for line in lines)
        self.rows = rows = [row for row in split if any(map(_NAME_PART.search, row))]
        # The usual number of cells in a row. Of two numbers, the later rows' wins over a title.
        widths = Counter(map(len, reversed(rows)))
        self.width = max(widths, key=widths.__getitem__, default=0)
        # Whether nearly all rows have that number, but for a title.
        odd = sum(len(row) != self.width for row in rows[1:])
        self.is_regular = self.width > 1 and 10 * odd <= len(rows)
        # The cells of each column that are not empty.
        self.cells = [
            [row[at] for row in rows if at < len(row) and row[at]] for at in range(self.width)
        ]
        self.word_columns = self._columns_of(is_wordlike, share=0.5)

    @cached_property
    def number_columns(self) -> list[int]:
        return self._columns_of(NUMBER.fullmatch, share=0.9)

    def _columns_of(self, is_of_kind: Callable[[str], object], share: float) -> list[int]:
        return [
            column
            for column, cells in enumerate(self.cells)
            if 4 * len(cells) > len(self.rows)
            and sum(1 for cell in cells if is_of_kind(cell)) >= share * len(cells)
        ]

    def variety(self, column: int) -> int:
        """Counts the different values in a column."""
        return len(set(self.cells[column]))

    def holds_labels(self, column: int) -> bool:
        """Whether a column repeats a few values, as one of categories or parts of speech does."""
        return self.variety(column) <= min(_MOST_LABELS, len(self.rows) // 2)

    def layout(self, column: int, *remarks: Remark) -> ListLayout:
        """Returns the layout that takes the entries from a column."""

        def split(line: str) -> Cells:
            cells = _split_cells(line, self.delimiter)
            if len(cells) > self.width and self.delimiter == _SPACES and self.is_regular:
                return [" ".join(cells[column:])]  # the extra cells make a phrase
            if len(cells) == 1 and cells[0].isalpha():
                return cells  # a word that was added without its columns
            return (cells[column:] or [""]) if any(cells) else []

        first_cell_may_be_empty = self.delimiter == ";" and column > 0
        comments = _COMMENTS_AMONG_SEMICOLONS if first_cell_may_be_empty else COMMENTS
        return ListLayout(split, column=column, comments=comments, remarks=remarks)


def table_layout(text: str) -> ListLayout | None:
    """Returns the layout of a table that has headings, or whose words are not in its first column.

    Any other list gives None.
    """
    comments = _comments_of(text)
    head = head_lines(text, comments)
    sample = sample_lines(text, 0, comments)
    if "".join(sample).isalpha():
        return None
    delimiters = [
        delimiter
        for delimiter in (*DELIMITERS, _WIDE_GAPS, _SPACES)
        if any(delimiter in line.text for line in head)
    ]
    for (place, line), delimiter in product(enumerate(head), delimiters):
        if _could_be_headings(_split_cells(line.text, delimiter)):
            body = _Table(delimiter, sample[place + 1 :])
            if layout := _under_headings(line, head[:place], body):
                return replace(layout, start=line.end, titles=place)
    for delimiter in delimiters:
        table = _Table(delimiter, sample)
        if table.is_regular and table.word_columns:
            return _without_headings(table, head[0])
        # Where most lines are a word and then this delimiter, no other one is in question.
        after_word = (len(row) > 1 and is_wordlike(row[0]) for row in table.rows)
        if delimiter in DELIMITERS and most(after_word):
            break
    return None


def _split_cells(line: str, delimiter: str) -> Cells:
    """Splits a row of a table, and keeps its empty cells.

    Each line is split by itself, so that a stray quote cannot swallow the lines after it.
    """
    if delimiter == _SPACES:
        cells = line.split()
    elif delimiter == _WIDE_GAPS:
        return filled_cells(line.split(_WIDE_GAPS))
    elif '"' in line:
        rows = csv.reader(
            [line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True
        )
        cells = next(rows)
    else:
        return [cell.strip() for cell in line.split(delimiter)]
    return [cell.strip().strip('"').strip() for cell in cells]


def _comments_of(text: str) -> tuple[str, ...]:
    """A semicolon starts a comment, unless the lines that start so are all but the whole list."""
    lines = sample_lines(text, 0, _COMMENTS_AMONG_SEMICOLONS) if ";" in text else []
    rows = sum(line.startswith(";") for line in lines)
    return _COMMENTS_AMONG_SEMICOLONS if 10 * rows > 9 * len(lines) else COMMENTS


def _could_be_headings(names: Cells) -> bool:
    filled = [name for name in names if name]
    are_short = all(len(name) <= _LONGEST_HEADING for name in filled)
    has_columns = len(filled) > 1 or (bool(filled) and not names[0])
    return has_columns and are_short and not any(map(NUMBER.fullmatch, filled))


def _under_headings(line: HeadLine, above: Sequence[HeadLine], body: _Table) -> ListLayout | None:
    """Returns the layout of the rows under a line, if that line names their columns."""
    names = _split_cells(line.text, body.delimiter)
    # A heading such as "Word_Form:" is reduced to "word form".
    plain = [" ".join(_NAME_PART.findall(name.lower())) for name in names]
    is_spaced = body.delimiter in (_SPACES, _WIDE_GAPS)
    candidates = [column for column in body.word_columns if column < len(names)]
    if not candidates or body.width < 2 or (is_spaced and len(names) != body.width):
        return None
    names_numbers = any(plain[at] for at in body.number_columns if at < len(names))
    follows_rows = any(_is_row(title.text, names, body) for title in above)
    if follows_rows and not names_numbers:
        return None

    by_name = {plain[column]: column for column in reversed(candidates)}
    column = next((by_name[name] for name in _WORD_HEADINGS if name in by_name), None)
    is_evident = names_numbers or any(map(_OTHER_HEADINGS.search, plain))
    if column is not None and (is_evident or _stands_out(names, column, body)):
        return body.layout(column)

    mentions = [at for at in candidates if not set(plain[at].split()).isdisjoint(_WORD_HEADINGS)]
    most_varied = max(candidates, key=body.variety)
    if most_varied in mentions and is_evident and not is_spaced:
        return body.layout(most_varied)
    fits_the_rows = len(names) == body.width and body.is_regular
    if follows_rows or not names_numbers or not fits_the_rows:
        return None
    column, _ = _likeliest_column(body)
    message = (
        f'The line "{clip(line.text.strip())}" was read as headings, and column {column + 1} as '
        'the words; name their column "word".'
    )
    is_named_otherwise = bool(_OTHER_HEADINGS.search(plain[column]))
    return body.layout(column, Remark(len(candidates) > 1 or is_named_otherwise, message))


def _is_row(line: str, names: Cells, body: _Table) -> bool:
    """Whether a line above the supposed headings is no title, but a row like those under them."""
    filled = [cell for cell in _split_cells(line, body.delimiter) if cell]
    starts_like_a_row = bool(filled) and " " not in filled[0]
    is_full = len(filled) >= max(2, sum(map(bool, names)))
    is_lone_entry = line.strip().isalpha() and line.islower()
    return is_lone_entry or (starts_like_a_row and is_full)


def _stands_out(names: Cells, column: int, body: _Table) -> bool:
    """Whether a line that has "word" in it differs from the rows under it, as headings do.

    "word, work, worm" does not above more lists of words, nor does the definition of "word".
    """
    if body.delimiter == _SPACES:
        return False
    differs_in_case = not names[column].islower() and "".join(body.cells[column]).islower()
    if differs_in_case or any(map(body.holds_labels, body.word_columns)):
        return True
    filled = [name for name in names if name]
    if column == 0 and not all(map(str.isidentifier, filled)):
        return False
    rows = ([cell for cell in row if cell] for row in body.rows)
    has_phrase = any(" " in name for name in filled)
    return len(filled) <= 2 or has_phrase or not later_cells_are_words(rows)


def _without_headings(table: _Table, first: HeadLine) -> ListLayout | None:
    """Returns the layout of a table whose words come after numbers or labels."""
    column, is_guess = _likeliest_column(table)
    if not is_guess and _words_come_first(table, column):
        return None
    message = (
        f"Its columns have no headings, and column {column + 1} was read as the words; "
        'add a first line that names their column "word".'
    )
    layout = table.layout(column, Remark(True, message)) if is_guess else table.layout(column)
    if _is_title(first.text, table, column):
        return replace(layout, start=first.end, titles=1)
    return layout


def _is_title(line: str, table: _Table, column: int) -> bool:
    """Whether the first line of a table without headings is neither a row nor a lone entry."""
    cells = [cell for cell in _split_cells(line, table.delimiter) if cell]
    if len(cells) == 1 and cells[0].isalpha():
        return cells[0].istitle() and not all(map(str.istitle, table.cells[column]))
    if not cells or NUMBER.fullmatch(cells[0]):
        return False
    rows_start_with_numbers = any(map(NUMBER.fullmatch, table.cells[0]))
    return rows_start_with_numbers or len(cells) != table.width


def _words_come_first(table: _Table, column: int) -> bool:
    """Whether the lines are better read as starting with their entry, after any number."""
    before = [cell for row in table.rows[1:] or table.rows for cell in row[:column] if cell]
    if table.delimiter == ";" and column > 0 and not before:
        return False  # these lines would pass for comments
    numbers = sum(1 for cell in before if NUMBER.fullmatch(cell))
    follows_numbers = 10 * numbers > 8 * len(before)
    later = [other for other in table.word_columns if other > column]
    is_numbered_list = column == 1 and not all(map(table.holds_labels, later))
    return not follows_numbers or is_numbered_list


def _likeliest_column(table: _Table) -> tuple[int, bool]:
    """Returns the first column of words that is not one of labels, and whether it is a guess."""
    first = table.word_columns[0]
    most_varied = max(table.word_columns, key=table.variety)
    is_prose = table.delimiter == _SPACES and (first > 0 or not table.number_columns)
    if most_varied == first or table.variety(first) > _MOST_LABELS or is_prose:
        return first, False
    if table.holds_labels(first):
        return most_varied, True
    return first, bool(table.number_columns)
