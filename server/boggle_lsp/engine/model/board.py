"""Tiles laid out on a topology."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TypeVar

from boggle_lsp.engine.model.path_rule import PathRule
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD, Tile
from boggle_lsp.engine.model.topology import Topology

T = TypeVar("T")


@dataclass(frozen=True)
class Board:
    """A board holds its tiles row by row. It never changes, so it can be the key of a cache."""

    topology: Topology
    tiles: tuple[Tile, ...]

    @classmethod
    def from_rows(
        cls, rows: Sequence[Sequence[Tile]], neighbors: int = 8, wrap: bool = False
    ) -> Board:
        """Makes a board of one or more rows of equal length."""
        topology = Topology(len(rows[0]), len(rows), neighbors, wrap)
        return cls(topology, tuple(chain.from_iterable(rows)))

    @classmethod
    def from_spellings(
        cls, rows: Sequence[Sequence[str]], neighbors: int = 8, wrap: bool = False
    ) -> Board:
        """Makes a board of rows as the wire spells them. It is the inverse of `spellings`."""
        tiles = {spelling: Tile(spelling) for spelling in set(chain.from_iterable(rows))}
        return cls.from_rows([[tiles[each] for each in row] for row in rows], neighbors, wrap)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.topology, self.tiles))

    @property
    def path_rule(self) -> PathRule:
        """The rule that paths on this board follow."""
        return PathRule(self.topology)

    @cached_property
    def wildcard_count(self) -> int:
        return self.tiles.count(WILDCARD)

    @cached_property
    def block_count(self) -> int:
        return self.tiles.count(BLOCK)

    def rows(self) -> list[list[Tile]]:
        return self._in_rows(list(self.tiles))

    def spellings(self) -> list[list[str]]:
        """Returns the rows as the wire spells them."""
        return self._in_rows([tile.spelling for tile in self.tiles])

    def _in_rows(self, items: list[T]) -> list[list[T]]:
        width = self.topology.width
        return [items[start : start + width] for start in range(0, len(items), width)]

    def tiles_along(self, indices: Iterable[int]) -> Iterator[Tile]:
        """Returns the tiles of a path, or of any other indices, in that order."""
        return map(self.tiles.__getitem__, indices)

    def with_tiles(self, tiles: Iterable[Tile]) -> Board:
        """Returns a board of the same topology with other tiles."""
        return Board(self.topology, tuple(tiles))

    def without_wildcards(self) -> Board:
        """Returns this board with a block in the place of each wildcard."""
        return self.with_tiles([BLOCK if tile == WILDCARD else tile for tile in self.tiles])

    def rotated(self) -> Board:
        """Returns this board after a clockwise quarter turn."""
        tiles = self.tiles_along(self.topology.quarter_turn())
        return Board(self.topology.transposed(), tuple(tiles))

    def mirrored(self) -> Board:
        """Returns this board mirrored from left to right."""
        return self.with_tiles(self.tiles_along(self.topology.reflection()))

    def canonical_tiles(self) -> tuple[Tile, ...]:
        """Returns a key that this board shares with its turns and reflections of the same shape."""
        return min(tuple(self.tiles_along(symmetry)) for symmetry in self.topology.symmetries)
