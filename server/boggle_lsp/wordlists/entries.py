"""Reads the entries of a word list as people have them."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from boggle_lsp.engine.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.wordlists.files import Unreadable
from boggle_lsp.wordlists.language import Language, visible

NAMES = "names and abbreviations"
PUNCTUATED = "with hyphens, apostrophes or other signs"
PHRASES = "titles and phrases"
TOO_LONG = f"of over {MAX_WORD_LETTERS} letters"

_COMMENTS = ("#", "//", ";", "%", "--", "!", "```")
_NUMBER = r"[-+]?\d[\d.,]*"
_BULLET = re.compile(r"(?:[-*•]\s+|\d+[.):]?[\s,;]+)(?=\D)")
_COLUMNS = re.compile(r"\s*([\t;,|]|:\s|\s[-–—=]\s)\s*")
_WORDLIKE = re.compile(r"[^\W\d_]\w*(?:['’.-]\w+)*['’.]?")
_GROUP_LABEL = re.compile(r"\d+[- ]letters?(?: words)?\s*:\s*", re.IGNORECASE)
_SEVERAL = "Its lines hold several words, and each was read as an entry."
_HEADINGS = {"word", "words", "entry", "term", "headword", "lemma"}


class Remark(NamedTuple):
    doubt: bool
    message: str


@dataclass
class Entries:
    words: list[str] = field(default_factory=list)  # as the tiles spell them; may repeat
    definitions: dict[str, str] = field(default_factory=dict)
    skipped: Counter[str] = field(default_factory=Counter)
    remarks: list[Remark] = field(default_factory=list)


def read_entries(text: str, language: Language, *, keep_names: bool = False, hunspell: bool = False) -> Entries:
    entries = Entries()
    written, definitions = _from_json(text) or _from_lines(text, entries, hunspell)
    if not keep_names:
        written = _drop_names(written, language, entries)
    spell_entries(written, language, entries)
    for word, definition in definitions.items():
        entries.definitions.setdefault(language.spell(word), " ".join(definition.split()))
    if entries.skipped.total() > max(len(entries.words), 2):
        entries.remarks.append(
            Remark(True, "Most of its entries were skipped; write one word a line, all in one case.")
        )
    return entries


def spell_entries(written: Sequence[str], language: Language, entries: Entries) -> None:
    """Adds the entries that are words, and counts the others."""
    joined = "\n".join(written)
    words = language.spell(joined).split("\n") if written else []
    if len(words) != len(written):
        words = [language.spell(entry) for entry in written]
    if "" in words or not "".join(words).isalpha() or max(map(len, words), default=0) > MAX_WORD_LETTERS:
        entries.skipped.update(PHRASES if " " in word else PUNCTUATED for word in words if not is_word(word))
        words = [word for word in words if is_word(word)]
        entries.skipped.update(TOO_LONG for word in words if len(word) > MAX_WORD_LETTERS)
        words = [word for word in words if len(word) <= MAX_WORD_LETTERS]
    entries.words += words


def _drop_names(written: list[str], language: Language, entries: Entries) -> list[str]:
    """Capitals mark a name only in a list that also has a fair share of lower-case entries."""
    joined = "".join(written)
    if joined.islower() or joined.isupper():
        return written
    if 10 * sum(map(str.islower, written)) < len(written):
        return written
    first = int(language.nouns)  # where nouns are capitalised, only a later capital marks an abbreviation
    mostly_capitals = 2 * sum(map(str.isupper, written)) > len(written)
    kept = [w for w in written if w[first:] == w[first:].lower() or " " in w or (mostly_capitals and w.isupper())]
    entries.skipped.update([NAMES] * (len(written) - len(kept)))
    return kept


def _from_json(text: str) -> tuple[list[str], dict[str, str]] | None:
    if not re.match(r'\s*[\[{]\s*["\[\]{}]', text):
        return None
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"it starts like JSON but is not ({error})") from None
    if isinstance(value, dict) and len(value) == 1 and isinstance(inner := next(iter(value.values())), list):
        value = inner
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return [word.strip() for word in value], {}
    if isinstance(value, dict) and all(isinstance(about, str | int | float) for about in value.values()):
        return list(value), {word: about for word, about in value.items() if isinstance(about, str)}
    raise Unreadable("a JSON word list is an array of strings, or an object of words and definitions")


def _from_lines(text: str, entries: Entries, hunspell: bool) -> tuple[list[str], dict[str, str]]:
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
        rows = [row[column:] if len(row) == len(rows[0]) else row for row in rows[1:]]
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
