"""The long-lived objects that every analysis and request shares."""

from dataclasses import dataclass

from boggle_lsp.engine.backends.selection import choose_backend
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.wordlists.cache import WordListCache
from boggle_lsp.wordlists.loader import WordListLoader


@dataclass(frozen=True)
class Services:
    """A solver and a loader of word lists. Each entry point makes one pair and passes it down."""

    solver: Solver
    word_lists: WordListLoader

    @classmethod
    def create(cls, backend_name: str | None = None) -> "Services":
        """Uses the user's cache, and the named backend or else the one that suits this machine."""
        solver = Solver(choose_backend(backend_name))
        return cls(solver, WordListLoader(solver, WordListCache.for_user()))
