"""`boggle-lsp check` prints the editor's diagnostics, as text, as JSON or for GitHub Actions."""

import argparse
import os

from boggle_lsp.base.json_writing import encode_json
from boggle_lsp.cli.files import expand_folders, line_at, read_puzzle_file
from boggle_lsp.cli.flags import add_paths, add_setting_flags, settings_from
from boggle_lsp.cli.terminal import FINDINGS, FINE, UNUSABLE, Unusable, complain, printable, styled
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.positions import Positions
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.game.services import Services
from boggle_lsp.requests.errors import to_problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    about = "Print lines for people, one JSON array, or annotations for GitHub Actions."
    parser.add_argument("--format", choices=["text", "json", "github"], default="text", help=about)
    parser.add_argument(
        "--json", dest="format", action="store_const", const="json", help="Means --format json."
    )
    add_setting_flags(parser, with_targets=True)


def run(arguments: argparse.Namespace, services: Services) -> int:
    overrides = settings_from(arguments)
    status = FINE
    records: list[str] = []
    for path in expand_folders(arguments.paths):
        try:
            file = read_puzzle_file(path)
        except Unusable as error:
            complain(str(error))
            status = UNUSABLE
            continue
        analysis = file.analysis(services, overrides)
        code_points = Positions(analysis.text, "utf-32")
        write = _github_command if arguments.format == "github" else _coloured_line
        for found in diagnose(analysis, Cancel()):
            if found.is_serious:
                status = max(status, FINDINGS)
            if arguments.format == "json":
                records.append(_json_record(file.name, found, code_points, analysis.positions))
            else:
                print(write(file.name, found, code_points))
    if arguments.format == "json":
        print(f"[{','.join(records)}]")
    return status


def _coloured_line(name: str, found: Diagnostic, code_points: Positions) -> str:
    """Writes a line for people, as compilers do."""
    start = code_points.position(found.span.start) if found.span.pointer is None else None
    severity = found.kind.severity
    line = line_at(name, start, severity, found.message, found.code)
    return line.replace(f" {severity}:", styled(f" {severity}:", severity), 1)


def _json_record(name: str, found: Diagnostic, code_points: Positions, units: Positions) -> str:
    """Writes a `Problem`, with the file, line and column that the text format has."""
    shown = code_points.position(found.span.start)  # a span with a pointer starts at 0
    place = {"file": name, "line": shown["line"] + 1, "column": shown["character"] + 1}
    return encode_json({**place, **to_problem(found, units)}).decode()


def _github_command(name: str, found: Diagnostic, code_points: Positions) -> str:
    """Writes a workflow command of GitHub Actions."""
    level = found.kind.severity if found.is_serious else "notice"
    place = "file=" + _escaped(name.replace(os.sep, "/"), also=":,")
    if found.span.pointer is None:
        start = code_points.position(found.span.start)
        end = code_points.position(found.span.end)
        place += f",line={start['line'] + 1},col={start['character'] + 1},endLine={end['line'] + 1}"
        if start["line"] == end["line"]:
            place += f",endColumn={end['character'] + 1}"
    return f"::{level} {place},title={found.code}::{_escaped(found.message)}"


def _escaped(text: str, also: str = "") -> str:
    for character in f"%\r\n{also}":
        text = text.replace(character, f"%{ord(character):02X}")
    return printable(text)
