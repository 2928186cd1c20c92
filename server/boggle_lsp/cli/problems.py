"""Writes problems for people, as compilers do, with columns in code points."""

from boggle_lsp.api.results import Problem
from boggle_lsp.cli.terminal import printable
from boggle_lsp.document.positions import Position, Positions


def problem_line(name: str, problem: Problem, positions: Positions | None = None) -> str:
    """Writes a problem as `line_at` does. `positions` are those that it was made with."""
    start: Position | None = None
    if positions and "range" in problem:
        line = problem["range"]["start"]["line"]
        offset = positions.offset(line, problem["range"]["start"]["character"])
        start = {"line": line, "character": offset - positions.offset(line, 0)}
    return line_at(name, start, problem["severity"], problem["message"], problem["code"])


def line_at(name: str, start: Position | None, severity: str, message: str, code: str) -> str:
    """Writes `file:line:column: severity: message [code]`, with a place if there is one."""
    place = f"{name}:{start['line'] + 1}:{start['character'] + 1}" if start else name
    return printable(f"{place}: {severity}: {message} [{code}]")
