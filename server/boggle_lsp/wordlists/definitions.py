"""The definitions of a word list, stored in one run of bytes."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

_ENTRY = re.compile(rb"\n([^\t\n]*)\t([^\n]*)")
_LOOKED_UP_SINGLY = 20  # words; for more, one pass over all the entries is quicker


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
        if (start := self.data.rfind(key, self.start)) < 0:
            return None
        end = self.data.find(b"\n", start + 1)
        definition = self.data[start + len(key) : end if end >= 0 else None].decode()
        return " ".join(definition.split())

    def of(self, words: Collection[str]) -> dict[str, str]:
        """Returns the definition of each of the words that has one."""
        if len(words) <= _LOOKED_UP_SINGLY:
            return {word: text for word in words if (text := self.get(word))}
        wanted = {word.encode(errors="replace"): word for word in words}
        entries = _ENTRY.finditer(self.data, self.start)
        found = {word: entry[2] for entry in entries if (word := wanted.get(bytes(entry[1])))}
        return {word: " ".join(text.decode().split()) for word, text in found.items() if text}
