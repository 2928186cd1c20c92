"""Word lists that are made from two others."""

from collections.abc import Iterator

from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie
from boggle_lsp.wordlists.recent import Recent


class CombinedLists:
    """Combines tries, and holds the last results so that the puzzles of a pack share them."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._held: Recent[Trie] = Recent()

    def difference(self, words: Trie, unwanted: Trie) -> Trie:
        """Returns the words that `unwanted` lacks. It is meant for when either list is short."""

        def build() -> Trie:
            return words.without(_in_both(words, unwanted))

        return self._held.get(("difference", words, unwanted), build)

    def intersection(self, one: Trie, other: Trie) -> Trie:
        """Returns the words that are in both."""

        def build() -> Trie:
            return self._solver.build_trie(_in_both(one, other))

        return self._held.get(("intersection", one, other), build)


def _in_both(one: Trie, other: Trie) -> Iterator[str]:
    smaller, larger = sorted((one, other), key=lambda trie: trie.count)
    return (word for word in smaller if word in larger)
