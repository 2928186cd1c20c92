"""Which words count, and how they score."""

from dataclasses import dataclass

from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS
from boggle_lsp.engine.model.scoring import SCORINGS, Scoring


@dataclass(frozen=True)
class Rules:
    """The rules of a game that concern its words rather than its board."""

    min_letters: int = 3
    scoring: Scoring = SCORINGS["classic"]

    @property
    def capped_min_letters(self) -> int:
        """A `min_letters` that admits the same words and is small enough for a C integer."""
        return min(self.min_letters, MAX_WORD_LETTERS + 1)


ANY_LENGTH = Rules(min_letters=1)
