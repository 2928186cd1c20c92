"""The definitions of a word list, stored so that they can be memory-mapped."""

from __future__ import annotations

import mmap
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Definitions:
    """Looks definitions up in one run of bytes, which costs nothing until one is asked for.

    From `start` on, each entry of `data` is a line end, a word, a tab and the word's definition.
    """

    data: bytes | mmap.mmap = b""
    start: int = 0

    @classmethod
    def pack(cls, by_word: Mapping[str, str]) -> Definitions:
        """Stores definitions that are each one line."""
        text = "".join(f"\n{word}\t{definition}" for word, definition in by_word.items())
        return cls(text.encode(errors="replace"))

    def get(self, word: str) -> str | None:
        """Returns the definition of a word, if there is one."""
        key = f"\n{word}\t".encode(errors="replace")
        if (start := self.data.find(key, self.start)) < 0:
            return None
        end = self.data.find(b"\n", start + 1)
        return self.data[start + len(key) : end if end >= 0 else None].decode()
