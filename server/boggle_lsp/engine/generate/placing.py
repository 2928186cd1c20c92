"""Laying the required words on a board by backtracking.

The search is complete, so its failure is a proof.
"""

from collections.abc import Iterator

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.generate.premises import Premises
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.seeded_random import SeededRandom

Layout = list[Tile]  # a board that holds all the words, with wildcards on the tiles left over


# How far the search has come: the number of a word, a place in it, and the word's path so far. It
# is a plain tuple because the search makes one at every step.
_Cursor = tuple[int, int, TilePath]


class Placer:
    """One search for layouts, in an order that `random` decides."""

    def __init__(self, premises: Premises, random: SeededRandom, cancel: Cancel) -> None:
        supply = premises.supply
        self._premises = premises
        self._random = random
        self._cancel = cancel
        self._path_rule = supply.template.path_rule
        self._fillers = set(supply.fillers)
        self._tiles = list(supply.template.tiles)
        self._lacking = premises.lacking.copy()
        self._spare = len(supply.open_tiles) - self._lacking.total()  # open tiles not spoken for

    def layouts(self) -> Iterator[Layout | None]:
        """Yields each layout, and None at every other step so that the caller can pause."""
        word_count = len(self._premises.spellings)
        stack: list[Iterator[_Cursor]] = [iter([(0, 0, ())])]
        while stack:
            self._cancel.check()
            cursor = next(stack[-1], None)
            if cursor is None:
                stack.pop()
                continue
            word, place, path = cursor
            if word == word_count:
                yield self._tiles.copy()
            else:
                stack.append(self._advances(word, place, path))
                yield None

    def _advances(self, word: int, place: int, path: TilePath) -> Iterator[_Cursor]:
        """Yields each way to go on by one tile, and leaves that tile laid until it is resumed."""
        spelling = self._premises.spellings[word]
        if place == len(spelling.options):
            if self._is_acceptable():
                yield word + 1, 0, ()
            return
        tiles = self._tiles
        options = spelling.options[place]
        following = self._path_rule.next_tiles(path)
        moves = self._random.shuffled(
            [index for index in following if tiles[index] in options or tiles[index] == WILDCARD]
        )
        open_moves = []
        for index in moves:  # sharing a tile leaves more room, so it is tried first
            if tiles[index] in options:
                yield word, options[tiles[index]], (*path, index)
            else:
                open_moves.append(index)
        for tile, end in options.items():
            spares_taken = 0 if self._lacking[tile] > 0 else 1
            if tile not in self._fillers or self._spare < spares_taken:
                continue
            self._lacking[tile] -= 1
            self._spare -= spares_taken
            for index in open_moves:
                tiles[index] = tile
                yield word, end, (*path, index)
                tiles[index] = WILDCARD
            self._lacking[tile] += 1
            self._spare += spares_taken

    def _is_acceptable(self) -> bool:
        """Whether the tiles laid so far can be rolled, and spell no avoided word."""
        if not self._premises.supply.can_show(self._tiles):
            return False
        return not self._premises.avoided_on(self._tiles, self._cancel)
