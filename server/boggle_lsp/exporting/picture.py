"""An SVG file that stands alone: one board, or those of a pack with a caption each."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from boggle_lsp.base.wording import clip
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.exporting import geometry
from boggle_lsp.exporting.board import DrawnPath, draw_board, text_width
from boggle_lsp.exporting.environment import render_template
from boggle_lsp.game.answer_key import AnswerKey

_GAP = 40  # between boards
_CAPTION_HEIGHT = 56
_CAPTION_SIZE = 32
_PIXELS = 0.64  # for a unit of the drawing, so that a tile has 64


class Picture(NamedTuple):
    """A puzzle with a sound board, and the paths to draw on it."""

    key: AnswerKey
    paths: Sequence[DrawnPath] = ()


class _Placed(NamedTuple):
    """One board in the file. Its place is that of the corner above its caption."""

    x: int
    y: int
    width: int
    height: int
    caption: str
    caption_size: int
    board: str


def render_picture(pictures: Sequence[Picture], cancel: Cancel) -> str:
    """Lays the boards out in rows, about as many across as down."""
    caption_height = _CAPTION_HEIGHT if len(pictures) > 1 else 0
    columns = math.ceil(math.sqrt(len(pictures)))
    placed: list[_Placed] = []
    x = y = bottom = 0
    for number, picture in enumerate(pictures):
        cancel.check()
        if number and number % columns == 0:
            x = 0
            y = bottom + _GAP
        placed.append(_place(picture, x, y))
        x += placed[-1].width + _GAP
        bottom = max(bottom, y + caption_height + placed[-1].height)
    return render_template(
        "picture.svg",
        title=_label(pictures[0]) if len(pictures) == 1 else "",
        width=max(each.x + each.width for each in placed),
        height=bottom,
        pixels=_PIXELS,
        caption_height=caption_height,
        placed=placed,
    )


def _place(picture: Picture, x: int, y: int) -> _Placed:
    key, paths = picture
    puzzle = key.puzzle
    width, height = geometry.extent(key.board.topology)
    caption = clip(puzzle.settings.title, 80) or f"Puzzle {puzzle.index + 1}"
    size = min(_CAPTION_SIZE, int(width / max(text_width(caption), 1)))
    board = draw_board(key, paths, label=_label(picture))
    return _Placed(x, y, width, height, caption, size, board)


def _label(picture: Picture) -> str:
    """Returns the title and the words that are drawn, for those who cannot see the picture."""
    parts = [picture.key.puzzle.settings.title, *(drawn.word for drawn in picture.paths)]
    return ": ".join(filter(None, parts))
