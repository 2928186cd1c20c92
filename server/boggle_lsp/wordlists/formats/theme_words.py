"""Reads a short list whose every word is wanted, such as a teacher's spelling list.

1. A line is one entry, until most lines have a separator and so make a table (`theme_rows`).
2. Titles and headings are set aside (`theme_layout`).
3. Of a table, one column is the words and one may be their clues (`theme_layout`).
4. Whatever is neither an entry nor a clue is quoted in a remark.
"""

import re
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from boggle_lsp.base.wording import clip, first_few
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.wordlists.formats.lines import Cells, most
from boggle_lsp.wordlists.formats.theme_layout import (
    ALL,
    choose_columns,
    heading_kind,
    is_surely_no_entry,
    is_title,
    top_of,
)
from boggle_lsp.wordlists.formats.theme_rows import (
    COMMA,
    MARK,
    NOTE,
    SAMPLE,
    bare,
    entry_and_clue,
    is_short,
    read_table,
)
from boggle_lsp.wordlists.wordlist import Remark

_MOST_QUOTED = 200  # texts in a remark, and characters of each
# Over five words that are no name, or over two with a full stop.
_SENTENCE = re.compile(r"(?!(?>.*?\b[A-Z][a-z]){3})(?:\S++ ){5}|(?:\S++ ){2}.*[a-z]{3}\.\Z")
_SPACED_WORDS = re.compile(r"[^\s\d,;=:(]++(?: [^\s\d,;=:(]++)++")
_TOTALS = re.compile(r"(?:Totals?|TOTAL|Sum)(?:, [0-9.]++)++")
_LAST_ITEM = re.compile(r"(?:(and|or) )?([^.]++)\.?")  # of "cat, dog, and hen."
_IN_APOSTROPHES = re.compile(r"\A['‘](.+)['’]\Z")

_COMMENT = Remark(False, "Left out, as a title, headings or a comment")
_PERHAPS_TITLE = Remark(True, "Left out, as a title or headings (--words adds any that is wanted)")
_KEPT_TITLE = Remark(True, "Read as an entry (put # before a title)")
_NO_ENTRY = Remark(True, "Left out, as no word or short phrase")
_NOTE = Remark(False, "Left out, as a note on an entry")
_SECOND_FORM = Remark(True, "Left out, as another form of an entry (--column all takes each)")
_REPEATED = Remark(False, "Left out, as its letters are listed already")
_SEVERAL = Remark(True, "Read as several entries")
_PHRASES = Remark(True, "Each line was read as one entry (--column all takes each word), as in")


class ThemeWords(NamedTuple):
    """A list's entries in its order and as typed, their clues, and what to tell the user."""

    words: list[str]
    clues: dict[str, str]
    remarks: list[Remark]


def read_theme_words(text: str, language: Language, column: str | None = None) -> ThemeWords:
    """Reads a list, or raises `Unreadable`. `column` is a number from 1, a heading or `all`."""
    return _Reader(language, column and column.strip().casefold()).read(text)


