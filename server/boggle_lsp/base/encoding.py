"""Turns the bytes of users' files into text and back. chardet alone chooses the encoding."""

import codecs
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from boggle_lsp.base.files import Unreadable

WINDOWS_1252 = "cp1252"  # it covers Latin-1 too
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_BINARY = "it looks like binary data; if it is text, save it as UTF-8"


class Decoded(NamedTuple):
    """The text of a file, with the codec that read it and its byte order mark, if it has one."""

    text: str
    encoding: str
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        """Stores `text` the way this file was, or as UTF-8 if its encoding lacks a letter."""
        codec = self.encoding if self.can_encode(text) else "utf-8"
        if self.mark and codec in ("utf-16", "utf-32"):
            # These two codecs read either byte order, but write only the machine's own.
            is_big_endian = self.mark == "\ufeff".encode(f"{codec}-be")
            codec += "-be" if is_big_endian else "-le"
            return self.mark + text.encode(codec, "backslashreplace")
        return text.encode("utf-8" if codec == "ascii" else codec, "backslashreplace")

    def can_encode(self, text: str) -> bool:
        """Whether this file's encoding has every letter of `text`."""
        return self.encoding != WINDOWS_1252 or fits_windows_1252(text)


def fits_windows_1252(text: str) -> bool:
    return len(text.encode(WINDOWS_1252, "ignore")) == len(text)


def decode(data: bytes) -> Decoded:
    """Reads UTF-8, UTF-16, UTF-32 with a byte order mark, or Windows-1252.

    Anything else raises `Unreadable`.
    """
    encoding = _detect(data)
    if encoding is None:
        raise Unreadable(_BINARY)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise Unreadable("it is not text in UTF-8, UTF-16 or Windows-1252") from None
    if "\0" in text:
        raise Unreadable(_BINARY)
    mark_size = len("".encode(encoding))
    return Decoded(text, encoding, data[:mark_size])


def decode_stream(pieces: Iterator[bytes]) -> Iterator[str]:
    """Decodes pieces as they arrive. The first that is not ASCII shows the encoding of the rest.

    Bytes that are not text become replacement characters.
    """
    for piece in pieces:
        if not piece[-1:].isascii():  # it may end in half a letter
            piece += next(pieces, b"")
        encoding = _detect(piece)
        if encoding == "ascii":
            yield piece.decode()
        else:
            yield from codecs.iterdecode(chain([piece], pieces), encoding or "utf-8", "replace")


def _detect(data: bytes) -> str | None:
    """Returns Python's name for the encoding, or None for binary data."""
    if data.isascii() and b"\0" not in data:
        return "ascii"  # loading chardet would add a tenth of a second to most commands
    import chardet

    return chardet.detect(
        data,
        max_bytes=len(data),
        include_encodings=(*_UNICODE, WINDOWS_1252),
        no_match_encoding=WINDOWS_1252,
        compat_names=False,
    )["encoding"]
