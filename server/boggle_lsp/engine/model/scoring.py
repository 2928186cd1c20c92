"""What a word is worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, letters_of
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.tile import Tile


@dataclass(frozen=True)
class Scoring:
    """A scoring gives each word its points. No other type knows that they follow its length."""

    by_length: tuple[int, ...]  # from one letter on; the last entry holds for all longer words

    def points(self, word: str, tiles: Iterable[Tile]) -> int:
        """Returns the points for spelling `word` with `tiles`. Every path is worth the same."""
        return self.by_length[min(len(letters_of(word)), len(self.by_length)) - 1]

    @property
    def most_points(self) -> int:
        """The most that any one word can be worth."""
        return max(self.by_length)

    @cached_property
    def table(self) -> tuple[int, ...]:
        """The points for each length from 0 to the longest, which is how backends take them."""
        repeats = self.by_length[-1:] * MAX_WORD_LETTERS
        return (0, *self.by_length, *repeats)[: MAX_WORD_LETTERS + 1]


class FoundWord(NamedTuple):
    """A word that is on a board. Its witness is its first path, comparing tile indices in turn."""

    word: str
    witness: TilePath
    points: int


class Totals(NamedTuple):
    """The points of all the words on a board, and their number."""

    score: int
    words: int


_CLASSIC = (1, 1, 1, 1, 2, 3, 5, 11)
_WORD_HUNT = (100, 100, 100, 400, 800, 1400, 1800, 2200)
_LONG_WORDS = range(9, MAX_WORD_LETTERS + 1)

SCORINGS: dict[str, Scoring] = {
    "classic": Scoring(_CLASSIC),
    "super-big": Scoring((*_CLASSIC, *(2 * length for length in _LONG_WORDS))),
    "word-hunt": Scoring((*_WORD_HUNT, *(400 * length - 1000 for length in _LONG_WORDS))),
}
