"""Runs a long search with a progress bar, and lets Ctrl-C stop it.

JOINED: The progress bar that a terminal shows for long work.
JOINED: The bar that a terminal shows while a word list is compiled.
"""

import shutil
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from boggle_lsp.cli.terminal import printable
from boggle_lsp.engine.budget import Cancel, Progress
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.wordlists.progress import Report

T = TypeVar("T")

_TICK = 0.2  # seconds; a search that ends sooner shows no bar


@dataclass
class _Standing:
    """The latest report of a search."""

    share: float = 0.0
    message: str = ""

    def report(self, share: float, message: str) -> None:
        self.share = share
        self.message = message


def run_with_progress(search: Callable[[Context], T], context: Context) -> T:
    """Runs `search` on another thread, so that this one can take Ctrl-C and draw the bar.

    The context's flag should come from `catching_ctrl_c`. It also stops a word list's compile.
    """
    standing = _Standing()
    context.services.word_lists.display = partial(compile_bar, cancel=context.cancel)
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(search, replace(context, progress=standing.report))

        def is_running() -> bool:
            return not wait([running], _TICK).done

        if sys.stderr.isatty() and is_running():
            with progress_bar() as draw:
                while is_running():
                    draw(standing.share, standing.message)
        while is_running():  # waking up lets the signal's handler run on every platform
            pass
    return running.result()


@contextmanager
def progress_bar(message: str = "") -> Iterator[Progress]:
    """Draws a bar on standard error at each report, and leaves nothing behind."""
    from tqdm import tqdm

    columns, lines = shutil.get_terminal_size()
    layout = "{percentage:3.0f}% |{bar:20}| {desc}"
    with tqdm(
        total=1.0, desc=message, bar_format=layout, ncols=columns - 1, nrows=lines, leave=False
    ) as bar:

        def draw(share: float, message: str) -> None:
            bar.n = share
            bar.set_description_str(message)

        yield draw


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
