"""What can be wrong with a document. docs/diagnostics.md has an entry for each code."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from boggle_lsp.document.spans import Edit, Span

Severity = Literal["error", "warning", "information", "hint"]

CODES: dict[str, Severity] = {
    "ragged-row": "error",
    "invalid-tile": "error",
    "missing-board": "error",
    "extra-board": "error",
    "size-mismatch": "error",
    "unknown-setting": "error",
    "invalid-setting": "error",
    "invalid-json": "error",
    "dictionary-unreadable": "error",
    "file-unreadable": "error",
    "too-large": "error",
    "search-exhausted": "error",
    "invalid-word": "warning",
    "too-short": "warning",
    "no-path": "warning",
    "not-in-dictionary": "warning",
    "duplicate": "warning",
    "avoided-word": "warning",
    "similar-player": "warning",
    "duplicate-setting": "warning",
    "ambiguous-board": "warning",
    "ambiguous-row": "warning",
    "ambiguous-separator": "warning",
    "hash-in-row": "warning",
    "empty-cell": "warning",
    "folded-tile": "warning",
    "foreign-tile": "warning",
    "word-list-doubt": "warning",
    "read-as-title": "information",
    "read-as-square": "information",
    "hyphen-separators": "information",
    "entries-skipped": "information",
    "shared": "hint",
    "unused-tile": "hint",
}


class Fix(NamedTuple):
    title: str
    edits: tuple[Edit, ...]
    sure: bool = False  # whether an editor may apply it without showing the choices


def replacing(span: Span, text: str, title: str = "", *, sure: bool = False) -> tuple[Fix]:
    return (Fix(title or f"Change to {text}", (Edit(span, text),), sure),)


class Note(NamedTuple):
    span: Span
    message: str


@dataclass(frozen=True)
class Problem:
    code: str
    message: str
    span: Span
    topic: str = "board"  # the key of the model that it affects; an error refuses only requests that use that key
    fixes: tuple[Fix, ...] = ()
    related: tuple[Note, ...] = ()

    @property
    def severity(self) -> Severity:
        return CODES[self.code]

    @property
    def serious(self) -> bool:
        return CODES[self.code] in ("error", "warning")

    @property
    def casts_doubt(self) -> bool:
        """Whether the file may have been misread, so that it must not be rewritten."""
        return self.serious and self.code != "similar-player"


def clip(text: str, most: int = 40) -> str:
    """Users' text for a message: short, on one line, with anything unprintable spelled out."""
    text = text if len(text) <= most else text[: most - 1] + "…"
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def either(choices: Iterable[str], conjunction: str = "or") -> str:
    *others, last = choices
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def closest(written: str, choices: Iterable[str]) -> str | None:
    by_lower = {choice.lower(): choice for choice in choices}
    matches = difflib.get_close_matches(written.lower()[:64], by_lower, 1, 0.65)
    return by_lower[matches[0]] if matches else None
