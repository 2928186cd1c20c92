"""`boggle-lsp check` prints the editor's diagnostics, as text, as JSON or for GitHub Actions.

JOINED: Writes the diagnostics of one file in each format of `boggle-lsp check`.
"""

import argparse
import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import get_args

from boggle_lsp.base.json_writing import encode_json
from boggle_lsp.cli.files import PuzzleFile, expand_folders, line_at, read_puzzle_file
from boggle_lsp.cli.flags import add_paths, add_setting_flags, settings_from
from boggle_lsp.cli.terminal import FINDINGS, FINE, UNUSABLE, Unusable, complain, printable, styled
from boggle_lsp.document.diagnostic import Diagnostic, Severity
from boggle_lsp.document.positions import Positions
from boggle_lsp.document.puzzle import Overrides
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.services import Services
from boggle_lsp.requests.errors import to_problem


def coloured_lines(name: str, text: str, diagnostics: Sequence[Diagnostic]) -> Iterator[str]:
    """Yields lines for people, as compilers write them."""
    code_points = Positions(text, "utf-32")
    labels = {severity: styled(f" {severity}:", severity) for severity in get_args(Severity)}
    has_colour = labels["error"] != " error:"
    for diagnostic in diagnostics:
        kind = diagnostic.kind
        span = diagnostic.span
        start = code_points.position(span.start) if span.pointer is None else None
        line = line_at(name, start, kind.severity, diagnostic.message, kind.code)
        yield line.replace(f" {kind.severity}:", labels[kind.severity], 1) if has_colour else line


def json_records(name: str, text: str, diagnostics: Sequence[Diagnostic]) -> Iterator[str]:
    """Yields each as a `Problem`, with the file, line and column that the text format has."""
    code_points = Positions(text, "utf-32")
    units = Positions(text)
    for diagnostic in diagnostics:
        shown = code_points.position(diagnostic.span.start)  # a span with a pointer starts at 0
        place = {"file": name, "line": shown["line"] + 1, "column": shown["character"] + 1}
        yield encode_json({**place, **to_problem(diagnostic, units)}).decode()


def github_commands(name: str, text: str, diagnostics: Sequence[Diagnostic]) -> Iterator[str]:
    """Yields workflow commands of GitHub Actions."""
    code_points = Positions(text, "utf-32")
    file = _escaped(name.replace(os.sep, "/"), also=":,")
    for diagnostic in diagnostics:
        kind = diagnostic.kind
        level = kind.severity if diagnostic.is_serious else "notice"
        place = _place_properties(diagnostic.span, code_points)
        yield f"::{level} file={file}{place},title={kind.code}::{_escaped(diagnostic.message)}"


def _place_properties(span: Span, code_points: Positions) -> str:
    if span.pointer is not None:
        return ""
    start = code_points.position(span.start)
    end = code_points.position(span.end)
    place = f",line={start['line'] + 1},col={start['character'] + 1},endLine={end['line'] + 1}"
    return f"{place},endColumn={end['character'] + 1}" if start["line"] == end["line"] else place


def _escaped(text: str, also: str = "") -> str:
    for character in f"%\r\n{also}":
        if character in text:
            text = text.replace(character, f"%{ord(character):02X}")
    return printable(text)


_FORMATS = {"text": coloured_lines, "json": json_records, "github": github_commands}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    parser.add_argument("--format", choices=list(_FORMATS), default="text")
    parser.add_argument(
        "--json",
        dest="format",
        action="store_const",
        const="json",
        help="the same as --format json",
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
        entries, has_findings = _check(file, services, overrides, arguments.format)
        if has_findings:
            status = max(status, FINDINGS)
        if arguments.format == "json":
            records += entries
        elif entries:
            print("\n".join(entries))
    if arguments.format == "json":
        print(f"[{', '.join(records)}]")
    return status


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Nearly all that is made for a file lasts until its end, so searching it would free little."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_no_garbage_collection()
def _check(
    file: PuzzleFile, services: Services, overrides: Overrides, format_name: str
) -> tuple[list[str], bool]:
    """Returns a file's diagnostics in a format, and whether any of them fails the check."""
    diagnostics = _diagnose_in_stages(file.analysis(services, overrides))
    entries = list(_FORMATS[format_name](file.name, file.decoded.text, diagnostics))
    return entries, any(diagnostic.is_serious for diagnostic in diagnostics)


def _diagnose_in_stages(analysis: DocumentAnalysis) -> list[Diagnostic]:
    """Takes all the puzzles through one stage before the next.

    A stage's code then stays in the processor's caches, which saves a tenth of a pack's time.
    """
    cancel = Cancel()
    list(analysis.document.puzzles)
    for subject in list(analysis.puzzles):
        subject.verdicts(cancel)
    return diagnose(analysis, cancel)
