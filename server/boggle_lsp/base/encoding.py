"""Turns the bytes of users' files into text and back. chardet alone chooses the encoding."""

import codecs
import re
from typing import NamedTuple

from boggle_lsp.base.files import Unreadable

WINDOWS_1252 = "cp1252"  # it covers Latin-1 too
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")

# The low control bytes are left out: they mark binary data, and hold a character's plane in UTF-32.
_TEXT_BYTES = b"\t\n\v\f\r" + bytes(range(0x11, 0x80))
_AS_ONE_LETTER = bytes.maketrans(_TEXT_BYTES, b"A" * len(_TEXT_BYTES))
_SHORTEST_SAMPLE = 16  # bytes; chardet does not look for UTF-16 in very few

_UTF8_LETTER = re.compile(rb"[\xc3-\xc5\xce-\xd1][\x80-\xbf]")  # Latin, Greek or Cyrillic
_SWAPPED_LINE_ENDS = ("\u0a00", "\u0d00")  # as UTF-16 in the wrong byte order shows them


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

    Anything else raises `Unreadable`, as does a file that mixes two encodings.
    """
    encoding = _detect(data, ("ascii", *_UNICODE, WINDOWS_1252), WINDOWS_1252)
    if encoding is None:
        raise Unreadable("it is binary data, not text")
    if encoding == WINDOWS_1252 and _is_mostly_utf8(data):
        encoding = "utf-8"  # which fails at the line to name
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if not encoding.startswith("utf-8"):
            raise Unreadable("it is not text in UTF-8, UTF-16 or Windows-1252") from None
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"it is partly UTF-8, but line {line} is not; save it as UTF-8") from None
    if "\0" in text:
        raise Unreadable("it is binary data, not text")
    is_unmarked_utf16 = encoding in ("utf-16-le", "utf-16-be")
    if is_unmarked_utf16 and sum(map(text.count, _SWAPPED_LINE_ENDS)) > text.count("\n"):
        raise Unreadable("it is UTF-16 whose byte order is unclear; save it as UTF-8")
    mark_size = len("".encode(encoding))
    return Decoded(text, encoding, data[:mark_size])


def stream_encoding(head: bytes) -> str:
    """Names the codec for a stream that starts with `head`. The codec skips any byte order mark.

    It is always a form of Unicode, since a start cannot show that the rest is not UTF-8.
    """
    whole_units = head[: len(head) - len(head) % 4] or head
    return _detect(whole_units, _UNICODE, "utf-8") or "utf-8"


def _detect(data: bytes, encodings: tuple[str, ...], otherwise: str) -> str | None:
    """Asks chardet for Python's name of the encoding. None means that the data is binary."""
    import chardet

    sample = _sample_of(data)
    return chardet.detect(
        sample,
        max_bytes=max(len(sample), 1),
        include_encodings=encodings,
        no_match_encoding=otherwise,
        compat_names=False,
        prefer_superset=False,
    )["encoding"]


def _sample_of(data: bytes) -> bytes:
    """Returns bytes in the same encoding as `data`, without the content that misleads chardet.

    chardet expects prose, and a board is not: it takes a first row of BMAE or OTTO for the
    signature of a bitmap or a font. The encodings agree on ASCII, so all of that becomes a letter.
    """
    sample = data.translate(_AS_ONE_LETTER)
    # In UTF-16, both bytes of a kana are ASCII, and chardet would see a list separated by NULs.
    sample = sample.replace(b"\0AA", b"\0\xc0\xc0").replace(b"AA\0", b"\xc0\xc0\0")
    if len(sample) < _SHORTEST_SAMPLE:
        sample *= _SHORTEST_SAMPLE
    return sample


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether data that is not UTF-8 has letters in it that Windows-1252 would garble."""
    letters = sum(1 for _ in _UTF8_LETTER.finditer(data))
    strays = data.decode("utf-8", "replace").count("\ufffd")
    return data.startswith(codecs.BOM_UTF8) or letters >= max(1, strays)
