"""What the generator works out before it tries any board, for both its proofs and its searches.

The template is the board to be filled. Its wildcards are the open tiles, and the rest are fixed.
Open tiles are rolled with real dice, or else with one die that has the letters of the word list.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from propcache.api import cached_property

from boggle_lsp.engine.backends.encoded import Roll
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.dice import Die, match_dice
from boggle_lsp.engine.filling.splits import WordSplits
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.engine.trie import Trie


class TileSupply:
    """The tiles that may fill the wildcards of a template.

    Real dice are each used once. Without them, `dice` is one die that rolls every tile. A proof
    must also try the letters that this die lacks: those that are in some word are `rare`, and the
    others are `unused`. Matching tiles to many dice is slow, so it can be cancelled.
    """

    def __init__(
        self,
        template: Board,
        dice: Sequence[Die],
        cancel: Cancel,
        *,
        has_real_dice: bool,
        rare: Iterable[Tile] = (),
        unused: Iterable[Tile] = (),
    ) -> None:
        self.template = template
        self._dice = dice
        self._cancel = cancel
        self._has_real_dice = has_real_dice
        self.rare = sorted(rare)
        self.unused = sorted(unused)
        self.open_tiles = [index for index, tile in enumerate(template.tiles) if tile.is_wildcard]
        self.fillers = sorted({tile for die in dice for tile in die})
        # Every tile that a filled board can show. A `Roll` holds indices into this list.
        self.faces = sorted({*self.fillers, *self.rare, *self.unused, *template.tiles} - {WILDCARD})
        self.face_number = {tile: number for number, tile in enumerate([*self.faces, WILDCARD])}
        self.sides = [[self.face_number[tile] for tile in die] for die in dice]

    def can_show(self, tiles: Sequence[Tile]) -> bool:
        """Whether the dice can show all the tiles of a partly filled board at once."""
        return not self._has_real_dice or self._dice_for(tiles) is not None

    def can_roll(self, tiles: Sequence[Tile]) -> bool:
        """Whether the dice can show some tiles at once, wherever those lie."""
        return not self._has_real_dice or match_dice(tiles, self._dice, self._cancel) is not None

    def roll(self, tiles: Sequence[Tile], random: SeededRandom) -> Roll:
        """Rolls the wildcards that remain on a board whose other tiles the dice can show."""
        if self._has_real_dice:
            held = self._dice_for(tiles, random) or {}
            spare = random.shuffled(sorted(set(range(len(self._dice))).difference(held.values())))
            dice = [held[index] if index in held else spare.pop() for index in self.open_tiles]
        else:
            spare = []
            dice = [0] * len(self.open_tiles)
        shown = [self.face_number[tile] for tile in tiles]
        for index, die in zip(self.open_tiles, dice, strict=True):
            if tiles[index] == WILDCARD:
                shown[index] = random.pick(self.sides[die])
        return Roll(tuple(shown), (*dice, *spare))

    def board(self, roll: Roll) -> Board:
        """Returns the board that a roll shows."""
        return self.template.with_tiles([self.faces[face] for face in roll.shown])

    def _dice_for(
        self, tiles: Sequence[Tile], random: SeededRandom | None = None
    ) -> dict[int, int] | None:
        """Returns a die for each filled tile, or None. A block of the template needs no die."""
        filled = [
            index
            for index, tile in enumerate(tiles)
            if tile != WILDCARD and not self.template.tiles[index].is_block
        ]
        dice = match_dice([tiles[index] for index in filled], self._dice, self._cancel, random)
        return None if dice is None else dict(zip(filled, dice, strict=True))


@dataclass(frozen=True)
class Premises:
    """The template and its supply of tiles, with the words in forms that are quick to search."""

    solver: Solver
    supply: TileSupply
    dictionary: Trie  # the whole lexicon as one trie
    theme: Sequence[WordSplits]  # the longest word first
    needed: Counter[Tile]  # the tiles that those words need, however many they share
    message: WordSplits | None
    avoided: Trie  # its alphabet is the dictionary's, and then every other letter of the words

    @cached_property
    def lacking(self) -> Counter[Tile]:
        """Those of the needed tiles that the template does not have."""
        return self.needed - Counter(self.supply.template.tiles)
