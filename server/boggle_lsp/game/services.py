"""The long-lived objects that every analysis and request shares."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from boggle_lsp.engine.backends.selection import choose_backend
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.wordlists.cache import WordListCache
from boggle_lsp.wordlists.loader import WordListLoader
from boggle_lsp.wordlists.wordnet import WordNet

if TYPE_CHECKING:
    from boggle_lsp.game.rule import Rule


@dataclass(frozen=True, eq=False)
class Services:
    """The rules, a solver and the sources of words. Each entry point makes one set."""

    rule_types: Sequence[type[Rule]]
    solver: Solver
    word_lists: WordListLoader
    wordnet: WordNet

    @classmethod
    def create(cls, rule_types: Sequence[type[Rule]], backend_name: str | None = None) -> Services:
        """Uses the user's cache, and the named backend or else the one that suits this machine."""
        solver = Solver(choose_backend(backend_name))
        word_lists = WordListLoader(solver, WordListCache.for_user())
        return cls(rule_types, solver, word_lists, WordNet.for_user())
