"""Cuts a list of theme words into rows of cells, at the separator that most of its lines have."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from boggle_lsp.wordlists.formats.anki import AnkiHeader
from boggle_lsp.wordlists.formats.json_lists import json_entries, json_start
from boggle_lsp.wordlists.formats.lines import Cells
from boggle_lsp.wordlists.formats.theme_cells import (
    CLUE_SIGN,
    LETTER,
    MARK,
    NUMBER,
    SAMPLE,
    TITLE,
    bare,
    entry_and_clue,
    is_short,
    most,
)

_GAP = "  "
# Of two that are on as many lines, the earlier is the separator. A clue's sign makes no table.
_SEPARATORS = {
    "\t": re.compile("\t"),
    "|": re.compile(r"\|"),
    "": CLUE_SIGN,
    ";": re.compile(";"),
    ",": re.compile(",(?! )"),
    ", ": re.compile(","),
    _GAP: re.compile(r"(?<=[^\s,;)])(?<![0-9]\.) {2,}+(?=\S)"),
}
_UNSEEN = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")  # but no joiner, which is spelling
# A spreadsheet's #N/A or #REF! starts a row, as a number such as #1 does.
_COMMENT = re.compile(r" *+(?:#(?![0-9,;\t]|N/A|[A-Z/0]++[!?])|//|```|sep=.$|(?:[%!;]|--) [^;]*+$)")
_QUOTED = re.compile(r'(?<![^\s,;|])"[^"]*+(?:""[^"]*+)*+"(?![^\s,;|])')
_COUNTER = re.compile(r"^ *+\(?([0-9]{1,4}(?= )|(?:[a-z]|[ivx]+)(?=[.)]\s))[.)]?", re.I | re.M)
_LABEL = re.compile(r"^((?:(?! - )[^:,;=\t\n])++:) *+(?=[^\s_])(.*)", re.MULTILINE)
_NEXT_NUMBER = re.compile(rf"(?<!\s)\s++(?={NUMBER}\s*+[^\W\d_])")


class Table(NamedTuple):
    """The rows of a list, in which a blank line has no cells."""

    rows: list[Cells]
    comments: list[str]
    headings: Cells | None = None  # where the file's format names its columns
    is_prose: bool = False  # whether its commas have spaces after them


def read_table(text: str) -> Table:
    """Reads lines, CSV, a file for Anki or JSON, or raises `Unreadable`."""
    if (start := json_start(text)) is not None and not text.startswith("[ ] ", start):
        rows = []
        for written in json_entries(text, start):
            clues = dict(written.definitions)
            rows += [[entry, clues.get(entry, "")] for entry in written.block.split("\n")]
        return Table(rows, text[:start].splitlines(), ["word", "clue"])
    lines = _UNSEEN.sub("", text).replace("\xa0", " ").splitlines()
    comments = list(filter(_COMMENT.match, lines))
    text = "\n".join(line for line in lines if not _COMMENT.match(line)).strip("\n")
    if anki := AnkiHeader(lines):
        separator = anki.separator or _separator(text) or "\t"
        rows = [list(map(anki.text_of, row)) for row in _split(text, separator)]
        return Table(rows, comments, anki.headings(separator, max(map(len, rows))))
    if "\n" not in text and text.count(";") > 1 and re.search("[,\t]| - ", text):
        text = text.replace(";", "\n")  # Quizlet can put semicolons between its cards
    text = "\n".join(part for line in _with_bullets(text).split("\n") for part in _items(line))
    text = _with_labels_apart(text)
    separator = _separator(text)
    if separator == _GAP:
        text, separator = _SEPARATORS[_GAP].sub("\t", text), "\t"
    rows = _split(text, separator or "\t")
    if not separator or (separator == "\t" and _is_lined_up(rows)):
        colons = [bool(_LABEL.match(row[0])) for row in rows if row]
        colons_define = most(colons) or sum(colons) > 3  # a few are labels, as in "Topic: Pets"
        rows = [_typed_row(row, colons_define=colons_define) for row in rows]
    return Table(rows, comments, is_prose=separator == ", ")


def _with_bullets(text: str) -> str:
    """Turns `a.`, `iv)` and a bare `1` into bullets where they count, unlike the T of `T. rex`."""
    marks = [mark.lower() for mark in _COUNTER.findall(text)]
    counts = marks[:2] in (["a", "b"], ["i", "ii"]) or (marks[1:] and "".join(marks).isdigit())
    return _COUNTER.sub("•", text) if counts and 2 * len(marks) > text.count("\n") else text


def _items(line: str) -> list[str]:
    """Splits `1. cat 2. dog`, but not the numbered senses of a definition."""
    parts = _NEXT_NUMBER.split(line.lstrip()) if MARK.match(line.lstrip()) else [line]
    return [line] if parts[1:] and len({not entry_and_clue(it)[1] for it in parts}) > 1 else parts


def _with_labels_apart(text: str) -> str:
    """Gives a label such as `Bonus words:` or `Pets:` its own line, where a list follows it."""
    are_lists = most(rest.count(",") > 1 for _, rest in _LABEL.findall(text))

    def apart(label: re.Match[str]) -> str:
        is_list = (are_lists or TITLE.search(label[1])) and most(map(is_short, label[2].split(",")))
        return f"{label[1]}\n{label[2]}" if is_list else label[0]

    return _LABEL.sub(apart, text)


def _separator(text: str) -> str:
    """Returns the separator that most lines have, or nothing."""
    lines = [bare(line.lstrip(" ")) for line in _QUOTED.sub("x", text).split("\n")[:SAMPLE]]
    lines = [line for line in lines if LETTER.search(line) and not line.endswith((":", "_"))]
    found = {name: [bool(it.search(line)) for line in lines] for name, it in _SEPARATORS.items()}
    best = max(found, key=lambda name: sum(found[name]))
    return best if most(found[best]) else ""


def _split(text: str, separator: str) -> list[Cells]:
    lines = [line.strip(" |") if separator == "|" else line for line in text.split("\n")]
    # Quizlet quotes nothing, so in `cat,a small, furry pet` only the first comma separates.
    splits = 1 if separator == "," and not re.search(",(?! )[^\n]*?,(?! )", text) else -1
    rows = [line.split(separator[0], splits) for line in lines]
    if _QUOTED.search(text):
        with suppress(csv.Error):  # its quotes are text, and must not swallow the lines after them
            ended = (f"{line}\n" for line in lines)
            rows = list(
                csv.reader(ended, delimiter=separator[0], skipinitialspace=True, strict=True)
            )
    stripped = ([cell.strip() for cell in row] for row in rows)
    return [row if any(row) else [] for row in stripped]


def _is_lined_up(rows: list[Cells]) -> bool:
    """Whether tabs only indent the lines or line up their clues, and so do not count columns."""
    most_filled = max(len(row) - row.count("") for row in rows)
    return most_filled < 2 or (most_filled == 2 and len({len(row) for row in rows if row[1:]}) > 1)


def _typed_row(row: Cells, *, colons_define: bool) -> Cells:
    """Returns the entry and any clue of a line that is in no table."""
    cells = list(filter(None, row))
    if cells[1:] and MARK.fullmatch(f"{cells[0]}\t"):
        cells[:2] = [f"• {cells[1]}"]
    if len(cells) != 1 or cells[0].isalpha() or re.match("[^=,]*+,[^=]*+=", bare(cells[0])):
        return cells  # in `cat, cow = it moos`, the clue is the last entry's alone
    is_label = _LABEL.match(cells[0]) and not colons_define
    return cells if is_label else list(filter(None, entry_and_clue(cells[0])))
