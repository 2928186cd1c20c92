"""A puzzle's settings, resolved into the game that they describe."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from boggle_lsp.document.puzzle import Entry, Puzzle
from boggle_lsp.document.settings import Settings, word_rules_for
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.trie import Trie
from boggle_lsp.game.memo import LazyFacts
from boggle_lsp.game.services import Services
from boggle_lsp.wordlists.built_in import BUILT_IN, BuiltInList, RudeWords, load_rude_words
from boggle_lsp.wordlists.wordlist import WordList

if TYPE_CHECKING:
    from boggle_lsp.game.rule import Rule


@dataclass(frozen=True)  # so that goals of one class are equal
class Goal:
    """What a player looks for. This base class is the classic goal: every word on the board."""

    name = "all-words"  # as the exported page knows it
    title = "Word puzzle"  # of an export that has none
    theme_heading = "Theme words"  # in a printed key
    seeks_theme = False  # whether only the theme words finish the game
    is_tiling = False
    most_open = 1 / 2  # with a larger share of open tiles, the rules leave a board to generate

    def aim(self, theme_count: int, min_letters: int) -> str:
        """Returns the first sentence of the instructions."""
        length = f" of {min_letters} or more letters" if min_letters > 1 else ""
        return f"Find as many words{length} as you can."

    def bank(self, puzzle: Puzzle) -> list[Entry]:
        """Returns the words that the player is shown. If there are any, no other word is a move."""
        return []

    def tiled_words(self, puzzle: Puzzle) -> list[Entry]:
        """Returns the words that must tile the board. They are valid in any dictionary."""
        return []


class WordBank(Goal):
    """The player is shown the theme words, and the other tiles are filler."""

    name = "word-bank"
    title = "Word search"
    theme_heading = "Words"
    seeks_theme = True

    def aim(self, theme_count: int, min_letters: int) -> str:
        return f"Find the {'word' if theme_count == 1 else f'{theme_count:,} words'} below."

    def bank(self, puzzle: Puzzle) -> list[Entry]:
        return puzzle.theme_words


class TiledTheme(Goal):
    """The theme words are not shown, and they take each tile once."""

    name = "tiling"
    seeks_theme = True
    is_tiling = True
    most_open = 1 / 4

    def aim(self, theme_count: int, min_letters: int) -> str:
        return f"Find the {'theme word' if theme_count == 1 else f'{theme_count:,} theme words'}."

    def tiled_words(self, puzzle: Puzzle) -> list[Entry]:
        return puzzle.theme_words


class Game(LazyFacts):
    """The goal, rules, scoring, language and word lists that puzzles with equal settings share.

    It has no board and never changes. So it holds only the built-in lists: a user's file can
    change, and `PuzzleLists` loads that for each puzzle.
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
        self._hides_rude_words = settings.rude != "allow"
        self._services = services

    def word_list(self, built_in: BuiltInList) -> WordList:
        """Loads a built-in list, as this game's language spells it."""
        load = self._services.word_lists.load_file
        return self.once(built_in.name, lambda: load(built_in.path, self.language))

    @cached_property
    def rude_words(self) -> RudeWords | None:
        """The rude words, if the language has a list of them."""
        return load_rude_words(self.language_code, self.language, self._services.solver)

    @property
    def hidden_words(self) -> RudeWords | None:
        """The rude words, if they do not count as words."""
        return self.rude_words if self._hides_rude_words else None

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
    return _shared_game(puzzle.settings.of_game(), puzzle.language, goal_of(puzzle), services)


def goal_of(puzzle: Puzzle) -> Goal:
    """Returns a puzzle's goal. A word bank needs at least one theme word."""
    settings = puzzle.settings
    if settings.tiling:
        return TiledTheme()
    may_have_bank = settings.straight or settings.dictionary == "none"
    return WordBank() if may_have_bank and puzzle.theme_spellings else Goal()
