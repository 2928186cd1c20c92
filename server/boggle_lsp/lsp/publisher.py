"""Pushes diagnostics. One task at a time serves a document, so they never arrive out of order."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from boggle_lsp.document.schemas import Json
from boggle_lsp.engine.budget import Cancelled
from boggle_lsp.lsp.documents import Documents, Snapshot
from boggle_lsp.lsp.uris import uri_key


class Publisher:
    def __init__(
        self, documents: Documents, diagnose: Callable[[Snapshot], Json], send: Callable[[Json], None]
    ) -> None:
        self._documents, self._diagnose, self._send = documents, diagnose, send
        self._pool, self._change = ThreadPoolExecutor(8), threading.Condition()
        self._again: dict[str, bool] = {}  # the documents that have a task, and whether it must go round again

    def schedule(self, uri: str) -> None:
        with self._change:
            served = uri_key(uri) in self._again
            self._again[uri_key(uri)] = True
        if not served:
            self._pool.submit(self._serve, uri)

    def wait(self, seconds: float) -> None:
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
        with self._change:
            if wanted := self._again.pop(key):
                self._again[key] = False
            self._change.notify_all()
            return wanted

    def _publish(self, uri: str) -> None:
        if (snapshot := self._documents.get(uri)) is None:
            return self._send({"uri": uri, "diagnostics": []})
        diagnostics = self._diagnose(snapshot)
        snapshot.outdated.check()
        return self._send({"uri": snapshot.uri, "version": snapshot.version, "diagnostics": diagnostics})
