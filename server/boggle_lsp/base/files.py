"""Reading and writing users' files safely, with failures put into words."""

from __future__ import annotations

import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_CLOCK_TICK = 2_500_000_000  # nanoseconds; some file systems keep times no finer than this


class FileSignature(NamedTuple):
    """Numbers that change when a file does."""

    modified_ns: int
    changed_ns: int
    size: int
    inode: int

    def is_settled(self, now_ns: int) -> bool:
        """Whether the file is old enough that another edit would change its times."""
        return now_ns - self.changed_ns > _CLOCK_TICK


class Unreadable(Exception):
    """A file cannot be used. The message ends a sentence that starts "It cannot be read:"."""

    @staticmethod
    def because(error: OSError | ValueError) -> Unreadable:
        """Puts an error of the operating system into words."""
        if isinstance(error, FileNotFoundError):
            return Unreadable("there is no such file")
        reason = str(getattr(error, "strerror", None) or error)
        return Unreadable(reason[:1].lower() + reason[1:])


class TooLarge(Unreadable):
    """A file has more than `limit` bytes."""

    def __init__(self, limit: int) -> None:
        super().__init__(f"it is larger than the limit of {limit >> 20} MB")


def read_regular(path: Path, limit: int) -> bytes:
    """Reads a regular file of at most `limit` bytes. It never waits on a pipe or a device."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("it is not a regular file")
        if status.st_size > limit:
            raise TooLarge(limit)
        with path.open("rb") as file:
            return file.read(status.st_size + 1)
    except (OSError, ValueError) as error:
        raise Unreadable.because(error) from None


def write_atomically(path: Path, *parts: bytes | memoryview) -> None:
    """Replaces a file so that readers see the old one or the new one, whole.

    A link stays a link, and the permissions stay as they were.
    """
    path = path.resolve()
    scratch = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with scratch.open("xb") as file:
            file.writelines(parts)
            with suppress(FileNotFoundError):
                scratch.chmod(stat.S_IMODE(path.stat().st_mode))
                file.flush()
                os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def file_signature(path: Path | None) -> FileSignature | None:
    """Returns the signature of a file, or None where there is no file."""
    if path is None:
        return None
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return FileSignature(status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
