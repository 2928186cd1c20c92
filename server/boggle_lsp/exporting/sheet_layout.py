"""The sizes on a printed sheet, in millimetres. They fit both A4 and Letter.

The browser has the last word: it shrinks a board to make room for the text above and below it.
"""

import math
from collections.abc import Sequence

from boggle_lsp.engine.model.topology import Topology
from boggle_lsp.exporting.board import CELL, extent, text_width

PAGE_WIDTH = 178
PAGE_HEIGHT = 249
LINE_HEIGHT = 9  # of a line to write on
USUAL_COLUMNS = 4  # of a bank, or of lines to write on
SMALLEST_TILE = 3.5  # below this, a board is hard to read

_LARGEST_TILE = 26
_SQUEEZED_TILE = 4  # a long bank runs on to a second page before tiles get smaller
_TALLEST_BOARD = 170
_USUAL_BOARD = 108  # a height that leaves room to write
_USUAL_TILE = 18  # a board grows past the usual height before its tiles get smaller
_HEADING_HEIGHT = 54  # the name line, the title, the clue and the instructions, as a rule
_MOST_BANK_COLUMNS = 7
_LETTER_WIDTH = 4.5  # in a child's handwriting
_POINT = 25.4 / 72


def tile_size(topology: Topology) -> float:
    """Returns the side of a tile, where the board has all the room that it wants."""
    wanted = min(_LARGEST_TILE, max(_USUAL_BOARD / topology.height, _USUAL_TILE))
    return min(wanted, PAGE_WIDTH / topology.width, _TALLEST_BOARD / topology.height)


def board_size(topology: Topology) -> tuple[float, float, float]:
    """Returns the width and the height of a board, and the least height that it may shrink to."""
    tile = tile_size(topology)
    least_tile = min(tile, max(0.6 * tile, _SQUEEZED_TILE))
    width, height = _outline(topology, tile)
    return width, height, min(height, round(least_tile * topology.height, 1))


def key_width(topology: Topology, *, has_paths: bool) -> float:
    """Returns the width of a board in the answer key, where it is smaller."""
    longest_side = max(topology.width, topology.height)
    tile = max(min(12, 120 / longest_side), 5) if has_paths else min(9, 60 / longest_side)
    return _outline(topology, min(max(tile, SMALLEST_TILE), tile_size(topology)))[0]


def _outline(topology: Topology, tile: float) -> tuple[float, float]:
    width, height = extent(topology)
    scale = min(tile / CELL, PAGE_WIDTH / width)
    return round(width * scale, 1), round(height * scale, 1)


def bank_type(words: Sequence[str]) -> tuple[int, int]:
    """Returns a bank's number of columns and its font size in points. Its longest word fits."""
    font_size = 12 if len(words) <= 30 else 10 if len(words) <= 60 else 8
    widest = (max(map(text_width, words), default=0) + 2.2) * font_size * _POINT
    wanted = max(USUAL_COLUMNS, min(math.ceil(len(words) / 7), _MOST_BANK_COLUMNS))
    count = max(1, min(wanted, int(PAGE_WIDTH / widest), len(words)))
    rows = math.ceil(len(words) / count)
    return math.ceil(len(words) / rows), font_size


def theme_columns(words: Sequence[str]) -> int:
    """Returns how many lines stand side by side, where each theme word has one."""
    widest = max(map(len, words), default=1) * _LETTER_WIDTH
    return max(1, min(3, int(PAGE_WIDTH / widest), len(words)))


def line_count(topology: Topology, word_count: int) -> int:
    """Counts the lines that fit below a board, in whole rows, but no more than its words need."""
    _, board_height = _outline(topology, tile_size(topology))
    room = PAGE_HEIGHT - _HEADING_HEIGHT - board_height
    rows = max(int(room / LINE_HEIGHT) - 1, 4)
    if word_count:
        rows = min(rows, math.ceil(word_count / USUAL_COLUMNS))
    return rows * USUAL_COLUMNS
