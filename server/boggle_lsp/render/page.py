"""The page to play: one HTML file that holds its puzzles, its styles and its scripts."""

from collections.abc import Sequence

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.render.board import draw_board
from boggle_lsp.render.environment import render_template
from boggle_lsp.render.geometry import CELL
from boggle_lsp.render.page_puzzle import puzzle_data
from boggle_lsp.render.page_typing import typing_tables
from boggle_lsp.render.puzzles import PuzzleFacts


def render_page(puzzles: Sequence[PuzzleFacts], cancel: Cancel) -> str:
    """Returns a page that plays one or more puzzles."""
    languages = list(dict.fromkeys(facts.puzzle.language for facts in puzzles))
    boards = []
    played = []
    for facts in puzzles:
        cancel.check()
        boards.append(draw_board(facts.puzzle))
        played.append(puzzle_data(facts) | {"typing": languages.index(facts.puzzle.language)})
    data = {"cell": CELL, "typing": list(map(typing_tables, languages)), "puzzles": played}
    return str(render_template("page/page.html", title=puzzles[0].title, boards=boards, data=data))
