"""The `boggle-lsp` command. Each subcommand imports only what it needs.

JOINED: The subcommands. Each is a module in `commands`, with `add_arguments` and `run`.
"""

import argparse
import gc
import importlib
import io
import re
import signal
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import NoReturn

from boggle_lsp.cli.flags import with_switch_values
from boggle_lsp.cli.terminal import printable
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.version import VERSION

# The flags that editors start a server with, each followed by a space.
_SERVER_FLAGS = re.compile(r"(?:--stdio |--clientProcessId[= ](?P<process>\S{0,30}+) )*")
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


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


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a subcommand and returns its exit status, or becomes the language server."""
    words = list(sys.argv[1:] if argv is None else argv)
    # Python's own handler would wait for the kernel, and then print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if serving := _SERVER_FLAGS.fullmatch("".join(f"{word} " for word in words)):
        if not words and sys.stdin.isatty():
            print(
                "boggle-lsp: waiting for an editor on standard input; try boggle-lsp --help",
                file=sys.stderr,
            )
        process = serving["process"] or ""
        _serve(int(process) if process.isdecimal() else None)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # A command makes many objects and little garbage, so it seldom pays to look for any.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    status = run_command(words)
    gc.freeze()  # so that Python does not search and free them all as it exits
    return status


def run_command(words: Sequence[str]) -> int:
    """Runs a subcommand, writes out all that it printed, and returns its exit status."""
    from boggle_lsp.cli.terminal import UNUSABLE, abandon_output, prepare_output

    try:
        prepare_output()
        status = _dispatch(words)
        sys.stdout.flush()
    except OSError as error:  # an error in reading has become `Unusable` by now
        abandon_output(error)
        return UNUSABLE
    return status


def _dispatch(words: Sequence[str]) -> int:
    from boggle_lsp.cli.progress import compile_bar
    from boggle_lsp.cli.terminal import UNUSABLE, Unusable, complain
    from boggle_lsp.game.services import Services

    services = Services.create()
    services.word_lists.display = compile_bar
    try:
        arguments = parse_arguments(words, version_line(services.solver.backend))
    except SystemExit as ending:  # after the help, the version or a wrong argument
        return int(ending.code or 0)
    command = importlib.import_module(f"boggle_lsp.cli.commands.{arguments.command}")
    try:
        status: int = command.run(arguments, services)
    except Unusable as error:
        complain(str(error))
        return UNUSABLE
    return status


def _serve(client_process: int | None) -> NoReturn:
    gc.disable()  # the imports make a great many objects, and no garbage
    from boggle_lsp.lsp.server import serve

    gc.freeze()
    gc.enable()
    serve(client_process)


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
