"""The Python searches, gathered behind the `Backend` interface."""

from collections.abc import Sequence

from boggle_lsp.engine.backends.encoded import EncodedBoard, EncodedConstraints
from boggle_lsp.engine.backends.reference.anneal import ReferenceAnnealer
from boggle_lsp.engine.backends.reference.find import ReferencePathFinder
from boggle_lsp.engine.backends.reference.graph import Graph, Meter
from boggle_lsp.engine.backends.reference.solve import ReferenceScorer, tile_use, witnesses
from boggle_lsp.engine.backends.reference.trie import lay_out_trie
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.trie import Trie, TrieLayout


class ReferenceBackend:
    """Runs every search in Python. `Backend` says what each method does."""

    description = "Python fallback"

    def lay_out_trie(self, coded: str) -> TrieLayout:
        return lay_out_trie(coded)

    def path_finder(self, board: EncodedBoard) -> ReferencePathFinder:
        return ReferencePathFinder(Graph(board))

    def solve(
        self, board: EncodedBoard, trie: Trie, min_letters: int, budget: int, cancel: Cancel
    ) -> dict[str, TilePath]:
        return witnesses(Graph(board), trie, min_letters, Meter(budget, cancel))

    def tile_use(
        self, board: EncodedBoard, trie: Trie, min_letters: int, budget: int, cancel: Cancel
    ) -> list[int]:
        return tile_use(Graph(board), trie, min_letters, Meter(budget, cancel))

    def scorer(
        self, trie: Trie, min_letters: int, points: Sequence[int], budget: int
    ) -> ReferenceScorer:
        return ReferenceScorer(trie, min_letters, points, budget)

    def annealer(self, constraints: EncodedConstraints) -> ReferenceAnnealer:
        return ReferenceAnnealer(constraints)
