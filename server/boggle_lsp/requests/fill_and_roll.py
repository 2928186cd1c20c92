"""Fill, Fill again and Roll: `boggle/generate` as a change to a document.

`options` are that method's params.
"""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from boggle_lsp.base.json import JsonObject, as_list
from boggle_lsp.document import kinds
from boggle_lsp.document.model import whole_model
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.spans import Edit, apply_edits, line_around, line_ending
from boggle_lsp.engine.filling.dice import fitting_dice
from boggle_lsp.engine.model.board import Board
from boggle_lsp.features.explanations import unsearchable_words
from boggle_lsp.features.source_actions import has_rows_in_a_list
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.series import Series
from boggle_lsp.generating.draft import Draft, UnsafeEdit, allow_remarks, lapsed_words
from boggle_lsp.generating.sizes import (
    Size,
    reopened,
    size_of_grids,
    sizes_itself,
    square_side,
    usual_size,
)
from boggle_lsp.requests.dispatch import Context, invoke
from boggle_lsp.requests.errors import PLAYED_BOARD, Refusal, bad_param, unsafe_edit
from boggle_lsp.requests.generate import generate
from boggle_lsp.requests.generate_names import respelling_refusals, typed_names
from boggle_lsp.requests.rolling import AUTO, read_size, seed_of
from boggle_lsp.requests.wire_types import GeneratedPuzzles, GenerateParams, Problem
from boggle_lsp.rules.shape import needs_new_outline
from boggle_lsp.rules.unwanted import RUDE_FILL

# The editor's own diagnostics tell of the other problems.
_REMARK_CODES = [
    kind.code
    for kind in (
        RUDE_FILL,
        kinds.ADDED_TO_ALLOW,
        kinds.FOREIGN_DICE,
        kinds.SAME_BOARD,
        kinds.NARROW_BOARD,
        kinds.NEVER_PICKED,
    )
]


class Rewritten(NamedTuple):
    """A document with a new board, and what the user should be told of that board."""

    text: str
    remarks: list[str]
    shortfall: str | None = None  # if the board only came closest: what it misses, in a sentence


def filled_text(analysis: PuzzleAnalysis, options: JsonObject, context: Context) -> Rewritten:
    """Returns the document with the open tiles filled around its words and those of `options`.

    A puzzle that has words but no board gets one of the size that suits them.
    """
    puzzle = analysis.puzzle
    refills = options.get("refill") is True
    if puzzle.board and not analysis.open_tiles and not refills:
        way_out = "Put ? in the place of some, or use Fill again."
        if not puzzle.theme:
            way_out = "Put ? in the place of some. If its rows are words, put words: above them."
        raise Refusal("invalid-puzzle", f"The board has no ? tiles to fill. {way_out}")
    _refuse_unless_editable(puzzle, keeps_tiles=not refills)
    for found in unsearchable_words(puzzle.theme_words):  # in the model, any may be a phrase
        raise Refusal("invalid-puzzle", found.message)
    if "pick" in options and puzzle.own_words("words"):
        raise bad_param("/pick", "pick is for a puzzle that lists no words, as none may be lost.")
    model = whole_model(puzzle)
    if isinstance(more_words := options.get("words"), list):
        options = options | {"words": [*as_list(model.get("words")), *more_words]}
    defaults: JsonObject = {"seed": seed_of(puzzle, again=refills)}
    if puzzle.board is None and (puzzle.settings.dice or not sizes_itself(puzzle.settings)):
        defaults["size"] = AUTO
    return _generated_text(analysis, model, defaults | options, context)


def rolled_text(analysis: PuzzleAnalysis, options: JsonObject, context: Context) -> Rewritten:
    """Returns the document with a new board that ignores its words. It uses any dice that fit."""
    puzzle = analysis.puzzle
    _refuse_unless_editable(puzzle, keeps_tiles=False)
    model = whole_model(puzzle) | {"q": puzzle.settings.q, "words": []}
    if not options.get("words"):
        model = {key: value for key, value in model.items() if key not in ("spangram", "message")}
        model["tiling"] = False
    defaults: JsonObject = {"seed": seed_of(puzzle, again=True)}
    rows = _rows_to_roll(puzzle, options)
    if _has_valued_or_special_tiles(analysis, rows):
        options = {key: value for key, value in options.items() if key != "size"}
        return _generated_text(analysis, model, defaults | options | {"refill": True}, context)
    if rows is None:
        model.pop("board", None)
        return _generated_text(analysis, model, defaults | options, context)
    size = Size(len(rows), len(rows[0]))
    usual = fitting_dice(puzzle.language.code, size.area)
    if dice := model.get("dice", usual):
        defaults["dice"] = dice
    options = {key: value for key, value in (defaults | options).items() if key != "size"}
    rolls_its_own_blocks = options.get("dice") == "super-big"
    model["board"] = size.blank_rows() if rolls_its_own_blocks else rows
    return _generated_text(analysis, model, options, context)


