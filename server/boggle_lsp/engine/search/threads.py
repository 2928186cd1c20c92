"""Running one piece of work on several threads."""

import os
from collections.abc import Callable

from boggle_lsp.engine.budget import Cancel, Cancelled


def core_count() -> int:
    """Returns the number of cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_parallel(work: Callable[[Cancel], None], threads: int, cancel: Cancel) -> None:
    """Runs `work` on each thread. If one fails, the flag that they are given stops the others."""
    from concurrent.futures import ThreadPoolExecutor

    stop = Cancel(cancel)

    def guarded() -> None:
        try:
            work(stop)
        except Cancelled:
            pass
        except BaseException:
            stop.set()
            raise

    with ThreadPoolExecutor(threads) as pool:
        others = [pool.submit(guarded) for _ in range(threads - 1)]
        guarded()
    for other in others:
        other.result()
    cancel.check()
