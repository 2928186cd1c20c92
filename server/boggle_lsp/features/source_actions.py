"""The actions on a whole puzzle, such as sorting its words or turning its board."""

from collections.abc import Callable, Iterator

from boggle_lsp.document import kinds
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.diagnostic import Fix
from boggle_lsp.document.forms import convert
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.spans import Edit, Span
from boggle_lsp.document.syntax import PuzzleSyntax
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


def source_actions(
    cursor: Cursor, is_wanted: Callable[[str], bool] = lambda kind: True
) -> Iterator[tuple[str, Fix]]:
    """Yields the actions for the puzzle at the cursor. Editors bind keys to each one's kind.

    Only those of the kinds that are wanted are worked out.
    """
    puzzle = cursor.analysis.puzzle
    board = puzzle.board
    if board is None or not is_rewritable(puzzle):
        return
    checked = CheckedEdits(puzzle)
    other_form = "JSON" if puzzle.document.form == "text" else "text"
    actions: dict[str, tuple[str, Callable[[], list[Edit] | None]]] = {
        "addMissingWords": ("Add the missing words", lambda: _add_missing(cursor, checked)),
        "removeFailingWords": (
            "Remove the failing words",
            lambda: _remove_failing(cursor, checked),
        ),
        "sortWords": ("Sort the words", checked.sort_words),
        "rotateBoard": ("Rotate the board clockwise", lambda: checked.turn_board(board.rotated())),
        "mirrorBoard": (
            "Mirror the board left to right",
            lambda: checked.turn_board(board.mirrored()),
        ),
        "convert": (f"Convert to {other_form}", lambda: _convert(puzzle)),
    }
    for name, (title, work_out) in actions.items():
        cursor.cancel.check()
        if is_wanted(kind := f"source.{name}") and (edits := work_out()):
            yield kind, Fix(title, tuple(edits))


def _add_missing(cursor: Cursor, checked: CheckedEdits) -> list[Edit] | None:
    analysis, puzzle = cursor.analysis, cursor.analysis.puzzle
    may_add = not (cursor.preferences.hide_spoilers or analysis.game.goal.is_tiling)
    if not (may_add and _has_sound_rules(analysis)):
        return None
    # A bonus word is left out, since listing it would make it required.
    required = while_typing(analysis, cursor.cancel, AnswerKey.required_words) or ()
    missing = [puzzle.in_users_case(word) for word in required if word not in puzzle.theme]
    return checked.add_words("words", missing) if missing else None


def _remove_failing(cursor: Cursor, checked: CheckedEdits) -> list[Edit] | None:
    verdicts = cursor.analysis.verdicts(cursor.cancel) if _has_sound_rules(cursor.analysis) else ()
    failing = {each.listed.span for each in verdicts if each.reason not in (None, "shared")}
    return checked.remove_words(failing) if failing else None


def _convert(puzzle: Puzzle) -> list[Edit] | None:
    converted = convert(puzzle.document)
    return [Edit(Span(0, len(puzzle.document.text)), converted)] if converted else None


def _has_sound_rules(analysis: PuzzleAnalysis) -> bool:
    """Whether verdicts can be acted on, which they cannot while a setting has an error."""
    diagnostics = (*analysis.puzzle.diagnostics, *analysis.vocabulary.diagnostics)
    return not any(found.is_error and found.affects != "title" for found in diagnostics)
