"""A set of words as a flat trie, which is stored and loaded as it lies in memory.

Nodes stand in breadth-first order, as two 32-bit numbers each. The first is a mask: bit n says that
a child has letter n, for the first 31 letters, and bit 31 that a word ends here. The second is the
index of the first child. A node's children run up to the next node's first child, in the order of
their letters, which `labels` holds for alphabets of any size. A closing node ends the last run.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import NamedTuple

from propcache.api import cached_property

from boggle_lsp.engine.budget import Progress, no_progress
from boggle_lsp.engine.model.letters import letters_of

MAX_ALPHABET = 50_000
_SORTED_AT_ONCE = 1 << 18  # words
_BLOCK_WORDS = 1 << 11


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
    def from_layout(cls, alphabet: tuple[str, ...], layout: TrieLayout) -> Trie:
        nodes = memoryview(layout.nodes).cast("I")
        labels = memoryview(layout.labels).cast("H")
        return cls(alphabet, nodes, labels, layout.word_count, layout.longest)

    @cached_property
    def codes(self) -> dict[str, int]:
        """The number of each letter."""
        return {letter: number for number, letter in enumerate(self.alphabet)}

    @cached_property
    def padded_letters(self) -> bytes:
        """The alphabet in UTF-8, with NULs after each letter that bring them all to one width."""
        letters = [letter.encode() for letter in self.alphabet]
        width = max(map(len, letters), default=0) + 1
        return b"".join(letter.ljust(width, b"\0") for letter in letters)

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
        return self.end_of(word) != 0

    def end_of(self, word: str) -> int:
        """Returns the node at which a word ends, or 0 if it is not in the set."""
        node = self.follow(0, letters_of(word))
        return node if self.ends_word(node) else 0

    def follow(self, node: int, letters: Iterable[str]) -> int:
        """Returns the node that some letters lead to from another, or 0 if there is none."""
        codes = self.codes
        for letter in letters:
            if not (node := self.child(node, codes.get(letter, -1))):
                return 0
        return node

    def first_at_depth(self, letters: int) -> int:
        """Returns the first node that takes so many letters to reach. No later one takes fewer."""
        node = 0
        for _ in range(min(letters, self.longest + 1)):
            node = self.nodes[2 * node + 1]
        return node

    def word_at(self, node: int) -> str:
        """Spells the letters that lead to a node from the root."""
        first_children = self.nodes[1::2]
        letters = []
        while node:
            letters.append(self.alphabet[self.labels[node]])
            node = bisect_right(first_children, node) - 1  # its parent
        return "".join(reversed(letters))

    def near(self, letters: Sequence[str], typos: int, node: int = 0) -> Iterator[str]:
        """Yields the words within some typos of `letters`, perhaps more than once.

        A typo is a wrong, missing or extra letter, or two that are swapped. From another node than
        the root, it yields the words' endings.
        """
        if not letters and self.ends_word(node):
            yield ""
        # Each step is some letters of a word, how many of `letters` they stand for, and its typos.
        steps = [(letters[:1], 1, 0)] if letters else []
        if typos:
            following = [[self.alphabet[self.labels[child]]] for child in self.children(node)]
            steps += [(letter, 0, 1) for letter in following]
            steps += [(letter, 1, 1) for letter in ([], *following) if letters]
            steps += [(letters[1::-1], 2, 1)] if len(letters) > 1 else []
        for written, used, cost in steps:
            if (reached := self.follow(node, written)) or not written:
                for ending in self.near(letters[used:], typos - cost, reached):
                    yield "".join(written) + ending

    def without(self, words: Iterable[str]) -> Trie:
        """Returns the set less some words. Their nodes stay, which is far quicker than building."""
        ends = set(map(self.end_of, words)) - {0}
        if not ends:
            return self
        changed = memoryview(bytearray(self.nodes)).cast("I")
        for node in ends:
            changed[2 * node] &= ~(1 << 31)
        nodes = memoryview(changed.tobytes()).cast("I")
        return replace(self, nodes=nodes, count=self.count - len(ends))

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


def encode_words(words: Iterable[str], first_letters: Sequence[str]) -> tuple[tuple[str, ...], str]:
    """Returns the alphabet, and the words in the form that `Backend.lay_out_trie` takes.

    It works on blocks of words, each one string with a NUL after every word. A loop over the words
    would take most of the time, and a string for each of them most of the memory.
    """
    blocks = _sorted_blocks(words)
    present = _letters_used(blocks)
    alphabet = (*first_letters, *sorted(present.difference(first_letters)))
    if len(alphabet) > MAX_ALPHABET:
        raise ValueError(f"it uses more than {MAX_ALPHABET:,} different letters")

    code = {"\0": "\0"} | {letter: chr(number) for number, letter in enumerate(alphabet, 1)}
    has_marks = any(len(letter) > 1 for letter in present)
    if has_marks:
        blocks = ["".join(map(code.__getitem__, _letters_in(block))) for block in drain(blocks)]
    else:
        table = {ord(letter): code[letter] for letter in (*present, "\0")}
        blocks = [block.translate(table) for block in drain(blocks)]
    codes_keep_the_order = not has_marks and not first_letters
    if not codes_keep_the_order:
        blocks = _sorted_blocks(chain.from_iterable(map(_words_in, drain(blocks))))
    return alphabet, "".join(blocks)


def _sorted_blocks(words: Iterable[str]) -> list[str]:
    """Sorts words into blocks. Many words are sorted a part at a time, and the parts merged."""
    remaining = iter(words)
    blocks: list[str] = []
    is_in_order = True
    last = ""
    while part := sorted(islice(remaining, _SORTED_AT_ONCE)):
        is_in_order = is_in_order and last <= part[0]
        last = part[-1]
        blocks += (
            _block_of(part[at : at + _BLOCK_WORDS]) for at in range(0, len(part), _BLOCK_WORDS)
        )
        part.clear()
    return blocks if is_in_order else list(_merged(blocks))


def _merged(blocks: list[str]) -> Iterator[str]:
    """Merges blocks that are each sorted, but overlap.

    They are opened in the order of their first words. No block that is still closed holds a word
    before the next one's first, so the open words up to that one are in their final order.
    """
    blocks.sort(reverse=True)
    opened: list[str] = []
    while blocks:
        for _ in range(min(len(blocks), _SORTED_AT_ONCE // _BLOCK_WORDS)):
            opened += _words_in(blocks.pop())
        opened.sort()
        ready = bisect_right(opened, blocks[-1].partition("\0")[0]) if blocks else len(opened)
        yield _block_of(opened[:ready])
        del opened[:ready]


def _letters_used(blocks: list[str]) -> set[str]:
    used: set[str] = set()
    for block in blocks:
        if block.isascii():  # deleting the known letters leaves next to nothing to look at
            known = "".join(filter(str.isascii, used)).encode()
            used.update(block.encode().translate(None, known).decode())
        else:
            used.update(_letters_in(block))
    return used - {"\0"}


def _block_of(words: list[str]) -> str:
    return "\0".join([*words, ""])


def _words_in(block: str) -> list[str]:
    return block.split("\0")[:-1]


def _letters_in(block: str) -> Sequence[str]:
    has_marks = not block.replace("\0", "").isalpha()
    return letters_of(block) if has_marks else block


def drain(blocks: list[str], report: Progress = no_progress) -> Iterator[str]:
    """Empties a list from its start, so that each block is released once it has been used."""
    count = len(blocks)
    blocks.reverse()
    for done in range(count):
        report(done / count)
        yield blocks.pop()
