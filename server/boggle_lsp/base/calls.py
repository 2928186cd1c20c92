"""Lets a program that calls this package take Ctrl-C, and fork, at any moment of a call."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from queue import Empty, SimpleQueue
from types import FrameType
from typing import TypeVar

T = TypeVar("T")

_PACKAGE = "boggle_lsp"
_TICK = 0.05  # seconds; on Windows, a signal's handler runs only between waits


def interruptibly(work: Callable[[], T], stop: Callable[[], None]) -> T:
    """Returns what `work` does. If a signal's handler raises meanwhile, it calls `stop` first.

    Only the main thread runs those handlers, and it cannot while it is in the kernel. So it
    waits, while another thread does the work.
    """
    main = threading.main_thread()
    if threading.get_ident() != main.ident or not main.is_alive():  # no thread starts at exit
        return work()
    outcome: SimpleQueue[tuple[T] | BaseException] = SimpleQueue()
    released: SimpleQueue[None] = SimpleQueue()

    def run() -> None:
        released.get()
        try:
            outcome.put((work(),))
        except BaseException as error:
            outcome.put(error)

    try:
        # The worker must be the last to hold its `Thread`: freeing one runs a callback, in
        # which Python would discard a `KeyboardInterrupt`.
        threading.Thread(target=run, daemon=True).start()
        released.put(None)
        while True:
            with suppress(Empty):
                result = outcome.get(timeout=_TICK)
                break
    except BaseException:
        stop()
        released.put(None)
        raise
    if isinstance(result, BaseException):
        raise result
    return result[0]


def prepare_for_forks(forget_shared_state: Callable[[], None]) -> None:
    """Keeps a forked child from waiting for a lock whose holder stayed in the parent.

    The child of a parent with one thread keeps all that the parent has loaded.
    """
    has_other_threads = False

    def before() -> None:
        nonlocal has_other_threads
        has_other_threads = len(sys._current_frames()) > 1
        _wait_for_imports()

    def in_child() -> None:
        if has_other_threads:
            forget_shared_state()
            _renew_property_locks()

    if sys.platform != "win32":
        os.register_at_fork(before=before, after_in_child=in_child)


def _wait_for_imports() -> None:
    """Waits for this package's lazy imports on other threads, which a child could never finish."""
    here = threading.get_ident()
    while any(_is_importing(top) for at, top in sys._current_frames().items() if at != here):
        time.sleep(0.001)


def _is_importing(frame: FrameType | None) -> bool:
    """Whether a thread's stack has an import that this package's code began."""
    has_import = False
    while frame:
        if has_import and frame.f_globals.get("__name__", "").startswith(_PACKAGE):
            return True
        has_import = has_import or frame.f_code.co_filename.startswith("<frozen importlib")
        frame = frame.f_back
    return False


def _renew_property_locks() -> None:
    """Replaces the lock that each `cached_property` has in Python 3.11, for all its instances."""
    if sys.version_info < (3, 12):
        modules = [each for name, each in sys.modules.items() if name.startswith(_PACKAGE)]
        classes = {each for it in modules for each in vars(it).values() if isinstance(each, type)}
        for member in (each for owner in classes for each in vars(owner).values()):
            if isinstance(member, cached_property):
                vars(member)["lock"] = threading.RLock()
