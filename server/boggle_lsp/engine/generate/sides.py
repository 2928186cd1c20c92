"""How far each tile is from the sides of a board, which bounds where a spangram can go."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from boggle_lsp.engine.model.board import Board

FAR = 1 << 20  # the distance to a side that blocks cut off


class _Opposites(NamedTuple):
    """Two opposite sides, each as every tile's number of steps from it."""

    one: list[int]
    other: list[int]
    apart: int


class Sides:
    """The distances on one board. Paths are taken to bend, so they are lower bounds."""

    def __init__(self, board: Board) -> None:
        self._board = board

    @property
    def shortest_span(self) -> int:
        """The fewest tiles of a path that touches two opposite sides."""
        return 1 + min(pair.apart for pair in self._pairs)

    def tiles_lacking(self, path: Sequence[int]) -> int:
        """Returns how many tiles must follow a path at least, before it touches opposite sides."""
        return min(_steps_to_span(pair, path) for pair in self._pairs)

    @cached_property
    def _pairs(self) -> list[_Opposites]:
        width, size = self._board.topology.width, self._board.topology.size
        rows = (range(width), range(size - width, size))
        columns = (range(0, size, width), range(width - 1, size, width))
        pairs = []
        for one, other in (rows, columns):
            from_one = self._steps_from(one)
            apart = min(from_one[index] for index in other)
            pairs.append(_Opposites(from_one, self._steps_from(other), apart))
        return pairs

    def _steps_from(self, side: Sequence[int]) -> list[int]:
        tiles = self._board.tiles
        steps = [FAR] * len(tiles)
        reached = [index for index in side if not tiles[index].is_block]
        for index in reached:
            steps[index] = 0
        for index in reached:
            for other in self._board.topology.neighbors_of(index):
                if steps[other] == FAR and not tiles[other].is_block:
                    steps[other] = steps[index] + 1
                    reached.append(other)
        return steps


def _steps_to_span(pair: _Opposites, path: Sequence[int]) -> int:
    untouched = [side for side in (pair.one, pair.other) if all(side[index] for index in path)]
    to_nearest = min((side[path[-1]] for side in untouched), default=0)
    return to_nearest + pair.apart if len(untouched) == 2 else to_nearest
