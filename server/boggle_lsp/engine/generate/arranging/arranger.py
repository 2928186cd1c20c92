"""What the three ways to arrange words have in common."""

from typing import NamedTuple, Protocol

from boggle_lsp.engine.generate.placing import Layout


class Arrangement(NamedTuple):
    """Words on a board. The layout has wildcards on the tiles that they leave open."""

    layout: Layout
    is_complete: bool  # whether it has all the words, and breaks no rule that concerns them


class Arranger(Protocol):
    """Lays words, and lifts those that are in the way. It is quick, but can prove nothing."""

    def run(self) -> Arrangement:
        """Works on for a fixed number of steps at most, and returns the best that they gave."""

    def clear(self) -> None:
        """Lifts every word, so that the next run starts afresh."""
