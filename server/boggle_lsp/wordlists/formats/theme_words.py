"""Reads a short list whose every word is wanted, such as a teacher's spelling list.

A dictionary can lose its phrases and hyphenated words. Here they are joined up instead, the order
and the names are kept, and a remark quotes whatever was changed or left out.

It may be laid out in any way that a dictionary may. Unlike there, a phrase is an entry, and so is
each of the words that share a line.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import filterfalse, pairwise
from string import ascii_lowercase
from typing import NamedTuple

from boggle_lsp.base.wording import clip
from boggle_lsp.engine.model.language import Language, visible
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.wordlists.formats.json_lists import json_entries, json_start
from boggle_lsp.wordlists.formats.lines import (
    Cells,
    ListLayout,
    content_lines,
    filled_cells,
    head_lines,
    is_wordlike,
    notes_in,
)
from boggle_lsp.wordlists.formats.loose_lists import loose_layout, split_line
from boggle_lsp.wordlists.formats.reading import encoding_doubts
from boggle_lsp.wordlists.formats.tables import table_layout
from boggle_lsp.wordlists.wordlist import Remark

_MOST_QUOTED = 20
_MOST_PARTS = 3  # an entry of more words is a sentence

# What may stand around a word: a number or a bullet, quotes, a full stop, a remark in brackets.
_BEFORE = re.compile(r"\A(?:\(?[0-9]++[.):]|[-–—*•+\s\"'“‘„«_]|\[[ xX]\])*+")
_IN_BRACKETS = re.compile(r"(?<=\s)\([^()]*+\)\Z")
_AFTER = " \t.!?*\"'”’»_"
_JOINERS = re.compile(r"[-‐‑'’.\s]")
_LETTER = re.compile(r"[^\W\d_]")

# Word processors' bullets and checkboxes, and numbering by #.
_BULLET = re.compile(
    r"^[ \t]*+(?:[◦‣·▪■□☐●○➢✓\uf000-\uf0ff]|o\t|#[0-9]++[.):]?[ \t])[ \t]*+",
    re.MULTILINE,
)
_LETTERING = re.compile(r"^[ \t]*+([a-z]|[ivx]{2,7}+)[.)][ \t]++", re.MULTILINE | re.IGNORECASE)
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = ["x" * tens + units for tens in range(4) for units in _ROMAN_UNITS]
_COUNTING_STEPS = {*pairwise(ascii_lowercase), *pairwise(_ROMAN)}
_BLANK_TO_FILL_IN = re.compile(r"(?:[^\W_][^:_]{0,20}+:\s*+_{3,}+\s*+)++")  # as in Name: ____
_NUMBER_BEFORE = r"\(?[0-9]{1,9}+[.)]\s*+(?=[^\W\d_])"
_NUMBERED = re.compile(_NUMBER_BEFORE)
_CELL_BREAK = re.compile(rf"[\t;,|]|(?<![.)\s])\s{{2,}}+|\s(?={_NUMBER_BEFORE})")
_QUOTED_CELL = re.compile(r'(?<=[,;\t])"(?:[^"]|"")*+"(?=[,;\t\n]|\Z)')
_AND_BEFORE_THE_LAST = re.compile(r", ++(and|or) ++(?=\w++\.?$)", re.MULTILINE)
_HEADING = re.compile(r"(?:[\w'’]++\s++){0,2}(?:words?|spellings?|vocabulary):?", re.IGNORECASE)
_GROUP_HEADING = re.compile(r"(?:[\w'’]++ ++){1,2}(?:words|spellings):?", re.IGNORECASE)
_LABEL = re.compile(r"(?:[\w'’]++ ++){0,3}(?:words|spellings):\s++(?=\w)", re.IGNORECASE)


class ThemeWords(NamedTuple):
    """The words of a list in its order and its case, and what to tell the user of the reading."""

    words: list[str]
    remarks: list[Remark]


@dataclass
class _ThemeLines:
    """All the text of a list, sorted by what it is."""

    titles: list[str] = field(default_factory=list)  # with headings and comments
    entries: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what follows an entry, numbers aside
    wordless: list[str] = field(default_factory=list)  # rows whose cell for the word is empty
    remarks: list[Remark] = field(default_factory=list)

    def kept_in_doubt(self, entry: str, otherwise: str) -> None:
        """Remarks on an entry whose line may hold something else."""
        message = (
            f"“{clip(entry)}” was read as a word. If its line is {otherwise}, put # before it."
        )
        self.remarks.append(Remark(False, message))


def read_theme_words(text: str, language: Language, encoding: str = "utf-8") -> ThemeWords:
    """Reads a list in the forms that a dictionary may have, or raises `Unreadable`."""
    if (start := json_start(text)) is None:
        read = _sort_lines(text, language)
    else:
        blocks = (written.block for written in json_entries(text, start))
        read = _ThemeLines(entries=[entry for block in blocks for entry in block.split("\n")])
    words: dict[str, str] = {}  # by their spelling in tiles
    joined = []
    lost = list(read.wordless)
    repeated = []
    for entry in filter(_has_content, read.entries):
        if len(entry) > MAX_WORD_LETTERS or entry.isdigit():
            lost.append(entry)
            continue
        read.notes += _IN_BRACKETS.findall(entry)
        bare = _IN_BRACKETS.sub("", _BEFORE.sub("", entry)).rstrip(_AFTER)
        word = bare if is_word(language.spell(bare)) else _JOINERS.sub("", bare)
        spelling = language.spell(word)
        if not is_word(spelling) or len(bare.split()) > _MOST_PARTS:
            lost.append(entry)
        elif spelling in words:
            repeated.append(bare)
        else:
            words[spelling] = word
            if word != bare:
                joined.append(bare)
    remarks = [
        *encoding_doubts(encoding, language),
        *read.remarks,
        *_quoting("Left out, as a title, headings or a comment", read.titles),
        *_quoting("Left out, as no word", lost, doubt=True),
        *_quoting("Left out, as a note on the word before it", read.notes),
        *_quoting("Joined up into one word", joined),
        *_quoting("Listed more than once", repeated),
    ]
    return ThemeWords(list(words.values()), remarks)


def _has_content(text: str) -> bool:
    """Whether a text is more than numbering or a rule, such as `5.` or `-----`."""
    return text.isdigit() or bool(_LETTER.search(text))


def _quoting(opening: str, texts: Sequence[str], *, doubt: bool = False) -> list[Remark]:
    """Returns a remark that quotes those of `texts` that have content, if any does."""
    worded = list(filter(_has_content, texts))
    if not worded:
        return []
    quoted = ", ".join(f"“{clip(text.strip())}”" for text in worded[:_MOST_QUOTED])
    more = f", and {len(worded) - _MOST_QUOTED:,} more" if len(worded) > _MOST_QUOTED else ""
    return [Remark(doubt, f"{opening}: {quoted}{more}.")]


def _sort_lines(text: str, language: Language) -> _ThemeLines:
    """Sorts the lines of a list into titles, entries and notes."""
    read = _ThemeLines()
    kept = []
    text = _without_lettering(_BULLET.sub("", "\n".join(visible(text).splitlines())))
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    read.notes += _AND_BEFORE_THE_LAST.findall(text)
    for line in _AND_BEFORE_THE_LAST.sub(", ", text).split("\n"):
        content = line.strip()
        if _BLANK_TO_FILL_IN.fullmatch(content):
            read.titles.append(content)
        elif label := _LABEL.match(content):
            read.titles.append(label[0])
            kept.append(content[label.end() :])
        else:
            kept.append(line)
    text = "\n".join(kept)
    if layout := table_layout(text):
        read.titles += content_lines(text[: layout.start], layout.comments)
        _split_rows(content_lines(text[layout.start :], layout.comments), layout, read)
        if read.entries and read.entries[-1].lower() in ("total", "totals", "sum"):
            read.kept_in_doubt(read.entries[-1], "the table's totals")
    else:
        layout = loose_layout(text, language)
        start = _end_of_titles(text, layout)
        read.titles += content_lines(text[:start])
        _split_loose(content_lines(text[start:]), loose_layout(text[start:], language), read)
    read.titles += filter(_GROUP_HEADING.fullmatch, read.entries)
    read.entries = list(filterfalse(_GROUP_HEADING.fullmatch, read.entries))
    odd_comments = tuple(mark for mark in layout.comments if mark not in ("#", "//", "```"))
    read.titles += [line for line in kept if line.lstrip().startswith(odd_comments)]
    return read


def _without_lettering(text: str) -> str:
    """Drops marks such as `a.` and `iv)` where they count. In `T. rex`, the T is the word's."""
    steps = list(pairwise(mark.lower() for mark in _LETTERING.findall(text)))
    counting = sum(step in _COUNTING_STEPS for step in steps)
    if counting and 2 * counting >= len(steps):
        return _LETTERING.sub("", text)
    # An initial is closed up, or it would be read as a word in capitals with a note after it.
    return _LETTERING.sub(lambda mark: "" if ")" in mark[0] else f"{mark[1]}.", text)


