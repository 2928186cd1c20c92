"""The `boggle-lsp` command. Each subcommand imports only what it needs."""

import gc
import importlib
import io
import re
import signal
import sys
from collections.abc import Sequence

# The flags that editors start a server with.
_SERVER_FLAGS = re.compile(r"(?:--stdio |--clientProcessId[= ](?P<process>\S{0,30}) )*")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would wait for the kernel, and then print a traceback
    if serving := _SERVER_FLAGS.fullmatch("".join(f"{word} " for word in words)):
        process = serving["process"] or ""
        _serve(int(process) if process.isdecimal() else None, hint=not words)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    from boggle_lsp.cli.arguments import parse_arguments
    from boggle_lsp.cli.terminal import UNUSABLE, Unusable, complain

    arguments = parse_arguments(words)
    try:
        status: int = importlib.import_module(f"boggle_lsp.cli.commands.{arguments.command}").run(arguments)
    except Unusable as error:
        complain(str(error))
        return UNUSABLE
    return status


def _serve(client_process: int | None, hint: bool) -> None:
    if hint and sys.stdin.isatty():
        print("boggle-lsp: waiting for an editor on standard input; try boggle-lsp --help", file=sys.stderr)
    gc.disable()  # the imports make a great many objects, and no garbage
    from boggle_lsp.lsp.server import serve

    gc.freeze()
    gc.enable()
    serve(client_process)
