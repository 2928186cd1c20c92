"""Progress bars for long work, which only a terminal shows."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TypeVar

from boggle_lsp.cli.terminal import printable
from boggle_lsp.engine.budget import Cancel, Progress
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.wordlists.progress import shown_if_slow

T = TypeVar("T")


def run_with_progress(search: Callable[[Context], T], context: Context) -> T:
    """Runs `search`, with a progress bar if it is slow.

    The context's flag should come from `catching_ctrl_c`. It also stops a word list's compile.
    """
    context.services.word_lists.display = partial(progress_bar, cancel=context.cancel)
    with shown_if_slow(progress_bar, "") as report:
        return search(replace(context, progress=report))


@contextmanager
def progress_bar(title: str, cancel: Cancel | None = None) -> Iterator[Progress]:
    """Draws on standard error, and leaves nothing behind. Once `cancel` is set, a report raises."""
    from tqdm import tqdm

    columns, lines = shutil.get_terminal_size()
    layout = "{percentage:3.0f}% |{bar:20}| {desc}"
    with tqdm(
        total=1.0, bar_format=layout, ncols=columns - 1, nrows=lines, leave=False, disable=None
    ) as bar:

        def draw(share: float, message: str = "") -> None:
            if cancel:
                cancel.check()
            bar.n = share
            bar.set_description_str(printable(message or title))

        yield draw
