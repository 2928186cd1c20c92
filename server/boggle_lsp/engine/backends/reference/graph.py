"""A board as a graph of cells, one letter each, and the meter that searches run on."""

from collections.abc import Iterable

from boggle_lsp.engine.backends.encoded import EncodedBoard
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.path_rule import TilePath

NO_LETTER = 0xFFFF  # the letter of a block
SLOWNESS = 30  # a step here is charged as this many in the kernel, so budgets take similar times

CellPath = tuple[int, ...]
CodedWord = tuple[int, ...]


class Graph:
    """The cells of a board, and the moves between them.

    Cell n is the first letter of tile n. A tile's later letters are further cells, chained to it,
    so the searches need no special case for Qu.
    """

    def __init__(self, board: EncodedBoard) -> None:
        spellings = [board.faces[face].spellings for face in board.shown]
        faces = [each[0] if each else () for each in spellings]
        self.tile_count = len(faces)
        self.letter = [face[0] if face else NO_LETTER for face in faces]
        self.moves = [board.adjacency.neighbors_of(tile) for tile in range(self.tile_count)]
        self.ends_tile = [True] * self.tile_count
        for tile, face in enumerate(faces):
            cell = tile
            for letter in face[1:]:
                cell = self._chain(cell, letter)

    def _chain(self, cell: int, letter: int) -> int:
        """Adds a cell after `cell`, which takes over its moves, and returns it."""
        added = len(self.letter)
        self.letter.append(letter)
        self.moves.append(self.moves[cell])
        self.ends_tile.append(True)
        self.moves[cell] = (added,)
        self.ends_tile[cell] = False
        return added

    def tiles_of(self, cells: Iterable[int]) -> TilePath:
        """Returns the tiles that a path of cells crosses."""
        return tuple(cell for cell in cells if cell < self.tile_count)


class Meter:
    """Counts down the budget of a search, and stops it when that is spent or it is cancelled."""

    def __init__(self, budget: int, cancel: Cancel) -> None:
        self.left = budget
        self.cancel = cancel

    def spend(self, steps: int) -> None:
        self.cancel.check()
        self.left -= steps * SLOWNESS
        if self.left < 0:
            raise SearchExhausted
