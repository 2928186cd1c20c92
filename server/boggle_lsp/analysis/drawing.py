"""Draws boards and paths in monospaced text."""

from collections.abc import Sequence

from boggle_lsp.base.columns import aligned
from boggle_lsp.document.board.tiles import display_tile
from boggle_lsp.engine.model.board import Board

_LARGEST_WHOLE = 16  # rows or columns; a larger board is cut down to the path's surroundings
_MARGIN = 2


def numbered_cells(board: Board, path: Sequence[int] = ()) -> list[list[str]]:
    """Returns the board's rows, where each tile of the path has its step after it."""
    topology = board.topology
    cells = [display_tile(tile) for tile in board.tiles]
    for step, index in enumerate(path, 1):
        cells[index] += str(step)
    positions = [topology.position(index) for index in path]
    rows = _window([position.row for position in positions], topology.height)
    columns = _window([position.column for position in positions], topology.width)
    return [[cells[row * topology.width + column] for column in columns] for row in rows]


def _window(used: Sequence[int], size: int) -> range:
    if size <= _LARGEST_WHOLE or not used:
        return range(size)
    return range(max(min(used) - _MARGIN, 0), min(max(used) + _MARGIN + 1, size))


def draw_path(board: Board, path: Sequence[int]) -> list[str]:
    """Returns the lines of a board with a path numbered on it."""
    return aligned(numbered_cells(board, path), "  ")


def route(board: Board, path: Sequence[int]) -> str:
    """Writes a path such as `C (1,1) → A (1,2)`, with rows and columns counted from 1."""
    steps = []
    for index in path:
        row, column = board.topology.position(index)
        steps.append(f"{board.tiles[index]} ({row + 1},{column + 1})")
    return " → ".join(steps)
