"""The subcommands and their arguments."""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import NoReturn

from boggle_lsp.cli.flags import add_param_flags, add_setting_flags, with_switch_values
from boggle_lsp.cli.terminal import printable
from boggle_lsp.version import VERSION

_EPILOG = """With no command it is the language server, on standard input and output.
A LIST is split by commas. Exit status: 0 fine, 1 findings, 2 unusable input."""

_SUMMARIES = {
    "solve": "list every word on a board",
    "judge": "give each candidate's flags and points",
    "witness": "show the path of a word",
    "trace": "show each step of the backtracking search",
    "generate": "roll boards, or fill the ? tiles of one",
    "score": "score boards from standard input, one a line, such as pers/latg/sine/ters",
    "check": "print the editor's diagnostics",
    "format": "align boards in the canonical notation",
    "rpc": "answer JSON-RPC 2.0 requests, one a line",
}


class _Parser(argparse.ArgumentParser):
    """A parser whose errors spell out the control characters of the arguments that they quote."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parse_arguments(words: Sequence[str], backend_description: str) -> argparse.Namespace:
    """Parses a command line that is not the language server's. It exits on a wrong one."""
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):  # argparse would ignore a failure to write its help
            return _parse(words, backend_description)
    finally:
        sys.stdout.write(printed.getvalue())


def _parse(words: Sequence[str], backend_description: str) -> argparse.Namespace:
    parser = _Parser(
        prog="boggle-lsp",
        description="Solve, check and construct Boggle boards.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--version", action="version", version=f"boggle-lsp {VERSION} ({backend_description})"
    )
    parser.add_argument("--stdio", action="store_true", help="run the language server")
    parser.add_argument(
        "--clientProcessId", metavar="N", help="end the server when this process ends"
    )
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands = {
        name: subparsers.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        for name, summary in _SUMMARIES.items()
    }
    name = words[0]
    if name not in commands:
        return parser.parse_args(words)
    _add_arguments(name, commands[name])
    # Intermixed, so that flags may stand between a file and its words.
    return commands[name].parse_intermixed_args(
        with_switch_values(words[1:]), argparse.Namespace(command=name)
    )


def _add_arguments(name: str, parser: argparse.ArgumentParser) -> None:
    match name:
        case "solve":
            _add_file(parser)
            _add_request(parser, name)
        case "judge":
            _add_file(parser)
            parser.add_argument(
                "words", metavar="WORD", nargs="*", help="judge these instead of the file's own"
            )
            parser.add_argument(
                "--definitions", action="store_true", help="say what each word means, where known"
            )
            _add_request(parser, None)
        case "witness" | "trace":
            _add_file(parser)
            parser.add_argument("word", metavar="WORD")
            _add_request(parser, name)
        case "generate":
            _add_file(parser, optional=True)
            parser.add_argument(
                "--size", metavar="RxC", help="a blank board of this size, instead of a file"
            )
            parser.epilog = "A LIST is split by commas. Ctrl-C prints the best boards so far."
            _add_request(parser, name)
        case "score":
            parser.add_argument(
                "file",
                metavar="FILE",
                nargs="?",
                default="-",
                help="read them from this file instead",
            )
            _add_request(parser, name)
        case "check":
            _add_paths(parser)
            parser.add_argument("--format", choices=["text", "json", "github"], default="text")
            parser.add_argument(
                "--json",
                dest="format",
                action="store_const",
                const="json",
                help="the same as --format json",
            )
            add_setting_flags(parser)
        case "format":
            _add_paths(parser)
            parser.add_argument(
                "--check", action="store_true", help="change nothing; exit 1 if a file would change"
            )


def _add_file(parser: argparse.ArgumentParser, *, optional: bool = False) -> None:
    about = "a .boggle file, or - for standard input"
    parser.add_argument("file", metavar="FILE", nargs="?" if optional else None, help=about)
    parser.add_argument(
        "--index", type=int, metavar="N", help="only this puzzle of a pack, counted from 0"
    )


def _add_paths(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help="a file, a folder of .boggle files, or -"
    )


def _add_request(parser: argparse.ArgumentParser, method: str | None) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print the result as JSON, one line a puzzle"
    )
    if method:
        add_param_flags(parser, method)
    add_setting_flags(parser)
