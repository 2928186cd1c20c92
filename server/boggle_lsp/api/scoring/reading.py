"""Reads one string of `boards`, with the remarks that `boggle/solve` would make on it."""

from dataclasses import replace
from typing import NamedTuple

from boggle_lsp.document import kinds
from boggle_lsp.document.board.tiles import read_tiles
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.json.boards import read_board_value
from boggle_lsp.document.json.parser import Node
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.topology import Direction


class BoardSettings(NamedTuple):
    """The settings that decide which board a text is."""

    language: Language
    q: str
    neighbors: int
    wrap: bool
    special_tiles: bool = False
    straight: tuple[Direction, ...] | None = None


class ReadBoard(NamedTuple):
    """A board, or None if a remark is an error."""

    board: Board | None
    remarks: list[Diagnostic]


def read_board_text(text: str, place: Span, settings: BoardSettings) -> ReadBoard:
    """Reads a board in any notation. A lone square run is usual here, so it gets no remark."""
    layout = read_board_value(Node(text, place), special_tiles=settings.special_tiles)
    rows, about_tiles = read_tiles(
        layout.rows, "", settings.language, settings.q, special_tiles=settings.special_tiles
    )
    remarks = [
        found for found in (*layout.diagnostics, *about_tiles) if found.kind != kinds.READ_AS_SQUARE
    ]
    if any(found.is_error for found in remarks):
        return ReadBoard(None, remarks)
    board = Board.from_rows(rows, settings.neighbors, settings.wrap)
    return ReadBoard(replace(board, straight=settings.straight), remarks)
