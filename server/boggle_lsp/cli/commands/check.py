import argparse
import json

from boggle_lsp.analysis.diagnostics import diagnose
from boggle_lsp.api.context import Result, wire_problem
from boggle_lsp.cli.requests import report_line
from boggle_lsp.cli.sources import expand, read_file, settings_of
from boggle_lsp.cli.terminal import FINDINGS, FINE, UNUSABLE, Unusable, complain, safe, styled
from boggle_lsp.engine.budget import Cancel


def run(arguments: argparse.Namespace) -> int:
    overrides, status, everything = settings_of(arguments), FINE, []
    for path in expand(arguments.paths):
        try:
            file = read_file(path)
        except Unusable as error:
            complain(str(error))
            status = UNUSABLE
            continue
        analysis = file.analysis("utf-32", overrides)
        for problem in diagnose(analysis, Cancel()):
            status = max(status, FINDINGS if problem.serious else FINE)
            found = wire_problem(problem, analysis.positions)
            if arguments.format == "json":
                start = found.get("range", {}).get("start", {"line": 0, "character": 0})
                everything.append(
                    {"file": file.name, "line": start["line"] + 1, "column": start["character"] + 1, **found}
                )
            elif arguments.format == "github":
                print(_annotation(file.name, found))
            else:
                label = f" {problem.severity}:"
                print(report_line(file.name, found).replace(label, styled(label, problem.severity), 1))
    if arguments.format == "json":
        print(json.dumps(everything))
    return status


def _escaped(text: str, also: str = "") -> str:
    for character in f"%\r\n{also}":
        text = text.replace(character, f"%{ord(character):02X}")
    return safe(text)


def _annotation(name: str, problem: Result) -> str:
    """A GitHub Actions workflow command."""
    properties = {"file": name}
    if place := problem.get("range"):
        start, end = place["start"], place["end"]
        properties |= {"line": start["line"] + 1, "col": start["character"] + 1, "endLine": end["line"] + 1}
        properties |= {"endColumn": end["character"] + 1} if start["line"] == end["line"] else {}
    listed = ",".join(
        f"{key}={_escaped(str(value), ':,')}" for key, value in (properties | {"title": problem["code"]}).items()
    )
    level = problem["severity"] if problem["severity"] in ("error", "warning") else "notice"
    return f"::{level} {listed}::{_escaped(problem['message'])}"
