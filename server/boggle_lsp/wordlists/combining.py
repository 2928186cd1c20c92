"""Word lists that are made from two others."""

from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie
from boggle_lsp.wordlists.recent import Recent


class CombinedLists:
    """Combines tries, and holds the last results so that the puzzles of a pack share them."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._held: Recent[Trie] = Recent()

    def difference(self, words: Trie, unwanted: Trie) -> Trie:
        """Returns the words that `unwanted` lacks. It is meant for a short `unwanted`."""
        return self._held.get(("difference", words, unwanted), lambda: words.without(unwanted))

    def intersection(self, one: Trie, other: Trie) -> Trie:
        """Returns the words that are in both."""

        def build() -> Trie:
            smaller, larger = sorted((one, other), key=lambda trie: trie.count)
            return self._solver.build_trie(word for word in smaller if word in larger)

        return self._held.get(("intersection", one, other), build)
