"""A word list ready for use: its words, their definitions, and an account of how it was read."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from propcache.api import cached_property

from boggle_lsp.base.wording import counted
from boggle_lsp.engine.trie import Trie

_KEY = re.compile(rb"\n([^\t\n]*)\t")
_LOOKED_UP_SINGLY = 20  # words; for more, an index of all the entries pays

# What one word of the tiles means, by each spelling that the list has: COTE is côte and côté.
Meanings = dict[str, str]


class Remark(NamedTuple):
    """A sentence on how a list was read. With `doubt`, the reading may well be wrong."""

    doubt: bool
    message: str


@dataclass(frozen=True)
class Definitions:
    """Looks definitions up in one run of bytes, which costs no time until one is asked for.

    Each entry of `data` is a line end and three fields between tabs: a word as the tiles spell it,
    the list's own spelling if that differs, and the definition.
    """

    data: bytes | bytearray = b""

    def of(self, words: Collection[str]) -> dict[str, Meanings]:
        """Returns the meanings of each of the words that has any. Of one spelling's, the last."""
        is_few = len(words) <= _LOOKED_UP_SINGLY
        found: dict[str, Meanings] = {}
        for word in words:
            for start in self._starts_of(word) if is_few else self._index.get(word, ()):
                end = self.data.find(b"\n", start)
                line = self.data[start : end if end >= 0 else None].decode()
                spelling, _, text = line.partition("\t")
                if text := " ".join(text.split()):
                    found.setdefault(word, {})[spelling or word] = text
        return found

    def _starts_of(self, word: str) -> list[int]:
        key = re.compile(re.escape(f"\n{word}\t".encode(errors="replace")))
        return [entry.end() for entry in key.finditer(self.data)]

    @cached_property
    def _index(self) -> dict[str, list[int]]:
        starts: dict[str, list[int]] = {}
        for key in _KEY.finditer(self.data):
            starts.setdefault(key[1].decode(), []).append(key.end())
        return starts


@dataclass(frozen=True, eq=False)
class WordList:
    """The words of a list and their definitions, with an account of how the list was read."""

    trie: Trie
    skipped: Mapping[str, int]  # the number of entries left out, by the reason
    remarks: tuple[Remark, ...]
    definitions: Definitions

    def summary(self) -> str:
        """Says how many words were read, and how many entries were skipped and why."""
        counts = f"{counted(self.trie.count, 'word')} read, {sum(self.skipped.values()):,} skipped"
        reasons = "; ".join(f"{count:,} {reason}" for reason, count in self.skipped.items())
        return f"{counts} ({reasons})" if reasons else counts


def pack_definitions(words: Iterable[str], definitions: Iterable[tuple[str, str]]) -> bytes:
    """Writes words, each with its spelling and its definition, as `Definitions` holds them.

    Results may be joined.
    """
    entries = (
        f"{word}\t{'' if spelling == word else spelling}\t{definition}".replace("\n", " ")
        for word, (spelling, definition) in zip(words, definitions, strict=True)
    )
    return "\n".join(["", *entries]).encode(errors="replace")


def definition_among(meanings: Meanings, word: str, typed: str = "") -> str:
    """Returns the meaning of the spelling that was typed, or else each one under its spelling.

    A word that is typed as the tiles spell it may stand for any of them.
    """
    if typed and typed.upper() != word:
        wanted = _caseless(typed)
        meant = {key: text for key, text in meanings.items() if _caseless(key) == wanted}
        if not meant:
            return _labelled(meanings)
        meanings = meant
    first, *others = dict.fromkeys(meanings.values())
    return _labelled(meanings) if others else first


def _labelled(meanings: Meanings) -> str:
    return " · ".join(f"{spelling}: {text}" for spelling, text in meanings.items())


def _caseless(spelling: str) -> str:
    return unicodedata.normalize("NFC", spelling.strip().lower())
