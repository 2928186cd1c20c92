"""Diagnostics in the form that LSP gives them."""

from lsprotocol import types

from boggle_lsp.analysis.diagnostics.collect import diagnose
from boggle_lsp.api.jsonrpc import Payload
from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.lsp.client import Client
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.preferences import Preferences

_MOST_SHOWN = 1000
_SEVERITIES = {"error": 1, "warning": 2, "information": 3, "hint": 4}
_TAGS = {"struck out": types.DiagnosticTag.Deprecated, "faded": types.DiagnosticTag.Unnecessary}


def lsp_diagnostics(
    snapshot: Snapshot, client: Client, preferences: Preferences, cancel: Cancel
) -> list[Payload]:
    """Returns the diagnostics to show. Of too many, it gives the most serious and a count."""
    diagnostics = diagnose(snapshot.analysis, cancel)
    if preferences.hide_spoilers:
        diagnostics = [found for found in diagnostics if not found.kind.spoiler]
    if len(diagnostics) > _MOST_SHOWN:
        ranked = sorted(diagnostics, key=lambda found: _SEVERITIES[found.kind.severity])
        hidden = ranked[_MOST_SHOWN:]
        count = counted(len(hidden), "more diagnostic")
        diagnostics = [
            *ranked[:_MOST_SHOWN],
            kinds.MORE_DIAGNOSTICS.at(hidden[0].span, count=count),
        ]
    return [to_lsp_diagnostic(diagnostic, snapshot, client) for diagnostic in diagnostics]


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
            {"location": {"uri": snapshot.uri, "range": snapshot.range(span)}, "message": message}
            for span, message in diagnostic.related
        ]
    if kind.look and _TAGS[kind.look] in client.tags:
        converted["tags"] = [_TAGS[kind.look]]
    return converted
