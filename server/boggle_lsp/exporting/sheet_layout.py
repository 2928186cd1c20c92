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
_SQUEEZED_LARGE_TILE = 9  # the same in large print, for letters of 20 points
_LARGE_BANK_ROW = 8.4
_LARGE_HEADING_HEIGHT = 45
_TALLEST_BOARD = 170
_USUAL_BOARD = 108  # a height that leaves room to write
_USUAL_TILE = 18  # a board grows past the usual height before its tiles get smaller
_HEADING_HEIGHT = 54  # the name line, the title, the clue and the instructions, as a rule
_MOST_BANK_COLUMNS = 7
_LETTER_WIDTH = 4.5  # in a child's handwriting
_POINT = 25.4 / 72
_TALLEST_LARGE_BOARD = 200
_LARGE_KEY_BOARD = 135
_LARGE_KEY_TILE = 16

# A shared key takes half of the page's width, and half or a third of its height if it can.
_SHARED_WIDTH = 85
# With three, two and one down a page: the height for its board and its list, and its least tile.
_SHARED_SIZES = ((63, 3.4), (103, 2.6), (215, 3))
_LARGEST_SHARED_TILE = 7
_SHARED_LINE_HEIGHT = 3.2
_SHARED_LINE_LENGTH = 25  # in characters


def tile_size(topology: Topology, *, is_large: bool = False) -> float:
    """Returns the side of a tile, where the board has all the room that it wants."""
    usual = min(max(_USUAL_BOARD / topology.height, _USUAL_TILE), _TALLEST_BOARD / topology.height)
    wanted = _TALLEST_LARGE_BOARD / topology.height if is_large else usual
    return min(wanted, _LARGEST_TILE, PAGE_WIDTH / topology.width)


def board_size(
    topology: Topology, bank: Sequence[str], *, is_large: bool
) -> tuple[float, float, float]:
    """Returns the width and the height of a board, and the least height that it may shrink to."""
    tile = tile_size(topology, is_large=is_large)
    squeezed = _SQUEEZED_LARGE_TILE if is_large else _SQUEEZED_TILE
    width, height = _outline(topology, tile)
    least = min(height, round(min(tile, max(0.4 * tile, squeezed)) * topology.height, 1))
    if is_large and bank:
        rows = math.ceil(len(bank) / bank_type(bank, is_large=True)[0])
        if _LARGE_HEADING_HEIGHT + least + rows * _LARGE_BANK_ROW > PAGE_HEIGHT:
            least = min(height, PAGE_HEIGHT - _HEADING_HEIGHT - LINE_HEIGHT)  # the bank follows
    return width, height, least


def key_width(topology: Topology, *, has_paths: bool, is_large: bool) -> float:
    """Returns the width of a board in the answer key, where it is smaller."""
    longest_side = max(topology.width, topology.height)
    tile = max(min(12, 120 / longest_side), 4) if has_paths else min(9, 60 / longest_side)
    if is_large:
        tile = max(tile, min(_LARGE_KEY_TILE, _LARGE_KEY_BOARD / longest_side))
    return _outline(topology, min(max(tile, SMALLEST_TILE), tile_size(topology)))[0]


def shared_key_width(topology: Topology, entries: Sequence[str], headings: int) -> float | None:
    """Returns the width of a board in the smallest shared key that is legible, if any is.

    Its list has `entries` in two columns, under the first heading and so many more.
    """
    lines = sum(1 + len(entry) // _SHARED_LINE_LENGTH for entry in entries)
    for height, least_tile in _SHARED_SIZES:
        room = height - (math.ceil(lines / 2) + 2 * headings) * _SHARED_LINE_HEIGHT
        tile = min(_SHARED_WIDTH / topology.width, room / topology.height, _LARGEST_SHARED_TILE)
        if tile >= least_tile:
            return round(tile * topology.width, 1)
    return None


def _outline(topology: Topology, tile: float) -> tuple[float, float]:
    width, height = extent(topology)
    scale = min(tile / CELL, PAGE_WIDTH / width)
    return round(width * scale, 1), round(height * scale, 1)


def bank_type(words: Sequence[str], *, is_large: bool) -> tuple[int, int]:
    """Returns a bank's number of columns and its font size in points. Its longest word fits."""
    font_size = 16 if is_large else 12 if len(words) <= 30 else 10 if len(words) <= 60 else 8
    widest = (max(map(text_width, words), default=0) + 2.2) * font_size * _POINT
    wanted = max(USUAL_COLUMNS, min(math.ceil(len(words) / 7), _MOST_BANK_COLUMNS))
    count = max(1, min(wanted, int(PAGE_WIDTH / widest), len(words)))
    rows = math.ceil(len(words) / count)
    return math.ceil(len(words) / rows), font_size


def clue_type(clues: Sequence[str], *, is_large: bool) -> tuple[int, int, bool]:
    """Returns the clues' number of columns, their font size, and whether lines fit beside them."""
    mean = sum(map(len, clues)) / len(clues)
    bulk = len(clues) * max(mean, 30)  # in characters; a short clue takes a line too
    is_crowded = bulk > 800
    is_narrow = len(clues) > 12 and mean <= (20 if is_large else 45)
    has_lines = bulk <= (360 if is_large else 1200)
    return 2 if is_narrow else 1, 16 if is_large else 9 if is_crowded else 11, has_lines


def theme_columns(words: Sequence[str]) -> int:
    """Returns how many lines stand side by side, where each theme word has one."""
    widest = max(map(len, words), default=1) * _LETTER_WIDTH
    most = 3 if len(words) <= 15 else USUAL_COLUMNS
    return max(1, min(most, int(PAGE_WIDTH / widest), len(words)))


def line_count(topology: Topology, word_count: int) -> int:
    """Counts the lines that fit below a board, in whole rows, but no more than its words need."""
    _, board_height = _outline(topology, tile_size(topology))
    room = PAGE_HEIGHT - _HEADING_HEIGHT - board_height
    rows = max(int(room / LINE_HEIGHT) - 1, 4)
    if word_count:
        rows = min(rows, math.ceil(word_count / USUAL_COLUMNS))
    return rows * USUAL_COLUMNS
