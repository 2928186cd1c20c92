"""Lays words out as the flat trie that `engine/trie.py` describes."""

from array import array

from boggle_lsp.engine.trie import TrieLayout

MASK_LETTERS = 31
WORD_BIT = 1 << 31


def lay_out_trie(coded: str) -> TrieLayout:
    """Lays out the words that `Backend.lay_out_trie` describes, one level at a time."""
    words = list(dict.fromkeys(coded.split("\0")[:-1]))
    nodes = array("I")
    labels = array("H", [0])
    level = [words]  # for each node at this depth, the words that pass through it
    depth = 0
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
            mask |= sum(1 << letter for letter in children if letter < MASK_LETTERS)
            nodes.extend((mask, len(labels)))
            labels.extend(children)
            below.extend(children.values())
        level = below
        depth += 1
    nodes.extend((0, len(labels)))
    return TrieLayout(nodes.tobytes(), labels.tobytes(), len(words), depth - 1)
