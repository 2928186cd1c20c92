"""Lays words out as the flat trie that `engine/trie.py` describes."""

from array import array

MASK_LETTERS = 31
WORD_BIT = 1 << 31


def build_trie(coded: str) -> tuple[bytes, bytes, int, int]:
    """The nodes, the labels, the word count and the longest length.

    `coded` is the sorted words, each ended by NUL, with letter n written as the character n + 1.
    """
    words = list(dict.fromkeys(coded.split("\0")[:-1]))
    nodes, labels = array("I"), array("H", [0])
    level, depth = [words], 0
    while level:
        below: list[list[str]] = []
        for group in level:
            children: dict[int, list[str]] = {}
            mask = 0
            for word in group:
                if len(word) == depth:
                    mask = WORD_BIT
                else:
                    children.setdefault(ord(word[depth]) - 1, []).append(word)
            nodes.extend((mask | sum(1 << letter for letter in children if letter < MASK_LETTERS), len(labels)))
            labels.extend(children)
            below.extend(children.values())
        level, depth = below, depth + 1
    nodes.extend((0, len(labels)))
    return nodes.tobytes(), labels.tobytes(), len(words), depth - 1
