"""A puzzle's settings, resolved into the game that they describe."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.settings import Settings, word_rules_for
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.trie import Trie
from boggle_lsp.game.memo import LazyFacts
from boggle_lsp.game.services import Services
from boggle_lsp.wordlists.built_in import BUILT_IN, BuiltInList, RudeWords
from boggle_lsp.wordlists.wordlist import WordList

if TYPE_CHECKING:
    from boggle_lsp.game.rule import Rule


@dataclass(frozen=True)
class Goal:
    """What a player looks for, and all that follows from that."""

    name: str  # as the exported page knows it
    title: str  # of an export that has none
    theme_heading: str  # above the theme words in a printed key
    aim: tuple[str, str] | None = None  # the instruction for one theme word, and for {count}
    seeks_theme: bool = False  # only the theme words finish the game, and other tiles are filler
    shows_bank: bool = False  # the player sees the theme words, and no other word is a move
    scores_only_bank: bool = False  # the same holds for the words in players' lists
    theme_is_complete: bool = False  # the board's other words are counted, but never added to it
    theme_needs_no_dictionary: bool = False  # a theme word is valid even if the dictionary lacks it
    is_tiling: bool = False  # the theme words have set paths


ALL_WORDS = Goal("all-words", "Word puzzle", "Theme words")
# Where words bend, `dictionary: none` means that the players judge their own words.
WORD_BANK = Goal(
    "word-bank",
    "Word search",
    "Words",
    ("Find the word below.", "Find the {count:,} words below."),
    seeks_theme=True,
    shows_bank=True,
)
STRAIGHT_WORD_BANK = replace(WORD_BANK, scores_only_bank=True)
TILING = Goal(
    "tiling",
    "Word puzzle",
    "Theme words",
    ("Find the theme word.", "Find the {count:,} theme words."),
    seeks_theme=True,
    theme_is_complete=True,
    theme_needs_no_dictionary=True,
    is_tiling=True,
)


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
        return self._services.rude_lists.load(self.language_code, self.language)

    @property
    def hidden_words(self) -> RudeWords | None:
        """The rude words, if they do not count as words."""
        return self.rude_words if self._hides_rude_words else None

    def without_hidden(self, words: Trie) -> Trie:
        hidden = self.hidden_words
        return self._services.combined_lists.difference(words, hidden.trie) if hidden else words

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
        return TILING
    if settings.straight and puzzle.theme_spellings:
        return STRAIGHT_WORD_BANK
    if settings.dictionary == "none" and puzzle.theme_spellings:
        return WORD_BANK
    return ALL_WORDS
