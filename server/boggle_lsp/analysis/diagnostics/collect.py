"""Gathers every diagnostic of a document."""

from collections.abc import Hashable, Iterator

from boggle_lsp.analysis.diagnostics.avoided import avoided_words
from boggle_lsp.analysis.diagnostics.candidates import (
    failing_candidates,
    unknown_bonus_words,
    unsearchable_words,
)
from boggle_lsp.analysis.diagnostics.rude_words import rude_words
from boggle_lsp.analysis.diagnostics.unused_tiles import unused_tiles
from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.syntax import SHARED_SECTIONS
from boggle_lsp.engine.budget import Cancel

_LONGEST_NAME = 1000  # characters


def diagnose(analysis: DocumentAnalysis, cancel: Cancel) -> list[Diagnostic]:
    """Returns the diagnostics in file order. What holds for a whole pack is said once."""

    def collect() -> list[Diagnostic]:
        distinct: dict[Hashable, Diagnostic] = {}
        for diagnostic in _diagnose_parts(analysis, cancel):
            is_about_a_list = diagnostic.kind in (kinds.ENTRIES_SKIPPED, kinds.WORD_LIST_DOUBT)
            # Each puzzle may name the same list, so its name counts and not its place.
            start, end, _ = diagnostic.span
            place = (
                analysis.text[start : min(end, start + _LONGEST_NAME)]
                if is_about_a_list
                else diagnostic.span
            )
            distinct.setdefault((place, diagnostic.code, diagnostic.message), diagnostic)
        return sorted(distinct.values(), key=lambda diagnostic: diagnostic.span.start)

    return analysis.once("diagnostics", collect)


def _diagnose_parts(analysis: DocumentAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    for language in dict.fromkeys(subject.puzzle.language for subject in analysis.puzzles):
        for kind in SHARED_SECTIONS:
            yield from unsearchable_words(analysis.defaults.listed(kind, language))
    for subject in analysis.puzzles:
        yield from _diagnose_puzzle(subject, cancel)


def _diagnose_puzzle(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    cancel.check()
    puzzle = analysis.puzzle
    yield from puzzle.diagnostics
    yield from analysis.vocabulary.diagnostics
    yield from unsearchable_words((*puzzle.candidates, *puzzle.own_words(*SHARED_SECTIONS)))
    yield from failing_candidates(analysis, cancel)
    yield from avoided_words(analysis, cancel)
    yield from rude_words(analysis, cancel)
    yield from unknown_bonus_words(analysis)
    yield from unused_tiles(analysis, cancel)
