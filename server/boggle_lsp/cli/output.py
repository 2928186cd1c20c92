"""Sets up the standard streams, and ends in one sentence when they cannot be written."""

import errno
import io
import os
import sys
from contextlib import suppress

from boggle_lsp.base.files import Unreadable
from boggle_lsp.cli.terminal import complain


def prepare_output() -> None:
    """Makes both streams UTF-8, and makes each failure to write raise `OSError`."""
    if sys.stderr is None:  # `print` would mix remarks into the output instead
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    if sys.stdout is None:
        raise OSError(errno.EBADF, "standard output is closed")
    if isinstance(getattr(sys.stdout, "buffer", None), io.FileIO):
        # Under PYTHONUNBUFFERED, a write that only partly fits on the disk would pass in silence.
        sys.stdout = open(sys.stdout.fileno(), "w", buffering=1, closefd=False)  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def abandon_output(error: OSError) -> None:
    """Says why the output failed, and drops what is left, which Python would try again at exit."""
    with suppress(OSError):
        complain(f"the output cannot be written: {Unreadable.because(error)}.")
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), stream.fileno())
