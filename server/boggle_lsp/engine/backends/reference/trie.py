"""Lays words out as the flat trie that `engine/trie.py` describes."""

import re
import struct
from array import array
from io import BytesIO
from itertools import islice

from boggle_lsp.engine.trie import TrieLayout

MASK_LETTERS = 31
WORD_BIT = 1 << 31

_NODE = struct.Struct("=II")  # its mask and its first child


def lay_out_trie(coded: str) -> TrieLayout:
    """Lays out the words that `Backend.lay_out_trie` describes, one level at a time.

    A word is only its place in `coded`, since an object for each would dwarf the list itself.
    """
    nodes = BytesIO()  # which gives up its bytes without a copy
    labels = array("H", [0])
    places = array("I", (word.start() for word in re.finditer("[^\0]*\0", coded)))
    sizes = array("I", [len(places)])  # how many of the words pass through each node of the level
    word_count = depth = 0
    while sizes:
        level = iter(places)
        level_sizes, places, sizes = sizes, array("I"), array("I")
        for size in level_sizes:
            first_child, mask = len(labels), 0
            for place in islice(level, size):
                letter = ord(coded[place]) - 1
                if letter < 0:
                    mask |= WORD_BIT
                    continue
                if len(labels) == first_child or letter != labels[-1]:
                    labels.append(letter)
                    sizes.append(0)
                    mask |= 1 << letter if letter < MASK_LETTERS else 0
                sizes[-1] += 1
                places.append(place + 1)
            nodes.write(_NODE.pack(mask, first_child))
            word_count += bool(mask & WORD_BIT)
        depth += 1
    nodes.write(_NODE.pack(0, len(labels)))
    return TrieLayout(nodes.getvalue(), labels.tobytes(), word_count, depth - 1)
