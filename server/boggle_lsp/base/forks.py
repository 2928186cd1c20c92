"""Lets a program that calls this package fork at any moment of a call."""

import os
import sys
import time
from collections.abc import Callable
from threading import get_ident
from types import FrameType

_PACKAGE = "boggle_lsp"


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

    if sys.platform != "win32":
        os.register_at_fork(before=before, after_in_child=in_child)


def _wait_for_imports() -> None:
    """Waits for this package's lazy imports on other threads, which a child could never finish."""
    here = get_ident()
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
