"""Sets up the standard streams, and ends in one sentence when they cannot be written."""

import errno
import io
import os
import sys
from contextlib import suppress

from boggle_lsp.base.files import Unreadable
from boggle_lsp.cli.terminal import complain


def prepare_output() -> None:
    """Makes both streams UTF-8 and ready for colour. Each failure to write will raise `OSError`."""
    if sys.stderr is None:  # `print` would mix remarks into the output instead
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    if sys.stdout is None:
        raise OSError(errno.EBADF, "standard output is closed")
    if isinstance(getattr(sys.stdout, "buffer", None), io.FileIO):
        # Under PYTHONUNBUFFERED, a write that only partly fits on the disk would pass in silence.
        sys.stdout = open(sys.stdout.fileno(), "w", buffering=1, closefd=False)  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Line ends pass as they are, or Windows would double the CR of a user's CRLF.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    if sys.platform == "win32" and (sys.stdout.isatty() or sys.stderr.isatty()):
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def abandon_output(error: OSError) -> None:
    """Says why the output failed, and drops what is left, which Python would try again at exit."""
    if not _is_for_closed_pipe(error):
        with suppress(OSError):
            complain(f"the output cannot be written: {Unreadable.because(error)}.")
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), stream.fileno())


def _is_for_closed_pipe(error: OSError) -> bool:
    """Whether the reader has had enough, which needs no remark. Windows has no SIGPIPE for it."""
    return sys.platform == "win32" and error.errno in (errno.EPIPE, errno.EINVAL)
