"""The words and definitions of a list that is lines of text, with or without columns."""

import re

from boggle_lsp.engine.model.language import visible
from boggle_lsp.engine.model.letters import is_word
from boggle_lsp.wordlists.formats.columns import (
    NUMBER,
    Row,
    is_wordlike,
    later_cells_are_words,
    split_line,
)
from boggle_lsp.wordlists.formats.entries import PHRASES, Entries, Remark, Written
from boggle_lsp.wordlists.formats.tables import table_rows, word_column

_COMMENTS = ("#", "//", ";", "%", "--", "!", "```")
_WORD_THEN_BLANK_LINE = re.compile(r"\s*\w+(\r\n|\r(?!\n)|\n){2}")
_HUNSPELL_ENTRY = re.compile(r"[^\s/]+/[^\s/]+(\s+\w\w:.*)?")
_HUNSPELL_STEM_END = re.compile(r"[/\t]| \w\w:")
_SEVERAL = "Its lines hold several words, and each was read as an entry."


def from_lines(text: str, entries: Entries, hunspell: bool) -> Written:
    """Reads a list of lines, and notes in `entries` whatever is doubtful about the reading."""
    text = visible(text)
    if text.replace("\n", "").replace("\r", "").isalpha():
        return Written(_bare_words(text, entries), {})
    unstripped = [
        line
        for line in text.splitlines()
        if (content := line.lstrip()) and not content.startswith(_COMMENTS)
    ]
    lines = [line.strip() for line in unstripped]
    has_count = bool(lines) and lines[0].isdigit()
    if has_count:
        del lines[0]
    if _is_hunspell(lines, has_count=has_count, named_so=hunspell):
        entries.doubt(
            "It is a Hunspell .dic file, which holds only stems: "
            "plurals and other forms are missing."
        )
        return Written([_HUNSPELL_STEM_END.split(line)[0] for line in lines], {})
    if lines and (rows := table_rows(lines[0], unstripped)):
        return _first_column(rows)
    return _from_loose_lines(lines, entries)


def _bare_words(text: str, entries: Entries) -> list[str]:
    """Reads lines of letters only. A first line such as "Pets" above capitals is a title."""
    first, *rest = text.split()
    has_title = first.istitle() and not first.isupper() and "".join(rest).isupper()
    if not has_title:
        return [first, *rest]
    entries.skipped[PHRASES] += 1
    if not _WORD_THEN_BLANK_LINE.match(text):
        entries.doubt("Its first line is not in capitals, and was skipped as a title.")
    return rest


def _is_hunspell(lines: list[str], *, has_count: bool, named_so: bool) -> bool:
    """Whether it has two of the signs of a .dic file, or affix flags on many of its lines."""
    flagged = sum(1 for line in lines if "/" in line and _HUNSPELL_ENTRY.fullmatch(line))
    signs = [has_count, named_so, flagged > 0]
    return signs.count(True) >= 2 or 4 * flagged > len(lines) > 4


def _from_loose_lines(lines: list[str], entries: Entries) -> Written:
    """Reads lines that are no delimited table, deciding from all of them what the columns are."""
    rows = [[line] if line.isalpha() else split_line(line) for line in lines]
    rows = _split_at_spaces([row for row in rows if row], entries)
    if len(rows) > 1 and (column := word_column(rows[0], rows[1:])) is not None:
        names, *body = rows
        return _first_column([row[column:] if len(row) == len(names) else row for row in body])
    has_tabs = any("\t" in line for line in lines)
    if later_cells_are_words(rows):
        return _several_a_line(rows, has_tabs, entries)
    if 2 * sum(map(_lists_more_words, rows)) > len(rows) and not has_tabs:
        entries.doubt("Its lines list several words, and only the first was read as an entry.")
    return _first_column(rows)


def _first_column(rows: list[Row]) -> Written:
    """Takes each row's first cell as an entry, and its next that is no number as the definition."""
    about = {
        row[0]: next((cell for cell in row[1:] if not NUMBER.fullmatch(cell)), "") for row in rows
    }
    definitions = {word: definition for word, definition in about.items() if definition}
    return Written([row[0] for row in rows], definitions)


def _lists_more_words(row: Row) -> bool:
    """Whether two or more single words follow the entry, as in "pets: cat, dog"."""
    if len(row) < 2:
        return False
    parts = re.split("[,;]", ",".join(row[1:]))
    return sum(1 for part in parts if is_word(part.strip())) > 1


def _split_at_spaces(rows: list[Row], entries: Entries) -> list[Row]:
    """Splits rows at spaces where most lines have them. Elsewhere a space makes a phrase."""
    halves = [row[0].split(None, 1) for row in rows if len(row) == 1 and not row[0].isalpha()]
    spaced = [parts for parts in halves if len(parts) == 2]
    if 2 * len(spaced) <= len(rows):
        return rows
    described = sum(1 for word, rest in spaced if _describes(word, rest))
    if 2 * described > len(spaced):
        # The closing number keeps a definition of one word from being taken for another entry.
        return [[*row[0].split(None, 1), *row[1:], "0"] for row in rows]
    if all(is_wordlike(word) for parts in spaced for word in " ".join(parts).split()):
        entries.remarks.append(Remark(len(rows) > 1, _SEVERAL))
        return [[word] for row in rows for word in row[0].split()]
    return rows


def _describes(word: str, rest: str) -> bool:
    """Whether the rest of a line is about its first word, as in "CAT a pet" and "cat 512"."""
    changes_case = word.isupper() and not rest.isupper()
    return changes_case or not rest[0].isalpha()


def _several_a_line(rows: list[Row], has_tabs: bool, entries: Entries) -> Written:
    """Reads rows of single words. They may all be entries, or later ones may describe the first."""
    firsts = [row[0] for row in rows]
    later = [cell for row in rows for cell in row[1:]]
    same_case = "".join(later).isupper() == "".join(firsts).isupper()
    are_pairs = max(map(len, rows)) == 2 and len(rows) > 1
    if same_case and not are_pairs:
        entries.remarks.append(Remark(len(rows) > 1, _SEVERAL))
        return Written([word for row in rows for word in row], {})
    if same_case and not has_tabs:
        entries.doubt("Its lines hold two words, and only the first was read as an entry.")
    return Written(firsts, {row[0]: row[1] for row in rows if len(row) > 1})
