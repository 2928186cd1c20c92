"""The fixes for the diagnostics in a selection."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boggle_lsp.analysis.diagnostics.collect import diagnose
from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind, Fix, replacing
from boggle_lsp.document.editor import Editor
from boggle_lsp.document.puzzle import ListedWord
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel

_MOST_DIAGNOSTICS = 50  # in one selection
_MOST_SUGGESTIONS = 3
_WORD_FAILURES = (
    kinds.INVALID_WORD,
    kinds.TOO_SHORT,
    kinds.NO_PATH,
    kinds.NOT_IN_DICTIONARY,
    kinds.DUPLICATE,
)


class QuickFix(NamedTuple):
    fix: Fix
    diagnostic: Diagnostic


def quick_fixes(
    analysis: DocumentAnalysis, selection: Span, cancel: Cancel, *, suggest_words: bool = True
) -> Iterator[QuickFix]:
    """Yields each diagnostic's own fixes and, for a failing word, ways to change or remove it."""
    selected = [found for found in diagnose(analysis, cancel) if found.span.touches(selection)]
    for diagnostic in selected[:_MOST_DIAGNOSTICS]:
        fixes = list(diagnostic.fixes)
        subject = analysis.puzzle_at(diagnostic.span.start)
        listed = next(
            (word for word in subject.puzzle.candidates if word.span == diagnostic.span), None
        )
        if listed and diagnostic.kind in _WORD_FAILURES and not subject.puzzle.is_audit:
            if diagnostic.kind == kinds.INVALID_WORD:
                fixes += analysis.editor.make_player(listed)
            if suggest_words and diagnostic.kind != kinds.DUPLICATE:
                fixes += _changes(subject, listed, cancel)
            fixes += _allow_or_remove(subject, analysis.editor, listed, diagnostic.kind)
        yield from (QuickFix(fix, diagnostic) for fix in fixes if fix.edits)


def _changes(analysis: PuzzleAnalysis, listed: ListedWord, cancel: Cancel) -> Iterator[Fix]:
    puzzle = analysis.puzzle
    taken = {other.word for other in puzzle.candidates if other.player == listed.player}
    unlisted = (word for word in analysis.solution(cancel) or () if word not in taken)
    for word in _nearest(listed.word, unlisted):
        yield replacing(listed.span, puzzle.in_users_case(word), f"Change to {word}")


def _nearest(word: str, others: Iterable[str]) -> list[str]:
    """Returns the most alike of the words that the fewest keystrokes part from `word`."""
    import difflib

    from rapidfuzz.distance import OSA

    near_in_length = [other for other in others if abs(len(other) - len(word)) <= 2]
    alike = difflib.get_close_matches(word, near_in_length, n=30, cutoff=0.5)
    distances = {other: OSA.distance(word, other) for other in alike}
    fewest = min(distances.values(), default=0)
    return [other for other in alike if distances[other] == fewest][:_MOST_SUGGESTIONS]


def _allow_or_remove(
    analysis: PuzzleAnalysis, editor: Editor, listed: ListedWord, kind: DiagnosticKind
) -> Iterator[Fix]:
    puzzle = analysis.puzzle
    name = clip(listed.word)
    if kind == kinds.NOT_IN_DICTIONARY:
        allowing = editor.add_words(puzzle, "allow", [puzzle.in_users_case(listed.word)])
        yield Fix(f"Allow {name}: add it to allow", tuple(allowing))
    removal = tuple(editor.remove_words(puzzle, {listed.span}))
    if kind == kinds.DUPLICATE:
        yield Fix(f"Remove the duplicate {name}", removal, sure=True)
    else:
        yield Fix(f"Remove {name}", removal)
