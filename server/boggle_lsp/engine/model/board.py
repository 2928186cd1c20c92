"""A board: tiles laid out on a topology, with any values and multipliers of its squares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeVar

from propcache.api import cached_property

from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import AFFIX, BLOCK, EITHER, WILDCARD, Tile
from boggle_lsp.engine.model.topology import COMPASS, Direction, PathRule, Topology

_TIMES_AS_LETTER = {2: "D", 3: "T"}

T = TypeVar("T")

_SPELLING = attrgetter("spelling")
shared_topology = lru_cache(maxsize=16)(Topology)  # the boards of a pack have few shapes


class Premium(NamedTuple):
    """A square's own value and its multipliers. They stay where they are when its tile changes."""

    value: int | None = None  # replaces what the tile's letters are worth
    letter_multiplier: int = 1
    word_multiplier: int = 1

    @property
    def label(self) -> str:
        """Its multiplier as games print it, such as DL, TW or 4L, or "" if it has none."""
        for times, kind in ((self.letter_multiplier, "L"), (self.word_multiplier, "W")):
            if times > 1:
                return f"{_TIMES_AS_LETTER.get(times, times)}{kind}"
        return ""


NO_PREMIUM = Premium()


@dataclass  # a frozen one would be slow to make
class Board:
    """A board holds its tiles row by row. It never changes, so it can be the key of a cache."""

    topology: Topology
    tiles: tuple[Tile, ...]
    premiums: tuple[Premium, ...] = ()  # one for each tile, or else none at all
    straight: tuple[Direction, ...] | None = None  # None where paths may bend

    def __post_init__(self) -> None:
        self.tile_spellings: tuple[str, ...] = tuple(map(_SPELLING, self.tiles))  # as on the wire
        self.text = "".join(self.tile_spellings)

    @classmethod
    def from_rows(
        cls, rows: Sequence[Sequence[Tile]], neighbors: int = 8, wrap: bool = False
    ) -> Board:
        """Makes a board of one or more rows of equal length."""
        topology = shared_topology(len(rows[0]), len(rows), neighbors, wrap)
        return cls(topology, tuple(chain.from_iterable(rows)))

    @classmethod
    def from_spellings(
        cls, rows: Sequence[Sequence[str]], neighbors: int = 8, wrap: bool = False
    ) -> Board:
        """Makes a board of rows as the wire spells them. It is the inverse of `spellings`."""
        return cls.from_rows([list(map(Tile, row)) for row in rows], neighbors, wrap)

    def __hash__(self) -> int:
        return hash((self.text, self.premiums))

    @cached_property
    def path_rule(self) -> PathRule:
        """The rule that paths on this board follow."""
        return PathRule(self.topology, self.straight)

    def premium(self, index: int) -> Premium:
        return self.premiums[index] if self.premiums else NO_PREMIUM

    @cached_property
    def has_own_values(self) -> bool:
        """Whether any square replaces the value of its tile."""
        return any(each.value is not None for each in self.premiums)

    @property
    def has_special_tiles(self) -> bool:
        return EITHER in self.text or AFFIX in self.text

    @cached_property
    def tile_letters(self) -> Sequence[Sequence[str]]:
        """The letters that each tile shows."""
        if self.text.isalpha():
            return self.tile_spellings
        letters = {tile: tile.letters for tile in set(self.tiles)}
        return list(map(letters.__getitem__, self.tiles))

    @cached_property
    def letters(self) -> Sequence[str]:
        """All the letters that its tiles show, one after another."""
        return self.text if self.text.isalpha() else list(chain.from_iterable(self.tile_letters))

    @cached_property
    def letter_counts(self) -> Counter[str]:
        """How often its tiles show each letter. The caller must not change it."""
        return Counter(self.letters)

    @cached_property
    def longest_tile(self) -> int:
        """No tile spells more of a word's letters than this."""
        return max(1, *map(len, self.tile_letters))

    @cached_property
    def wildcard_count(self) -> int:
        return self.text.count(WILDCARD.spelling)

    @cached_property
    def block_count(self) -> int:
        return self.tiles.count(BLOCK)

    @property
    def tile_count(self) -> int:
        """The number of tiles that are no blocks."""
        return len(self.tiles) - self.block_count

    def rows(self) -> list[list[Tile]]:
        return self.in_rows(list(self.tiles))

    def spellings(self) -> list[list[str]]:
        """Returns the rows as the wire spells them."""
        return self.in_rows(list(self.tile_spellings))

    def in_rows(self, items: list[T]) -> list[list[T]]:
        """Cuts a list with an item for each tile into rows."""
        width = self.topology.width
        return [items[start : start + width] for start in range(0, len(items), width)]

    def tiles_along(self, indices: Iterable[int]) -> Iterator[Tile]:
        """Returns the tiles of a path, or of any other indices, in that order."""
        return map(self.tiles.__getitem__, indices)

    def pieces(self, word: str, path: Iterable[int]) -> list[str]:
        """Returns the letters that each tile of a path gives to the word that it spells."""
        letters = letters_of(word)
        place = 0
        pieces = []
        for tile in self.tiles_along(path):
            end = place + tile.spells(letters, place)
            pieces.append("".join(letters[place:end]))
            place = end
        return pieces

    def with_tiles(self, tiles: Iterable[Tile]) -> Board:
        """Returns a board with other tiles on the same squares."""
        return Board(self.topology, tuple(tiles), self.premiums, self.straight)

    def emptied(self) -> Board:
        """Returns a board on which every tile but the blocks is open."""
        return self.with_tiles(tile if tile.is_block else WILDCARD for tile in self.tiles)

    def without_wildcards(self) -> Board:
        """Returns this board with a block in the place of each wildcard."""
        if not self.wildcard_count:
            return self
        return self.with_tiles([BLOCK if tile == WILDCARD else tile for tile in self.tiles])

    def as_seen(self) -> Board:
        """Returns the board on which the paths are all that a player may read.

        In a grid of straight words, the eye follows every line both ways, whatever the rules
        allow, and reads a prefix or a suffix tile wherever it stands.
        """
        if self.straight is None:
            return self
        tiles = self.tiles
        if self.has_special_tiles:
            tiles = tuple(Tile(spelling.strip(AFFIX)) for spelling in self.tile_spellings)
        shape = self.topology
        topology = shared_topology(shape.width, shape.height, 8, shape.wrap)
        return Board(topology, tiles, straight=tuple(COMPASS.values()))

    def rotated(self) -> Board:
        """Returns this board after a clockwise quarter turn, which turns its directions too."""
        turned = self.straight and tuple(Direction(across, -down) for down, across in self.straight)
        moved = self._rearranged(self.topology.quarter_turn())
        return replace(moved, topology=self.topology.transposed(), straight=turned)

    def mirrored(self) -> Board:
        """Returns this board mirrored from left to right, with its directions."""
        turned = self.straight and tuple(Direction(down, -across) for down, across in self.straight)
        return replace(self._rearranged(self.topology.reflection()), straight=turned)

    def _rearranged(self, order: Sequence[int]) -> Board:
        premiums = self.premiums and tuple(self.premiums[index] for index in order)
        return replace(self, tiles=tuple(self.tiles_along(order)), premiums=premiums)

    def canonical_tiles(self) -> tuple[Tile, ...]:
        """Returns a key that this board shares with its turns and reflections of the same shape.

        Premiums and chosen directions make a turned board another puzzle, with a key of its own.
        """
        has_chosen_directions = self.straight and set(self.topology.directions) - set(self.straight)
        if self.premiums or has_chosen_directions or len(self.tiles) == 1:
            return self.tiles
        turned: list[tuple[Tile, ...]] = [
            itemgetter(*symmetry)(self.tiles) for symmetry in self.topology.symmetries
        ]
        return min(turned)
