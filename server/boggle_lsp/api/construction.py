"""boggle/generate as edits to a puzzle in the editor."""

import math
from dataclasses import replace

from boggle_lsp.analysis.actions import rewritable
from boggle_lsp.analysis.study import Analysis, Study
from boggle_lsp.api.context import Context, Params, Refusal
from boggle_lsp.api.methods import call
from boggle_lsp.document.differences import minimal_edits
from boggle_lsp.document.draft import SectionKind
from boggle_lsp.document.editing import add_words, replace_board
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import Puzzle, resolve
from boggle_lsp.document.schemas import Json
from boggle_lsp.document.spans import Edit, apply_edits, line_around, line_ending
from boggle_lsp.document.writing import whole_model
from boggle_lsp.engine.board import BLOCK, WILDCARD, Board
from boggle_lsp.engine.generate.dice import DICE_SETS

_DICE = {("en", 16): "new", ("en", 25): "big", ("en", 36): "super-big", ("fr", 16): "french"}


def can_fill(study: Study) -> bool:
    return study.open_tiles > 0 and rewritable(study.puzzle)


def can_roll(study: Study) -> bool:
    return rewritable(study.puzzle)


def fill_edits(analysis: Analysis, study: Study, options: Params, context: Context) -> list[Edit]:
    """Fills the open tiles around the puzzle's words, and any in `options`, the params of boggle/generate."""
    if study.puzzle.board and not study.open_tiles:
        raise Refusal("invalid-puzzle", "The board has no ? tiles to fill.")
    model = whole_model(study.puzzle)
    if isinstance(options.get("words"), list):
        options = options | {"words": [*model.get("words", ()), *options["words"]]}
    return minimal_edits(analysis.text, _generated(study, model, options, context))


def roll_edits(analysis: Analysis, study: Study, options: Params, context: Context) -> list[Edit]:
    """Replaces the board. Real dice are used where a set fits."""
    puzzle = study.puzzle
    rows = _rows_to_roll(puzzle.board, options.get("dice"))
    dice = options.get("dice", _DICE.get((puzzle.language.code, len(rows) * len(rows[0]))))
    blank = [[BLOCK if tile == BLOCK and dice != "super-big" else WILDCARD for tile in row] for row in rows]
    model = whole_model(puzzle) | {"board": blank, "q": puzzle.settings["q"], "words": []}
    rolled = _generated(study, model, ({"dice": dice} if dice else {}) | options, context)
    return minimal_edits(analysis.text, rolled)


def study_to_roll(analysis: Analysis, offset: int) -> Study:
    """The puzzle at the cursor. Past a last `---` that is a new, blank one, not the one above."""
    text = analysis.text
    if not analysis.document.is_vacant_at(offset):
        return analysis.study_at(offset)
    line, newline = line_around(text, offset), line_ending(text)
    blank = (newline if line.of(text).strip() else "") + newline.join(["? ? ? ?"] * 4)
    started = Analysis(text[: line.end] + blank + text[line.end :], analysis.folders)
    return started.study_at(line.end + len(blank))


def _rows_to_roll(board: Board | None, dice: Json) -> list[list[str]]:
    """The board's own shape and blocks, unless dice are named that fill a square of another size."""
    faces = DICE_SETS.get(dice, ()) if isinstance(dice, str) else dice
    count = len(faces) if isinstance(faces, list | tuple) else 0
    side = math.isqrt(count)
    fill_a_square = count > 0 and side * side == count
    if board and (not fill_a_square or count in (len(board.tiles), len(board.tiles) - board.tiles.count(BLOCK))):
        return board.rows()
    side = side if fill_a_square else 4
    return [[WILDCARD] * side] * side


def _generated(study: Study, model: Params, options: Params, context: Context) -> str:
    """The document's text with a new board, and with the words that `options` gave in their lists."""
    doubts = [p for p in study.puzzle.problems if p.code != "missing-board" and p.casts_doubt]
    if doubts or study.puzzle.audit:
        raise Refusal("invalid-puzzle", doubts[0].message if doubts else "An audit record cannot be generated.")
    result = call("boggle/generate", options | {"puzzle": model}, replace(context, folders=study.folders))
    board = Board.from_rows(result["puzzles"][0]["board"])
    text = apply_edits(study.puzzle.document.text, replace_board(study.puzzle, board))
    for kind in ("words", "avoid"):
        if options.get(kind):
            text = _with_words(resolve(parse(text), study.index), kind, options[kind])
    return text


def _with_words(puzzle: Puzzle, kind: SectionKind, words: list[str]) -> str:
    spell = puzzle.language.spell
    listed = {spell(word.text) for section in puzzle.sections(kind) for word in section.words}
    by_spelling = {spell(word.strip()): word.strip() for word in words}
    new = [written for spelled, written in by_spelling.items() if spelled not in listed]
    return apply_edits(puzzle.document.text, add_words(puzzle, kind, new) if new else [])
