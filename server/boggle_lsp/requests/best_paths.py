"""The `bestPath` of words in results."""

from functools import cached_property

from boggle_lsp.document import kinds
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.tiling import Tiling, tiling_of
from boggle_lsp.requests.errors import bad_param


class BestPaths:
    """Picks the path that editors show. It searches for the tiling only if an answer needs that."""

    def __init__(self, analysis: PuzzleAnalysis, cancel: Cancel) -> None:
        self._analysis = analysis
        self._cancel = cancel
        self._theme = analysis.puzzle.theme_spellings

    @cached_property
    def tiling(self) -> Tiling | None:
        """The tiling, under that setting. The request is refused where it is unknown."""
        try:
            return tiling_of(self._analysis, self._cancel)
        except SearchExhausted:
            message = kinds.CHECK_EXHAUSTED.message.format(question="the words tile the board")
            raise bad_param("", message, "search-exhausted") from None

    def of(self, word: str, witness: TilePath, by_points: TilePath | None) -> list[int]:
        """Returns a word's path in the tiling, or else its best. It is empty where none is due."""
        if not self._analysis.puzzle.settings.tiling:
            return list(by_points or ())
        laid = self.tiling.paths.get(word) if word in self._theme and self.tiling else None
        return list(laid or by_points or witness)
