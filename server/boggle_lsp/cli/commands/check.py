"""`boggle-lsp check` prints the editor's diagnostics, as text, as JSON or for GitHub Actions."""

import argparse
import json

from boggle_lsp.analysis.diagnostics.collect import diagnose
from boggle_lsp.analysis.services import Services
from boggle_lsp.api.errors import to_problem
from boggle_lsp.api.results import Problem
from boggle_lsp.cli.files import expand_folders, read_puzzle_file
from boggle_lsp.cli.flags import settings_from
from boggle_lsp.cli.problems import in_code_points, problem_line
from boggle_lsp.cli.terminal import (
    FINDINGS,
    FINE,
    UNUSABLE,
    Unusable,
    complain,
    printable,
    styled,
)
from boggle_lsp.document.positions import Positions
from boggle_lsp.engine.budget import Cancel


def run(arguments: argparse.Namespace, services: Services) -> int:
    overrides = settings_from(arguments)
    status = FINE
    records = []
    for path in expand_folders(arguments.paths):
        try:
            file = read_puzzle_file(path)
        except Unusable as error:
            complain(str(error))
            status = UNUSABLE
            continue
        analysis = file.analysis(services, overrides)
        positions = analysis.positions
        for diagnostic in diagnose(analysis, Cancel()):
            if diagnostic.is_serious:
                status = max(status, FINDINGS)
            problem = to_problem(diagnostic, positions)
            if arguments.format == "json":
                records.append(_record(file.name, problem, positions))
            elif arguments.format == "github":
                print(_annotation(file.name, in_code_points(problem, positions)))
            else:
                print(_coloured_line(file.name, problem, positions))
    if arguments.format == "json":
        print(json.dumps(records))
    return status


def _coloured_line(name: str, problem: Problem, positions: Positions) -> str:
    label = f" {problem['severity']}:"
    line = problem_line(name, problem, positions)
    return line.replace(label, styled(label, problem["severity"]), 1)


def _record(name: str, problem: Problem, positions: Positions) -> dict[str, object]:
    """Adds the file, and the line and the column that the text output has."""
    shown = in_code_points(problem, positions)
    start = shown["range"]["start"] if "range" in shown else {"line": 0, "character": 0}
    return {"file": name, "line": start["line"] + 1, "column": start["character"] + 1, **problem}


def _annotation(name: str, problem: Problem) -> str:
    """Writes a workflow command of GitHub Actions."""
    properties: dict[str, object] = {"file": name}
    if "range" in problem:
        start, end = problem["range"]["start"], problem["range"]["end"]
        properties |= {
            "line": start["line"] + 1,
            "col": start["character"] + 1,
            "endLine": end["line"] + 1,
        }
        if start["line"] == end["line"]:
            properties["endColumn"] = end["character"] + 1
    properties["title"] = problem["code"]
    listed = ",".join(
        f"{key}={_escaped(str(value), also=':,')}" for key, value in properties.items()
    )
    level = problem["severity"] if problem["severity"] in ("error", "warning") else "notice"
    return f"::{level} {listed}::{_escaped(problem['message'])}"


def _escaped(text: str, also: str = "") -> str:
    for character in f"%\r\n{also}":
        text = text.replace(character, f"%{ord(character):02X}")
    return printable(text)
