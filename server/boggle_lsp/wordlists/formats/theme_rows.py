"""Cuts a list of theme words into rows of cells, at the separator that most of its lines have.

A cell may have parts too, as `1. glacier (noun) - a river of ice` has a mark, a note and a clue.
"""

import csv
import html
import re
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from boggle_lsp.wordlists.formats.json_lists import json_entries, json_start
from boggle_lsp.wordlists.formats.lines import Cells, most

SAMPLE = 500  # the rows that decide how a list is read

LETTER = re.compile(r"[^\W\d_]")
_NUMBER = r"(?:\(?[0-9]{1,4}[.):](?![0-9])|#[0-9]{1,4}+[.):]?|[0-9]{1,4} [-–] )"
_BULLET = r"[-–—*+•◦‣·▪□☐●○✓]|\[[ xX]?\]|o(?=\t)|[^\w\s\"“„«(\[]{1,3}+(?!\S)"
MARK = re.compile(rf"\A(?:(?:{_NUMBER}|{_BULLET})\s*+)++")
# Brackets, a comment, or a plural's ending as in "der Hund, -e".
NOTE = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|(?<=\s)#(?![0-9]).*|, ?[¨\"]?[-–][^\s,;]*+")
_CLUE_SIGN = re.compile(r"=|(?<=[^,] )[-–—]++|[-–—]{1,3} |—|:(?=\s*+[^\s_])")
COMMA = re.compile(r"[,;，；、|\n]| [-–—] ")
TITLE = re.compile(r"\b(?:words|spellings?|vocab(?:ulary)?|word ?(?:list|bank|search))\b", re.I)

_GAP = "  "
# Of two that are on as many lines, the earlier is the separator. A clue's sign makes no table.
_SEPARATORS = {
    "\t": re.compile("\t"),
    "|": re.compile(r"\|"),
    "": _CLUE_SIGN,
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
_NEXT_NUMBER = re.compile(rf"(?<!\s)\s++(?={_NUMBER}\s*+[^\W\d_])")

# A text file for Anki starts with `#key:value` lines, and its fields may be HTML.
_ANKI_SPECIAL_COLUMNS = {f"{name} column": name for name in ("guid", "notetype", "deck", "tags")}
_ANKI_KEYS = {"separator", "html", "columns", *_ANKI_SPECIAL_COLUMNS}
_ANKI_SIGNS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_HTML_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*+>", re.IGNORECASE)
_TAG_OR_SOUND = re.compile(r"</?[a-z][^<>]*+>|\[sound:[^\[\]]*+\]", re.IGNORECASE)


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
    pairs = (line[1:].partition(":") for line in takewhile(lambda line: line[:1] == "#", lines))
    if anki := {key.lower(): value for key, _, value in pairs if key.lower() in _ANKI_KEYS}:
        return _anki_table(text, anki, comments)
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


def bare(cell: str) -> str:
    """Returns a cell without its number or bullet and its notes."""
    return cell if cell.isalpha() else NOTE.sub("", MARK.sub("", cell)).strip(" ")


def is_short(cell: str, most_words: int = 2) -> bool:
    """Whether a cell looks more like an entry than like a definition or a number."""
    return len(bare(cell).split()) <= most_words and bool(LETTER.search(cell))


def entry_and_clue(cell: str) -> tuple[str, str]:
    """Splits `glacier - a river of ice` at its sign. In `cat - dog - hen`, there is no clue."""
    start = mark.end() if (mark := MARK.match(cell)) else 0
    sign = _CLUE_SIGN.search(NOTE.sub(lambda note: "x" * len(note[0]), cell), start)
    if not sign or (cell.count(" - ", start) > 1 and all(map(is_short, cell.split(" - ")))):
        return cell, ""
    return cell[: sign.start()].strip(), cell[sign.end() :].strip()


def _anki_table(text: str, header: dict[str, str], comments: list[str]) -> Table:
    """Reads notes as their cards show them. A column that is no field is headed by its kind."""
    written = header.get("separator", "")  # a character, or its name
    name = re.split("[^a-z]", written.strip().lower())[0]
    stated = _ANKI_SIGNS.get(name) if name else (written.strip(" ") or written)[:1]
    separator = stated or _separator(text) or "\t"
    rows = _split(text, separator)
    if header.get("html", "").strip().lower().startswith("true"):
        rows = [list(map(_without_html, row)) for row in rows]
    names = {str(at): name for at, name in enumerate(header.get("columns", "").split(separator), 1)}
    names |= {header.get(key, "").strip(): kind for key, kind in _ANKI_SPECIAL_COLUMNS.items()}
    width = max(map(len, rows))
    return Table(rows, comments, [names.get(str(at + 1), "").strip() for at in range(width)])


def _without_html(field: str) -> str:
    return html.unescape(_TAG_OR_SOUND.sub("", _HTML_BREAK.sub("\n", field))).strip()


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
