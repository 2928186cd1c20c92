"""Reads a short list whose every word is wanted, such as a teacher's spelling list.

A line is one entry, until most lines have a separator. The list is then a table, with a column of
words and perhaps one of clues. Whatever is neither an entry nor a clue is quoted in a remark.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from statistics import median_low
from typing import NamedTuple

from boggle_lsp.base.wording import clip, first_few
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import is_word
from boggle_lsp.wordlists.formats.lines import Cells
from boggle_lsp.wordlists.formats.theme_cells import (
    COMMA,
    MARK,
    MOST_WORDS,
    NOTE,
    NUMBER,
    TITLE,
    is_entry,
    is_short,
    most,
    partition_at_sign,
    spelling_in,
)
from boggle_lsp.wordlists.formats.theme_columns import ALL, WORDS, Columns, find_headings
from boggle_lsp.wordlists.formats.theme_rows import SIGNS, Table, read_table
from boggle_lsp.wordlists.wordlist import Remark

_MOST_QUOTED = 200  # texts in a remark, and characters of each
_MOST_LABELS = 3  # any more lines such as "Topic: Oceans" are entries with clues
_NEXT_NUMBER = re.compile(rf"\s++(?={NUMBER}\s*+[^\W\d_])")
_SPACED_WORDS = re.compile(r"[^\s\d,;=:(]++(?: [^\s\d,;=:(]++)++")
_WORD_OR_QUOTED = re.compile(r'"[^"]*+"|\S++')
_TOTALS = re.compile(r"(?:Totals?|TOTAL|Sum)(?:, [0-9.]++)++")
_LAST_ITEM = re.compile(r"\A(?:(and|or) )?([^.]++)\.?\Z")

_COMMENT = Remark(False, "Left out, as a title, headings or a comment")
_PERHAPS_TITLE = Remark(True, "Left out, as a title or headings (--words adds any that is wanted)")
_KEPT_TITLE = Remark(True, "Read as an entry (put # before a title)")
_NO_ENTRY = Remark(True, "Left out, as no word or short phrase")
_NOTE = Remark(False, "Left out, as a note on an entry")
_SECOND_FORM = Remark(True, "Left out, as another form of an entry (--column all takes each)")
_REPEATED = Remark(False, "Left out, as its letters are listed already")
_SEVERAL = Remark(True, "Read as several entries")
_ALL_COLUMNS = Remark(True, "Each column was read as words (--column picks one), as in")
_PHRASES = Remark(True, "Each line was read as one entry (--column all takes each word), as in")


class ThemeWords(NamedTuple):
    """A list's entries in its order and as typed, their clues, and what to tell the user."""

    words: list[str]
    clues: dict[str, str]
    remarks: list[Remark]


def read_theme_words(text: str, language: Language, column: str | None = None) -> ThemeWords:
    """Reads a list, or raises `Unreadable`. `column` is a number from 1, a heading or `all`."""
    return _Reader(language, column and column.strip().casefold()).read(read_table(text))


