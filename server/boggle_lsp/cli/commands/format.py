"""`boggle-lsp format` rewrites files in the canonical notation."""

import argparse
import sys

from boggle_lsp.cli.files import STANDARD_INPUT, PuzzleFile, print_problem, run_on_files
from boggle_lsp.cli.flags import add_paths
from boggle_lsp.cli.saving import rewrite
from boggle_lsp.cli.terminal import FINDINGS, FINE, Unusable, printable, printable_lines
from boggle_lsp.document.forms import format_document
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.game import Services
from boggle_lsp.requests.errors import to_problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    about = "Only name the files that would change."
    parser.add_argument("--check", action="store_true", help=about)


def run(arguments: argparse.Namespace, services: Services) -> int:
    return run_on_files(arguments.paths, lambda file: _format(file, services, arguments.check))


def _format(file: PuzzleFile, services: Services, only_check: bool) -> int:
    analysis = file.analysis(services)
    formatted = format_document(analysis.document)
    is_filter = file.path == STANDARD_INPUT and not only_check
    if is_filter:  # it must never swallow the text
        _print_file(file, analysis.text if formatted is None else formatted)
    if formatted is None:
        _print_doubts(file.name, analysis)
        raise Unusable(f"{file.name} was left as it is, since it cannot be read with certainty.")
    if is_filter or formatted == analysis.text:
        return FINE
    if only_check:
        print(printable(f"would format {file.name}"))
        return FINDINGS
    rewrite(file, formatted)
    print(printable(f"formatted {file.name}"))
    return FINE


def _print_file(file: PuzzleFile, text: str) -> None:
    if sys.stdout.isatty():
        print(printable_lines(text), end="")
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(file.decoded.encode(text))


def _print_doubts(name: str, analysis: DocumentAnalysis) -> None:
    diagnostics = (found for subject in analysis.puzzles for found in subject.puzzle.diagnostics)
    for doubt in dict.fromkeys(found for found in diagnostics if found.casts_doubt):
        print_problem(name, to_problem(doubt, analysis.positions), analysis.positions)
