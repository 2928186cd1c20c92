"""The Python searches, gathered behind the `Backend` interface."""

from collections.abc import Iterable, Sequence

from boggle_lsp.engine.backends.reference.anneal import ReferenceAnnealer
from boggle_lsp.engine.backends.reference.find import ReferencePathFinder
from boggle_lsp.engine.backends.reference.simulate import ReferenceSimulator
from boggle_lsp.engine.backends.reference.solve import ReferenceScorer, solve, tile_use
from boggle_lsp.engine.backends.reference.trie import lay_out_trie
from boggle_lsp.engine.trie import Trie


class ReferenceBackend:
    """Runs every search in Python. `Backend` says what each method does."""

    description = "Python fallback"
    lay_out_trie = staticmethod(lay_out_trie)
    path_finder = ReferencePathFinder
    solve = staticmethod(solve)
    tile_use = staticmethod(tile_use)
    scorer = ReferenceScorer
    simulator = ReferenceSimulator
    annealer = ReferenceAnnealer

    def __init__(self, fallback_reason: str) -> None:
        self.fallback_reason: str | None = fallback_reason

    def word_ends(self, trie: Trie, spellings: Iterable[Sequence[str]]) -> list[int]:
        nodes = (trie.follow(0, letters) for letters in spellings)
        return [node if trie.ends_word(node) else 0 for node in nodes]
