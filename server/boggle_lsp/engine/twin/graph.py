"""A board as a graph of cells, one letter each, and the meter that searches run on."""

from collections.abc import Iterable, Sequence

from boggle_lsp.engine.board import Path, Shape
from boggle_lsp.engine.budget import Cancel, SearchExhausted

WILD = -1
NO_LETTER = 0xFFFF
SLOWNESS = 30  # a step in Python is charged as this many in the kernel, so that budgets take similar times

Face = tuple[int, ...]


class Graph:
    """Cell n is the first letter of tile n. A tile's later letters are further cells, chained to it."""

    def __init__(self, shape: Shape, faces: Sequence[Face], shown: Sequence[int]) -> None:
        self.shape, self.faces, self.tiles = shape, faces, len(shown)
        self.letter = [faces[face][0] if faces[face] else NO_LETTER for face in shown]
        self.moves = [shape.near(tile) for tile in range(self.tiles)]
        self.ends_tile = [True] * self.tiles
        for tile, face in enumerate(shown):
            cell = tile
            for letter in faces[face][1:]:
                self.letter.append(letter)
                self.moves.append(self.moves[cell])
                self.ends_tile.append(True)
                self.moves[cell], self.ends_tile[cell] = (len(self.letter) - 1,), False
                cell = len(self.letter) - 1

    def tiles_of(self, cells: Iterable[int]) -> Path:
        return tuple(cell for cell in cells if cell < self.tiles)


class Meter:
    def __init__(self, budget: int, cancel: Cancel) -> None:
        self.left, self.cancel = budget, cancel

    def spend(self, steps: int) -> None:
        self.cancel.check()
        self.left -= steps * SLOWNESS
        if self.left < 0:
            raise SearchExhausted
