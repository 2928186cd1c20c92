"""The `boggle-lsp` program, which is the language server or runs one command.

Neither imports what only the other needs.
"""

import gc
import re
import signal
import sys
from collections.abc import Sequence

# The flags that editors start a server with, each followed by a space.
_SERVER_FLAGS = re.compile(r"(?:--stdio |--clientProcessId[= ](?P<process>\S{0,30}+) )*")
_WAITING = "boggle-lsp: waiting for an editor on standard input; try boggle-lsp --help"


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status, or becomes the language server."""
    words = list(sys.argv[1:] if argv is None else argv)
    # Python's own handler would wait for the kernel, and then print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A large file is many objects and little garbage. At Python's default of 700, looking for
    # garbage takes a fifth of the time of `check`, and a third of a keystroke in a long list.
    gc.set_threshold(100_000)
    if serving := _SERVER_FLAGS.fullmatch("".join(f"{word} " for word in words)):
        from boggle_lsp.lsp.server import serve

        if not words and sys.stdin.isatty():
            print(_WAITING, file=sys.stderr)
        process = serving["process"] or ""
        serve(int(process) if process.isdecimal() else None)

    from boggle_lsp.cli.dispatch import run_command

    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    status = run_command(words)
    gc.freeze()  # looking for garbage as Python exits would add a fifth to a short command
    return status
