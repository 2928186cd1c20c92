"""`shape`: generate gives the board an outline. Blocks that the author placed are left alone."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.document.settings import Settings
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.rule import Plan, Rule
from boggle_lsp.generating.shapes import shape_named, shapes

OTHER_SHAPE = DiagnosticKind(
    "other-shape",
    "information",
    "The board does not have the shape {shape}. Fill it again, or remove it, to get one that does.",
    example="`shape: diamond\nS U N\nN E T\nD E N`",
    fix="Use Fill again or `generate --refill`, or remove `shape`.",
    subject="words",
    affects="shape",
)


class Shaped(Rule):
    key = "shape"
    is_up_to_author = True

    @classmethod
    def set_by(cls, settings: Settings) -> list[Self]:
        return [cls()] if settings.shape != "none" else []

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Diagnostic]:
        puzzle = analysis.puzzle
        if not _is_blank(board) and needs_new_outline(board, puzzle.settings):
            yield OTHER_SHAPE.at(puzzle.place_of(self.key), shape=puzzle.settings.shape)

    def plan(self, plan: Plan) -> Plan:
        shape = shapes()[plan.analysis.puzzle.settings.shape]
        return replace(plan, board=shape.cut_from(plan.board)) if _is_blank(plan.board) else plan


def needs_new_outline(board: Board, settings: Settings) -> bool:
    """Whether a board lacks the shape that is set, and has none that the author drew."""
    wanted = shape_named(settings.shape)
    if wanted is None or wanted.is_outline_of(board):
        return False
    return not board.block_count or any(each.is_outline_of(board) for each in shapes().values())


def _is_blank(board: Board) -> bool:
    return board.wildcard_count == len(board.tiles)
