"""A set of words as a flat trie, which can be memory-mapped.

Nodes stand in breadth-first order, as two 32-bit numbers each. The first is a mask: bit n says that a
child has letter n, for the first 31 letters, and bit 31 that a word ends here. The second is the index
of the first child. A node's children run up to the next node's first child, in the order of their
letters, which `labels` holds for alphabets of any size. A closing node ends the last run.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from boggle_lsp.engine.backend import kernel
from boggle_lsp.engine.letters import letters_of

MAX_ALPHABET = 50_000
_ASCII = [chr(code) for code in range(1, 128)]


@dataclass(frozen=True, eq=False)
class Trie:
    alphabet: tuple[str, ...]
    nodes: memoryview
    labels: memoryview
    count: int
    longest: int

    @classmethod
    def build(cls, words: Iterable[str], alphabet: Sequence[str] = ()) -> Trie:
        """`words` are letters only, in any order, repeats allowed. The alphabet starts with `alphabet`."""
        ordered = sorted(words)
        text = "\0".join([*ordered, ""])
        letters = letters_of(text) if text.isascii() or not text.replace("\0", "").isalpha() else text
        present = {letter for letter in _ASCII if letter in text} if text.isascii() else set(letters) - {"\0"}
        whole = (*alphabet, *sorted(present.difference(alphabet)))
        if len(whole) > MAX_ALPHABET:
            raise ValueError(f"it uses more than {MAX_ALPHABET:,} different letters")
        code = {"\0": "\0"} | {letter: chr(number) for number, letter in enumerate(whole, 1)}
        if isinstance(letters, str):
            coded = text.translate({ord(letter): code[letter] for letter in present})
        else:
            coded = "".join(map(code.__getitem__, letters))
        if alphabet or not isinstance(letters, str):  # the codes do not follow the order of the characters
            coded = "\0".join([*sorted(coded.split("\0")[:-1]), ""])
        nodes, labels, count, longest = kernel.build_trie(coded)
        return cls(whole, memoryview(nodes).cast("I"), memoryview(labels).cast("H"), count, longest)

    @cached_property
    def codes(self) -> dict[str, int]:
        return {letter: number for number, letter in enumerate(self.alphabet)}

    def ends_word(self, node: int) -> bool:
        return bool(self.nodes[2 * node] >> 31)

    def children(self, node: int) -> range:
        return range(self.nodes[2 * node + 1], self.nodes[2 * node + 3])

    def child(self, node: int, letter: int) -> int:
        """The child's index, or 0."""
        end = self.nodes[2 * node + 3]
        at = bisect_left(self.labels, letter, self.nodes[2 * node + 1], end)
        return at if at < end and self.labels[at] == letter else 0

    def __contains__(self, word: str) -> bool:
        node, codes = 0, self.codes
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
            pending += [(child, prefix + self.alphabet[self.labels[child]]) for child in self.children(node)[::-1]]


Lexicon = tuple[Trie, ...]  # tries with no word in common: a word list, and the words that a puzzle adds
