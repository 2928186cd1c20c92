"""The `boggle-lsp` command. Each subcommand imports only what it needs."""

import gc
import importlib
import re
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

# The flags that editors start a server with, each followed by a space.
_SERVER_FLAGS = re.compile(r"(?:--stdio |--clientProcessId[= ](?P<process>\S{0,30}+) )*")
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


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
    from boggle_lsp.cli.output import abandon_output, prepare_output
    from boggle_lsp.cli.terminal import UNUSABLE

    try:
        prepare_output()
        status = _dispatch(words)
        sys.stdout.flush()
    except OSError as error:  # an error in reading has become `Unusable` by now
        abandon_output(error)
        return UNUSABLE
    return status


def _dispatch(words: Sequence[str]) -> int:
    from boggle_lsp.analysis.services import Services
    from boggle_lsp.cli.arguments import parse_arguments, version_line
    from boggle_lsp.cli.compile_progress import compile_bar
    from boggle_lsp.cli.terminal import UNUSABLE, Unusable, complain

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
