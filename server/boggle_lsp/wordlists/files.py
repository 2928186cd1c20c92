"""Bytes to text and back, for every file that users hand us."""

import codecs
import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5\xce-\xd1][\x80-\xbf]")
LEGACY = "cp1252"


class Unreadable(Exception):
    """The message ends a sentence that starts "The file cannot be read:"."""


class TooLarge(Unreadable):
    pass


class Decoded(NamedTuple):
    text: str
    encoding: str
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        """`text` stored the way this file was, or as UTF-8 if that encoding lacks one of its letters."""
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode()


def sniff(head: bytes) -> tuple[str, bytes]:
    """The Unicode encoding that a file's start suggests, and its mark."""
    mark = next((mark for mark in _MARKS if head.startswith(mark)), b"")
    odd, even = head[1:4096:2].count(0), head[:4096:2].count(0)
    if not mark and 16 * max(odd, even) > len(head[:4096]) and 8 * min(odd, even) < max(odd, even) > 1:
        return "utf-16-le" if odd > even else "utf-16-be", mark
    return _MARKS.get(mark, "utf-8"), mark


def decode(data: bytes) -> Decoded:
    """UTF-8 or UTF-16, with or without a mark; else Windows-1252, which covers Latin-1."""
    encoding, mark = sniff(data)
    try:
        decoded = Decoded(data[len(mark) :].decode(encoding), encoding, mark)
    except UnicodeDecodeError as error:
        if mark or encoding != "utf-8":
            raise Unreadable(f"it is not text in {encoding.upper()}, which it appears to be") from None
        valid = len(_UTF8_LETTER.findall(data, 0, 1 << 20))
        if valid >= max(1, data[: 1 << 20].decode("utf-8", "replace").count("\ufffd")):
            line = data.count(b"\n", 0, error.start) + 1
            raise Unreadable(f"it is partly UTF-8, but line {line} is not; save it as UTF-8") from None
        try:
            decoded = Decoded(data.decode(LEGACY), LEGACY)
        except UnicodeDecodeError:
            raise Unreadable("it is not text in UTF-8, UTF-16 or Windows-1252") from None
    if "\0" in decoded.text:
        raise Unreadable("it is binary data, not text")
    return decoded


def size_refusal(limit: int) -> TooLarge:
    return TooLarge(f"it is larger than the limit of {limit >> 20} MB")


def describe(error: OSError | ValueError) -> Unreadable:
    if isinstance(error, FileNotFoundError):
        return Unreadable("there is no such file")
    reason = str(getattr(error, "strerror", None) or error)
    return Unreadable(reason[:1].lower() + reason[1:])


def read_regular(path: Path, limit: int) -> bytes:
    """Never waits on a pipe or a device."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("it is not a regular file")
        if status.st_size > limit:
            raise size_refusal(limit)
        with path.open("rb") as file:
            return file.read(status.st_size + 1)
    except (OSError, ValueError) as error:
        raise describe(error) from None


def write_atomically(path: Path, *parts: bytes | memoryview) -> None:
    """Readers see the old file or the new one, whole. A link stays a link, and the permissions stay."""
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
