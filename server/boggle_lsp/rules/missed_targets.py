"""Warnings for missed targets. Only a puzzle that has a target loads the generator to judge it."""

from collections.abc import Iterable

from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.settings import keys_with
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

_TARGETS = keys_with("targets")


def missed_targets(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterable[Diagnostic]:
    """Reports the targets that a finished board misses."""
    if _TARGETS.isdisjoint(analysis.puzzle.given):  # no preset has one
        return ()
    from boggle_lsp.rules.targets import target_misses

    return target_misses(analysis, cancel)
