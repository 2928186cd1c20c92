"""Cuts a list of theme words into rows. A line is one cell, unless most lines have a separator."""

import csv
import re
from typing import NamedTuple

from boggle_lsp.wordlists.formats.anki import AnkiHeader
from boggle_lsp.wordlists.formats.json_lists import json_entries, json_start
from boggle_lsp.wordlists.formats.lines import Cells
from boggle_lsp.wordlists.formats.theme_cells import (
    COLON,
    DASH,
    LETTER,
    MARK,
    NOTE,
    TITLE,
    is_short,
    most,
    partition_at_sign,
)

SIGNS = ("-", ":")  # the separators that part a line just once, before its clue
_GAP = "  "
# Of two that are on as many lines, the earlier is the separator.
_SEPARATORS = {
    "\t": re.compile(r"\S *+\t\s*+\S"),
    "|": re.compile(r"\|"),
    "-": DASH,
    ":": COLON,
    ";": re.compile(";"),
    ",": re.compile(","),
    _GAP: re.compile(r"(?<=[^\s,;)])(?<![0-9]\.) {2,}+(?=\S)"),
}
_NO_BREAK = re.compile("[\xa0\u2007\u202f]")
_UNSEEN = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")  # but no joiner, which is spelling
_COMMENT = re.compile(r" *+(?:#(?![0-9,;\t])|//|```|sep=.$)")
_QUOTED = re.compile(r'(?<![^\s,;|])"[^"]*+(?:""[^"]*+)*+"(?![^\s,;|])')
_COUNTER = re.compile(r"^ *+\(?([0-9]{1,4}(?= )|(?:[a-z]|[ivx]+)(?=[.)]\s))[.)]?", re.I | re.M)
_LABEL = re.compile(r"^([^:,;\t\n]++:) *+(?=[^\s_])(.*)", re.MULTILINE)


class Table(NamedTuple):
    """The rows of a list, in which a blank line has no cells."""

    rows: list[Cells]
    comments: list[str]
    separator: str = "\t"
    headings: Cells | None = None  # where the file's format names its columns


def read_table(text: str) -> Table:
    """Reads lines, CSV, a file for Anki or JSON, or raises `Unreadable`."""
    if (start := json_start(text)) is not None and not text.startswith("[ ] ", start):
        return _from_json(text, start)
    lines = _NO_BREAK.sub(" ", _UNSEEN.sub("", text)).splitlines()
    anki = AnkiHeader(lines)
    comments = list(filter(_COMMENT.match, lines))
    text = "\n".join(line for line in lines if not _COMMENT.match(line)).strip("\n")
    if anki:
        separator = anki.separator or _separator(text)
        rows = [[anki.text_of(cell) for cell in row] for row in _split(text, separator)]
        return Table(rows, comments, headings=anki.headings(separator, width_of(rows)))
    if "\n" not in text and text.count(";") > 1 and re.search("[,\t]| - ", text):
        text = text.replace(";", "\n")  # Quizlet can put semicolons between its cards
    text = _with_labels_apart(_with_bullets(text))
    separator = _separator(text)
    if separator == _GAP:
        text, separator = _SEPARATORS[_GAP].sub("\t", text), "\t"
    if separator in SIGNS:
        return Table([_at_sign(line, separator) for line in text.split("\n")], comments, separator)
    rows = _aligned(_split(text, separator), separator)
    is_typed = separator == "," and 2 * text.count(", ") > text.count(",")
    return Table(rows, comments, ", " if is_typed else separator)


def width_of(rows: list[Cells]) -> int:
    return max(map(len, rows), default=0)


def _from_json(text: str, start: int) -> Table:
    rows = []
    for written in json_entries(text, start):
        clues = dict(written.definitions)
        rows += [[entry, clues.get(entry, "")] for entry in written.block.split("\n")]
    return Table(rows, text[:start].splitlines(), headings=["word", "clue"])


def _with_bullets(text: str) -> str:
    """Turns `a.`, `iv)` and a bare `1` into bullets where they count, unlike the T of `T. rex`."""
    marks = [mark.lower() for mark in _COUNTER.findall(text)]
    first, second, *_ = *marks, "", ""
    counts = (first, second) in (("a", "b"), ("i", "ii")) or (
        first.isdigit() and second == str(int(first) + 1)
    )
    return _COUNTER.sub("•", text) if counts and 3 * len(marks) > text.count("\n") else text


def _with_labels_apart(text: str) -> str:
    """Gives a label such as `Pets:` its own line, where a list of words follows it."""

    def is_list(label: re.Match[str], fewest: int) -> bool:
        items = label[2].split(",")
        return len(items) >= fewest and most(map(is_short, items))

    are_labels = most(is_list(label, 3) for label in _LABEL.finditer(text))

    def apart(label: re.Match[str]) -> str:
        is_label = (are_labels and is_list(label, 2)) or (
            TITLE.search(label[1]) and (" " in label[1] or is_list(label, 1))
        )
        return f"{label[1]}\n{label[2]}" if is_label else label[0]

    return _LABEL.sub(apart, text)


def _separator(text: str) -> str:
    """Returns the separator that most lines have, or else the tab."""
    bare = (
        NOTE.sub("", MARK.sub("", line.strip(" "))) for line in _QUOTED.sub("x", text).split("\n")
    )
    lines = [line for line in bare if LETTER.search(line) and not line.endswith((":", "_"))]
    counts = {name: sum(map(bool, map(it.search, lines))) for name, it in _SEPARATORS.items()}
    best = max(counts, key=counts.__getitem__)
    return best if 2 * counts[best] > len(lines) else "\t"


def _split(text: str, separator: str) -> list[Cells]:
    lines = [f"{line}\n" for line in text.split("\n")]
    if separator == "|":
        lines = [line.strip(" |\n") + "\n" for line in lines]  # a Markdown table has outer ones
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # its quotes are text, and must not swallow the lines after them
        rows = [line.split(separator) for line in lines]
    stripped = [[cell.strip() for cell in row] for row in rows]
    return [row if any(row) else [] for row in stripped]


def _at_sign(line: str, separator: str) -> Cells:
    entry, sign, clue = partition_at_sign(line.strip())
    is_whole = (sign == ":") != (separator == ":") or (sign == "=" and "," in entry)
    return list(filter(None, [line.strip()] if is_whole else [entry, clue]))


def _aligned(rows: list[Cells], separator: str) -> list[Cells]:
    """Drops the empty cells that only indent lines or line them up. A bullet is no column."""
    filled = [list(filter(None, row)) for row in rows]
    if all(len(row) < 2 + bool(row and MARK.fullmatch(row[0])) for row in filled):
        return [row and [" ".join(row)] for row in filled]
    widths = [len(row) for row in rows if len(row) > 1]
    if separator == "\t" and len(set(widths)) > 1 and width_of(filled) == min(widths):
        return filled
    return rows
