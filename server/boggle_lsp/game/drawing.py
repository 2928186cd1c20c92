"""Draws boards and paths in monospaced text."""

from collections.abc import Sequence

from boggle_lsp.base.wording import aligned, display_width, first_few, padded
from boggle_lsp.document.board.tiles import display_tile
from boggle_lsp.document.premiums import written_cells
from boggle_lsp.document.syntax import GridKind
from boggle_lsp.engine.model.board import Board

BETWEEN_GRIDS = "  │  "

_LARGEST_WHOLE = 16  # rows or columns; a larger board is cut down to the path's surroundings
_MARGIN = 2
_MOST_TILES_NAMED = 8


def _near_path(board: Board, path: Sequence[int], grid: list[list[str]]) -> list[list[str]]:
    """Takes a grid of the board's shape, and returns the part that is drawn."""
    positions = [board.topology.position(index) for index in path]
    rows = _lines_shown([position.row for position in positions], board.topology.height)
    columns = _lines_shown([position.column for position in positions], board.topology.width)
    return [row[columns] for row in grid[rows]]


def _lines_shown(used: Sequence[int], size: int) -> slice:
    if size <= _LARGEST_WHOLE or not used:
        return slice(size)
    return slice(max(min(used) - _MARGIN, 0), max(used) + _MARGIN + 1)


def numbered_cells(board: Board, path: Sequence[int] = ()) -> list[list[str]]:
    """Returns the board's rows, where each tile of the path has its step after it."""
    cells = [[display_tile(tile) for tile in row] for row in board.rows()]
    for step, index in enumerate(path, 1):
        row, column = board.topology.position(index)
        cells[row][column] += str(step)
    return _near_path(board, path, cells)


def premiums_beside(board: Board, path: Sequence[int] = ()) -> list[str]:
    """Returns the grids of multipliers and of values, to stand beside `numbered_cells`.

    The list is empty for a board that has neither.
    """
    has_grid: dict[GridKind, bool] = {
        "multipliers": any(premium.label for premium in board.premiums),
        "values": board.has_own_values,
    }
    grids = [written_cells(kind, board) for kind, is_there in has_grid.items() if is_there]
    return _side_by_side([aligned(_near_path(board, path, grid)) for grid in grids])


def _side_by_side(grids: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(display_width, grid)) for grid in grids]
    lines = zip(*grids, strict=True)
    return [BETWEEN_GRIDS.join(map(padded, parts, widths)).rstrip() for parts in lines]


def draw_path(board: Board, path: Sequence[int]) -> list[str]:
    """Returns the lines of a board with a path numbered on it, and any premiums beside it."""
    tiles = aligned(numbered_cells(board, path), "  ")
    premiums = premiums_beside(board, path)
    return _side_by_side([tiles, premiums]) if premiums else tiles


def coordinates(board: Board, index: int) -> str:
    """Writes a tile's place such as `(1,1)`, with its row and its column counted from 1."""
    row, column = board.topology.position(index)
    return f"({row + 1},{column + 1})"


def tile_name(board: Board, index: int) -> str:
    """Writes a tile such as `C (1,1)`."""
    return f"{board.tiles[index]} {coordinates(board, index)}"


def tile_names(board: Board, indices: Sequence[int]) -> str:
    """Lists one tile or more as a sentence does. Of many, it names only the first few."""
    names = (tile_name(board, index) for index in indices)
    return first_few(names, len(indices), _MOST_TILES_NAMED)


def route(board: Board, path: Sequence[int]) -> str:
    """Writes a path such as `C (1,1) → A (1,2)`."""
    return " → ".join(tile_name(board, index) for index in path)
