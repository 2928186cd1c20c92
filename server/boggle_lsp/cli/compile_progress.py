"""The bar that a terminal shows while a word list is compiled."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from boggle_lsp.cli.terminal import printable
from boggle_lsp.wordlists.progress import Report, unreported


@contextmanager
def compile_bar(title: str) -> Iterator[Report]:
    """Draws on standard error if that is a terminal, and leaves nothing behind."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield unreported
        return
    from tqdm import tqdm

    columns, lines = shutil.get_terminal_size()
    with tqdm(
        total=1.0,
        desc=printable(title),
        bar_format="{percentage:3.0f}% |{bar:20}| {desc}",
        ncols=columns - 1,
        nrows=lines,
        leave=False,
    ) as bar:

        def report(share: float) -> None:
            bar.n = share
            bar.refresh()

        yield report