def puzzle_to_roll(analysis: DocumentAnalysis, index: int, offset: int | None) -> PuzzleAnalysis:
    """Returns the puzzle of that index, unless the cursor is where a new one would start.

    The new one belongs to a changed copy of the document.
    """
    text = analysis.text
    if not text.strip():
        return DocumentAnalysis("", analysis.services, analysis.folders).puzzles[0]
    if offset is None or not analysis.document.is_vacant_at(offset):
        return analysis.puzzles[index]
    line = line_around(text, offset)
    size = usual_size(analysis.defaults.values.get("dice"))
    rows = [" ".join(row) for row in size.blank_rows()]
    blank = line_ending(text).join(["", *rows] if line.of(text).strip() else rows)
    started = DocumentAnalysis(
        text[: line.end] + blank + text[line.end :], analysis.services, analysis.folders
    )
    return started.puzzle_at(line.end + len(blank))


def _refuse_unless_editable(puzzle: Puzzle, *, keeps_tiles: bool) -> None:
    """Refuses a puzzle that may have been misread, or whose players would lose their points."""
    if puzzle.is_played and not keeps_tiles:
        raise Refusal("invalid-puzzle", PLAYED_BOARD)
    harmless = [] if has_rows_in_a_list(puzzle.syntax) else [kinds.MISSING_BOARD]
    if keeps_tiles:  # an Ö that is played as OE stays as it was typed
        harmless.append(kinds.FOLDED_TILE)
    for found in puzzle.diagnostics:
        if found.casts_doubt and found.kind not in harmless:
            raise Refusal("invalid-puzzle", found.message)
    if puzzle.document.is_read_only:
        message = "An audit record cannot be changed. Copy its board into a .boggle file."
        raise Refusal("invalid-puzzle", message)


def _rows_to_roll(puzzle: Puzzle, options: JsonObject) -> list[list[str]] | None:
    """Returns the blank board for a roll, or None where generate is to find its size.

    It keeps the board's shape, unless the options give a size, or dice for another square.
    """
    board = puzzle.board
    if "size" in options:
        size = read_size(str(options["size"]))
        return size.blank_rows() if size else None
    if puzzle.settings.shape != "none" and (not board or needs_new_outline(board, puzzle.settings)):
        return None
    side = square_side(options.get("dice"))
    if board and (side is None or side * side in (len(board.tiles), board.tile_count)):
        return board.emptied().spellings()
    usual = usual_size(options.get("dice", puzzle.settings.dice))
    return (size_of_grids(puzzle.syntax) or usual).blank_rows()


def _has_valued_or_special_tiles(analysis: PuzzleAnalysis, rows: list[list[str]] | None) -> bool:
    """Whether a roll of these rows must keep some tiles or change values, as a refill does."""
    board = analysis.puzzle.board
    if board is None or (rows and Size(len(rows), len(rows[0])) != Size.of(board)):
        return False
    return reopened(board, analysis.game.word_rules.scoring) != board.emptied()


def _generated_text(
    analysis: PuzzleAnalysis, model: JsonObject, options: JsonObject, context: Context
) -> Rewritten:
    """Returns the document with a board for `model`, or with the closest if time runs out."""
    puzzle = analysis.puzzle
    lapsed = lapsed_words(puzzle)
    if lapsed:
        kept = (listed for listed in puzzle.all_words("allow") if listed not in lapsed)
        model = model | {"allow": [listed.word for listed in kept]}
    remarks = [found.message for found in allow_remarks(analysis, (), lapsed)]

    def method(params: GenerateParams, context: Context) -> GeneratedPuzzles:
        with respelling_refusals(typed_names(puzzle, options)):
            return generate(params, context, partial(_document_with, puzzle))

    params = options | {"puzzle": model}
    context = replace(context, folders=analysis.folders, series=Series(analysis, context.cancel))
    try:
        result = invoke("generate", method, params, context)
    except Refusal as refusal:
        if "best" not in refusal.data:
            raise
        shortfall = " ".join([refusal.message, *remarks, *_remarks(refusal.data["problems"])])
        return Rewritten(refusal.data["best"]["text"], [], shortfall)
    return Rewritten(result["puzzles"][0]["text"], remarks + _remarks(result["problems"]))


def _remarks(problems: list[Problem]) -> list[str]:
    return [each["message"] for each in problems if each["code"] in _REMARK_CODES]


def _document_with(puzzle: Puzzle, request: Puzzle, board: Board) -> str:
    """Returns the puzzle's document with a new board, and the words that the request adds."""
    settings = {"q": request.settings.q} if request.settings.q != puzzle.settings.q else {}
    try:
        draft = Draft(puzzle, request, board, settings, replaces_words=False)
        edit = Edit(puzzle.syntax.span, draft.text_with(board))
    except UnsafeEdit:
        raise unsafe_edit("The new board cannot be written") from None
    return apply_edits(puzzle.document.text, [edit])
