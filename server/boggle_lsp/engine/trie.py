"""A set of words as a flat trie, which can be memory-mapped.

Nodes stand in breadth-first order, as two 32-bit numbers each. The first is a mask: bit n says that
a child has letter n, for the first 31 letters, and bit 31 that a word ends here. The second is the
index of the first child. A node's children run up to the next node's first child, in the order of
their letters, which `labels` holds for alphabets of any size. A closing node ends the last run.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from boggle_lsp.engine.model.letters import letters_of

MAX_ALPHABET = 50_000
_ASCII = [chr(code) for code in range(1, 128)]


class TrieLayout(NamedTuple):
    """The arrays of a trie as a backend lays them out, with the number of words and the longest."""

    nodes: bytes
    labels: bytes
    word_count: int
    longest: int


@dataclass(frozen=True, eq=False)
class Trie:
    """A set of words. A letter's number is its place in `alphabet`, and node 0 is the root."""

    alphabet: tuple[str, ...]
    nodes: memoryview
    labels: memoryview
    count: int
    longest: int

    @classmethod
    def build(
        cls,
        words: Iterable[str],
        lay_out: Callable[[str], TrieLayout],
        first_letters: Sequence[str] = (),
    ) -> Trie:
        """Builds a trie with a backend's `lay_out_trie`. Its alphabet starts with `first_letters`.

        The words are letters only. They may come in any order, and may repeat.
        """
        alphabet, coded = _encode_words(words, first_letters)
        layout = lay_out(coded)
        nodes = memoryview(layout.nodes).cast("I")
        labels = memoryview(layout.labels).cast("H")
        return cls(alphabet, nodes, labels, layout.word_count, layout.longest)

    @cached_property
    def codes(self) -> dict[str, int]:
        """The number of each letter."""
        return {letter: number for number, letter in enumerate(self.alphabet)}

    def ends_word(self, node: int) -> bool:
        return bool(self.nodes[2 * node] >> 31)

    def children(self, node: int) -> range:
        return range(self.nodes[2 * node + 1], self.nodes[2 * node + 3])

    def child(self, node: int, letter: int) -> int:
        """Returns the child that has a letter, or 0 if there is none."""
        end = self.nodes[2 * node + 3]
        at = bisect_left(self.labels, letter, self.nodes[2 * node + 1], end)
        return at if at < end and self.labels[at] == letter else 0

    def __contains__(self, word: str) -> bool:
        codes = self.codes
        node = 0
        for letter in letters_of(word):
            if not (node := self.child(node, codes.get(letter, -1))):
                return False
        return self.ends_word(node)

    def __iter__(self) -> Iterator[str]:
        pending = [(0, "")]
        while pending:
            node, prefix = pending.pop()
            if self.ends_word(node):
                yield prefix
            for child in reversed(self.children(node)):
                pending.append((child, prefix + self.alphabet[self.labels[child]]))


# Tries with no word in common: a word list, and the words that a puzzle adds to it.
Lexicon = tuple[Trie, ...]


def _encode_words(
    words: Iterable[str], first_letters: Sequence[str]
) -> tuple[tuple[str, ...], str]:
    """Returns the alphabet, and the words in the form that `Backend.lay_out_trie` takes.

    It works on all the words as one string, since a loop over them would take most of the time.
    """
    text = "\0".join([*sorted(words), ""])
    letters: Sequence[str] = text
    if text.isascii():
        present = {letter for letter in _ASCII if letter in text}
    else:
        has_marks = not text.replace("\0", "").isalpha()
        if has_marks:
            letters = letters_of(text)
        present = set(letters) - {"\0"}
    alphabet = (*first_letters, *sorted(present.difference(first_letters)))
    if len(alphabet) > MAX_ALPHABET:
        raise ValueError(f"it uses more than {MAX_ALPHABET:,} different letters")
    code = {"\0": "\0"} | {letter: chr(number) for number, letter in enumerate(alphabet, 1)}
    if isinstance(letters, str):
        coded = text.translate({ord(letter): code[letter] for letter in present})
    else:
        coded = "".join(map(code.__getitem__, letters))
    codes_keep_the_order = isinstance(letters, str) and not first_letters
    if not codes_keep_the_order:
        coded = "\0".join([*sorted(coded.split("\0")[:-1]), ""])
    return alphabet, coded
