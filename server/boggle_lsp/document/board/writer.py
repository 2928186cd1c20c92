"""Writes a board in the canonical notation."""

from boggle_lsp.base.wording import aligned
from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.board.plain_grids import is_plain_once_aligned
from boggle_lsp.document.board.reader import read_board
from boggle_lsp.document.board.rectangle import rows_with_gaps
from boggle_lsp.document.board.tiles import write_tile
from boggle_lsp.document.syntax import written_rows
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language


def board_lines(board: Board, language: Language) -> list[str]:
    """Writes aligned rows for the text form, under a size line if they could be misread."""
    rows = written_tiles(board, language)
    lines = aligned(rows)
    if is_plain_once_aligned(rows):
        return lines
    read_back = read_board(_as_lines(lines, board))
    if written_rows(read_back.grid.rows) == rows and not read_back.diagnostics:
        return lines
    return [f"{board.topology.height}x{board.topology.width}", *lines]


def board_value(board: Board, language: Language) -> list[str] | list[list[str]]:
    """Writes rows for JSON: strings, or lists of tiles where strings could be misread."""
    rows = written_tiles(board, language)
    if board.topology.width == 1:  # a lone `Th` would be read as two tiles
        return rows
    lines = aligned(rows)
    has_only_plain_tiles = all(map(str.isascii, lines))
    is_clear = has_only_plain_tiles or not rows_with_gaps(_as_lines(lines, board)).diagnostics
    return lines if is_clear else rows


def _as_lines(lines: list[str], board: Board) -> list[Line]:
    return [Line.whole(line, special_tiles=board.has_special_tiles) for line in lines]


def written_tiles(board: Board, language: Language) -> list[list[str]]:
    """Writes each tile as the canonical notation has it, row by row."""
    return [[write_tile(tile, language) for tile in row] for row in board.rows()]
