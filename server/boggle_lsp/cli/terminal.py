"""The standard streams, and output for people.

There is colour only on a terminal, and users' text is never a control code.
"""

import errno
import io
import os
import re
import shutil
import signal
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import zip_longest
from typing import TextIO

from boggle_lsp.base.files import Unreadable
from boggle_lsp.base.wording import clip, display_width, padded
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.game.drawing import BETWEEN_GRIDS, numbered_cells, premiums_beside

PROGRAM = "boggle-lsp"

# The exit statuses.
FINE = 0
FINDINGS = 1
UNUSABLE = 2

_WITHIN_A_LINE = re.compile(r"[^\t\r\n]+|\r(?!\n)")

_STYLE_CODES = {
    "bold": "1",
    "dim": "2",
    "good": "1;32",
    "error": "1;31",
    "warning": "1;33",
    "information": "36",
    "hint": "2",
}


class Unusable(Exception):
    """The input cannot be worked with. The message is one sentence for the user."""


@contextmanager
def catching_ctrl_c() -> Iterator[Cancel]:
    """Gives a flag that Ctrl-C sets meanwhile, instead of ending the program."""
    cancel = Cancel()
    usual_handler = signal.signal(signal.SIGINT, lambda *_: cancel.set())
    try:
        yield cancel
    finally:
        signal.signal(signal.SIGINT, usual_handler)


@contextmanager
def deferring_ctrl_c() -> Iterator[Cancel]:
    """Like `catching_ctrl_c`, but Ctrl-C ends the program once the block has cleaned up."""
    try:
        with catching_ctrl_c() as cancel:
            yield cancel
    finally:
        if cancel.is_set():
            signal.raise_signal(signal.SIGINT)


def printable(text: str) -> str:
    """Spells out the control characters in a user's text."""
    return clip(text, 10_000)


def printable_lines(text: str) -> str:
    """Spells out the control characters in a whole file, but for its tabs and line ends."""
    return _WITHIN_A_LINE.sub(lambda run: clip(run[0], len(run[0])), text)


def print_file(text: str) -> None:
    """Prints a whole file as it is, or on a terminal as printable lines."""
    if text and sys.stdout.isatty():
        text = printable_lines(text).removesuffix("\n") + "\n"
    sys.stdout.write(text)


def complain(message: str) -> None:
    """Prints a message from the program itself on standard error."""
    print(f"{PROGRAM}: {printable(message)}", file=sys.stderr)


def styled(text: str, style: str) -> str:
    """Colours text for standard output, if that is a terminal that wants colour."""
    if style and _has_colour(sys.stdout):
        return f"\x1b[{_STYLE_CODES[style]}m{text}\x1b[0m"
    return text


@cache
def _has_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def print_board(board: Board, path: Sequence[int] = ()) -> None:
    """Prints a board, with a path numbered on it if one is given, and any premiums beside it."""
    rows = numbered_cells(board, path)
    width = max(display_width(cell) for row in rows for cell in row)

    def style_of(cell: str) -> str:
        if not path:
            return "bold"
        return "good" if cell[-1].isdigit() else "dim"

    for (*cells, last), premiums in zip_longest(rows, premiums_beside(board, path)):
        shown = [styled(padded(cell, width), style_of(cell)) for cell in cells]
        shown.append(styled(padded(last, width) if premiums else last, style_of(last)))
        print("  ".join(["", *shown]) + (BETWEEN_GRIDS + premiums if premiums else ""))


def print_table(rows: Sequence[Sequence[str]], styles: Sequence[str] = ()) -> None:
    """Prints rows with their columns lined up. `styles` has one style for each row."""
    widths = [max(map(display_width, column)) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        line = "  ".join(map(padded, row, widths)).rstrip()
        print(styled(line, styles[number] if styles else ""))


def _line_width() -> int:
    return min(shutil.get_terminal_size().columns, 120) if sys.stdout.isatty() else 80


def print_columns(cells: Sequence[str]) -> None:
    """Prints one cell or more, indented, in as many columns as fit."""
    gap = "   "
    width = max(map(display_width, cells))
    across = max(_line_width() // (width + len(gap)), 1)
    for start in range(0, len(cells), across):
        row = [padded(cell, width) for cell in cells[start : start + across]]
        print(f"  {gap.join(row)}".rstrip())


def print_wrapped(words: Iterable[str]) -> None:
    """Prints words as an indented paragraph."""
    lines = textwrap.wrap(" ".join(words), _line_width() - 2, break_long_words=False)
    print("  " + "\n  ".join(lines))


def prepare_output() -> None:
    """Makes both streams UTF-8 and ready for colour. Each failure to write will raise `OSError`."""
    if sys.stderr is None:  # `print` would mix remarks into the output instead
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    if sys.stdout is None:
        raise OSError(errno.EBADF, "standard output is closed")
    if isinstance(getattr(sys.stdout, "buffer", None), io.FileIO):
        # Under PYTHONUNBUFFERED, a write that only partly fits on the disk would pass in silence.
        sys.stdout = open(sys.stdout.fileno(), "w", buffering=1, closefd=False)  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Line ends pass as they are, or Windows would double the CR of a user's CRLF.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    if sys.platform == "win32" and (sys.stdout.isatty() or sys.stderr.isatty()):
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def abandon_output(error: OSError) -> None:
    """Says why the output failed, and drops what is left, which Python would try again at exit."""
    # A reader that has had enough needs no remark. Windows has no SIGPIPE for it.
    is_closed_pipe = sys.platform == "win32" and error.errno in (errno.EPIPE, errno.EINVAL)
    if not is_closed_pipe:
        with suppress(OSError):
            complain(f"the output cannot be written: {Unreadable.because(error)}.")
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), stream.fileno())
