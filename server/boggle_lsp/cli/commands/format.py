import argparse
import os
import sys
from pathlib import Path

from boggle_lsp.api.context import wire_problem
from boggle_lsp.cli.requests import report_line
from boggle_lsp.cli.sources import expand, read_file
from boggle_lsp.cli.terminal import FINDINGS, FINE, UNUSABLE, Unusable, complain, safe
from boggle_lsp.document.formatting import format_document
from boggle_lsp.wordlists.files import describe, write_atomically


def run(arguments: argparse.Namespace) -> int:
    status = FINE
    for path in expand(arguments.paths):
        try:
            status = max(status, _format(path, arguments.check))
        except Unusable as error:
            complain(str(error))
            status = UNUSABLE
    return status


def _format(path: str, check: bool) -> int:
    file = read_file(path)
    analysis = file.analysis("utf-32")
    formatted = format_document(analysis.document)
    if path == "-" and not check:  # as a filter it must never swallow the text
        sys.stdout.buffer.write(file.decoded.encode(analysis.text if formatted is None else formatted))
    if formatted is None:
        for problem in dict.fromkeys(p for study in analysis.studies for p in study.puzzle.problems if p.casts_doubt):
            print(report_line(file.name, wire_problem(problem, analysis.positions)), file=sys.stderr)
        raise Unusable(f"{file.name} was left as it is, since it cannot be read with certainty.")
    if formatted == analysis.text or (path == "-" and not check):
        return FINE
    if not check:
        if not os.path.isfile(path) or not os.access(path, os.W_OK):
            raise Unusable(f"{path} cannot be written: it is read-only, or not a regular file.")
        try:
            write_atomically(Path(path), file.decoded.encode(formatted))
        except OSError as error:
            raise Unusable(f"{path} cannot be written: {describe(error)}.") from None
    print(safe(f"{'would format' if check else 'formatted'} {file.name}"))
    return FINDINGS if check else FINE
