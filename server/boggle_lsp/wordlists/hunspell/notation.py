"""How both files of a dictionary write words and flags.

The files are split as bytes and decoded a field at a time, since flags may be any bytes, even where
the words are UTF-8.
"""

import codecs
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from boggle_lsp.base.files import Unreadable

Flags = frozenset[str]

FLAG_TYPES = ("long", "num", "UTF-8")
_TWO_CHARACTERS = re.compile("..?", re.DOTALL)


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


def numbered_lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Gives each line with its number, one at a time."""
    return enumerate(io.BytesIO(data), 1)
