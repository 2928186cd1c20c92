"""Runs a long search with a progress bar, and lets Ctrl-C stop it."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from boggle_lsp.api.context import Context
from boggle_lsp.cli.bar import progress_bar
from boggle_lsp.cli.compile_progress import compile_bar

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
