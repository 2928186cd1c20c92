"""The three goals that a player can have, and all that differs between them."""

from collections.abc import Sequence
from typing import ClassVar

from boggle_lsp.base.translation import Translator
from boggle_lsp.document.puzzle import Entry, Puzzle
from boggle_lsp.engine.model.topology import Direction, PathRule


class Goal:
    """What a player looks for. This base class is the classic goal: every word on the board."""

    name = "all-words"  # as the exported page knows it
    title = "Word puzzle"  # of an export that has none
    theme_heading = "Theme words"  # in a printed key
    seeks_theme = False  # whether only the theme words finish the game
    sought_roles: ClassVar[tuple[str, ...]] = ("theme", "required")  # of the words to find
    keys_used: ClassVar[frozenset[str]] = frozenset()  # an error in these changes the valid words
    is_tiling = False
    most_open = 1 / 2  # with a larger share of open tiles, the layout is not yet checked

    def aim(self, tr: Translator, puzzle: Puzzle, count: int, min_letters: int) -> str:
        """Returns the first sentence of the instructions, for `count` theme words."""
        if min_letters > 1:
            return tr(
                "Find as many words of {least} or more letters as you can.", least=min_letters
            )
        return tr("Find as many words as you can.")

    def bank(self, puzzle: Puzzle) -> list[Entry]:
        """Returns the words that the player is shown. If there are any, no other word is a move."""
        return []

    def shown_bank(self, puzzle: Puzzle) -> str:
        """Returns what the player is shown of the theme: `words`, `clues` or `none`."""
        if not self.bank(puzzle):
            return "none"
        shown = puzzle.settings.bank
        return "words" if shown == "clues" and not puzzle.clues else shown

    def tiled_words(self, puzzle: Puzzle) -> list[Entry]:
        """Returns the words that must tile the board. They are valid in any dictionary."""
        return []

    def traced_directions(self, rule: PathRule) -> Sequence[Direction]:
        """Returns the directions in which a player may mark a word."""
        return rule.directions_of(())


class WordBank(Goal):
    """The player is shown the theme words, and the other tiles are filler."""

    name = "word-bank"
    title = "Word search"
    theme_heading = "Words"
    seeks_theme = True
    sought_roles = ("theme",)

    def aim(self, tr: Translator, puzzle: Puzzle, count: int, min_letters: int) -> str:
        shown = self.shown_bank(puzzle)
        if shown == "none":
            return tr("Find the hidden word.", "Find the {count} hidden words.", count=count)
        if shown == "clues":
            return tr(
                "Solve the clue, and find the word.",
                "Solve the clues, and find the {count} words.",
                count=count,
            )
        return tr("Find the word below.", "Find the {count} words below.", count=count)

    def bank(self, puzzle: Puzzle) -> list[Entry]:
        return puzzle.theme_words

    def traced_directions(self, rule: PathRule) -> Sequence[Direction]:
        """A word of the bank may be marked from either end."""
        return list(dict.fromkeys([*rule.directions_of(()), *rule.reversed().directions_of(())]))


class TiledTheme(Goal):
    """The theme words are not shown, and they take each tile once."""

    name = "tiling"
    seeks_theme = True
    sought_roles = ("theme",)
    keys_used = frozenset({"words"})
    is_tiling = True
    most_open = 1 / 4

    def aim(self, tr: Translator, puzzle: Puzzle, count: int, min_letters: int) -> str:
        return tr("Find the theme word.", "Find the {count} theme words.", count=count)

    def tiled_words(self, puzzle: Puzzle) -> list[Entry]:
        return puzzle.theme_words


_ALL_WORDS, _WORD_BANK, _TILED_THEME = Goal(), WordBank(), TiledTheme()


def goal_of(puzzle: Puzzle) -> Goal:
    """Returns a puzzle's goal. A word bank needs at least one theme word."""
    settings = puzzle.settings
    if settings.tiling:
        return _TILED_THEME
    return _WORD_BANK if settings.seeks_theme and puzzle.theme else _ALL_WORDS
