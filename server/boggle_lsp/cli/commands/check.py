"""`boggle-lsp check` prints the editor's diagnostics, as text, as JSON or for GitHub Actions."""

import argparse
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from boggle_lsp.base.json import encode_json
from boggle_lsp.cli.files import PuzzleFile, compiler_line, run_on_files
from boggle_lsp.cli.flags import add_paths, add_setting_flags, settings_from
from boggle_lsp.cli.terminal import FINDINGS, FINE, printable, styled
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.positions import Positions
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.game.game import Services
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
    records: list[str] = []

    @_without_collecting()
    def check(file: PuzzleFile) -> int:
        analysis = file.analysis(services, overrides)
        code_points = Positions(analysis.text, "utf-32")
        # Taking all the puzzles through one step before the next saves a tenth of a pack's time.
        list(analysis.document.puzzles)
        for subject in list(analysis.puzzles):
            subject.verdicts(Cancel())
        diagnostics = diagnose(analysis, Cancel())
        name = file.name
        if arguments.format == "json":
            units = analysis.positions
            records.extend(_json_record(name, found, code_points, units) for found in diagnostics)
        else:
            write = _github_command if arguments.format == "github" else _coloured_line
            sys.stdout.write(
                "".join(f"{write(name, found, code_points)}\n" for found in diagnostics)
            )
        return FINDINGS if any(found.is_serious for found in diagnostics) else FINE

    status = run_on_files(arguments.paths, check)
    if arguments.format == "json":
        print(f"[{','.join(records)}]")
    return status


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Looks for garbage only between files. All of one file's objects are in use until its end."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _coloured_line(name: str, found: Diagnostic, code_points: Positions) -> str:
    """Writes a line for people, as compilers do."""
    severity = found.kind.severity
    start = code_points.position(found.span.start) if found.span.pointer is None else None
    line = compiler_line(name, start, severity, found.message, found.kind.code)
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
