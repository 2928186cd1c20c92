"""The shape of a board, which of its tiles touch, and which sequences of them are paths.

Adjacency is defined here and nowhere else. A tile's index counts along the rows, from 0 at the top
left.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from propcache.api import cached_property

MAX_SIDE = 256
MAX_NEIGHBORS = 8

TilePath = tuple[int, ...]  # the indices of tiles, in the order that they spell a word
WordPaths = dict[str, TilePath]
Rearrangement = tuple[int, ...]  # for each index of the new board, the index that its tile had


class TilePosition(NamedTuple):
    """A tile's row and column, each counted from 0."""

    row: int
    column: int


class Direction(NamedTuple):
    """A move to a touching tile, in rows and columns."""

    down: int
    across: int


UP = Direction(-1, 0)
DOWN = Direction(1, 0)
LEFT = Direction(0, -1)
RIGHT = Direction(0, 1)
_SIDES = (UP, DOWN, LEFT, RIGHT)
_CORNERS = tuple(Direction(down, across) for down in (-1, 1) for across in (-1, 1))

COMPASS = {
    "n": UP,
    "ne": Direction(-1, 1),
    "e": RIGHT,
    "se": Direction(1, 1),
    "s": DOWN,
    "sw": Direction(1, -1),
    "w": LEFT,
    "nw": Direction(-1, -1),
}


@dataclass(frozen=True)
class Adjacency:
    """Every tile's neighbours as one flat table, which is the form that the backends are handed.

    Each tile has `MAX_NEIGHBORS` slots. A slot holds a neighbour's index minus the tile's own, in
    ascending order, and unused slots come last and hold 0.
    """

    offsets: array[int]
    _known: dict[int, tuple[int, ...]] = field(default_factory=dict, compare=False, repr=False)

    def neighbors_of(self, index: int) -> tuple[int, ...]:
        """Returns the tiles that touch a tile, in ascending order."""
        if index not in self._known:
            slots = self.offsets[MAX_NEIGHBORS * index : MAX_NEIGHBORS * (index + 1)]
            self._known[index] = tuple([index + offset for offset in slots if offset])
        return self._known[index]


@dataclass(frozen=True)
class Topology:
    """A rectangle whose tiles have four or eight neighbours, and whose edges may wrap round."""

    width: int
    height: int
    neighbors: int = 8
    wrap: bool = False

    @property
    def size(self) -> int:
        """The number of tiles, blocks included."""
        return self.width * self.height

    @property
    def directions(self) -> tuple[Direction, ...]:
        """The directions in which tiles touch."""
        return _SIDES if self.neighbors == 4 else (*_SIDES, *_CORNERS)

    @cached_property
    def adjacency(self) -> Adjacency:
        """The table of every tile's neighbours. Equal topologies share one."""
        return _adjacency(self)

    def position(self, index: int) -> TilePosition:
        """Returns the row and the column of a tile."""
        return TilePosition(*divmod(index, self.width))

    def neighbors_of(self, index: int) -> tuple[int, ...]:
        """Returns the tiles that touch a tile, in ascending order."""
        return self.adjacency.neighbors_of(index)

    def toward(self, index: int, directions: Iterable[Direction]) -> list[int]:
        """Returns the tiles that `directions` lead to from a tile, in that order.

        A narrow board can wrap onto one tile twice, or back onto the start. Neither is listed.
        """
        start_row, start_column = divmod(index, self.width)
        reached = []
        for down, across in directions:
            row = start_row + down
            column = start_column + across
            if self.wrap:
                row %= self.height
                column %= self.width
            on_board = 0 <= row < self.height and 0 <= column < self.width
            other = row * self.width + column
            if on_board and other != index and other not in reached:
                reached.append(other)
        return reached

    def transposed(self) -> Topology:
        """Returns the topology that a quarter turn gives."""
        return replace(self, width=self.height, height=self.width)

    def quarter_turn(self) -> Rearrangement:
        """Returns how a clockwise quarter turn moves the tiles."""
        rows = range(self.height - 1, -1, -1)
        return tuple(row * self.width + column for column in range(self.width) for row in rows)

    def reflection(self) -> Rearrangement:
        """Returns how mirroring from left to right moves the tiles."""
        columns = range(self.width - 1, -1, -1)
        return tuple(row * self.width + column for row in range(self.height) for column in columns)

    @cached_property
    def symmetries(self) -> tuple[Rearrangement, ...]:
        """The turns and reflections that keep the shape: eight for a square, and otherwise four."""
        unmoved = tuple(range(self.size))
        turns = [unmoved, unmoved[::-1]]
        if self.width == self.height:
            turns += [_followed_by(turn, self.quarter_turn()) for turn in turns]
        return (*turns, *(_followed_by(turn, self.reflection()) for turn in turns))


