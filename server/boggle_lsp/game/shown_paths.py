"""Which of a word's paths is shown to people."""

from boggle_lsp.document.puzzle import Entry
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.tiling import path_in_tiling


def shown_path(analysis: PuzzleAnalysis, word: str, cancel: Cancel) -> TilePath | None:
    """Returns a word's path in the tiling, or else its best path, or else its witness.

    It is empty if the word has no path, and None if that is unknown.
    """
    if in_tiling := path_in_tiling(analysis, word, cancel):
        return in_tiling
    (verdict,) = analysis.judge([Entry(word, analysis.puzzle.anchor)], cancel)
    return verdict.best_path or verdict.path
