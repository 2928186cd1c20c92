"""Progress bars for long work, which only a terminal shows, and Ctrl-C during a search."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TypeVar

from boggle_lsp.cli.terminal import printable
from boggle_lsp.engine.budget import Cancel, Progress, no_progress
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.wordlists.progress import Report

T = TypeVar("T")

_TICK = 0.2  # seconds; a search that ends sooner shows no bar


def run_with_progress(search: Callable[[Context], T], context: Context) -> T:
    """Runs `search` on another thread, so that this one can take Ctrl-C and draw the bar.

    The context's flag should come from `catching_ctrl_c`. It also stops a word list's compile.
    """
    from concurrent.futures import ThreadPoolExecutor, wait

    latest = (0.0, "")

    def report(share: float, message: str) -> None:
        nonlocal latest
        latest = (share, message)

    context.services.word_lists.display = partial(compile_bar, cancel=context.cancel)
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(search, replace(context, progress=report))
        if wait([running], _TICK).not_done:
            with _progress_bar() as draw:
                # Waking up also lets the signal's handler run on every platform.
                while wait([running], _TICK).not_done:
                    draw(*latest)
    return running.result()


@contextmanager
def compile_bar(title: str, cancel: Cancel | None = None) -> Iterator[Report]:
    """Shows a word list's compile. Once `cancel` is set, the next report ends the compile."""
    message = printable(title)
    with _progress_bar(message) as draw:

        def report(share: float) -> None:
            if cancel:
                cancel.check()
            draw(share, message)

        yield report


@contextmanager
def _progress_bar(message: str = "") -> Iterator[Progress]:
    """Draws a bar at each report if standard error is a terminal, and leaves nothing behind."""
    if not sys.stderr.isatty():
        yield no_progress
        return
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