def _end_of_titles(text: str, layout: ListLayout) -> int:
    """Returns where the entries start. A phrase in small letters is one, and a heading is none."""
    head = head_lines(text)
    if len(head) < 2:
        return 0
    first, second = head[:2]
    content = first.text.strip(' \t,;"')
    is_like_the_next = content.islower() and second.text.islower() and " " not in content
    if _HEADING.fullmatch(content) and not is_like_the_next:
        return max(first.end, layout.start)
    if layout.start:
        is_entry = _NUMBERED.match(content) or (content.islower() and _is_entry(content))
        return 0 if is_entry else layout.start
    stands_alone = first.is_set_apart and not any(line.is_set_apart for line in head[1:-1])
    is_unlike_the_next = content.istitle() and not second.text.istitle()
    return first.end if stands_alone and is_unlike_the_next else 0


def _split_loose(lines: Sequence[str], layout: ListLayout, read: _ThemeLines) -> None:
    rows = [filled_cells(_CELL_BREAK.split(line)) for line in lines]
    counts = [len(row[0].split()) for line in lines if (row := split_line(line))]
    if _are_all_entries(rows):
        unnumbered = (row[1:] if row[1:] and row[0].isdigit() else row for row in rows)
        read.entries += [cell for row in unnumbered for cell in row]
    elif layout.word_end and 1 in counts and max(counts) <= _MOST_PARTS:
        _split_rows(lines, ListLayout(split_line), read)  # such spaces are those of phrases
    else:
        _split_rows(lines, layout, read)
    first, *others = read.entries or [""]
    if first.istitle() and len(others) > 1 and all(map(str.islower, others)):
        read.kept_in_doubt(first, "a title")
    elif len(lines) == 1 and others and any(map(_HEADING.fullmatch, read.entries)):
        read.kept_in_doubt(first, "headings")


