"""Reading and writing users' files safely, with failures put into words."""

from __future__ import annotations

import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

_CLOCK_TICK = 2_500_000_000  # nanoseconds; some file systems keep times no finer than this
# The errors which say that a new file may not take an old one's place, or may not have its owner.
_CANNOT_REPLACE = (errno.EACCES, errno.EPERM, errno.EINVAL, errno.EBUSY, errno.ENOTSUP, errno.EROFS)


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
        if isinstance(error, FileNotFoundError) or _is_for_impossible_name(error):
            return Unreadable("there is no such file")
        reason = str(getattr(error, "strerror", None) or error)
        return Unreadable(reason[:1].lower() + reason[1:])


def _is_for_impossible_name(error: OSError | ValueError) -> bool:
    """Whether Windows refused a name for a character, such as `*`, that no file there has."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename
    return sys.platform == "win32" and bool(is_invalid)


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
    with _replacement(path) as file:
        file.writelines(parts)
        with suppress(FileNotFoundError):
            os.chmod(file.name, stat.S_IMODE(path.stat().st_mode))
            _write_through(file)


def rewrite(path: Path, data: bytes) -> None:
    """Changes the content of a user's file, and keeps its owner, group, permissions and links.

    The change is atomic where a new file can have all of those. Otherwise it is made in place.
    """
    has_other_names = path.stat().st_nlink > 1
    can_copy_permissions = sys.platform != "win32"  # Python cannot copy those of Windows
    if can_copy_permissions and not has_other_names:
        try:
            _replace_with_like(path, data)
            return
        except OSError as error:
            if error.errno not in _CANNOT_REPLACE:
                raise
    _overwrite(path, data)


def _replace_with_like(path: Path, data: bytes) -> None:
    old = path.stat()
    with _replacement(path) as file:
        new = os.fstat(file.fileno())
        if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
            os.fchown(file.fileno(), old.st_uid, old.st_gid)
        shutil.copystat(path, file.name)  # access control lists too; writing then renews the time
        file.write(data)
        _write_through(file)


def _overwrite(path: Path, data: bytes) -> None:
    """Writes a file in place. It grows first, so that a full disk finds the old content whole."""
    old_size = path.stat().st_size
    try:
        with path.open("ab") as file:
            file.write(data[old_size:])
            _write_through(file)
    except OSError:
        os.truncate(path, old_size)
        raise
    with path.open("r+b") as file:
        file.write(data)
        file.truncate()
        _write_through(file)


@contextmanager
def _replacement(path: Path) -> Iterator[BinaryIO]:
    """Gives a new file, which takes the place of `path` unless an error comes first."""
    path = path.resolve()
    scratch = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with scratch.open("xb") as file:
            yield file
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def _write_through(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


def file_signature(path: Path | None) -> FileSignature | None:
    """Returns the signature of a file, or None where there is no file."""
    if path is None:
        return None
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # On Windows, ctime is when the file was created.
    changed_ns = status.st_mtime_ns if sys.platform == "win32" else status.st_ctime_ns
    return FileSignature(status.st_mtime_ns, changed_ns, status.st_size, status.st_ino)
