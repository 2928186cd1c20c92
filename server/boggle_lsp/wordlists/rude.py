"""The vulgar words and slurs of each language that has a list of them."""

import gzip
from dataclasses import dataclass

from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie
from boggle_lsp.wordlists.built_in import DATA
from boggle_lsp.wordlists.recent import Recent


@dataclass(frozen=True, eq=False)
class RudeWords:
    """One language's rude words as tiles spell them: a set to look up, and a trie to search."""

    words: frozenset[str]
    trie: Trie


class RudeLists:
    """Loads the lists of rude words. Any number of threads may share it."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._loaded: Recent[RudeWords | None] = Recent()

    def load(self, code: str, spelling: Language) -> RudeWords | None:
        """Returns the rude words of the language `code`, or None if there is no list for it."""
        return self._loaded.get((code, spelling), lambda: self._read(code, spelling))

    def _read(self, code: str, spelling: Language) -> RudeWords | None:
        path = DATA / f"rude-{code}.txt.gz"
        if not path.exists():
            return None
        # A line is a word and its label, which only the scripts that build the lists need.
        written = gzip.decompress(path.read_bytes()).decode().split()[::2]
        words = frozenset(spelling.spell("\n".join(written)).split())
        return RudeWords(words, self._solver.build_trie(words))
