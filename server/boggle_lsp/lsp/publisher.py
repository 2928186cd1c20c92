"""Pushes diagnostics. One task at a time serves a document, so they arrive in order."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from boggle_lsp.engine.budget import Cancelled
from boggle_lsp.lsp.workspace import uri_key


class Publisher:
    """Calls `publish` with the URI of each changed document, off the reading thread."""

    def __init__(self, publish: Callable[[str], None]) -> None:
        self._publish = publish
        self._pool = ThreadPoolExecutor(8)
        self._change = threading.Condition()
        # The documents that have a task, and whether that task must go round again.
        self._again: dict[str, bool] = {}

    def schedule(self, uri: str) -> None:
        with self._change:
            served = uri_key(uri) in self._again
            self._again[uri_key(uri)] = True
        if not served:
            self._pool.submit(self._serve, uri)

    def wait(self, seconds: float) -> None:
        """Waits until all is published, or the time is up."""
        with self._change:
            self._change.wait_for(lambda: not self._again, seconds)

    def _serve(self, uri: str) -> None:
        while self._take(uri_key(uri)):
            try:
                self._publish(uri)
            except Cancelled:
                pass  # the edit that outdated it has asked for another round
            except Exception:
                logging.getLogger("boggle_lsp").exception("Diagnostics failed")

    def _take(self, key: str) -> bool:
        """Returns whether another round is wanted. If none is, the task is over."""
        with self._change:
            if wanted := self._again.pop(key):
                self._again[key] = False
            self._change.notify_all()
            return wanted
