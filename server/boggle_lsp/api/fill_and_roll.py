"""Fill and Roll: `boggle/generate` as edits to a document. `options` are that method's params."""

from dataclasses import replace
from typing import NamedTuple

from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.api.context import Context
from boggle_lsp.api.dispatch import invoke
from boggle_lsp.api.errors import Refusal, unsafe_edit
from boggle_lsp.api.generating.request import DEFAULT_SIDE, blank_rows, square_side
from boggle_lsp.api.methods.generate import generate
from boggle_lsp.base.json_types import JsonObject, JsonValue, as_list
from boggle_lsp.document import kinds
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.model import whole_model
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import Puzzle, resolve
from boggle_lsp.document.spans import Edit, apply_edits, line_around, line_ending
from boggle_lsp.document.syntax import SectionKind
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import WILDCARD

# By language and number of tiles.
_USUAL_DICE = {
    ("en", 16): "new",
    ("en", 25): "big",
    ("en", 36): "super-big",
    ("fr", 16): "french",
    ("it", 16): "italian",
    ("nl", 16): "dutch",
}
_REMARK_CODES = (kinds.RUDE_FILL.code, kinds.FOREIGN_DICE.code)


class Rewritten(NamedTuple):
    """A document with a new board, and what the user should be told of that board."""

    text: str
    remarks: list[str]


def filled_text(analysis: PuzzleAnalysis, options: JsonObject, context: Context) -> Rewritten:
    """Returns the document with the open tiles filled around its words and those of `options`."""
    if analysis.puzzle.board and not analysis.open_tiles:
        raise Refusal("invalid-puzzle", "The board has no ? tiles to fill.")
    model = whole_model(analysis.puzzle)
    if isinstance(more_words := options.get("words"), list):
        options = options | {"words": [*as_list(model.get("words")), *more_words]}
    return _generated_text(analysis, model, options, context)


def rolled_text(analysis: PuzzleAnalysis, options: JsonObject, context: Context) -> Rewritten:
    """Returns the document with a new board. Real dice are used where a set fits."""
    puzzle = analysis.puzzle
    board = _board_to_roll(puzzle.board, options.get("dice"))
    if usual := _USUAL_DICE.get((puzzle.language.code, len(board.tiles))):
        options = {"dice": usual, **options}
    keeps_blocks = options.get("dice") != "super-big"  # that set rolls its own
    blank = board.with_tiles(
        tile if tile.is_block and keeps_blocks else WILDCARD for tile in board.tiles
    )
    model = whole_model(puzzle) | {"board": blank.spellings(), "q": puzzle.settings.q, "words": []}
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
    rows = [" ".join(row) for row in blank_rows(DEFAULT_SIDE, DEFAULT_SIDE)]
    blank = line_ending(text).join(["", *rows] if line.of(text).strip() else rows)
    started = DocumentAnalysis(
        text[: line.end] + blank + text[line.end :], analysis.services, analysis.folders
    )
    return started.puzzle_at(line.end + len(blank))


def _board_to_roll(board: Board | None, dice: JsonValue) -> Board:
    """Keeps the board's shape, unless dice are named that fill a square of another size."""
    side = square_side(dice)
    if board and (
        side is None or side * side in (len(board.tiles), len(board.tiles) - board.block_count)
    ):
        return board
    return Board.from_spellings(blank_rows(side or DEFAULT_SIDE, side or DEFAULT_SIDE))


def _generated_text(
    analysis: PuzzleAnalysis, model: JsonObject, options: JsonObject, context: Context
) -> Rewritten:
    """Returns the document with a board for `model`, and with the words of `options` listed."""
    puzzle = analysis.puzzle
    for found in puzzle.diagnostics:
        if found.casts_doubt and found.kind != kinds.MISSING_BOARD:
            raise Refusal("invalid-puzzle", found.message)
    if puzzle.is_audit:
        raise Refusal("invalid-puzzle", "An audit record cannot be generated.")
    result = invoke(
        "generate",
        generate,
        options | {"puzzle": model},
        replace(context, folders=analysis.folders),
    )
    board = Board.from_spellings(result["puzzles"][0]["board"])
    text = _applied(puzzle, CheckedEdits(puzzle).replace_board(board))
    for kind in ("words", "avoid"):
        if words := as_list(options.get(kind)):
            text = _with_words(
                resolve(parse(text), analysis.index), kind, [str(word).strip() for word in words]
            )
    remarks = [problem for problem in result["problems"] if problem["code"] in _REMARK_CODES]
    return Rewritten(text, [problem["message"] for problem in remarks])


def _with_words(puzzle: Puzzle, kind: SectionKind, words: list[str]) -> str:
    """Returns the document with those of `words` added that its list of that kind lacks."""
    spell = puzzle.language.spell
    listed = {spell(word.text) for section in puzzle.sections(kind) for word in section.words}
    by_spelling = {spell(word): word for word in words}
    new = [written for spelling, written in by_spelling.items() if spelling not in listed]
    return _applied(puzzle, CheckedEdits(puzzle).add_words(kind, new) if new else [])


def _applied(puzzle: Puzzle, edits: list[Edit] | None) -> str:
    if edits is None:
        raise unsafe_edit("The new board cannot be written")
    return apply_edits(puzzle.document.text, edits)
