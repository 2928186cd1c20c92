"""The actions on a whole puzzle, such as sorting its words or turning its board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.document import kinds
from boggle_lsp.document.editor import Editor
from boggle_lsp.document.editors import other_editor_for
from boggle_lsp.document.formatting import convert
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.spans import Edit, Span
from boggle_lsp.engine.budget import Cancel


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
    return not is_in_doubt and not puzzle.is_audit


def source_actions(
    analysis: DocumentAnalysis, offset: int, cancel: Cancel, *, give_answers: bool = True
) -> Iterator[SourceAction]:
    """Yields the actions for the puzzle at `offset`."""
    subject = analysis.puzzle_at(offset)
    puzzle = subject.puzzle
    editor = analysis.editor
    if puzzle.board is None or not is_rewritable(puzzle):
        return
    if _has_sound_rules(subject):
        if give_answers:
            yield from _add_missing_words(subject, editor, cancel)
        yield from _remove_failing_words(subject, editor, cancel)
    if moves := [
        edit for section in puzzle.syntax.sections for edit in editor.sort_words(puzzle, section)
    ]:
        yield SourceAction("Sort the words", "source.sortWords", moves)
    rotating = editor.replace_board(puzzle, puzzle.board.rotated())
    yield SourceAction("Rotate the board clockwise", "source.rotateBoard", rotating)
    mirroring = editor.replace_board(puzzle, puzzle.board.mirrored())
    yield SourceAction("Mirror the board left to right", "source.mirrorBoard", mirroring)
    if converted := convert(analysis.document):
        title = f"Convert to {other_editor_for(analysis.document).form_name}"
        yield SourceAction(title, "source.convert", [Edit(Span(0, len(analysis.text)), converted)])


def _has_sound_rules(analysis: PuzzleAnalysis) -> bool:
    """Whether verdicts can be acted on, which they cannot while a setting has an error."""
    diagnostics = (*analysis.puzzle.diagnostics, *analysis.vocabulary.diagnostics)
    return not any(found.is_error and found.affects != "title" for found in diagnostics)


def _add_missing_words(
    analysis: PuzzleAnalysis, editor: Editor, cancel: Cancel
) -> Iterator[SourceAction]:
    puzzle = analysis.puzzle
    listed = {word for word, _, player in puzzle.candidates if player is None}
    missing = [
        puzzle.in_users_case(word) for word in analysis.solution(cancel) or () if word not in listed
    ]
    if missing:
        yield SourceAction(
            "Add the missing words",
            "source.addMissingWords",
            editor.add_words(puzzle, "words", missing),
        )


def _remove_failing_words(
    analysis: PuzzleAnalysis, editor: Editor, cancel: Cancel
) -> Iterator[SourceAction]:
    verdicts = analysis.verdicts(cancel)
    failing = {
        verdict.listed.span for verdict in verdicts if verdict.reason not in (None, "shared")
    }
    if failing:
        removal = editor.remove_words(analysis.puzzle, failing)
        yield SourceAction("Remove the failing words", "source.removeFailingWords", removal)
