"""Running one piece of work on several threads."""

import os
import threading
from collections.abc import Callable

from boggle_lsp.engine.budget import Cancel, Cancelled, Progress


class Chunks:
    """Hands out the numbers below `count` to threads, and reports how many are taken."""

    def __init__(self, count: int, noun: str, progress: Progress) -> None:
        self._count = count
        self._noun = noun
        self._progress = progress
        self._taken = 0
        self._lock = threading.Lock()

    def take(self, most: int) -> range:
        """Returns the next few numbers, which are none at the end."""
        with self._lock:
            start, count = self._taken, self._count
            self._taken = min(start + most, count)
            if start < count:
                self._progress(start / count, f"{start:,} of {count:,} {self._noun}")
            return range(start, self._taken)


def core_count() -> int:
    """Returns the number of cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_parallel(work: Callable[[Cancel], None], threads: int, cancel: Cancel) -> None:
    """Runs `work` on each thread. If one fails, the flag that they are given stops the others."""
    stop = Cancel(cancel)

    def guarded() -> None:
        try:
            work(stop)
        except Cancelled:
            pass
        except BaseException:
            stop.set()
            raise

    if threads == 1:
        guarded()
    else:
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(threads) as pool:
            try:
                others = [pool.submit(guarded) for _ in range(threads - 1)]
                guarded()
                for other in others:
                    other.result()
            finally:
                stop.set()  # after Ctrl-C, the pool must not wait for the whole work
    cancel.check()
