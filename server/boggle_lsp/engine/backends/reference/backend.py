"""The Python searches, gathered behind the `Backend` interface."""

from collections.abc import Iterable, Sequence

from boggle_lsp.engine.backends.encoded import EncodedBoard, EncodedScoring
from boggle_lsp.engine.backends.reference.anneal import ReferenceAnnealer
from boggle_lsp.engine.backends.reference.find import ReferencePathFinder
from boggle_lsp.engine.backends.reference.graph import Meter
from boggle_lsp.engine.backends.reference.simulate import ReferenceSimulator
from boggle_lsp.engine.backends.reference.solve import (
    ReferenceCoverage,
    ReferenceScorer,
    tile_use,
    witnesses,
)
from boggle_lsp.engine.backends.reference.tiles import scored_words
from boggle_lsp.engine.backends.reference.trie import lay_out_trie
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.scoring import FoundWord
from boggle_lsp.engine.trie import Trie


class ReferenceBackend:
    """Runs every search in Python. `Backend` says what each method does."""

    description = "Python fallback"
    lay_out_trie = staticmethod(lay_out_trie)
    path_finder = ReferencePathFinder
    scorer = ReferenceScorer
    simulator = ReferenceSimulator
    annealer = ReferenceAnnealer

    def __init__(self, fallback_reason: str) -> None:
        self.fallback_reason = fallback_reason

    def words_in(self, trie: Trie, spellings: Iterable[Sequence[str]]) -> list[bool]:
        nodes = (trie.follow(0, letters) for letters in spellings)
        return [node != 0 and trie.ends_word(node) for node in nodes]

    def solve(
        self, board: EncodedBoard, trie: Trie, min_letters: int, budget: int, cancel: Cancel
    ) -> dict[str, TilePath]:
        return witnesses(board, trie, min_letters, Meter(budget, cancel))

    def solve_by_path(
        self,
        board: EncodedBoard,
        trie: Trie,
        min_letters: int,
        scoring: EncodedScoring,
        budget: int,
        cancel: Cancel,
    ) -> dict[str, FoundWord]:
        return scored_words(board, trie, min_letters, scoring, Meter(budget, cancel))

    def tile_use(
        self, board: EncodedBoard, trie: Trie, min_letters: int, budget: int, cancel: Cancel
    ) -> list[int]:
        return tile_use(board, trie, min_letters, Meter(budget, cancel))

    def coverage(
        self, trie: Trie, min_letters: int, scoring: EncodedScoring, budget: int
    ) -> ReferenceCoverage:
        return ReferenceCoverage(trie, min_letters)
