"""Which words count, and how they score."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS
from boggle_lsp.engine.model.scoring import SCORINGS, Scoring

_NO_POINTS = Scoring((0,), length_factors=(Fraction(0),))


@dataclass(frozen=True)
class Rules:
    """The rules of a game that concern its words rather than its board."""

    min_letters: int = 3
    scoring: Scoring = SCORINGS["classic"]

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.min_letters, self.scoring))

    @property
    def capped_min_letters(self) -> int:
        """A `min_letters` that admits the same words and is small enough for a C integer."""
        return min(self.min_letters, MAX_WORD_LETTERS + 1)

    def unscored(self) -> "Rules":
        """Returns rules that admit the same words, for a search that has no use for points."""
        return Rules(self.min_letters, _NO_POINTS)


ANY_LENGTH = Rules(min_letters=1).unscored()
