"""Output for people: colour on a terminal, plain when piped, and users' text never as control codes."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

from boggle_lsp.analysis.drawing import numbered
from boggle_lsp.document.problems import clip
from boggle_lsp.document.writing import columns

FINE, FINDINGS, UNUSABLE = 0, 1, 2

_CODES = {"bold": "1", "dim": "2", "error": "1;31", "good": "1;32", "warning": "1;33", "information": "36", "hint": "2"}


class Unusable(Exception):
    """Input that cannot be worked with."""


def safe(text: str) -> str:
    return clip(text, 10_000)


def complain(message: str) -> None:
    print(f"boggle-lsp: {safe(message)}", file=sys.stderr)


def styled(text: str, style: str) -> str:
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if colour and style else text


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def print_board(rows: Sequence[Sequence[str]], path: Sequence[int] = ()) -> None:
    cells = numbered(rows, path)
    width = max(columns(cell) for row in cells for cell in row)

    def style(cell: str) -> str:
        return "bold" if not path else "good" if cell[-1].isdigit() else "dim"

    for row in cells:
        print(
            "  "
            + "  ".join(styled(padded(cell, width * (at < len(row))), style(cell)) for at, cell in enumerate(row, 1))
        )


def print_table(rows: Sequence[Sequence[str]], styles: Sequence[str] = ()) -> None:
    """`styles` has one style a row."""
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    for at, row in enumerate(rows):
        print(styled("  ".join(map(padded, row, widths)).rstrip(), styles[at] if styles else ""))


def print_wrapped(words: Iterable[str]) -> None:
    width = min(shutil.get_terminal_size().columns, 120) if sys.stdout.isatty() else 80
    print(textwrap.fill(" ".join(words), width, initial_indent="  ", subsequent_indent="  ", break_long_words=False))
