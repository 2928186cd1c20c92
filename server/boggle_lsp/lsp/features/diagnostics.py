from lsprotocol import types

from boggle_lsp.analysis.diagnostics import diagnose
from boggle_lsp.document.problems import Problem
from boggle_lsp.document.schemas import Json
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.lsp.client import Client
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.request import Request, feature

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


def diagnostics_of(document: Snapshot, client: Client, cancel: Cancel) -> list[Json]:
    return [to_diagnostic(problem, document, client) for problem in diagnose(document.analysis, cancel)]


@feature(
    types.TEXT_DOCUMENT_DIAGNOSTIC, types.DiagnosticOptions(inter_file_dependencies=False, workspace_diagnostics=False)
)
def pull(request: Request, params: types.DocumentDiagnosticParams) -> Json:
    return {"kind": "full", "items": diagnostics_of(request.document, request.client, request.cancel)}
