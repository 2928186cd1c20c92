"""The sizes of blank boards, and which of them suit a set of dice or a number of letters."""

import math
from dataclasses import replace
from typing import NamedTuple

from boggle_lsp.document.settings import Settings
from boggle_lsp.document.syntax import PuzzleSyntax
from boggle_lsp.engine.filling.dice import DICE_SETS
from boggle_lsp.engine.model.board import Board, shared_topology
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.model.tile import WILDCARD
from boggle_lsp.engine.model.topology import MAX_SIDE

DEFAULT_SIDE = 4

_EMPTIEST = 1.6  # times the wanted tiles; past that, a long word gets an oblong and not a square


class Size(NamedTuple):
    """The shape of a board. `str()` gives a form such as 8x6."""

    rows: int
    columns: int

    @classmethod
    def of(cls, board: Board) -> "Size":
        return cls(board.topology.height, board.topology.width)

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"

    @property
    def area(self) -> int:
        return self.rows * self.columns

    @property
    def is_narrow(self) -> bool:
        return self.rows > 2 * self.columns

    def blank_rows(self) -> list[list[str]]:
        """Returns a board of open tiles, for the JSON model."""
        return [[str(WILDCARD)] * self.columns] * self.rows

    def blank_like(self, board: Board) -> Board:
        """Returns a board of open tiles, on which paths run as they do on `board`."""
        topology = shared_topology(
            self.columns, self.rows, board.topology.neighbors, board.topology.wrap
        )
        return Board(topology, (WILDCARD,) * topology.size, straight=board.straight)


TILED_SIZE = Size(8, 6)  # as in Strands


def sizes_itself(settings: Settings) -> bool:
    """Whether a puzzle is of a kind whose board follows from its words."""
    return (
        bool(settings.straight or settings.tiling or settings.message) or settings.shape != "none"
    )


def square_side(dice: object) -> int | None:
    """Returns the side of the square that a named set or a list of dice fills, if it fills one."""
    listed = DICE_SETS.get(dice) if isinstance(dice, str) else dice
    count = len(listed) if isinstance(listed, list | tuple) else 0
    side = math.isqrt(count)
    return side if count and side * side == count else None


def usual_size(dice: object = None) -> Size:
    """Returns the size of a board that nothing else decides: that of the dice, or else 4x4."""
    side = square_side(dice) or DEFAULT_SIDE
    return Size(side, side)


def size_of_grids(syntax: PuzzleSyntax) -> Size | None:
    """Returns the size that a puzzle's grid of values or multipliers asks of a new board."""
    grids = (grid for grid in syntax.premium_grids.values() if grid.rows and grid.rows[0].tiles)
    return next((Size(len(grid.rows), len(grid.rows[0].tiles)) for grid in grids), None)


def rectangles(tile_count: int) -> list[Size]:
    """Returns the upright boards with exactly this many tiles, the squarest first."""
    return [
        Size(tile_count // columns, columns)
        for columns in range(math.isqrt(tile_count), 0, -1)
        if tile_count % columns == 0 and tile_count // columns <= MAX_SIDE
    ]


def rectangles_for(tiles: float, line: int, most_side: int, *, any_shape: bool) -> list[Size]:
    """Returns the boards with so many tiles or more, and a line so long, the smallest first.

    They are squares, unless the line is long or `any_shape` allows those that are nearly square.
    The last is the square of `most_side`.
    """
    sizes: list[Size] = []
    for longer in range(max(line, 2), most_side + 1):
        if any_shape:
            shortest = math.ceil(longer / (2.5 if longer == line else 1.4))
        else:
            narrowed = max(math.ceil(longer / 1.5), int(_EMPTIEST * tiles / longer))
            shortest = min(narrowed, longer) if longer == line else longer
        for shorter in range(max(shortest, math.ceil(tiles / longer)), longer + 1):
            sizes += dict.fromkeys([Size(shorter, longer), Size(longer, shorter)])
    # Of two with about as many tiles, the squarer comes first.
    sizes.sort(
        key=lambda size: size.area + abs(size.rows - size.columns) * math.sqrt(size.area) / 8
    )
    return sizes or [Size(most_side, most_side)]


def reopened(board: Board, scoring: Scoring) -> Board:
    """Opens a board's tiles for a refill, but for its blocks and those that no fill could make.

    These are the special tiles, and those of several letters that have a value of their own.
    Other values stay on their squares, unless they only repeat what every letter is worth.
    """
    tiles, premiums = list(board.emptied().tiles), list(board.premiums)
    usual = {}  # the value of each letter that is opened, by its square
    for index, tile in enumerate(board.tiles):
        worth = sum(map(scoring.letter_value, tile.letters))
        has_own_value = board.premium(index).value not in (None, worth)
        if tile.is_special or (tile.length > 1 and has_own_value):
            tiles[index] = tile
        elif tile.letters:
            usual[index] = worth
    if scoring.letter_values and all(board.premium(at).value == usual[at] for at in usual):
        for index in usual:
            premiums[index] = premiums[index]._replace(value=None)
    return replace(board, tiles=tuple(tiles), premiums=tuple(premiums))