def _are_all_entries(rows: Sequence[Cells]) -> bool:
    """Whether the later cells of the lines are more words, rather than about the first.

    Exactly two columns may hold translations, and a column that repeats itself holds labels.
    """
    later = [cell for row in rows for cell in row[1:]]
    if later and all(map(_NUMBERED.match, later)):
        return True
    are_pairs = len(rows) > 1 and all(len(row) == 2 for row in rows if row)
    has_labels = 3 * len(set(later)) <= 2 * len(later)
    are_entries = 3 * sum(map(_is_entry, later)) >= 2 * len(later)
    has_definitions = any(len(split_line(row[0])) > 1 for row in rows if row)
    return are_entries and not (are_pairs or has_labels or has_definitions)


def _split_rows(lines: Sequence[str], layout: ListLayout, read: _ThemeLines) -> None:
    read.remarks += layout.remarks
    for line in lines:
        row = layout.split(line)
        if layout.word_end:
            read.entries += row
        elif row and not row[0]:
            read.wordless.append(line)
        elif row:
            read.entries.append(row[0])
            if about := notes_in(row):
                read.notes.append(", ".join(about))


def _is_entry(cell: str) -> bool:
    parts = cell.rstrip(".").split()
    return len(parts) < _MOST_PARTS and all(map(is_wordlike, parts))
