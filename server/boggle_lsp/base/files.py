"""Finds, reads, writes and watches users' files safely, and puts failures into words."""

from __future__ import annotations

import errno
import os
import shutil
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_CLOCK_TICK = 2_500_000_000  # nanoseconds; some file systems keep times no finer than this
# The errors which say that a new file may not take an old one's place, or may not have its owner.
_CANNOT_REPLACE = (errno.EACCES, errno.EPERM, errno.EINVAL, errno.EBUSY, errno.ENOTSUP, errno.EROFS)


class Unreadable(Exception):
    """A file cannot be used. The message ends a sentence that starts "It cannot be read:"."""

    @staticmethod
    def because(error: OSError | ValueError) -> Unreadable:
        """Puts an error of the operating system into words."""
        # Windows calls a name invalid for a character, such as `*`, that no file there has.
        is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename
        if isinstance(error, FileNotFoundError) or (is_invalid and sys.platform == "win32"):
            return Unreadable("there is no such file")
        reason = str(getattr(error, "strerror", None) or error)
        return Unreadable(reason[:1].lower() + reason[1:])


class TooLarge(Unreadable):
    """A file, or what is made of it, has more than `limit` bytes."""

    def __init__(self, limit: int, message: str = "it is larger than the limit of {}") -> None:
        super().__init__(message.format(f"{limit >> 20} MB"))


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


def write_file(path: Path, data: bytes) -> None:
    """Writes a file whole or not at all. One that exists keeps its owner, permissions and links.

    A new file is renamed over the old one. Only where that cannot keep all of those, as for a
    file with several hard links, is the old one overwritten.
    """
    old = path.stat() if path.is_file() else None
    if old is None or old.st_nlink == 1:
        try:
            with written_whole(Path(os.path.realpath(path)), old) as file:
                file.write(data)
            return
        except OSError as error:
            if old is None or error.errno not in _CANNOT_REPLACE:
                raise
    _overwrite(path, data)


@contextmanager
def written_whole(path: Path, old: os.stat_result | None = None) -> Iterator[BinaryIO]:
    """Gives a new file, which takes the place of `path` once it is whole, with `old`'s owner."""
    scratch = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with scratch.open("xb") as file:
            if old:
                new = os.fstat(file.fileno())
                if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
                    os.fchown(file.fileno(), old.st_uid, old.st_gid)
                shutil.copystat(path, scratch)  # access control lists too; writing renews the time
            yield file
            _write_through(file)
        scratch.replace(path)
    finally:
        with suppress(OSError):
            scratch.unlink()


def _overwrite(path: Path, data: bytes) -> None:
    """Writes a file in place. It grows first, so that a full disk finds the old content whole."""
    old = path.read_bytes()
    try:
        with path.open("ab") as file:
            file.write(data[len(old) :])
            _write_through(file)
    except BaseException:
        os.truncate(path, len(old))
        raise
    try:
        _write_from_start(path, data)
    except BaseException:
        _write_from_start(path, old)
        raise


def _write_from_start(path: Path, data: bytes) -> None:
    with path.open("r+b") as file:
        file.write(data)
        file.truncate()
        _write_through(file)


def _write_through(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


class FileWatch:
    """Tells whether some files have changed, come or gone. Make it before they are read."""

    def __init__(self, files: Iterable[Path]) -> None:
        self.files = frozenset(files)
        self._signatures = {path: _signature(path) for path in map(os.fspath, self.files)}
        # A file that is very new could change again and keep its signature.
        ages = (time.time_ns() - seen[0] for seen in self._signatures.values() if seen)
        self.is_reliable = all(age > _CLOCK_TICK for age in ages)

    def has_changed(self) -> bool:
        return any(_signature(path) != seen for path, seen in self._signatures.items())


def _signature(path: str) -> tuple[int, ...] | None:
    """Returns numbers that change when a file does. The first is the time of its last change."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    # On Windows, ctime is when the file was created.
    changed_ns = status.st_mtime_ns if sys.platform == "win32" else status.st_ctime_ns
    return changed_ns, status.st_mtime_ns, status.st_size, status.st_ino


def puzzle_files(folder: str) -> list[str]:
    """Returns the `.boggle` files below `folder`, sorted, without hidden files and folders.

    That leaves out Emacs's lock files and a Mac's `._` files. `node_modules` is left out too.
    A folder that cannot be listed is kept, so that reading it reports the cause.
    """
    found: list[str] = []
    unlisted: list[OSError] = []
    for parent, inner, names in os.walk(folder, onerror=unlisted.append):
        inner[:] = [name for name in inner if not name.startswith(".") and name != "node_modules"]
        files = [
            os.path.normpath(os.path.join(parent, name))
            for name in names
            if name.lower().endswith(".boggle") and not name.startswith(".")
        ]
        found += [file for file in files if os.path.isfile(file) or not os.path.exists(file)]
    return sorted([*found, *(error.filename for error in unlisted)])
