"""The actions on a whole puzzle, such as sorting its words or turning its board."""

from collections.abc import Iterator

from boggle_lsp.document import kinds
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.diagnostic import Fix, replacing
from boggle_lsp.document.forms import convert
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.spans import Edit, Span
from boggle_lsp.document.syntax import PuzzleSyntax
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.features.cursor import Cursor
from boggle_lsp.game.answer_key import AnswerKey, while_typing
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis


def is_rewritable(puzzle: Puzzle, *, keeps_tiles: bool = False) -> bool:
    """Whether the board may be replaced. Rewriting a doubtful one would make a guess permanent.

    An Ö that is played as OE is no obstacle to a change that `keeps_tiles` as they were typed.
    """
    harmless = [kinds.MISSING_BOARD, kinds.UNKNOWN_SETTING]
    if keeps_tiles:
        harmless.append(kinds.FOLDED_TILE)
    is_in_doubt = has_rows_in_a_list(puzzle.syntax) or any(
        found.is_serious and found.affects == "board" and found.kind not in harmless
        for found in puzzle.diagnostics
    )
    return not is_in_doubt and not puzzle.document.is_read_only


def awaits_board(puzzle: Puzzle) -> bool:
    """Whether a puzzle has words and no board, and one may be written for them."""
    return not puzzle.syntax.grid.rows and bool(puzzle.theme_words) and is_rewritable(puzzle)


def has_rows_in_a_list(syntax: PuzzleSyntax) -> bool:
    """Whether the board that a puzzle lacks seems to be among its words."""
    return any(found.kind is kinds.BOARD_IN_LIST for found in syntax.diagnostics)


def source_actions(cursor: Cursor) -> Iterator[tuple[str, Fix]]:
    """Yields the actions for the puzzle at the cursor. Editors bind keys to each one's kind."""
    puzzle = cursor.analysis.puzzle
    if puzzle.board is None or not is_rewritable(puzzle):
        return
    for title, kind, edits in _checked_actions(cursor, puzzle.board):
        cursor.cancel.check()
        if edits:
            yield f"source.{kind}", Fix(title, tuple(edits))
    document = puzzle.document
    if converted := convert(document):
        title = "Convert to JSON" if document.form == "text" else "Convert to text"
        yield "source.convert", replacing(Span(0, len(document.text)), converted, title)


def _checked_actions(cursor: Cursor, board: Board) -> Iterator[tuple[str, str, list[Edit] | None]]:
    """Yields each action's title and kind, with its edits if they are safe."""
    analysis, cancel = cursor.analysis, cursor.cancel
    checked = CheckedEdits(analysis.puzzle)
    if _has_sound_rules(analysis):
        may_add = not (cursor.preferences.hide_spoilers or analysis.game.goal.is_tiling)
        if may_add and (missing := _missing_words(analysis, cancel)):
            yield "Add the missing words", "addMissingWords", checked.add_words("words", missing)
        verdicts = analysis.verdicts(cancel)
        failing = {each.listed.span for each in verdicts if each.reason not in (None, "shared")}
        if failing:
            yield "Remove the failing words", "removeFailingWords", checked.remove_words(failing)
    yield "Sort the words", "sortWords", checked.sort_words()
    yield "Rotate the board clockwise", "rotateBoard", checked.turn_board(board.rotated())
    yield "Mirror the board left to right", "mirrorBoard", checked.turn_board(board.mirrored())


def _has_sound_rules(analysis: PuzzleAnalysis) -> bool:
    """Whether verdicts can be acted on, which they cannot while a setting has an error."""
    diagnostics = (*analysis.puzzle.diagnostics, *analysis.vocabulary.diagnostics)
    return not any(found.is_error and found.affects != "title" for found in diagnostics)


def _missing_words(analysis: PuzzleAnalysis, cancel: Cancel) -> list[str]:
    puzzle = analysis.puzzle
    # A bonus word is left out, since listing it would make it required.
    required = while_typing(analysis, cancel, AnswerKey.required_words) or ()
    return [puzzle.in_users_case(word) for word in required if word not in puzzle.theme]
