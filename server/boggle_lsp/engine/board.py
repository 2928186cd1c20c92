"""Tiles on a rectangle, and which of them touch."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

BLOCK = "."
WILDCARD = "?"
MAX_SIDE = 256

Path = tuple[int, ...]
Step = tuple[int, int]

_EIGHT = tuple((down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across)
_FOUR = tuple(step for step in _EIGHT if 0 in step)


@dataclass(frozen=True)
class Shape:
    width: int
    height: int
    neighbors: int = 8
    wrap: bool = False

    def toward(self, tile: int, steps: Iterable[Step]) -> tuple[int, ...]:
        """The tiles that `steps` lead to, in that order, each once."""
        reached = []
        for down, across in steps:
            row, column = tile // self.width + down, tile % self.width + across
            if self.wrap:
                row, column = row % self.height, column % self.width
            if 0 <= row < self.height and 0 <= column < self.width:
                reached.append(row * self.width + column)
        return tuple(other for other in dict.fromkeys(reached) if other != tile)

    def near(self, tile: int) -> tuple[int, ...]:
        """The neighbours of `tile`, in canonical order."""
        return tuple(sorted(self.toward(tile, _EIGHT if self.neighbors == 8 else _FOUR)))


@dataclass(frozen=True)
class Board:
    """Tiles row by row: upper-case letters, `BLOCK` or `WILDCARD`."""

    shape: Shape
    tiles: tuple[str, ...]

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[str]], neighbors: int = 8, wrap: bool = False) -> Board:
        return cls(Shape(len(rows[0]), len(rows), neighbors, wrap), tuple(tile for row in rows for tile in row))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.shape, self.tiles))

    def rows(self) -> list[list[str]]:
        width = self.shape.width
        return [list(self.tiles[start : start + width]) for start in range(0, len(self.tiles), width)]

    def with_tiles(self, tiles: Iterable[str]) -> Board:
        return Board(self.shape, tuple(tiles))

    def without_wildcards(self) -> Board:
        return self.with_tiles(BLOCK if tile == WILDCARD else tile for tile in self.tiles)

    def rotated(self) -> Board:
        """A quarter turn clockwise."""
        turned = replace(self.shape, width=self.shape.height, height=self.shape.width)
        return Board(turned, tuple(tile for row in zip(*reversed(self.rows()), strict=True) for tile in row))

    def mirrored(self) -> Board:
        return self.with_tiles(tile for row in self.rows() for tile in reversed(row))

    def symmetries(self) -> Iterator[Board]:
        board = self
        for _ in range(4):
            yield board
            yield board.mirrored()
            board = board.rotated()