class _Reader:
    """Sorts all the text of one list into entries, clues and quotations."""

    def __init__(self, language: Language, column: str | None) -> None:
        self._language = language
        self._column = column
        self._is_prose = False  # whether the list runs on, as in "cat, dog and hen"
        self._spellings: dict[str, str] = {}  # by the word that is played
        self._clues: dict[str, str] = {}
        self._quoted: defaultdict[Remark, list[str]] = defaultdict(list)

    def read(self, table: Table) -> ThemeWords:
        self._quoted[_COMMENT] += table.comments
        rows, headings = table.rows, table.headings
        if headings is None:
            rows, headings = self._under_headings(rows)
            rows = list(self._without_titles(rows, is_first=not headings))
        rows = self._regrouped(list(filter(any, rows)), headings, table.separator)
        columns = Columns(rows, headings)
        words = columns.choose(self._column) if rows else []
        clues = columns.clues_for(words)
        if rows and _TOTALS.fullmatch(_written(rows[-1])):
            self._quoted[_NO_ENTRY].append(_written(rows.pop()))
        for row in rows:
            cells = dict(enumerate(row))
            for at in words:
                clue = cells.get(clues.get(at, -1), "")
                if cells.get(at):
                    self._add_cell(cells[at], clue, is_in_table=len(row) > 1)
                elif clue or not any(map(cells.get, words)):
                    self._quoted[_NO_ENTRY].append(clue if words[1:] else _written(row))
        remarks = columns.remarks(words, list(clues.values()), is_guess=not self._column)
        entries = list(self._spellings.values())
        return ThemeWords(entries, self._clues, [*remarks, *self._quotations()])

    def _under_headings(self, rows: list[Cells]) -> tuple[list[Cells], Cells]:
        """Returns the rows under the headings, and the headings if there are any."""
        if not (found := find_headings(rows, self._column)):
            return rows, []
        at, is_guess = found
        for row in rows[:at]:
            self._leave_out_title(_written(row))
        self._quoted[_PERHAPS_TITLE if is_guess else _COMMENT].append(_written(rows[at]))
        return [row for row in rows[at:] if row != rows[at]], rows[at]

    def _without_titles(self, rows: list[Cells], *, is_first: bool) -> Iterator[Cells]:
        """Drops the lines that are written as titles, and a first line that stands out as one."""
        is_numbered = most(MARK.match(_written(row)) for row in rows if row)
        has_few_colons = sum(":" in row[0] for row in rows if row) <= _MOST_LABELS
        for at, row in enumerate(rows):
            line = _written(row)
            sign = partition_at_sign(line)[1]
            is_alone = line in row and sign in ("", ":") and not MARK.match(line)
            is_capitalised = line[:1].isupper() and not COMMA.search(line)
            says_so = has_few_colons if sign else " " in line and TITLE.search(line)
            if is_alone and (
                line.endswith((":", "__"))
                or (is_capitalised and (is_numbered or says_so))
                or (is_first and is_entry(line) and self._is_title(line, rows[at + 1 :]))
            ):
                self._leave_out_title(line)
            else:
                is_first = is_first and (not row or (is_alone and not is_entry(line)))
                yield row

    def _is_title(self, line: str, below: list[Cells]) -> bool:
        """Whether the first line that could be an entry is a title. A doubt keeps it, and warns."""
        rows = [list(filter(None, row)) for row in below if row]
        is_set_apart = rows and not below[0] and 2 * below.count([]) < len(below)
        has_other_case = rows and line[0].isupper() and all(row[0][0].islower() for row in rows)
        lacks_cells = rows and all(row[1:] for row in rows)
        if (is_set_apart and line[0].isupper()) or (has_other_case and lacks_cells):
            return True
        is_heading = WORDS.fullmatch(line)
        if is_heading and not (rows and rows[0][0].startswith(line[:3])):  # as in word, work, worm
            return True
        if has_other_case or lacks_cells or is_heading:
            self._quoted[_KEPT_TITLE].append(line)
        return False

    def _leave_out_title(self, line: str) -> None:
        is_evident = line.endswith("_") or (line[:1].isupper() and WORDS.fullmatch(line))
        could_be_entry = is_entry(partition_at_sign(COMMA.split(line)[0])[0].rstrip(":"))
        self._quoted[_PERHAPS_TITLE if could_be_entry and not is_evident else _COMMENT].append(line)

    def _regrouped(self, rows: list[Cells], headings: Cells, separator: str) -> list[Cells]:
        """Joins the cells that a sentence's commas parted, or parts words at spaces if asked to."""
        width = len(headings) or median_low([len(row) for row in rows if row[1:]] or [1])
        cells = [cell for row in rows for cell in row if cell]
        if width == 1 and most(_SPACED_WORDS.fullmatch(cell) for cell in cells):
            if self._column == ALL or not (cells[1:] or is_short(cells[0])):
                self._quoted[_SEVERAL] += [] if self._column else cells
                return [[word] for cell in cells for word in _WORD_OR_QUOTED.findall(cell)]
            if not most(map(is_short, cells)):
                self._quoted[_PHRASES].append(cells[0])
        runs_on = (len(rows) == 1 and separator not in SIGNS) or (separator == ", " and width > 2)
        if runs_on and not (headings or self._column or _has_definitions(rows, width)):
            if width > 1 and {len(row) for row in rows} == {width} and (rows[1:] or width == 2):
                self._quoted[_ALL_COLUMNS].append(_written(rows[0]))
            self._is_prose = True
            return [[_written(row)] for row in rows]
        if "," in separator and width > 1:
            return [[*row[: width - 1], _written(row[width - 1 :])] for row in rows]
        return rows

    def _add_cell(self, cell: str, clue: str, *, is_in_table: bool) -> None:
        """Adds the entry of a cell, or each of several that commas or numbers part."""
        numbered = _NEXT_NUMBER.split(cell) if MARK.match(cell) else [cell]
        if numbered[1:] and len({partition_at_sign(part)[1] for part in numbered}) == 1:
            for part in numbered:
                self._add_cell(part, clue, is_in_table=is_in_table)
            return
        written, sign, own_clue = partition_at_sign(cell)
        if own_clue and clue:
            self._quoted[_NOTE].append(own_clue)
        written = MARK.sub("", written)
        self._quoted[_NOTE] += NOTE.findall(written)
        items = [item for part in COMMA.split(NOTE.sub("", written)) if (item := part.strip())]
        if 2 * sum(item.count(" ") >= MOST_WORDS for item in items) >= len(items):
            items = [NOTE.sub("", written)]  # its commas are a sentence's
        if items[1:] and (last := _LAST_ITEM.match(items[-1])):
            self._quoted[_NOTE].append(last[1] or "")
            items[-1] = last[2]
        if items[1:] and self._column != ALL and (is_in_table or sign not in ("", "=")):
            self._quoted[_SECOND_FORM] += items[1:]
            del items[1:]
        elif items[1:] and not (self._is_prose or self._column):
            self._quoted[_SEVERAL].append(cell)
        *others, final = items
        for item in others:
            self._add(item, "")
        self._add(final, clue or own_clue)

    def _add(self, item: str, clue: str) -> None:
        spelling = spelling_in(item)
        word = self._language.spell_entry(spelling)
        clue = " ".join(clue.split())
        if not (is_word(word) and is_entry(item)):
            self._quoted[_NO_ENTRY].append(_written([item, clue]))
        elif word in self._spellings:
            is_another = spelling.casefold() != self._spellings[word].casefold()
            self._quoted[_REPEATED._replace(doubt=is_another)].append(_written([spelling, clue]))
        else:
            self._spellings[word] = spelling
            if clue:
                self._clues[spelling] = clue

    def _quotations(self) -> Iterator[Remark]:
        for (doubt, opening), texts in self._quoted.items():
            if worded := [text for text in dict.fromkeys(texts) if _has_content(text)]:
                quoted = (f"“{clip(' '.join(text.split()), _MOST_QUOTED)}”" for text in worded)
                yield Remark(doubt, f"{opening}: {first_few(quoted, len(worded), _MOST_QUOTED)}.")


def _has_definitions(rows: list[Cells], width: int) -> bool:
    """Whether most cells of some column, or half of a lone row's, are too long to be entries."""
    if len(rows) == 1:
        return not most(is_entry(cell, 3) for cell in rows[0] if cell)
    columns = ([row[at] for row in rows if at < len(row) and row[at]] for at in range(width))
    return any(most(not is_entry(cell, 3) for cell in cells) for cells in columns)


def _written(row: Cells) -> str:
    return ", ".join(filter(None, row))


def _has_content(text: str) -> bool:
    """Whether a text is more than a number that counts or a rule, such as `5.` or `-----`."""
    return any(map(str.isalnum, MARK.sub("", text)))