class _Reader:
    """Sorts all the text of one list into entries, clues and quotations."""

    def __init__(self, language: Language, column: str | None) -> None:
        self._language = language
        self._column = column
        self._has_phrases = False
        self._spellings: dict[str, str] = {}  # by the word that is played
        self._clues: dict[str, str] = {}
        self._quoted: defaultdict[Remark, list[str]] = defaultdict(list)

    def read(self, text: str) -> ThemeWords:
        rows, self._quoted[_COMMENT], headings, is_prose = read_table(text)
        if headings is None:
            rows, headings = self._without_titles(rows)
        rows = self._split_at_spaces(list(filter(any, rows)))
        remarks = self._add_rows(rows, headings, is_prose=is_prose) if rows else []
        for (doubt, opening), texts in self._quoted.items():
            if worded := [text for text in dict.fromkeys(texts) if _has_content(text)]:
                quoted = (f"“{clip(' '.join(text.split()), _MOST_QUOTED)}”" for text in worded)
                message = f"{opening}: {first_few(quoted, len(worded), _MOST_QUOTED)}."
                remarks.append(Remark(doubt, message))
        return ThemeWords(list(self._spellings.values()), self._clues, remarks)

    def _without_titles(self, rows: list[Cells]) -> tuple[list[Cells], Cells]:
        """Returns the rows of entries, and their headings if they have any."""
        top = top_of(rows, None if self._column == ALL else self._column)
        titles = [row for row in rows[:top] if row]
        headings = titles[-1] if titles and (any(titles[-1][1:]) or self._column) else []
        is_numbered = most(MARK.match(_written(row)) for row in rows[top:SAMPLE] if row)
        body: list[Cells] = []
        for row in rows[top:]:
            is_left_out = row and (row == headings or is_title(row, in_numbered_list=is_numbered))
            (titles if is_left_out else body).append(row)
        for row in titles:
            is_sure = is_surely_no_entry(row) or (row == headings and self._column)
            self._quoted[_COMMENT if is_sure else _PERHAPS_TITLE].append(_written(row))
        # A capital among small letters may be a title or a name, so it stays, with a warning.
        are_small = most(_written(row)[0].islower() for row in body[:SAMPLE] if row)
        for first in (
            row[0] for above, row in pairwise([[], *body]) if len(row) == 1 and not above
        ):
            if (are_small and first[:1].isupper()) or heading_kind(first) == "words":
                self._quoted[_KEPT_TITLE].append(first)
        return body, headings

    def _split_at_spaces(self, rows: list[Cells]) -> list[Cells]:
        """Parts words at spaces if the list is one line of them, or `--column all` asks for it."""
        if not most(len(row) == 1 and _SPACED_WORDS.fullmatch(row[0]) for row in rows[:SAMPLE]):
            return rows
        are_long = not most(is_short(row[0]) for row in rows)
        if self._column == ALL or (are_long and len(rows) == 1):
            self._quoted[_SEVERAL] += [] if self._column else rows[0]
            return [[word] for row in rows for word in re.findall(r'"[^"]*+"|\S++', " ".join(row))]
        if are_long:
            self._quoted[_PHRASES] += rows[0]
        return rows

    def _add_rows(self, rows: list[Cells], headings: Cells, *, is_prose: bool) -> list[Remark]:
        """Adds the entries of a table, and returns the remarks on its columns."""
        if _TOTALS.fullmatch(_written(rows[-1])) and rows[1:]:
            self._quoted[_NO_ENTRY].append(_written(rows.pop()))
        columns, remarks = choose_columns(rows, headings, self._column, is_prose=is_prose)
        sample = (cell for row in rows[:SAMPLE] for at, cell in enumerate(row) if at in columns)
        self._has_phrases = most(not is_short(cell) for cell in sample if cell)
        for row in rows:
            if is_prose and len(columns) > 2 and (last := _LAST_ITEM.fullmatch(row[-1])):
                self._quoted[_NOTE].append(last[1] or "")
                row[-1] = last[2]
            if not any(cell for at, cell in enumerate(row) if at in columns):
                self._quoted[_NO_ENTRY].append(_written(row))
                continue
            cells: dict[int | None, str] = dict(enumerate(row))
            for at, cell in enumerate(row):
                if at in columns:
                    self._add_cell(cell, cells.get(columns[at], ""), is_in_table=len(row) > 1)
        return remarks

    def _add_cell(self, cell: str, clue: str, *, is_in_table: bool) -> None:
        """Adds the entry of a cell, or each of several that commas part."""
        if cell.isalpha():
            self._add(cell, clue)
            return
        written, own_clue = entry_and_clue(cell)
        items = [item for part in COMMA.split(bare(written)) if (item := part.strip())] or [""]
        # Among single words, a sentence is an instruction. Among idioms, it is one more.
        if any(map(_SENTENCE.match, items)) and not (clue or own_clue or self._has_phrases):
            self._quoted[_NO_ENTRY].append(cell)
            return
        self._quoted[_NOTE] += [*NOTE.findall(MARK.sub("", written)), own_clue if clue else ""]
        if items[1:] and is_in_table and self._column != ALL:
            self._quoted[_SECOND_FORM] += items[1:]
            del items[1:]
        elif items[1:] and not self._column:
            self._quoted[_SEVERAL].append(cell)
        for item in items[:-1]:
            self._add(item, "")
        self._add(items[-1], clue or own_clue)

    def _add(self, item: str, clue: str) -> None:
        spelling = _IN_APOSTROPHES.sub(r"\1", " ".join(item.split()).strip(' "“”„«»*_`!?¡¿'))
        word = self._language.spell_entry(spelling)
        if not is_word(word) or len(word) > MAX_WORD_LETTERS:
            self._quoted[_NO_ENTRY].append(_written([item, clue]))
        elif word in self._spellings:
            is_another = spelling.casefold() != self._spellings[word].casefold()
            self._quoted[_REPEATED._replace(doubt=is_another)].append(_written([spelling, clue]))
        else:
            self._spellings[word] = spelling
            if clue:
                self._clues[spelling] = " ".join(clue.split())


def _written(row: Cells) -> str:
    return ", ".join(filter(None, row))


def _has_content(text: str) -> bool:
    """Whether a text is more than a number that counts or a rule, such as `5.` or `-----`."""
    return any(map(str.isalnum, MARK.sub("", text)))
