"""Writes problems for people, as compilers do, with columns in code points."""

from boggle_lsp.api.results import Problem
from boggle_lsp.cli.terminal import printable
from boggle_lsp.document.positions import Position, Positions


def in_code_points(problem: Problem, positions: Positions) -> Problem:
    """Returns a problem with its range recounted. `positions` are those that it was made with."""
    if "range" not in problem:
        return problem

    def recounted(position: Position) -> Position:
        line = position["line"]
        column = positions.offset(line, position["character"]) - positions.offset(line, 0)
        return {"line": line, "character": column}

    start, end = problem["range"]["start"], problem["range"]["end"]
    return {**problem, "range": {"start": recounted(start), "end": recounted(end)}}


def problem_line(name: str, problem: Problem, positions: Positions | None = None) -> str:
    """Writes `file:line:column: severity: message [code]`, with a place if there is a text."""
    place = name
    if positions and "range" in problem:
        start = in_code_points(problem, positions)["range"]["start"]
        place += f":{start['line'] + 1}:{start['character'] + 1}"
    return printable(f"{place}: {problem['severity']}: {problem['message']} [{problem['code']}]")
