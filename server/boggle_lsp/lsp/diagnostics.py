"""Puts diagnostics into the form that LSP gives them, and pushes them to the client."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from lsprotocol import types

from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Severity
from boggle_lsp.engine.budget import Cancel, Cancelled
from boggle_lsp.features.cursor import Preferences
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.request import Client
from boggle_lsp.lsp.workspace import uri_key
from boggle_lsp.requests.jsonrpc import Payload

_MOST_SHOWN = 1000
_SEVERITIES: dict[Severity, int] = {"error": 1, "warning": 2, "information": 3, "hint": 4}
_TAGS = {"struck out": types.DiagnosticTag.Deprecated, "faded": types.DiagnosticTag.Unnecessary}


def lsp_diagnostics(
    snapshot: Snapshot, client: Client, preferences: Preferences, cancel: Cancel
) -> list[Payload]:
    """Returns the diagnostics to show. If there are too many, the last one counts the rest."""
    shown = diagnose(snapshot.analysis, cancel)
    if preferences.hide_spoilers:
        discreet = (found.discreet or found for found in shown if not found.kind.spoiler)
        shown = list(dict.fromkeys(discreet))  # repeats would tell how many there are
    if len(shown) > _MOST_SHOWN:
        shown = sorted(shown, key=lambda found: _SEVERITIES[found.kind.severity])
        count = counted(len(shown) - _MOST_SHOWN, "more diagnostic")
        shown[_MOST_SHOWN:] = [kinds.MORE_DIAGNOSTICS.at(shown[_MOST_SHOWN].span, count=count)]
    return [to_lsp_diagnostic(found, snapshot, client) for found in shown]


def to_lsp_diagnostic(diagnostic: Diagnostic, snapshot: Snapshot, client: Client) -> Payload:
    kind = diagnostic.kind
    converted: Payload = {
        "range": snapshot.range(diagnostic.span),
        "severity": _SEVERITIES[kind.severity],
        "code": kind.code,
        "source": "boggle",
        "message": diagnostic.message,
    }
    if diagnostic.related and client.related_information:
        converted["relatedInformation"] = [
            {"location": snapshot.location(span), "message": message}
            for span, message in diagnostic.related
        ]
    if kind.look and _TAGS[kind.look] in client.tags:
        converted["tags"] = [_TAGS[kind.look]]
    return converted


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
