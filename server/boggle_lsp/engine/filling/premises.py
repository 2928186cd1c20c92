"""What the generator works out before it tries any board, for both its proofs and its searches.

The template is the board to be filled. Its wildcards are the open tiles, and the rest are fixed.
Open tiles are rolled with real dice, or else with one die that has the letters of the word list.
"""

import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.engine.backends.encoded import Roll
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.dice import Die, match_dice
from boggle_lsp.engine.filling.splits import WordSplits
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import ANY_LENGTH
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.engine.trie import Trie

_SAMPLED_NODES = 20_000
_RAREST_LETTER = 2000  # a letter that is rarer than one in this many gets no side of its own
_LETTER_DIE_SIDES = 250


class UnrolledTiles(NamedTuple):
    """Tiles that may fill a board although no die shows them. A proof must try these too."""

    rare: Sequence[Tile] = ()  # each is in some word of the list, or in some word to avoid
    unused: Sequence[Tile] = ()  # letters of the language that are in no word, and so act alike


class TileSupply:
    """The tiles that may fill the wildcards of a template.

    Real dice are each used once. Without them, `dice` is one die that rolls every tile. Matching
    tiles to many dice is slow, so it can be cancelled.
    """

    def __init__(
        self,
        template: Board,
        dice: Sequence[Die],
        unrolled: UnrolledTiles,
        cancel: Cancel,
        *,
        has_real_dice: bool,
    ) -> None:
        self._cancel = cancel
        self.unrolled = unrolled
        self.template = template
        self.dice = dice
        self.has_real_dice = has_real_dice
        self.open_tiles = [index for index, tile in enumerate(template.tiles) if tile.is_wildcard]
        self.fillers = sorted({tile for die in dice for tile in die})
        # Every tile that a filled board can show. A `Roll` holds indices into this list.
        self.faces = sorted(
            {*self.fillers, *unrolled.rare, *unrolled.unused, *template.tiles} - {WILDCARD}
        )
        self._face_number = {tile: number for number, tile in enumerate(self.faces)}
        self.sides = [[self._face_number[tile] for tile in die] for die in dice]

    def can_show(self, tiles: Sequence[Tile]) -> bool:
        """Whether the dice can show all the tiles of a partly filled board at once."""
        return self._dice_for(tiles) is not None

    def can_roll(self, tiles: Sequence[Tile]) -> bool:
        """Whether the dice can show some tiles at once, wherever those lie."""
        return not self.has_real_dice or match_dice(tiles, self.dice, self._cancel) is not None

    def roll(self, tiles: Sequence[Tile], random: SeededRandom) -> Roll:
        """Rolls the wildcards that remain on a board whose other tiles the dice can show."""
        if self.has_real_dice:
            held = self._dice_for(tiles, random) or {}
            spare = random.shuffled(sorted(set(range(len(self.dice))).difference(held.values())))
            dice = [held[index] if index in held else spare.pop() for index in self.open_tiles]
        else:
            spare = []
            dice = [0] * len(self.open_tiles)
        shown = [self._face_number.get(tile, 0) for tile in tiles]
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
        if not self.has_real_dice:
            return {}
        filled = [
            index
            for index, tile in enumerate(tiles)
            if tile != WILDCARD and not self.template.tiles[index].is_block
        ]
        dice = match_dice([tiles[index] for index in filled], self.dice, self._cancel, random)
        return None if dice is None else dict(zip(filled, dice, strict=True))


def letter_die(
    dictionary: Trie,
    alphabet: Sequence[str],
    theme_letters: Collection[str],
    q_tile: Tile,
    *,
    is_tempered: bool = False,
) -> Die:
    """Makes a die of a few hundred sides, with letters about as often as the word list has them.

    The theme words' letters are always on it. So are the letters of the language's alphabet that
    are in a script of those words or of the list. With `is_tempered`, a short list has little say,
    since filler made of a few words' letters would spell those words again and again.
    """
    sample = dictionary.labels[1 :: len(dictionary.labels) // _SAMPLED_NODES + 1]
    seen = Counter({dictionary.alphabet[label]: count for label, count in Counter(sample).items()})
    letters = {letter for letter, count in seen.items() if _RAREST_LETTER * count >= len(sample)}
    letters.update(theme_letters)
    scripts = set(map(_script_of, letters.intersection(alphabet)))
    letters.update([each for each in alphabet if not letters or _script_of(each) in scripts])
    sample_size = max(len(sample), _LETTER_DIE_SIDES if is_tempered else 1)
    sides: list[Tile] = []
    for letter in sorted(letters):
        count = 1 + _LETTER_DIE_SIDES * seen[letter] // sample_size
        sides += [_tile_for(letter, q_tile)] * count
    return tuple(sides)


def left_off(
    die: Die, word_letters: Collection[str], alphabet: Sequence[str], q_tile: Tile
) -> UnrolledTiles:
    """Returns the letters of the words and of the language that `letter_die` gave no side."""
    rare = {_tile_for(letter, q_tile) for letter in word_letters}.difference(die)
    unused = {_tile_for(letter, q_tile) for letter in alphabet}.difference(die, rare)
    return UnrolledTiles(sorted(rare), sorted(unused))


def _script_of(letter: str) -> str:
    return unicodedata.name(letter[0], "").partition(" ")[0]


def _tile_for(letter: str, q_tile: Tile) -> Tile:
    return q_tile if letter == "Q" else Tile(letter)


@dataclass(frozen=True)
class Premises:
    """The template and its supply of tiles, with the words in forms that are quick to search."""

    solver: Solver
    supply: TileSupply
    dictionary: Trie  # the whole lexicon as one trie
    theme: Sequence[WordSplits]  # the longest word first
    lacking: Counter[Tile]  # the tiles that those words need and the template does not have
    avoided: Trie  # its alphabet is the dictionary's, and then every other letter of the words

    def avoided_on(self, tiles: Sequence[Tile], cancel: Cancel) -> list[str]:
        """Returns the avoided words that a partly filled board spells without its wildcards."""
        if not self.avoided.count:
            return []
        board = self.supply.template.with_tiles(tiles).without_wildcards()
        return list(self.solver.solve(board, ANY_LENGTH, (self.avoided,), cancel))
