"""Draws a board as SVG, for all three exports.

The drawing carries its own colours, in black and white, as attributes that any viewer knows.
A page that includes `templates/board.css` can change them through CSS custom properties.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import category

from boggle_lsp.base.wording import display_width
from boggle_lsp.document.board.tiles import display_tile
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.exporting import geometry
from boggle_lsp.exporting.environment import render_template
from boggle_lsp.exporting.geometry import MARGIN, Point, Stroke
from boggle_lsp.game.answer_key import AnswerKey

if TYPE_CHECKING:
    from markupsafe import Markup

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


class DrawnPath(NamedTuple):
    """A word to show on a board."""

    word: str
    path: TilePath
    is_spangram: bool = False


class _Face(NamedTuple):
    """What is printed on one tile."""

    number: int  # its index
    centre: Point
    tile: Tile
    text: str
    font_size: int
    value: str
    multiplier: str


class _Mark(NamedTuple):
    """The shapes that show one word."""

    word: str
    colour: str
    is_spangram: bool
    stops: list[Point]
    strokes: list[Stroke]


def draw_board(key: AnswerKey, paths: Sequence[DrawnPath] = (), *, label: str = "") -> Markup:
    """Returns an `<svg>` of a puzzle's board, which fills the box that it is put in."""
    board = key.board
    topology = board.topology
    is_straight = board.straight is not None
    is_large = max(topology.width, topology.height) > _MOST_DICE
    scoring = key.game.word_rules.scoring
    is_grid = is_straight or is_large or key.game.goal.is_tiling
    has_dice = not is_grid or scoring.follows_path(board)
    letter_size = _DIE_LETTER_SIZE if has_dice else _GRID_LETTER_SIZE
    width, height = geometry.extent(topology)
    return render_template(
        "board.svg",
        label=label or f"A board of {topology.height} by {topology.width} tiles",
        language=key.game.language.code,
        width=width,
        height=height,
        margin=MARGIN,
        has_dice=has_dice,
        is_straight=is_straight,
        faces=[_face(board, scoring, index, letter_size) for index in range(topology.size)],
        marks=[_mark(board, drawn, number) for number, drawn in enumerate(paths)],
    )


def _face(board: Board, scoring: Scoring, index: int, letter_size: int) -> _Face:
    tile = board.tiles[index]
    text = display_tile(tile)
    is_scored = scoring.follows_path(board) and not tile.is_block
    return _Face(
        index,
        geometry.centre(board.topology, index),
        tile,
        text,
        min(letter_size, int(_LETTERS_WIDTH / max(text_width(text), _NARROW_WIDTH))),
        "/".join(map(str, scoring.shown_values(board, index))) if is_scored else "",
        board.premium(index).label if is_scored else "",
    )


def text_width(text: str) -> float:
    """Estimates the width of bold text in ems, since the reader's fonts are unknown."""
    return sum(map(_character_width, text))


def _character_width(character: str) -> float:
    if category(character) in ("Mn", "Me", "Cf"):
        return 0
    if character in _NARROW:
        return _NARROW_WIDTH
    return _WIDE_WIDTH if character in _WIDE or display_width(character) > 1 else _USUAL_WIDTH


def _mark(board: Board, drawn: DrawnPath, number: int) -> _Mark:
    trace = geometry.steps if board.straight is None else geometry.lines
    return _Mark(
        drawn.word,
        _SPANGRAM_COLOUR if drawn.is_spangram else _COLOURS[number % len(_COLOURS)],
        drawn.is_spangram,
        [geometry.centre(board.topology, index) for index in drawn.path],
        trace(board, drawn.path),
    )
