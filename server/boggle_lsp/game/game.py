"""A puzzle's settings, resolved into the game that they describe by the shared `Services`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from propcache.api import cached_property

from boggle_lsp.base.translation import Translator, translator_for
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.settings import Settings, word_rules_for
from boggle_lsp.engine.backends.selection import choose_backend
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie
from boggle_lsp.game.goal import Goal, goal_of
from boggle_lsp.game.memo import LazyFacts
from boggle_lsp.wordlists.built_in import BUILT_IN, BuiltInList, RudeWords, load_rude_words
from boggle_lsp.wordlists.cache import WordListCache
from boggle_lsp.wordlists.loader import WordListLoader
from boggle_lsp.wordlists.wordlist import WordList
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


class Game(LazyFacts):
    """The goal, rules, scoring, language and word lists that puzzles with equal settings share.

    It has no board and never changes. So it holds only the built-in lists: a user's file can
    change, and `PuzzleLists` looks at that for each puzzle.
    """

    def __init__(
        self, settings: Settings, language: Language, goal: Goal, services: Services
    ) -> None:
        super().__init__()
        self.language = language
        self.goal = goal
        self.rules: tuple[Rule, ...] = tuple(
            rule for rule_type in services.rule_types for rule in rule_type.set_by(settings)
        )
        self.word_rules = word_rules_for(settings, language)
        self.dictionary: BuiltInList | None = BUILT_IN.get(str(settings.dictionary))
        self.required: BuiltInList | None = BUILT_IN.get(str(settings.required))
        # The language of the words is the puzzle's, unless a built-in dictionary says otherwise.
        self.language_code = self.dictionary.language if self.dictionary else language.code
        self._settings = settings
        self._has_released_lists = False
        self._services = services

    @property
    def translator(self) -> Translator:
        """Writes what players read: in the language of the words, or else in English."""
        return translator_for(self.language_code)

    def word_list(self, built_in: BuiltInList) -> WordList:
        """Loads a built-in list, as this game's language spells it."""
        return self.once(built_in.name, self._load, built_in)

    def _load(self, built_in: BuiltInList) -> WordList:
        loader = self._services.word_lists
        if self._has_released_lists and built_in.has_changed:
            return loader.load_inline(built_in.released_words(), self.language)
        return loader.load_file(built_in.path, self.language)

    @cached_property
    def with_released_lists(self) -> Game:
        """The same game with the built-in lists of release 0.2.0, on which pages' ids depend."""
        released = Game(self._settings, self.language, self.goal, self._services)
        released._has_released_lists = True
        return released

    @cached_property
    def rude_words(self) -> RudeWords | None:
        """The rude words, if the language has a list of them."""
        return load_rude_words(self.language_code, self.language, self._services.solver)

    @property
    def hidden_words(self) -> RudeWords | None:
        """The rude words, if they do not count as words."""
        return self.rude_words if self._settings.rude != "allow" else None

    def without_hidden(self, words: Trie) -> Trie:
        hidden = self.hidden_words
        return self._services.word_lists.difference(words, hidden.trie) if hidden else words

    @property
    def common_words(self) -> Trie | None:
        """The everyday words, where the dictionary is a built-in English list."""
        if self.dictionary and self.dictionary.language == "en":
            return self.word_list(BUILT_IN["common"]).trie
        return None


_shared_game = lru_cache(maxsize=16)(Game)


def game_of(puzzle: Puzzle, services: Services) -> Game:
    """Returns a puzzle's game. Equal settings give the same object."""
    return _shared_game(puzzle.game_settings, puzzle.language, goal_of(puzzle), services)
