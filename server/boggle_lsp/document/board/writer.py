"""Writes a board in the canonical notation."""

from boggle_lsp.base.columns import aligned
from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.board.reader import read_board
from boggle_lsp.document.board.rectangle import rows_with_gaps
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
    """Writes rows for JSON: strings, or lists of tiles where strings could be misread."""
    rows = _written_rows(board, language)
    if board.topology.width == 1:  # a lone `Th` would be read as two tiles
        return rows
    lines = aligned(rows)
    has_only_plain_tiles = all(map(str.isascii, lines))
    is_clear = has_only_plain_tiles or not rows_with_gaps([*map(Line.whole, lines)]).diagnostics
    return lines if is_clear else rows


def _written_rows(board: Board, language: Language) -> list[list[str]]:
    written = {tile: write_tile(tile, language) for tile in set(board.tiles)}
    return [[written[tile] for tile in row] for row in board.rows()]
