"""Reads the stems of a .dic file, each with its flags."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from boggle_lsp.base.files import Unreadable
from boggle_lsp.wordlists.hunspell.notation import Flags, Notation, numbered_lines, plain_bytes

_COUNT = re.compile(rb"\s*+([0-9]{1,12})(?!\S)")
# A stem ends at its flags, or at its description, which follows a tab or looks like `po:noun`.
_ENTRY = re.compile(rb" *+((?:[^\t\n/\\ ]++|\\/?| ++(?!\S\S:))++)(?:/(\S*+))?")
_REMEMBERED_FLAGS = 1024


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
        for number, line in numbered_lines(self._data):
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
