"""The words and definitions of a list that is lines of text, with or without columns."""

import csv
import re

from boggle_lsp.engine.letters import is_word
from boggle_lsp.wordlists.entries import PHRASES, Entries, Remark
from boggle_lsp.wordlists.language import visible

_COMMENTS = ("#", "//", ";", "%", "--", "!", "```")
_NUMBER = r"[-+]?\d[\d.,]*"
_BULLET = re.compile(r"(?:[-*•]\s+|\d+[.):]?[\s,;]+)(?=\D)")
_COLUMNS = re.compile(r"\s*([\t;,|]|:\s|\s[-–—=]\s)\s*")
_WORDLIKE = re.compile(r"[^\W\d_]\w*(?:['’.-]\w+)*['’.]?")
_GROUP_LABEL = re.compile(r"\d+[- ]letters?(?: words)?\s*:\s*", re.IGNORECASE)
_SEVERAL = "Its lines hold several words, and each was read as an entry."
_HEADINGS = {"word", "words", "entry", "term", "headword", "lemma"}


def from_lines(text: str, entries: Entries, hunspell: bool) -> tuple[list[str], dict[str, str]]:
    text = visible(text)
    if text.replace("\n", "").replace("\r", "").isalpha():
        lines = text.split()
        if lines[0].istitle() and not lines[0].isupper() and "".join(lines[1:]).isupper():
            entries.skipped[PHRASES] += 1
            if not re.match(r"\s*\w+(\r\n|\r(?!\n)|\n){2}", text):
                entries.remarks.append(Remark(True, "Its first line is not in capitals, and was skipped as a title."))
            del lines[0]
        return lines, {}
    lines = [line for line in map(str.strip, text.splitlines()) if line and not line.startswith(_COMMENTS)]
    if has_count := bool(lines and lines[0].isdigit()):
        del lines[0]
    flagged = sum(1 for line in lines if "/" in line and re.fullmatch(r"[^\s/]+/[^\s/]+(\s+\w\w:.*)?", line))
    if (has_count and hunspell) or (flagged and (has_count or hunspell)) or 4 * flagged > len(lines) > 4:
        stems = "It is a Hunspell .dic file, which holds only stems: plurals and other forms are missing."
        entries.remarks.append(Remark(True, stems))
        return [re.split(r"[/\t]| \w\w:", line)[0] for line in lines], {}
    rows = [[line] if line.isalpha() else _fields(line) for line in lines]
    rows = _split_at_spaces([row for row in rows if row], entries)
    if (column := _word_column(rows)) is not None:
        rows = _from_table(text, lines[0]) or [row[column:] if len(row) == len(rows[0]) else row for row in rows[1:]]
    elif _all_words(rows):
        return _several_a_line(rows, lines, entries)
    elif 2 * sum(map(_lists_more, rows)) > len(rows) and not any("\t" in line for line in lines):
        entries.remarks.append(Remark(True, "Its lines list several words, and only the first was read as an entry."))
    about = {row[0]: next((part for part in row[1:] if not re.fullmatch(_NUMBER, part)), "") for row in rows}
    return [row[0] for row in rows], {word: definition for word, definition in about.items() if definition}


def _word_column(rows: list[list[str]]) -> int | None:
    """Where the first line names the columns."""
    if len(rows) < 2 or len(rows[0]) < 2 or not all(map(str.isidentifier, rows[0])):
        return None
    column = next((at for at, cell in enumerate(rows[0]) if cell.lower() in _HEADINGS), None)
    return None if column is None or (len(rows[0]) > 2 and _all_words(rows[1:])) else column


def _from_table(text: str, header: str) -> list[list[str]]:
    """Each row from its word on. Empty cells count here, or the columns after them would shift."""
    if not (mark := next((mark for mark in "\t;,|" if mark in header), None)):
        return []
    lines = (line for line in text.splitlines() if line.strip() and not line.lstrip().startswith(_COMMENTS))
    # A line at a time, so that a stray quote cannot swallow the next ones.
    cells = (next(csv.reader([line[: csv.field_size_limit()]], delimiter=mark)) for line in lines)
    names, *rows = ([cell.strip().strip('"') for cell in row] for row in cells)
    column = next((at for at, name in enumerate(names) if name.lower() in _HEADINGS), None)
    return [] if column is None else [[*filter(None, row[column:])] for row in rows if any(row[column : column + 1])]


def _all_words(rows: list[list[str]]) -> bool:
    """Whether the later columns are words too, but for the odd phrase."""
    later = [cell for row in rows for cell in row[1:]]
    odd = [cell for cell in later if not _WORDLIKE.fullmatch(cell) and not is_word(cell)]
    return 3 * len(odd) < len(later) and not any(re.fullmatch(_NUMBER, cell) for cell in odd)


def _lists_more(row: list[str]) -> bool:
    return len(row) > 1 and sum(1 for part in re.split("[,;]", ",".join(row[1:])) if is_word(part.strip())) > 1


def _fields(line: str) -> list[str]:
    """The word, then its other columns. The first separator on the line is the only one."""
    line = re.sub(r"\s+(#|//).*", "", line) if "\t" not in line else line
    if bullet := _GROUP_LABEL.match(line) or _BULLET.match(line):
        line = line[bullet.end() :]
    separator = _COLUMNS.search(line)
    parts = line.split("\t" if "\t" in line else separator[1]) if separator else [line]
    parts = [part for part in (part.strip().strip('"').strip() for part in parts) if part]
    if separator and " " in line[: separator.start()] and "\t" not in line:  # a comma inside a title or a definition
        return parts if len(parts) > 2 and parts[0].count(" ") == 1 and _all_words([parts]) else [line]
    return parts


def _split_at_spaces(rows: list[list[str]], entries: Entries) -> list[list[str]]:
    """Spaces separate columns only where most lines agree; elsewhere they make a title or a phrase."""
    spaced = [row[0].split(None, 1) for row in rows if len(row) == 1 and not row[0].isalpha()]
    spaced = [parts for parts in spaced if len(parts) == 2]
    if 2 * len(spaced) <= len(rows):
        return rows
    columns = sum(1 for word, rest in spaced if (word.isupper() and not rest.isupper()) or not rest[0].isalpha())
    if 2 * columns > len(spaced):
        return [[*row[0].split(None, 1), *row[1:], "0"] for row in rows]
    if all(is_word(word) or _WORDLIKE.fullmatch(word) for parts in spaced for word in " ".join(parts).split()):
        entries.remarks.append(Remark(len(rows) > 1, _SEVERAL))
        return [[word] for row in rows for word in row[0].split()]
    return rows


def _several_a_line(rows: list[list[str]], lines: list[str], entries: Entries) -> tuple[list[str], dict[str, str]]:
    """Every column is one word. They may all be entries, or the later ones may describe the first."""
    later = "".join(part for row in rows for part in row[1:])
    alike = later.isupper() == "".join(row[0] for row in rows).isupper()
    pairs = max(map(len, rows)) == 2 and len(rows) > 1
    if not alike or pairs:
        if alike and not any("\t" in line for line in lines):
            entries.remarks.append(Remark(True, "Its lines hold two words, and only the first was read as an entry."))
        return [row[0] for row in rows], {row[0]: row[1] for row in rows if len(row) > 1}
    entries.remarks.append(Remark(len(rows) > 1, _SEVERAL))
    return [word for row in rows for word in row], {}
