"""What the reference searches share: a board as a graph of cells, a meter, and points."""

from collections.abc import Iterable
from typing import NamedTuple

from boggle_lsp.engine.backends.encoded import NO_VALUE, EncodedBoard, EncodedScoring
from boggle_lsp.engine.budget import MOST_POINTS, Cancel, SearchExhausted, TooManyPoints
from boggle_lsp.engine.model.topology import TilePath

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


class Gain(NamedTuple):
    """What some tiles of a path give."""

    tile_sum: int = 0
    word_multiplier: int = 1

    def with_tile(self, board: EncodedBoard, tile: int, value: int) -> "Gain":
        """Adds a tile whose letters are worth `value`."""
        premiums = board.squares.premiums
        own, for_letter, for_word = (
            premiums[3 * tile : 3 * tile + 3] if premiums else (NO_VALUE, 1, 1)
        )
        worth = (value if own == NO_VALUE else own) * for_letter
        return Gain(self.tile_sum + worth, self.word_multiplier * for_word)


def follows_path(scoring: EncodedScoring, board: EncodedBoard) -> bool:
    """Whether the tiles count towards a word's points. Otherwise only its length does."""
    has_own_values = any(value != NO_VALUE for value in (board.squares.premiums or ())[::3])
    return scoring.has_factor and (scoring.has_letter_values or has_own_values)


def points_for(scoring: EncodedScoring, gain: Gain, length: int) -> int:
    """Returns the points of a word, or else some number above `MOST_POINTS`."""
    start = min(3 * length, len(scoring.factors)) - 3
    whole, numerator, denominator = scoring.factors[start : start + 3]
    product = gain.tile_sum * gain.word_multiplier
    if numerator and product > MOST_POINTS:
        return product
    return product * whole + product * numerator // denominator + scoring.by_length[length]


def checked_sum(points: Iterable[int]) -> int:
    """Adds up points, or raises `TooManyPoints`."""
    if (total := sum(points)) > MOST_POINTS:
        raise TooManyPoints
    return total
