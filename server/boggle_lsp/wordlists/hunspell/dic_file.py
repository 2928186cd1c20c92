"""Reads the stems of a .dic file, and the notation for words and flags that both files share.

The files are split as bytes and decoded a field at a time, since flags may be any bytes, even where
the words are UTF-8.
"""

import codecs
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from boggle_lsp.base.files import Unreadable

Flags = frozenset[str]

FLAG_TYPES = ("long", "num", "UTF-8")
_TWO_CHARACTERS = re.compile("..?", re.DOTALL)
_COUNT = re.compile(rb"\s*+([0-9]{1,12})(?!\S)")
# A stem ends at its flags, or at its description, which follows a tab or looks like `po:noun`.
_ENTRY = re.compile(rb" *+((?:[^\t\n/\\ ]++|\\/?| ++(?!\S\S:))++)(?:/(\S*+))?")
_REMEMBERED_FLAGS = 1024


@dataclass
class Notation:
    """What the .aff file's SET, FLAG, AF, IGNORE and COMPLEXPREFIXES say."""

    encoding: str = "ISO8859-1"
    flag_type: str | None = None  # one of `FLAG_TYPES`, or None for a byte each
    aliases: list[Flags] = field(default_factory=list)
    ignored: dict[int, None] = field(default_factory=dict)  # a table for `str.translate`
    # Two prefixes and one suffix are the usual two suffixes and one prefix, read from the end.
    is_mirrored: bool = False

    def text(self, written: bytes) -> str:
        """Decodes a field, or raises `ValueError` with the end of a sentence about its line."""
        try:
            return written.decode(self.encoding)
        except UnicodeError:
            raise ValueError(f"is not {self.encoding}, which SET in the .aff file names") from None

    def letters(self, written: bytes) -> str:
        """Reads a stem or a part of a word, in the direction that the rules work in."""
        text = self.text(written)
        if self.ignored:
            text = text.translate(self.ignored)
        return text[::-1] if self.is_mirrored else text

    def split_flags(self, written: bytes) -> Sequence[str]:
        """Reads flags that are written out."""
        text = self.text(written) if self.flag_type == "UTF-8" else written.decode("latin-1")
        if self.flag_type == "num":
            return [number.lstrip("0") or "0" for number in text.split(",") if number]
        return _TWO_CHARACTERS.findall(text) if self.flag_type == "long" else text

    def flags(self, written: bytes) -> Flags:
        """Reads what follows a slash: flags, or the number of an alias for them."""
        if not (self.aliases and written):
            return frozenset(self.split_flags(written))
        number = int(written) if written.isdigit() and len(written) < 10 else 0
        if not 1 <= number <= len(self.aliases):
            raise ValueError("has flags that are not the number of an AF line of the .aff file")
        return self.aliases[number - 1]

    def check_encoding(self, data: bytes, file: str) -> None:
        """Refuses UTF-8 under the name of a one-byte encoding, which would decode as nonsense."""
        if data.isascii() or codecs.lookup(self.encoding).name == "utf-8":
            return
        if data.decode("utf-8", "ignore").encode() == data:
            raise Unreadable(
                f"its {file} file is UTF-8, but would be read as {self.encoding}; "
                "write SET UTF-8 in the .aff file"
            )


def plain_bytes(data: bytes, file: str) -> bytes:
    """Returns a file without its byte order mark, and with line feeds for its line ends."""
    if b"\0" in data:
        raise Unreadable(
            f"its {file} file is UTF-16 or binary data; save it in the encoding that SET names"
        )
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")


class Stem(NamedTuple):
    """One entry of a .dic file."""

    word: str
    flags: Flags


class DicFile:
    """Gives out the stems as often as it is asked, as holding them would take far more memory."""

    def __init__(self, data: bytes, notation: Notation) -> None:
        self._data = plain_bytes(data, ".dic")
        notation.check_encoding(self._data, ".dic")
        self._notation = notation
        self._flags = lru_cache(_REMEMBERED_FLAGS)(notation.flags)
        count = _COUNT.match(self._data)
        self.announced = int(count[1]) if count else 0  # the first line's rough count of stems
        self._count_line = self._data.count(b"\n", 0, count.end()) + 1 if count else 0
        self.line_count = self._data.count(b"\n") + 1

    def __iter__(self) -> Iterator[Stem]:
        for number, line in enumerate(io.BytesIO(self._data), 1):
            entry = _ENTRY.match(line)
            if not entry or number == self._count_line or line.startswith(b"#"):
                continue
            try:
                word = self._notation.letters(entry[1].rstrip().replace(b"\\/", b"/"))
                flags = self._flags(entry[2] or b"")
            except ValueError as error:
                raise Unreadable(f"line {number} of its .dic file {error}") from None
            if word:
                yield Stem(word, flags)
