"""Writes a board in the canonical notation."""

from boggle_lsp.base.columns import aligned
from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.board.reader import read_board
from boggle_lsp.document.board.tiles import write_tile
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language


def board_lines(board: Board, language: Language) -> list[str]:
    """Writes aligned rows for the text form, under a size line if they could be misread."""
    rows = _written_rows(board, language)
    lines = aligned(rows)
    read_back = read_board([Line.whole(line) for line in lines])
    is_same = [[tile.text for tile in row.tiles] for row in read_back.grid.rows] == rows
    if is_same and not read_back.diagnostics:
        return lines
    return [f"{board.topology.height}x{board.topology.width}", *lines]


def board_value(board: Board, language: Language) -> list[str] | list[list[str]]:
    """Writes rows for JSON. One column is lists, since a lone `Th` would be read as two tiles."""
    rows = _written_rows(board, language)
    return rows if board.topology.width == 1 else aligned(rows)


def _written_rows(board: Board, language: Language) -> list[list[str]]:
    written = {tile: write_tile(tile, language) for tile in set(board.tiles)}
    return [[written[tile] for tile in row] for row in board.rows()]
