"""Finds the layout of a list whose lines start with their word, whatever follows it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.wordlists.formats.lines import (
    Cells,
    HeadLine,
    ListLayout,
    filled_cells,
    is_wordlike,
    later_cells_are_words,
    most,
)
from boggle_lsp.wordlists.wordlist import Remark

_SEVERAL = "Its lines hold several words, and each was read as an entry."
_ONLY_FIRST = "Its lines {}, and only the first was read as an entry."
_BULLET = re.compile(r"[-*•]\s++(?=\D)|[-+]?\d[\d.,:;)|\s]*+(?<=[\s,;|])(?=\D)")
_GROUP_LABEL = re.compile(r"\d++[- ]letters?(?: words)?\s*+:\s*+", re.IGNORECASE)
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)")
_SEPARATOR = re.compile(r"[\t;,|]|:\s|\s[-–—=]\s")
_DELIMITER = re.compile(r"[\t;,|]")
_SPACE = re.compile(r"\s")


def loose_layout(head: list[HeadLine], lines: list[str], language: Language) -> ListLayout:
    """Decides from a list's first lines, and a sample of all, what follows a line's first word."""
    layout = _layout_of(lines, language)
    titles = _titles(head, lines, layout)
    if not titles:
        return layout
    # A title has no say in how the lines under it are split.
    layout = _layout_of(lines[len(titles) :], language)
    last = titles[-1]
    if last.text.strip().isalpha() and not last.is_set_apart:
        doubt = Remark(True, "Its first line is not in capitals, and was skipped as a title.")
        layout = replace(layout, remarks=(*layout.remarks, doubt))
    return replace(layout, start=last.end, titles=len(titles))


def _titles(head: list[HeadLine], lines: list[str], layout: ListLayout) -> list[HeadLine]:
    """Returns the titles of a list: its first line, or a few lines above a blank one."""
    apart = next((count for count, line in enumerate(head, 1) if line.is_set_apart), 1)
    for count in (apart, 1):
        top = [line.text.strip() for line in head[:count]]
        if top and all(line[0].isalnum() and (" " in line or line.istitle()) for line in top):
            entries = [row[0] for line in lines[count:] if (row := layout.split(line))]
            if entries and all(_is_title(line, entries, layout) for line in top):
                return head[:count]
    return []


def _is_title(line: str, entries: Sequence[str], layout: ListLayout) -> bool:
    """Whether a line is a phrase, or is capitalised unlike the entries under it."""
    cells = _split_line(line)
    if not cells:
        return False
    first_word = cells[0].split()[0]
    is_capitalised = first_word.istitle() and not first_word.isupper()
    if " " not in cells[0]:
        return is_capitalised and line.isalpha() and "".join(entries).isupper()
    if layout.word_end is not _DELIMITER and " " in layout.split(line)[0]:
        return True
    return is_capitalised and len(cells) == 1 and not any(map(str.istitle, entries))


def _layout_of(lines: Sequence[str], language: Language) -> ListLayout:
    if "".join(lines).isalpha():
        return ListLayout(partial(_split_off_spellings, language=language, has_notes=False))
    rows = [row for line in lines if (row := _split_line(line))]
    spaced = [halves for row in rows if len(row) == 1 and len(halves := row[0].split(None, 1)) > 1]
    if 2 * len(spaced) > len(rows):
        if most(_describes(word, rest, language) for word, rest in spaced):
            return ListLayout(_split_at_first_space)
        if all(is_wordlike(word) for halves in spaced for word in " ".join(halves).split()):
            remark = Remark(len(rows) > 1, _SEVERAL)
            return ListLayout(_split_at_every_space, word_end=_SPACE, remarks=(remark,))

    noted = sum(_changes_case(word, rest) for word, rest in spaced)
    in_capitals = 10 * sum(row[0].split()[0].isupper() for row in rows) > 9 * len(rows)
    has_notes = in_capitals and noted > max(1, len(rows) // 100)
    layout = ListLayout(partial(_split_off_spellings, language=language, has_notes=has_notes))
    has_tabs = any("\t" in line.strip() for line in lines)
    if later_cells_are_words(rows):
        return _of_single_words(rows, has_tabs) or layout
    if most(map(_lists_more_words, rows)) and not has_tabs:
        return replace(layout, remarks=(Remark(True, _ONLY_FIRST.format("list several words")),))
    return layout


def _of_single_words(rows: Sequence[Cells], has_tabs: bool) -> ListLayout | None:
    """Decides on rows of single words. They may all be entries, or describe the first (None)."""
    firsts = "".join(row[0] for row in rows)
    later = "".join(cell for row in rows for cell in row[1:])
    if later.isupper() != firsts.isupper():
        return None
    are_pairs = max(map(len, rows)) == 2 and len(rows) > 1
    if not are_pairs:
        remark = Remark(len(rows) > 1, _SEVERAL)
        return ListLayout(_split_line, word_end=_DELIMITER, remarks=(remark,))
    if has_tabs:
        return None
    return ListLayout(_split_line, remarks=(Remark(True, _ONLY_FIRST.format("hold two words")),))


def _lists_more_words(row: Cells) -> bool:
    """Whether two or more single words follow the entry, as in "pets: cat, dog"."""
    parts = re.split("[,;]", ",".join(row[1:]))
    return sum(1 for part in parts if is_word(part.strip())) > 1


def _describes(word: str, rest: str, language: Language) -> bool:
    """Whether the rest of a line is about its first word, as in "CAT a pet" and "cat 512"."""
    return _changes_case(word, rest) or not rest[0].isalpha() or _spells(word, rest, language)


def _changes_case(word: str, rest: str) -> bool:
    return word.isupper() and not rest.isupper()


def _spells(word: str, rest: str, language: Language) -> bool:
    """Whether the rest of a line is other ways to write its word, as in "COTE côte côté"."""
    if word == rest or len(word) + len(rest) > MAX_WORD_LETTERS:
        return False
    return len(set(language.spell(f"{word} {rest}").split())) == 1


def _split_line(line: str) -> Cells:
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
        return filled_cells(line.split("\t"))
    separator = _SEPARATOR.search(line)
    if separator is None:
        return filled_cells([line])
    cells = filled_cells(line.split(separator[0]))
    starts_with_phrase = " " in line[: separator.start()].rstrip()
    if not starts_with_phrase:
        return cells
    # The separator is inside a title or a definition, unless the line is as "ice cream, cat, dog".
    lists_words = len(cells) > 2 and cells[0].count(" ") == 1 and later_cells_are_words([cells])
    return cells if lists_words else [line]


def _split_at_first_space(line: str) -> Cells:
    row = _split_line(line)
    return row and [*row[0].split(None, 1), *row[1:]]


def _split_at_every_space(line: str) -> Cells:
    return [word for cell in _split_line(line) for word in cell.split()]


def _split_off_spellings(line: str, language: Language, has_notes: bool) -> Cells:
    """Splits a line of a list in which a space makes a phrase, unless spellings follow it.

    With `has_notes`, the words are in capitals, and text in another case is a note on one.
    """
    row = _split_line(line)
    if len(row) != 1 or len(halves := row[0].split(None, 1)) == 1:
        return row
    word, rest = halves
    is_note = has_notes and (_changes_case(word, rest) or word == rest)
    return halves if is_note or _spells(word, rest, language) else row
