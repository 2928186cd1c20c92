"""The definitions of a word list, stored in one run of bytes."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

_KEY = re.compile(rb"\n([^\t\n]*)\t")
_LOOKED_UP_SINGLY = 20  # words; for more, an index of all the entries pays


def pack_definitions(words: Iterable[str], definitions: Iterable[str]) -> bytes:
    """Writes words and their definitions as `Definitions` holds them. Results may be joined."""
    one_line_each = (definition.replace("\n", " ") for definition in definitions)
    text = "".join(f"\n{word}\t{line}" for word, line in zip(words, one_line_each, strict=True))
    return text.encode(errors="replace")


@dataclass(frozen=True)
class Definitions:
    """Looks definitions up in one run of bytes, which costs no time until one is asked for.

    From `start` on, each entry of `data` is a line end, a word, a tab and the word's definition.
    """

    data: bytes | bytearray = b""
    start: int = 0

    def get(self, word: str) -> str | None:
        """Returns the definition of a word, if there is one. Of several, it is the last."""
        key = f"\n{word}\t".encode(errors="replace")
        start = self.data.rfind(key, self.start)
        return self._text_from(start + len(key)) if start >= 0 else None

    def of(self, words: Collection[str]) -> dict[str, str]:
        """Returns the definition of each of the words that has one."""
        look_up = self.get if len(words) <= _LOOKED_UP_SINGLY else self._get_by_index
        return {word: text for word in words if (text := look_up(word))}

    def _get_by_index(self, word: str) -> str | None:
        start = self._starts.get(word)
        return None if start is None else self._text_from(start)

    @cached_property
    def _starts(self) -> dict[str, int]:
        return {key[1].decode(): key.end() for key in _KEY.finditer(self.data, self.start)}

    def _text_from(self, start: int) -> str:
        end = self.data.find(b"\n", start)
        return " ".join(self.data[start : end if end >= 0 else None].decode().split())
