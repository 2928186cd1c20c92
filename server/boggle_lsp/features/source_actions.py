"""The actions on a whole puzzle, such as sorting its words or turning its board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_lsp.document import kinds
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.forms import convert
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.spans import Edit, Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.game.answer_key import AnswerKey, while_typing
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis


class SourceAction(NamedTuple):
    """Edits under a title. The kind is a dotted name, by which editors bind keys to it."""

    title: str
    kind: str
    edits: Sequence[Edit]


def is_rewritable(puzzle: Puzzle) -> bool:
    """Whether the board may be replaced. Rewriting a doubtful one would make a guess permanent."""
    harmless = (kinds.MISSING_BOARD, kinds.UNKNOWN_SETTING)
    is_in_doubt = any(
        found.is_serious and found.affects == "board" and found.kind not in harmless
        for found in puzzle.diagnostics
    )
    return not is_in_doubt and not puzzle.document.is_read_only


def source_actions(
    analysis: DocumentAnalysis, offset: int, cancel: Cancel, *, give_answers: bool = True
) -> Iterator[SourceAction]:
    """Yields the actions for the puzzle at `offset`."""
    subject = analysis.puzzle_at(offset)
    puzzle = subject.puzzle
    if puzzle.board is None or not is_rewritable(puzzle):
        return
    for title, kind, edits in _checked_actions(subject, puzzle.board, give_answers, cancel):
        cancel.check()
        if edits:
            yield SourceAction(title, f"source.{kind}", edits)
    if converted := convert(analysis.document):
        title = "Convert to JSON" if analysis.document.form == "text" else "Convert to text"
        yield SourceAction(title, "source.convert", [Edit(Span(0, len(analysis.text)), converted)])


def _checked_actions(
    analysis: PuzzleAnalysis, board: Board, give_answers: bool, cancel: Cancel
) -> Iterator[tuple[str, str, list[Edit] | None]]:
    """Yields each action's title and kind, with its edits if they are safe."""
    checked = CheckedEdits(analysis.puzzle)
    if _has_sound_rules(analysis):
        wants_all_words = give_answers and not analysis.game.goal.is_tiling
        if wants_all_words and (missing := _missing_words(analysis, cancel)):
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
    return [puzzle.in_users_case(word) for word in required if word not in puzzle.theme_spellings]
