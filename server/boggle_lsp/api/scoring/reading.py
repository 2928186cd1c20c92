"""Reads one string of `boards`, with the remarks that `boggle/solve` would make on it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from boggle_lsp.api.context import Context
from boggle_lsp.api.source import SCORING_KEYS, Source, open_source
from boggle_lsp.base.json_types import JsonObject
from boggle_lsp.document import kinds
from boggle_lsp.document.board.tiles import read_tiles
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.json.boards import read_board_value
from boggle_lsp.document.json.parser import Node
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.tile import Tile


class BoardSettings(NamedTuple):
    """The settings that decide which board a text is."""

    language: Language
    q: str
    neighbors: int
    wrap: bool


class ReadBoard(NamedTuple):
    """A board, or None if a remark is an error."""

    board: Board | None
    remarks: list[Diagnostic]


def read_board_text(text: str, place: Span, settings: BoardSettings) -> ReadBoard:
    """Reads a board in any notation. A lone square run is usual here, so it gets no remark."""
    layout = read_board_value(Node(text, place))
    rows, about_tiles = read_tiles(layout.rows, "", settings.language, settings.q)
    remarks = [
        found for found in (*layout.diagnostics, *about_tiles) if found.kind != kinds.READ_AS_SQUARE
    ]
    if any(found.is_error for found in remarks):
        return ReadBoard(None, remarks)
    return ReadBoard(Board.from_rows(rows, settings.neighbors, settings.wrap), remarks)


def open_lone_tile(tile: Tile, settings: JsonObject, context: Context) -> Source:
    """Opens a board of one tile, so that a request's settings are resolved as for any puzzle."""
    return open_source({"puzzle": [[str(tile)]], "settings": settings}, context, SCORING_KEYS)


class ForeignTiles:
    """Finds the tiles that a request's word list warns of. It asks once about each."""

    def __init__(self, settings: JsonObject, context: Context) -> None:
        self._settings = settings
        self._context = context
        self._known: dict[Tile, Sequence[Diagnostic]] = {}

    def warnings(self, board: Board, place: Span) -> Iterator[Diagnostic]:
        for tile in dict.fromkeys(board.tiles):
            if tile not in self._known:
                self._known[tile] = self._warnings_of(tile)
            yield from (replace(found, span=place) for found in self._known[tile])

    def _warnings_of(self, tile: Tile) -> list[Diagnostic]:
        if str(tile).isascii():
            return []
        source = open_lone_tile(tile, self._settings, self._context)
        return [found for found in source.diagnostics if found.kind == kinds.FOREIGN_TILE]
