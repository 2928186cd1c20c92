"""Tells the user how far slow work has come, such as the compile of a word list."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from boggle_lsp.engine.budget import Progress

Display = Callable[[str], AbstractContextManager[Progress]]  # shows a bar with the given title

_QUIET_START = 0.5  # seconds; work that ends sooner shows no bar
_REPORT_EVERY = 0.1


def stage(report: Progress, start: float, end: float) -> Progress:
    """Returns the `Progress` for a part of the work, which runs from one share to another."""
    return lambda share, message="": report(start + share * (end - start), message)


@contextmanager
def shown_if_slow(display: Display | None, title: str) -> Iterator[Progress]:
    """Gives a `Progress` that any thread may call very often. It opens the bar if work is slow."""
    with ExitStack() as stack:
        show: Progress | None = None
        due = time.monotonic() + _QUIET_START
        lock = threading.Lock()

        def report(share: float, message: str = "") -> None:
            nonlocal show, due
            if display and time.monotonic() >= due:
                with lock:
                    show = show or stack.enter_context(display(title))
                    show(share, message)
                    due = time.monotonic() + _REPORT_EVERY

        yield report
