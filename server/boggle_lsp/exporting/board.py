"""Draws boards as SVG: for the sheet, for the page, and as a picture that stands alone.

The drawing carries its own colours, in black and white, as attributes that any viewer knows.
The page to play changes them with its styles.
"""

import math
import re
from itertools import pairwise
from typing import NamedTuple
from unicodedata import category

from boggle_lsp.base.wording import clip, display_width
from boggle_lsp.document.board.tiles import display_tile
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import Direction, TilePath, Topology, WordPaths
from boggle_lsp.exporting.environment import render_template
from boggle_lsp.exporting.outline import outlines
from boggle_lsp.game.answer_key import AnswerKey

CELL = 100  # the side of a tile's square; the first square's corner is at (0, 0)
_MARGIN = 8  # around the squares

_MOST_DICE = 8  # on a side; a larger board is a plain grid
_DIE_LETTER_SIZE = 56
_GRID_LETTER_SIZE = 62  # larger, as a grid's tiles are small and have no outline
# Latin, Greek and Cyrillic letters, and signs, that the usual monospaced fonts all have.
_MONOSPACED = re.compile(r"[?·A-Za-z\xc0-\u017f\u0386-\u03ce\u0400-\u045f]")
_SPACE = "\N{NO-BREAK SPACE}"  # SVG would drop or merge plain ones
_FILLER = "·"  # stands for a tile that is in no answer
_LETTERS_WIDTH = 70  # what the letters of one tile may take up
# Widths in ems, generous enough for the usual bold sans-serif fonts.
_NARROW_WIDTH = 0.38
_USUAL_WIDTH = 0.72
_WIDE_WIDTH = 1.0
_NARROW = frozenset("IJijlftr/-·'’")
_WIDE = frozenset("MWmwÆŒЖШЩЮЫМФжшщюыф")
# Pale enough that black letters stay clear on them, on paper too.
_COLOURS = ("#b9dcf5", "#c5e8bd", "#f7c9d4", "#d9cdf2", "#fbd7b0", "#b5e8e0", "#e2e2e2", "#e5e8a9")
_SPANGRAM_COLOUR = "#f7cf3d"

# The layout of a picture, where the boards of a pack have a caption each.
_GAP = 40  # between boards
_CAPTION_HEIGHT = 56
_CAPTION_SIZE = 32
_PIXELS = 0.64  # for a unit of the drawing, so that a tile has 64


class Point(NamedTuple):
    """A place in the drawing."""

    x: float
    y: float

    def moved(self, direction: Direction, cells: float) -> "Point":
        distance = cells * CELL
        return Point(self.x + direction.across * distance, self.y + direction.down * distance)


class Stroke(NamedTuple):
    """A straight piece of a path."""

    start: Point
    end: Point

    @property
    def length(self) -> float:
        return round(math.dist(self.start, self.end), 1)

    @property
    def degrees(self) -> int:
        """Its angle, clockwise from the east."""
        return round(math.degrees(math.atan2(self.end.y - self.start.y, self.end.x - self.start.x)))


def render_picture(puzzles: dict[AnswerKey, WordPaths], cancel: Cancel) -> str:
    """Returns an SVG file with the boards in rows, about as many across as down."""
    caption_height = _CAPTION_HEIGHT if len(puzzles) > 1 else 0
    columns = math.ceil(math.sqrt(len(puzzles)))
    placed = []
    x = y = right = bottom = 0  # x and y are the corner above the next board's caption
    for number, (key, paths) in enumerate(puzzles.items()):
        cancel.check()
        if number and number % columns == 0:
            x = 0
            y = bottom + _GAP
        width, height = extent(key.board.topology)
        title = key.puzzle.settings.title
        label = ": ".join(filter(None, [title, *paths]))  # for those who cannot see the picture
        tr = key.game.translator
        caption = clip(title, 80) or tr("Puzzle {number}", number=str(key.puzzle.index + 1))
        font_size = min(_CAPTION_SIZE, int(width / max(text_width(caption), 1)))
        board = draw_board(key, paths, label=label)
        placed.append((x, y, width, height, caption, font_size, board))
        right = max(right, x + width)
        bottom = max(bottom, y + caption_height + height)
        x += width + _GAP
    return render_template(
        "picture.svg",
        title=label if len(puzzles) == 1 else "",
        width=right,
        height=bottom,
        pixels=_PIXELS,
        caption_height=caption_height,
        placed=placed,
    )