def _followed_by(first: Rearrangement, second: Rearrangement) -> Rearrangement:
    return tuple(first[index] for index in second)


@lru_cache(maxsize=16)
def _adjacency(topology: Topology) -> Adjacency:
    def offsets_at(index: int) -> list[int]:
        return sorted(other - index for other in topology.toward(index, topology.directions))

    return Adjacency(_tabulate(topology, offsets_at))


@lru_cache(maxsize=16)
def line_offsets(topology: Topology, directions: tuple[Direction, ...]) -> array[int]:
    """Returns a table like that of `Adjacency`, but each direction keeps one slot on every tile.

    The slot holds 0 where the direction leads nowhere.
    """

    def offsets_at(index: int) -> list[int]:
        reached = (topology.toward(index, [direction]) for direction in directions)
        return [tiles[0] - index if tiles else 0 for tiles in reached]

    return _tabulate(topology, offsets_at)


def _tabulate(topology: Topology, offsets_at: Callable[[int], list[int]]) -> array[int]:
    """Builds a table from at most nine tiles, since offsets differ only along the edges."""
    table = array("i")
    for row, equal_rows in _alike_runs(topology.height):
        row_slots = array("i")
        for column, equal_columns in _alike_runs(topology.width):
            offsets = offsets_at(row * topology.width + column)
            row_slots += array("i", offsets + [0] * (MAX_NEIGHBORS - len(offsets))) * equal_columns
        table += row_slots * equal_rows
    return table


def _alike_runs(side: int) -> Sequence[tuple[int, int]]:
    """Splits a side into its first line, its inner lines and its last, as (start, count) pairs."""
    if side <= 2:
        return [(line, 1) for line in range(side)]
    return [(0, 1), (1, side - 2), (side - 1, 1)]


@dataclass(unsafe_hash=True)  # it is never changed, but a frozen one would be slow to make
class PathRule:
    """A path starts anywhere, goes on to a touching tile, and uses no tile twice.

    It may bend, unless `straight` lists directions. Then it keeps to one of those.

    The rule concerns places only. Whether a tile spells the next letters is up to `Tile.spells`.
    """

    topology: Topology
    straight: tuple[Direction, ...] | None = None

    def moves(self, path: Sequence[int], order: Sequence[Direction] = ()) -> Sequence[int]:
        """Returns the tiles within reach of a path's end, including those that it has used.

        They come in ascending order, unless `order` lists the directions to take.
        """
        if not path:
            return range(self.topology.size)
        if self.straight is None and not order:
            return self.topology.adjacency.neighbors_of(path[-1])
        allowed = self.directions_of(path)
        if order:
            return self.topology.toward(path[-1], [each for each in order if each in allowed])
        return sorted(self.topology.toward(path[-1], allowed))

    def directions_of(self, path: Sequence[int]) -> list[Direction]:
        """Returns the directions in which a path may go on."""
        touching = self.topology.directions
        if self.straight is None:
            return list(touching)
        allowed = [direction for direction in self.straight if direction in touching]
        if len(path) < 2:
            return allowed
        return [each for each in allowed if self.topology.toward(path[0], [each]) == [path[1]]]

    def reversed(self) -> PathRule:
        """Returns the rule that paths follow from their last tile to their first."""
        if self.straight is None:
            return self
        opposites = tuple(Direction(-down, -across) for down, across in self.straight)
        return PathRule(self.topology, opposites)

    def next_tiles(self, path: Sequence[int]) -> list[int]:
        """Returns the tiles that may follow a path, in ascending order."""
        return [index for index in self.moves(path) if index not in path]

    def allows(self, path: Sequence[int]) -> bool:
        """Whether each index is a tile that may follow those before it."""
        is_joined = all(index in self.moves(path[:step]) for step, index in enumerate(path))
        return is_joined and len(set(path)) == len(path)
