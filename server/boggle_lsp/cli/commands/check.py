"""`boggle-lsp check` prints the editor's diagnostics, as text, as JSON or for GitHub Actions."""

import argparse
import gc
from collections.abc import Iterator
from contextlib import contextmanager

from boggle_lsp.analysis.diagnostics.collect import diagnose
from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.services import Services
from boggle_lsp.cli.check_formats import coloured_lines, github_commands, json_records
from boggle_lsp.cli.common_arguments import add_paths
from boggle_lsp.cli.files import PuzzleFile, expand_folders, read_puzzle_file
from boggle_lsp.cli.flags import add_setting_flags, settings_from
from boggle_lsp.cli.terminal import FINDINGS, FINE, UNUSABLE, Unusable, complain
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.puzzle import Overrides
from boggle_lsp.engine.budget import Cancel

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
