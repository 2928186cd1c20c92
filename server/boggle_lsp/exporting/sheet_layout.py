"""The sizes on a printed sheet, in millimetres. They fit both A4 and Letter.

The browser has the last word: it shrinks a board to make room for the text above and below it.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from boggle_lsp.engine.model.topology import Topology
from boggle_lsp.exporting import geometry
from boggle_lsp.exporting.board import text_width

PAGE_WIDTH = 178
PAGE_HEIGHT = 249
LINE_HEIGHT = 9  # of a line to write on
SMALLEST_TILE = 3.5  # below this, a board is hard to read

_LARGEST_TILE = 26
_SQUEEZED_TILE = 4  # a long bank runs on to a second page before tiles get smaller
_TALLEST_BOARD = 170
_USUAL_BOARD = 108  # a height that leaves room to write
_USUAL_TILE = 18  # a board grows past the usual height before its tiles get smaller
_HEADING_HEIGHT = 54  # the name line, the title, the clue and the instructions, as a rule
_MOST_COLUMNS = 4
_MOST_BANK_COLUMNS = 7
_LETTER_WIDTH = 4.5  # in a child's handwriting
_POINT = 25.4 / 72


class BoardSize(NamedTuple):
    """The room for a board."""

    width: float
    height: float
    least_height: float


class Columns(NamedTuple):
    """How a list of words is set."""

    across: int
    font_size: int  # in points


class Lines(NamedTuple):
    """The lines to write on."""

    total: int
    columns: int


def tile_size(topology: Topology) -> float:
    """Returns the side of a tile, where the board has all the room that it wants."""
    wanted = min(_LARGEST_TILE, max(_USUAL_BOARD / topology.height, _USUAL_TILE))
    return min(wanted, PAGE_WIDTH / topology.width, _TALLEST_BOARD / topology.height)


def board_size(topology: Topology) -> BoardSize:
    tile = tile_size(topology)
    least_tile = min(tile, max(0.6 * tile, _SQUEEZED_TILE))
    width, height = _outline(topology, tile)
    return BoardSize(width, height, min(height, round(least_tile * topology.height, 1)))


def key_width(topology: Topology, *, has_paths: bool) -> float:
    """Returns the width of a board in the answer key, where it is smaller."""
    longest_side = max(topology.width, topology.height)
    tile = max(min(12, 120 / longest_side), 5) if has_paths else min(9, 60 / longest_side)
    return _outline(topology, min(max(tile, SMALLEST_TILE), tile_size(topology)))[0]


def _outline(topology: Topology, tile: float) -> tuple[float, float]:
    width, height = geometry.extent(topology)
    scale = min(tile / geometry.CELL, PAGE_WIDTH / width)
    return round(width * scale, 1), round(height * scale, 1)


def bank_columns(words: Sequence[str]) -> Columns:
    """Sets a bank in smaller type and more columns as it grows, with room for its longest word."""
    font_size = 12 if len(words) <= 30 else 10 if len(words) <= 60 else 8
    widest = (max(map(text_width, words), default=0) + 2.2) * font_size * _POINT
    wanted = max(_MOST_COLUMNS, min(math.ceil(len(words) / 7), _MOST_BANK_COLUMNS))
    count = max(1, min(wanted, int(PAGE_WIDTH / widest), len(words)))
    rows = math.ceil(len(words) / count)
    return Columns(math.ceil(len(words) / rows), font_size)


def lines_for_theme(words: Sequence[str]) -> Lines:
    """Returns a line for each word."""
    widest = max(map(len, words), default=1) * _LETTER_WIDTH
    return Lines(len(words), max(1, min(3, int(PAGE_WIDTH / widest), len(words))))


def lines_for_any(topology: Topology, word_count: int) -> Lines:
    """Returns the whole rows of lines that fit below a board, but no more than its words need."""
    room = PAGE_HEIGHT - _HEADING_HEIGHT - board_size(topology).height
    rows = max(int(room / LINE_HEIGHT) - 1, 4)
    if word_count:
        rows = min(rows, math.ceil(word_count / _MOST_COLUMNS))
    return Lines(rows * _MOST_COLUMNS, _MOST_COLUMNS)
