"""boggle/generate as edits to a puzzle in the editor."""

from dataclasses import replace

from boggle_lsp.analysis.actions import rewritable
from boggle_lsp.analysis.study import Study
from boggle_lsp.api.context import Context, Params, Refusal
from boggle_lsp.api.methods import call
from boggle_lsp.document.editing import replace_board
from boggle_lsp.document.spans import Edit
from boggle_lsp.document.writing import whole_model
from boggle_lsp.engine.board import BLOCK, WILDCARD, Board

_DICE = {("en", 16): "new", ("en", 25): "big", ("en", 36): "super-big", ("fr", 16): "french"}


def can_fill(study: Study) -> bool:
    return study.open_tiles > 0 and rewritable(study.puzzle)


def can_roll(study: Study) -> bool:
    return rewritable(study.puzzle)


def fill_edits(study: Study, options: Params, context: Context) -> list[Edit]:
    """`options` are further params of boggle/generate."""
    if study.puzzle.board and not study.open_tiles:
        raise Refusal("invalid-puzzle", "The board has no ? tiles to fill.")
    return _generated(study, whole_model(study.puzzle), options, context)


def roll_edits(study: Study, options: Params, context: Context) -> list[Edit]:
    """Keeps the shape and the blocks, or starts a 4x4. Real dice are used where a set fits."""
    puzzle = study.puzzle
    rows = puzzle.board.rows() if puzzle.board else [[WILDCARD] * 4] * 4
    dice = _DICE.get((puzzle.language.code, len(rows) * len(rows[0])))
    blank = [[BLOCK if tile == BLOCK and dice != "super-big" else WILDCARD for tile in row] for row in rows]
    model = whole_model(puzzle) | {"board": blank, "q": puzzle.settings["q"], "words": []}
    return _generated(study, model, ({"dice": dice} if dice else {}) | options, context)


def _generated(study: Study, model: Params, options: Params, context: Context) -> list[Edit]:
    doubts = [p for p in study.puzzle.problems if p.code != "missing-board" and p.serious]
    if doubts or study.puzzle.audit:
        raise Refusal("invalid-puzzle", doubts[0].message if doubts else "An audit record cannot be generated.")
    result = call("boggle/generate", options | {"puzzle": model}, replace(context, folder=study.folder))
    return replace_board(study.puzzle, Board.from_rows(result["puzzles"][0]["board"]))
