"""Where tiles and paths lie in the drawing of a board."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.topology import Direction, Topology

CELL = 100  # the side of a tile's square; the first square's corner is at (0, 0)
MARGIN = 8  # around the squares


class Point(NamedTuple):
    """A place in the drawing."""

    x: float
    y: float

    def moved(self, direction: Direction, cells: float) -> "Point":
        distance = cells * CELL
        return Point(self.x + direction.across * distance, self.y + direction.down * distance)


class Stroke(NamedTuple):
    """A straight piece of a path."""

    start: Point
    end: Point

    @property
    def length(self) -> float:
        return round(math.dist(self.start, self.end), 1)

    @property
    def degrees(self) -> int:
        """Its angle, clockwise from the east."""
        return round(math.degrees(math.atan2(self.end.y - self.start.y, self.end.x - self.start.x)))


def extent(topology: Topology) -> tuple[int, int]:
    """Returns the width and the height of a board's drawing."""
    return topology.width * CELL + 2 * MARGIN, topology.height * CELL + 2 * MARGIN


def centre(topology: Topology, index: int) -> Point:
    row, column = topology.position(index)
    return Point(column * CELL + CELL // 2, row * CELL + CELL // 2)


def steps(board: Board, path: Sequence[int]) -> list[Stroke]:
    """Returns a stroke for each step. One that wraps has two: off one edge, and in at the other."""
    strokes = []
    for source, target in pairwise(path):
        start = centre(board.topology, source)
        end = centre(board.topology, target)
        direction = direction_of(board, source, target)
        strokes.append(Stroke(start, start.moved(direction, 1)))
        if strokes[-1].end != end:
            strokes.append(Stroke(end.moved(direction, -1), end))
    return strokes


def lines(board: Board, path: Sequence[int]) -> list[Stroke]:
    """Returns a straight path as one stroke, or as one for each part between the edges."""
    joined: list[Stroke] = []
    for step in steps(board, path):
        if joined and joined[-1].end == step.start:
            joined[-1] = Stroke(joined[-1].start, step.end)
        else:
            joined.append(step)
    only_tile = centre(board.topology, path[0])
    return joined or [Stroke(only_tile, only_tile)]


def direction_of(board: Board, source: int, target: int) -> Direction:
    """Returns the direction of a step. Where a narrow board has several, it avoids wrapping."""
    topology = board.topology
    leading_there = [
        direction
        for direction in board.path_rule.directions_of(())
        if topology.toward(source, [direction]) == [target]
    ]
    start = centre(topology, source)
    end = centre(topology, target)
    return min(leading_there, key=lambda direction: math.dist(start.moved(direction, 1), end))
