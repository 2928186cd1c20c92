"""The progress bar that a terminal shows for long work."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from boggle_lsp.engine.budget import Progress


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