def draw_board(key: AnswerKey, paths: WordPaths, *, label: str = "", on_sheet: bool = False) -> str:
    """Returns an `<svg>` of a puzzle's board, which fills the box that it is put in.

    On a sheet, a board with paths is an answer key. Elsewhere each tile has an element of its own.
    """
    board = key.board
    topology = board.topology
    is_straight = board.straight is not None
    is_large = max(topology.width, topology.height) > _MOST_DICE
    scoring = key.game.word_rules.scoring
    is_grid = is_straight or is_large or key.game.goal.is_tiling
    has_dice = not is_grid or scoring.follows_path(board)
    letter_size = _DIE_LETTER_SIZE if has_dice else _GRID_LETTER_SIZE
    width, height = extent(topology)
    trace = _lines if is_straight else _steps
    tr = key.game.translator
    is_key = on_sheet and bool(paths)
    message = key.message_tiles if is_key else []
    text_of = {tile: _tile_text(tile, key.puzzle) for tile in set(board.tiles)}
    texts = [text_of[tile] for tile in board.tiles]
    if is_key and key.game.goal.bank(key.puzzle) and not key.puzzle.settings.key_filler:
        shown = set(message).union(*paths.values())
        texts = [text if at in shown else text and _FILLER for at, text in enumerate(texts)]
    in_rows = set(filter(_MONOSPACED.fullmatch, set(texts))) if on_sheet and not has_dice else set()
    return render_template(
        "board.svg",
        label=label
        or tr("A board of {height} by {width} tiles", height=topology.height, width=topology.width),
        puzzle=key.puzzle,
        width=width,
        height=height,
        margin=_MARGIN,
        outline="" if has_dice or not board.block_count else _outline(board),
        has_dice=has_dice,
        wraps=topology.wrap,
        is_straight=is_straight,
        rows=_rows([text if text in in_rows else _SPACE for text in texts], topology.width),
        faces=[
            _face(board, scoring, index, text, letter_size)
            for index, text in enumerate(texts)
            if not in_rows or (text and text not in in_rows)
        ],
        centre=lambda index: _centre(topology, index),
        message=message,
        paths=paths,
        strokes={word: trace(board, path) for word, path in paths.items()},
        colours=_COLOURS,
        spangram_colour=_SPANGRAM_COLOUR,
    )


def _tile_text(tile: Tile, puzzle: Puzzle) -> str:
    if tile.is_block:
        return ""
    if puzzle.settings.letter_case == "lower":
        return puzzle.language.lower(str(tile)).replace("ς", "\N{GREEK SMALL LETTER SIGMA}")
    return display_tile(tile)


def _rows(texts: list[str], width: int) -> list[tuple[int, int, str]]:
    """Returns each row's number, its first column with a letter, and its letters from there on.

    A browser prints a row of monospaced text many times as fast as letters that are placed singly.
    """
    rows = ("".join(texts[at : at + width]).rstrip() for at in range(0, len(texts), width))
    return [
        (number, len(row) - len(letters), _SPACE.join(letters))
        for number, row in enumerate(rows)
        if (letters := row.lstrip())
    ]


def _outline(board: Board) -> str:
    """Returns the data of a path through the centres of the outermost tiles."""
    width = board.topology.width
    tiles = (index for index, tile in enumerate(board.tiles) if not tile.is_block)
    return "".join(
        "M" + " ".join(f"{x * CELL + CELL // 2} {y * CELL + CELL // 2}" for x, y in corners) + "Z"
        for corners in outlines(frozenset((index % width, index // width) for index in tiles))
    )


def _face(board: Board, scoring: Scoring, index: int, text: str, size: int) -> dict[str, object]:
    """Returns what is printed on one tile."""
    is_scored = scoring.follows_path(board) and text not in ("", _FILLER)
    return {
        "index": index,
        "centre": _centre(board.topology, index),
        "is_block": not text,
        "text": text,
        "font_size": min(size, int(_LETTERS_WIDTH / max(text_width(text), _NARROW_WIDTH))),
        "value": "/".join(map(str, scoring.shown_values(board, index))) if is_scored else "",
        "multiplier": board.premium(index).label if is_scored else "",
    }


def text_width(text: str) -> float:
    """Estimates the width of bold text in ems, since the reader's fonts are unknown."""
    return sum(map(_character_width, text))


def _character_width(character: str) -> float:
    if category(character) in ("Mn", "Me", "Cf"):
        return 0
    if character in _NARROW:
        return _NARROW_WIDTH
    return _WIDE_WIDTH if character in _WIDE or display_width(character) > 1 else _USUAL_WIDTH


def extent(topology: Topology) -> tuple[int, int]:
    """Returns the width and the height of a board's drawing."""
    return topology.width * CELL + 2 * _MARGIN, topology.height * CELL + 2 * _MARGIN


def _centre(topology: Topology, index: int) -> Point:
    row, column = divmod(index, topology.width)
    return Point(column * CELL + CELL // 2, row * CELL + CELL // 2)


def _steps(board: Board, path: TilePath) -> list[Stroke]:
    """Returns a stroke for each step. One that wraps has two: off one edge, and in at the other."""
    strokes = []
    for source, target in pairwise(path):
        start = _centre(board.topology, source)
        end = _centre(board.topology, target)
        direction = direction_of(board, source, target)
        strokes.append(Stroke(start, start.moved(direction, 1)))
        if strokes[-1].end != end:
            strokes.append(Stroke(end.moved(direction, -1), end))
    return strokes


def _lines(board: Board, path: TilePath) -> list[Stroke]:
    """Returns a straight path as one stroke, or as one for each part between the edges."""
    start = _centre(board.topology, path[0])
    if not board.topology.wrap:
        return [Stroke(start, _centre(board.topology, path[-1]))]
    joined = [Stroke(start, start)]
    for step in _steps(board, path):
        if joined[-1].end == step.start:
            joined[-1] = Stroke(joined[-1].start, step.end)
        else:
            joined.append(step)
    return joined


def direction_of(board: Board, source: int, target: int) -> Direction:
    """Returns the direction of a step. Where a narrow board has several, it avoids wrapping."""
    topology = board.topology
    if not topology.wrap:
        (row, column), (to_row, to_column) = topology.position(source), topology.position(target)
        return Direction(down=to_row - row, across=to_column - column)
    leading_there = [
        direction
        for direction in board.path_rule.directions_of(())
        if topology.toward(source, [direction]) == [target]
    ]
    start = _centre(topology, source)
    end = _centre(topology, target)
    return min(leading_there, key=lambda direction: math.dist(start.moved(direction, 1), end))
