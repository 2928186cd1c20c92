"""Completion in the grids of values and multipliers, for both forms."""

from boggle_lsp.analysis.features.completion.offers import Offer
from boggle_lsp.document.premiums import EMPTY_CELL
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import GridKind
from boggle_lsp.engine.model.board import Board

BLANK_GRID = "blank grid"
ABOUT_BLANK_GRID = "A dot for each tile of the board"

_MULTIPLIERS = {
    "DL": "Double letter",
    "TL": "Triple letter",
    "DW": "Double word",
    "TW": "Triple word",
}


def cell_offers(kind: GridKind, text: str, offset: int) -> list[Offer]:
    """Offers the multipliers. A whole one gets none, so that Enter after it starts a new row."""
    before = text[max(offset - 2, 0) : offset].rjust(2)
    typed = before[1] if before[1].isalnum() else ""
    is_whole = (typed and before[0].isalnum()) or text[offset : offset + 1].isalnum()
    if kind != "multipliers" or is_whole or before[1] == EMPTY_CELL:
        return []
    span = Span(offset - len(typed), offset)
    gap = " " if before[1] == ":" else ""
    return [
        Offer("value", label, gap + label, span, about)
        for label, about in _MULTIPLIERS.items()
        if label.startswith(typed.upper())
    ]


def blank_rows(board: Board) -> list[str]:
    """Returns a grid of the board's shape that changes no tile, with room for two characters."""
    return ["  ".join(EMPTY_CELL * board.topology.width)] * board.topology.height
