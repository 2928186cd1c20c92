"""The words that one given row of tiles can spell."""

from collections.abc import Iterator, Sequence

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.trie import Lexicon, Trie


def spells(tiles: Sequence[Tile], word: str) -> bool:
    """Whether these tiles, all of them and in this order, spell a word."""
    letters = letters_of(word)
    place = 0
    for tile in tiles:
        if not (spelled := tile.spells(letters, place)):
            return False
        place += spelled
    return place == len(letters)


def first_word(tiles: Sequence[Tile], lexicon: Lexicon, cancel: Cancel) -> str | None:
    """Returns the first word in sorted order that has the letters of these tiles, if any does."""
    long_enough = (trie for trie in lexicon if trie.longest >= len(tiles))
    firsts = (next(_endings(tiles, trie, 0, cancel), None) for trie in long_enough)
    return min(filter(None, firsts), default=None)


def _endings(tiles: Sequence[Tile], trie: Trie, node: int, cancel: Cancel) -> Iterator[str]:
    """Yields, in sorted order, each way in which the tiles finish a word from a node."""
    cancel.check()
    if not tiles:
        if trie.ends_word(node):
            yield ""
        return
    choices = list(tiles[0].choices)
    if tiles[0].is_wildcard:
        choices = [(trie.alphabet[trie.labels[child]],) for child in trie.children(node)]
    for letters in sorted(choices):
        if reached := trie.follow(node, letters):
            for ending in _endings(tiles[1:], trie, reached, cancel):
                yield "".join(letters) + ending
