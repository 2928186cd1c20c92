"""`boggle-lsp export` writes a sheet to print, a page to play or a picture of the board."""

import argparse
from pathlib import Path

from boggle_lsp.base.json import encode_json
from boggle_lsp.cli.flags import add_file, add_request
from boggle_lsp.cli.requests import FileRequests
from boggle_lsp.cli.saving import Output, add_output
from boggle_lsp.cli.terminal import FINE, Unusable
from boggle_lsp.game.game import Services
from boggle_lsp.requests.dispatch import invoke
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.export import export

_OTHER_FORMATS = (".boggle", ".pdf", ".png", ".jpg", ".jpeg", ".docx")  # an export is none of them


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    add_output(parser, "A name in .svg picks that format.")
    parser.add_argument("--no-answers", action="store_true", help="Leave out the answer key.")
    add_request(parser, "export")


def run(arguments: argparse.Namespace, services: Services) -> int:
    requests = FileRequests(arguments, services)
    suffix = Path(arguments.output).suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise Unusable(
            f"export writes no {suffix} files. Use a name in .html or .svg, "
            "and then print or convert that file."
        )
    output = Output(arguments, requests.analysis)
    index = arguments.index or 0
    params = requests.params_for(index)
    if arguments.index is None:
        del params["index"]
    if arguments.output.lower().endswith(".svg"):
        params.setdefault("format", "svg")
    if arguments.no_answers:
        params["answers"] = False
    try:
        result = invoke("export", export, params, requests.context)
    except Refusal as refusal:
        requests.print_refusal(refusal, index)
        raise Unusable("nothing was exported.") from None
    requests.print_problems(result["problems"], index)
    output.write(f"{encode_json(result).decode()}\n" if arguments.json else result["content"])
    return FINE
