"""`boggle-lsp export` writes a sheet to print, a page to play or a picture of the board."""

import argparse
import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.list_files import FILE_SETTINGS, file_for
from boggle_lsp.analysis.services import Services
from boggle_lsp.api.dispatch import invoke
from boggle_lsp.api.errors import Refusal
from boggle_lsp.api.methods.export import export
from boggle_lsp.base.files import Unreadable, rewrite
from boggle_lsp.cli.common_arguments import add_file
from boggle_lsp.cli.files import STANDARD_INPUT
from boggle_lsp.cli.flags import add_param_flags, add_setting_flags, params_from
from boggle_lsp.cli.requests import RequestedFile
from boggle_lsp.cli.terminal import FINE, Unusable

_STANDARD_OUTPUT = "-"
_OTHER_FORMATS = (".pdf", ".png", ".jpg", ".jpeg", ".docx")  # no viewer would open such a file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument(
        "-o",
        "--output",
        metavar="PATH",
        default=_STANDARD_OUTPUT,
        help="Write to this file, and not to standard output. A name in .svg picks that format.",
    )
    add_param_flags(parser, "export")
    parser.add_argument("--no-answers", action="store_true", help="Leave out the answer key.")
    parser.add_argument("--json", action="store_true", help="Write the result as JSON.")
    add_setting_flags(parser)


def run(arguments: argparse.Namespace, services: Services) -> int:
    file = RequestedFile(arguments, services)
    assert file.analysis is not None, "this command requires a file"
    _check_output(arguments.output, arguments.file, file.analysis)
    index = arguments.index or 0
    params = file.params_for(index) | params_from(arguments, "export")
    if arguments.index is None:
        del params["index"]
    if arguments.output.lower().endswith(".svg"):
        params.setdefault("format", "svg")
    if arguments.no_answers:
        params["answers"] = False
    try:
        with file.printing_refusals(index):
            result = invoke("export", export, params, file.context)
    except Refusal:
        raise Unusable("nothing was exported.") from None
    file.print_problems(result["problems"], index)
    _write(arguments.output, f"{json.dumps(result)}\n" if arguments.json else result["content"])
    return FINE


def _check_output(output: str, source: str, analysis: DocumentAnalysis) -> None:
    """Refuses to write over what the export is made from, under any of its names."""
    if output == _STANDARD_OUTPUT:
        return
    lists = {
        file_for(each.puzzle, key, each.folders)
        for each in analysis.puzzles
        for key in FILE_SETTINGS
    }
    for read in (0 if source == STANDARD_INPUT else source, *filter(None, lists)):
        with suppress(OSError, ValueError):
            if os.path.isfile(output) and os.path.samestat(os.stat(output), os.stat(read)):
                raise Unusable(f"{output} is a source of this export, so it was left as it is.")
    suffix = Path(output).suffix.lower()
    if suffix == ".boggle":
        raise Unusable(f"{output} is the name of a puzzle. Use a name in .html or .svg.")
    if suffix in _OTHER_FORMATS:
        raise Unusable(
            f"export writes no {suffix} files. Use a name in .html or .svg, "
            "and then print or convert that file."
        )


def _write(output: str, text: str) -> None:
    if output == _STANDARD_OUTPUT:
        sys.stdout.write(text)
        return
    path = Path(output)
    try:
        if path.is_file() and os.access(path, os.W_OK):
            rewrite(path, text.encode())  # a full disk then leaves the earlier export whole
        else:
            path.write_bytes(text.encode())
    except (OSError, ValueError) as error:
        cause = "its folder does not exist" if isinstance(error, FileNotFoundError) else None
        raise Unusable(
            f"{output} cannot be written: {cause or Unreadable.because(error)}."
        ) from None
