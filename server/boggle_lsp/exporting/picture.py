"""An SVG file that stands alone: one board, or those of a pack with a caption each."""

import math

from boggle_lsp.base.wording import clip
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.exporting.board import WordPaths, draw_board, extent, text_width
from boggle_lsp.exporting.environment import render_template
from boggle_lsp.game.answer_key import AnswerKey

_GAP = 40  # between boards
_CAPTION_HEIGHT = 56
_CAPTION_SIZE = 32
_PIXELS = 0.64  # for a unit of the drawing, so that a tile has 64


def render_picture(puzzles: dict[AnswerKey, WordPaths], cancel: Cancel) -> str:
    """Lays the boards out in rows, about as many across as down, each with its paths."""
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
