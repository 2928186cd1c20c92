"""Tells the user how far a slow compile of a word list has come."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

Report = Callable[[float], None]  # hears the share of some work that is done, from 0 to 1
Display = Callable[[str], AbstractContextManager[Report]]  # shows a bar with the given title

_QUIET_START = 0.5  # seconds; a compile that ends sooner shows no bar
_REPORT_EVERY = 0.1


def unreported(share: float) -> None:
    """The `Report` of work that nobody watches."""


def stage(report: Report, start: float, end: float) -> Report:
    """Returns the `Report` for a part of the work, which runs from one share to another."""
    return lambda share: report(start + share * (end - start))


@contextmanager
def shown_if_slow(display: Display | None, title: str) -> Iterator[Report]:
    """Gives a `Report` that may be called very often. It opens the bar once the work is slow."""
    with ExitStack() as stack:
        show: Report | None = None
        due = time.monotonic() + _QUIET_START

        def report(share: float) -> None:
            nonlocal show, due
            if display and time.monotonic() >= due:
                show = show or stack.enter_context(display(title))
                show(share)
                due = time.monotonic() + _REPORT_EVERY

        yield report
