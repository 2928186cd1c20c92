"""`boggle-lsp export` writes a sheet to print, a page to play or a picture of the board."""

import argparse
from base64 import b64decode
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from boggle_lsp.base.json import encode_json
from boggle_lsp.cli.flags import add_file, add_request
from boggle_lsp.cli.requests import FileRequests
from boggle_lsp.cli.saving import Output, add_output
from boggle_lsp.cli.terminal import FINE, Unusable, deferring_ctrl_c
from boggle_lsp.game.game import Services
from boggle_lsp.requests.dispatch import invoke
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.export import export

_FORMATS = {".html": "sheet", ".htm": "sheet", ".svg": "svg", ".pdf": "pdf"}  # by default
_OTHER_FORMATS = (".boggle", ".png", ".jpg", ".jpeg", ".docx")  # an export is none of them


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    add_output(parser, "A name in .pdf or .svg picks that format.")
    parser.add_argument("--no-answers", action="store_true", help="Leave out the answer key.")
    add_request(parser, "export")


def run(arguments: argparse.Namespace, services: Services) -> int:
    requests = FileRequests(arguments, services)
    suffix = Path(arguments.output).suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise Unusable(f"export writes no {suffix} files. Use a name in .pdf, .html or .svg.")
    output = Output(arguments, requests.analysis)
    index = arguments.index or 0
    params = requests.params_for(arguments.index)
    is_pdf = params.setdefault("format", _FORMATS.get(suffix, "sheet")) == "pdf"
    if suffix in _FORMATS and is_pdf != (suffix == ".pdf"):
        raise Unusable(f"--format {params['format']} writes no {suffix} file. Choose another name.")
    if is_pdf and output.is_terminal and not arguments.json:
        raise Unusable("a terminal cannot show a PDF. Save it with -o NAME.pdf.")
    if arguments.no_answers:
        params["answers"] = False
    try:
        # The browser and its files must go before the program does.
        with deferring_ctrl_c() if is_pdf else nullcontext(requests.context.cancel) as cancel:
            result = invoke("export", export, params, replace(requests.context, cancel=cancel))
    except Refusal as refusal:
        requests.print_refusal(refusal, index)
        raise Unusable("nothing was exported.") from None
    requests.print_problems(result["problems"], index)
    if arguments.json:
        output.write(f"{encode_json(result).decode()}\n")
    else:
        output.write(b64decode(result["content"]) if is_pdf else result["content"])
    return FINE
