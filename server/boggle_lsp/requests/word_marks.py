"""The marks that words get in the results of `boggle/solve` and `boggle/check`."""

from collections.abc import Collection

from boggle_lsp.features.definitions import definitions_of
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.requests.wire_types import WordMarks


def word_marks(
    analysis: PuzzleAnalysis, words: Collection[str], *, with_definitions: bool = False
) -> dict[str, WordMarks]:
    """Returns the marks of each word that has any. The words are as the tiles spell them."""
    marks: dict[str, WordMarks] = {}
    if analysis.vocabulary.bonus.applies:
        marks = {word: {"bonus": True} for word in words if analysis.vocabulary.is_bonus(word)}
    if rude := analysis.game.rude_words:
        for word in rude.words.intersection(words):
            marks.setdefault(word, {})["rude"] = True
    if with_definitions:
        for word, definition in definitions_of(analysis, words).items():
            marks.setdefault(word, {})["definition"] = definition
    return marks
