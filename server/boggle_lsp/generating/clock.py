"""The time limit of a search, and its reports of progress."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from boggle_lsp.engine.budget import Cancel, Progress

_TICK = 0.5  # seconds between reports


def finishing(stop: Cancel) -> Cancel:
    """Returns a flag for the short work that saves the outcome of a run, also of a stopped one."""
    return Cancel() if stop.is_set() else stop


class Clock:
    """Stops a search at its time limit, and keeps reporting while the search is busy."""

    def __init__(self, seconds: float, progress: Progress) -> None:
        self._seconds = seconds
        self._progress = progress
        self._began = time.monotonic()
        self._latest = (0.0, "searching")

    @contextmanager
    def running(self, cancel: Cancel) -> Iterator[Cancel]:
        """Gives a flag that is set when the time is up or when `cancel` is set."""
        stop = Cancel(cancel)
        done = threading.Event()
        thread = threading.Thread(target=self._keep_time, args=(stop, done), daemon=True)
        thread.start()
        try:
            yield stop
        finally:
            done.set()
            thread.join()

    def report(self, share: float, message: str) -> None:
        """Reports the share of the work that is done, or of the time if that is larger."""
        self._latest = (share, message)
        self._repeat_report()

    def _repeat_report(self) -> None:
        share, message = self._latest
        self._progress(min(1.0, max(share, self._elapsed() / self._seconds)), message)

    def _elapsed(self) -> float:
        return time.monotonic() - self._began

    def _keep_time(self, stop: Cancel, done: threading.Event) -> None:
        """Waits for the time limit. It reports meanwhile, as one annealing run can take minutes."""
        try:
            while (left := self._seconds - self._elapsed()) > 0:
                if done.wait(min(left, _TICK)):
                    break
                self._repeat_report()
        finally:
            stop.set()
