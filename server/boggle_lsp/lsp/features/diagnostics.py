from lsprotocol import types

from boggle_lsp.analysis.diagnostics import diagnose
from boggle_lsp.document.problems import Problem
from boggle_lsp.document.schemas import Json
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.lsp.client import Client, Preferences
from boggle_lsp.lsp.documents import Snapshot

_SEVERITIES = {"error": 1, "warning": 2, "information": 3, "hint": 4}
_TAGS = {
    "shared": types.DiagnosticTag.Deprecated,
    "duplicate": types.DiagnosticTag.Unnecessary,
    "unused-tile": types.DiagnosticTag.Unnecessary,
}


def to_diagnostic(problem: Problem, document: Snapshot, client: Client) -> Json:
    diagnostic = {
        "range": document.range(problem.span),
        "severity": _SEVERITIES[problem.severity],
        "code": problem.code,
        "source": "boggle",
        "message": problem.message,
    }
    if problem.related and client.related_information:
        diagnostic["relatedInformation"] = [
            {"location": {"uri": document.uri, "range": document.range(span)}, "message": message}
            for span, message in problem.related
        ]
    if _TAGS.get(problem.code) in client.tags:
        diagnostic["tags"] = [_TAGS[problem.code]]
    return diagnostic


def diagnostics_of(document: Snapshot, client: Client, preferences: Preferences, cancel: Cancel) -> list[Json]:
    """An unused tile tells a player where not to look, so its hint is a spoiler."""
    problems = diagnose(document.analysis, cancel)
    shown = (p for p in problems if not (preferences.hide_spoilers and p.code == "unused-tile"))
    return [to_diagnostic(problem, document, client) for problem in shown]
