"""Gathers every diagnostic of a document."""

from collections.abc import Iterator

from boggle_lsp.analysis.diagnostics.avoided import avoided_words
from boggle_lsp.analysis.diagnostics.candidates import failing_candidates, unsearchable_words
from boggle_lsp.analysis.diagnostics.unused_tiles import unused_tiles
from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.engine.budget import Cancel


def diagnose(analysis: DocumentAnalysis, cancel: Cancel) -> list[Diagnostic]:
    """Returns the diagnostics in file order. One about a pack's defaults is given once."""

    def collect() -> list[Diagnostic]:
        found = (each for subject in analysis.puzzles for each in _diagnose_puzzle(subject, cancel))
        distinct = {(each.span, each.code, each.message): each for each in found}
        return sorted(distinct.values(), key=lambda diagnostic: diagnostic.span.start)

    return analysis.once("diagnostics", collect)


def _diagnose_puzzle(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    cancel.check()
    puzzle = analysis.puzzle
    yield from puzzle.diagnostics
    yield from analysis.vocabulary.diagnostics
    yield from unsearchable_words((*puzzle.candidates, *puzzle.allowed, *puzzle.avoided))
    yield from failing_candidates(analysis, cancel)
    yield from avoided_words(analysis, cancel)
    yield from unused_tiles(analysis, cancel)
