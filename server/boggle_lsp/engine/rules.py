"""What counts as a word, and what it is worth."""

from dataclasses import dataclass
from functools import lru_cache

from boggle_lsp.engine.letters import MAX_WORD_LETTERS

_LONG = range(9, MAX_WORD_LETTERS + 1)

# Points by length from 1; the last entry repeats.
SCORINGS: dict[str, tuple[int, ...]] = {
    "classic": (1, 1, 1, 1, 2, 3, 5, 11),
    "super-big": (1, 1, 1, 1, 2, 3, 5, 11, *(2 * length for length in _LONG)),
    "word-hunt": (100, 100, 100, 400, 800, 1400, 1800, 2200, *(400 * length - 1000 for length in _LONG)),
}


@dataclass(frozen=True)
class Rules:
    min_letters: int = 3
    scoring: tuple[int, ...] = SCORINGS["classic"]

    def points(self, letters: int) -> int:
        return self.scoring[min(letters, len(self.scoring)) - 1]

    @property
    def shortest(self) -> int:
        """`min_letters`, small enough for a C integer."""
        return min(self.min_letters, MAX_WORD_LETTERS + 1)


@lru_cache(maxsize=16)
def points_by_length(rules: Rules) -> tuple[int, ...]:
    return (0, *(rules.points(length) for length in range(1, MAX_WORD_LETTERS + 1)))
