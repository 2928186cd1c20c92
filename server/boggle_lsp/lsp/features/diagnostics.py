"""Diagnostics in the form that LSP gives them."""

from lsprotocol import types

from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Severity
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.cursor import Preferences
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.lsp.client import Client
from boggle_lsp.lsp.documents import Snapshot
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
