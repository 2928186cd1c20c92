"""The bar that a terminal shows while a word list is compiled."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from boggle_lsp.cli.bar import progress_bar
from boggle_lsp.cli.terminal import printable
from boggle_lsp.wordlists.progress import Report, unreported


@contextmanager
def compile_bar(title: str) -> Iterator[Report]:
    """Draws on standard error if that is a terminal, and leaves nothing behind."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield unreported
        return
    message = printable(title)
    with progress_bar(message) as draw:
        yield lambda share: draw(share, message)
