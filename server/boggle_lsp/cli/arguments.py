"""The subcommands. Each is a module in `commands`, with `add_arguments` and `run`."""

import argparse
import importlib
import io
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import NoReturn

from boggle_lsp.cli.flags import with_switch_values
from boggle_lsp.cli.terminal import printable
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.version import VERSION

_EPILOG = """With no command it is the language server, on standard input and output.
A LIST is split by commas. Exit status: 0 fine, 1 findings, 2 unusable input."""

_SUMMARIES = {
    "solve": "list every word on a board",
    "judge": "give each candidate's flags and points",
    "witness": "show the path of a word",
    "move": "judge the very tiles that a player touched",
    "trace": "show each step of the backtracking search",
    "generate": "roll boards, or fill the ? tiles of one",
    "simulate": "roll many boards, and show the odds of their scores and words",
    "export": "write a sheet to print, a page to play or an SVG",
    "score": "score boards from standard input, one a line, such as cats/done/qinl/ater",
    "check": "print the editor's diagnostics",
    "format": "align boards in the canonical notation",
    "rpc": "answer JSON-RPC 2.0 requests, one a line or in Content-Length frames",
}


class _Parser(argparse.ArgumentParser):
    """A parser whose errors spell out the control characters of the arguments that they quote."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parse_arguments(words: Sequence[str], version: str) -> argparse.Namespace:
    """Parses a command line that is not the language server's. It exits on a wrong one."""
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):  # argparse would ignore a failure to write its help
            return _parse(words, version)
    finally:
        sys.stdout.write(printed.getvalue())


def version_line(backend: Backend) -> str:
    """Returns what `--version` prints."""
    reason = f": {printable(backend.fallback_reason)}" if backend.fallback_reason else ""
    return f"boggle-lsp {VERSION} ({backend.description}){reason}"


def _parse(words: Sequence[str], version: str) -> argparse.Namespace:
    parser = _Parser(
        prog="boggle-lsp",
        description="Solve, check and construct Boggle boards.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=version)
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
    importlib.import_module(f"boggle_lsp.cli.commands.{name}").add_arguments(commands[name])
    # Intermixed, so that flags may stand between a file and its words.
    return commands[name].parse_intermixed_args(
        with_switch_values(words[1:]), argparse.Namespace(command=name)
    )
