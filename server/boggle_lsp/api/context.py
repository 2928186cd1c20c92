"""What a method may use besides its params, and how it refuses."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from boggle_lsp.analysis.study import Analysis
from boggle_lsp.document.positions import Positions
from boggle_lsp.document.problems import Problem, clip
from boggle_lsp.engine.budget import Cancel, Progress, no_progress

Params = dict[str, Any]
Result = dict[str, Any]


@dataclass(frozen=True)
class Context:
    documents: Mapping[str, Analysis] = field(default_factory=dict)  # by URI, as the params spell it
    folders: tuple[Path, ...] = ()  # for paths in a source that is no document, before the working folder
    cancel: Cancel = field(default_factory=Cancel)
    progress: Progress = no_progress
    encoding: str = "utf-16"


class Refusal(Exception):
    """Input that cannot be answered. `data` follows `schemas/error.schema.json`."""

    def __init__(self, code: str, message: str, problems: Iterable[Result] = (), **more: object) -> None:
        super().__init__(message)
        self.code, self.message = code, message
        self.data: Result = {"code": code, "problems": list(problems), **more}


def bad_param(pointer: str, message: str, code: str = "invalid-params") -> Refusal:
    return Refusal(code, message, [{"code": code, "severity": "error", "message": message, "pointer": pointer}])


def not_open(uri: str) -> Refusal:
    return bad_param("/textDocument/uri", f"The document {clip(uri, 200)} is not open.", "unknown-document")


def ran_out() -> Refusal:
    return bad_param("", "The search ran out of budget, so the answer is unknown.", "search-exhausted")


def wire_problem(problem: Problem, positions: Positions) -> Result:
    span = problem.span
    place = {"range": positions.range(span)} if span.pointer is None else {"pointer": span.pointer}
    return {"code": problem.code, "severity": problem.severity, "message": problem.message, **place}
