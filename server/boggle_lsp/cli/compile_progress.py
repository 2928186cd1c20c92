"""The bar that a terminal shows while a word list is compiled."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from boggle_lsp.cli.bar import progress_bar
from boggle_lsp.cli.terminal import printable
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.wordlists.progress import Report


@contextmanager
def compile_bar(title: str, cancel: Cancel | None = None) -> Iterator[Report]:
    """Draws on standard error if that is a terminal, and leaves nothing behind.

    Once `cancel` is set, the next report ends the compile.
    """
    message = printable(title)
    with progress_bar(message) if sys.stderr and sys.stderr.isatty() else nullcontext() as draw:

        def report(share: float) -> None:
            if cancel:
                cancel.check()
            if draw:
                draw(share, message)

        yield report
