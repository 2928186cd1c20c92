"""Draws boards as SVG: for the sheet, for the page, and as a picture that stands alone.

The drawing carries its own colours, in black and white, as attributes that any viewer knows.
The page to play changes them with its styles.
"""

import math
from itertools import pairwise
from typing import NamedTuple
from unicodedata import category

from boggle_lsp.base.wording import clip, display_width
from boggle_lsp.document.board.tiles import display_tile
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.model.topology import Direction, TilePath, Topology, WordPaths
from boggle_lsp.exporting.environment import render_template
from boggle_lsp.game.answer_key import AnswerKey

CELL = 100  # the side of a tile's square; the first square's corner is at (0, 0)
_MARGIN = 8  # around the squares

_MOST_DICE = 8  # on a side; a larger board is a plain grid
_DIE_LETTER_SIZE = 56
_GRID_LETTER_SIZE = 62  # larger, as a grid's tiles are small and have no outline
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
        caption = clip(title, 80) or f"Puzzle {key.puzzle.index + 1}"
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


def draw_board(key: AnswerKey, paths: WordPaths, *, label: str = "") -> str:
    """Returns an `<svg>` of a puzzle's board, which fills the box that it is put in."""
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
    return render_template(
        "board.svg",
        label=label or f"A board of {topology.height} by {topology.width} tiles",
        puzzle=key.puzzle,
        width=width,
        height=height,
        margin=_MARGIN,
        has_dice=has_dice,
        is_straight=is_straight,
        faces=[_face(board, scoring, index, letter_size) for index in range(topology.size)],
        paths=paths,
        strokes={word: trace(board, path) for word, path in paths.items()},
        colours=_COLOURS,
        spangram_colour=_SPANGRAM_COLOUR,
    )


def _face(board: Board, scoring: Scoring, index: int, letter_size: int) -> dict[str, object]:
    """Returns what is printed on one tile."""
    tile = board.tiles[index]
    text = display_tile(tile)
    is_scored = scoring.follows_path(board) and not tile.is_block
    return {
        "centre": _centre(board.topology, index),
        "is_block": tile.is_block,
        "text": text,
        "font_size": min(letter_size, int(_LETTERS_WIDTH / max(text_width(text), _NARROW_WIDTH))),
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
    row, column = topology.position(index)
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
    joined: list[Stroke] = []
    for step in _steps(board, path):
        if joined and joined[-1].end == step.start:
            joined[-1] = Stroke(joined[-1].start, step.end)
        else:
            joined.append(step)
    only_tile = _centre(board.topology, path[0])
    return joined or [Stroke(only_tile, only_tile)]


def direction_of(board: Board, source: int, target: int) -> Direction:
    """Returns the direction of a step. Where a narrow board has several, it avoids wrapping."""
    topology = board.topology
    leading_there = [
        direction
        for direction in board.path_rule.directions_of(())
        if topology.toward(source, [direction]) == [target]
    ]
    start = _centre(topology, source)
    end = _centre(topology, target)
    return min(leading_there, key=lambda direction: math.dist(start.moved(direction, 1), end))
