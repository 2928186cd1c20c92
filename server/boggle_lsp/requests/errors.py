"""How a method refuses a request."""

from collections.abc import Iterable

from boggle_lsp.base.wording import clip
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.positions import Positions
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.backends.selection import with_fallback_notice
from boggle_lsp.engine.budget import SearchExhausted
from boggle_lsp.requests.wire_types import ErrorCode, ErrorData, PartialResult, Problem

PLAYED_BOARD = (
    "Players have words on this board, and other tiles would cost them their points. "
    "Start another puzzle for the next round, or remove their words first."
)


class Refusal(Exception):
    """The request cannot be answered. `data` follows `schemas/error.schema.json`."""

    def __init__(
        self,
        code: ErrorCode,
        message: str,
        problems: Iterable[Problem] = (),
        partial: PartialResult | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.data: ErrorData = {"code": code, "problems": list(problems), **(partial or {})}

    def __str__(self) -> str:
        return self.message

    def note_fallback(self, backend: Backend) -> None:
        """Adds to each message of an exhausted search that it ran on the fallback, if it did."""
        if self.code == "search-exhausted":
            self.message = with_fallback_notice(self.message, backend)
        for problem in self.data["problems"]:
            if problem["code"] == "search-exhausted":
                problem["message"] = with_fallback_notice(problem["message"], backend)


def param_problem(pointer: str, message: str, code: ErrorCode = "invalid-params") -> Problem:
    return {"code": code, "severity": "error", "message": message, "pointer": pointer}


def bad_param(pointer: str, message: str, code: ErrorCode = "invalid-params") -> Refusal:
    """Makes the refusal for one param, which `pointer` names."""
    return Refusal(code, message, [param_problem(pointer, message, code)])


def not_open(uri: str) -> Refusal:
    return bad_param(
        "/textDocument/uri", f"The document {clip(uri, 200)} is not open.", "unknown-document"
    )


def out_of_budget(error: SearchExhausted) -> Refusal:
    message = f"The search ran out of budget, so {error.consequence}."
    return bad_param("", message, "search-exhausted")


def unsafe_edit(failure: str) -> Refusal:
    """Makes the refusal for an edit that would change how the rest of a file is read."""
    cause = "the file would then be read differently. Mend its errors first, or edit it by hand."
    return Refusal("invalid-puzzle", f"{failure}, since {cause}")


def to_problem(diagnostic: Diagnostic, positions: Positions) -> Problem:
    """Turns a diagnostic into its form on the wire."""
    problem: Problem = {
        "code": diagnostic.code,
        "severity": diagnostic.kind.severity,
        "message": diagnostic.message,
    }
    if diagnostic.span.pointer is None:
        problem["range"] = positions.range(diagnostic.span)
    else:
        problem["pointer"] = diagnostic.span.pointer
    return problem
