"""What the compiled kernel and the Python reference both provide.

Every search takes a budget and a flag. It raises `SearchExhausted` when the budget runs out and
`Cancelled` when the flag is set, and never gives a partial answer.
"""

from collections.abc import Sequence
from typing import Protocol

from boggle_lsp.engine.backends.encoded import (
    BatchScores,
    EncodedBoard,
    EncodedConstraints,
    Outcome,
    PackedBoards,
    Roll,
    Schedule,
)
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.scoring import Totals
from boggle_lsp.engine.trie import Trie, TrieLayout


class PathFinder(Protocol):
    """Searches one board for single words. Any number of threads may share it."""

    def find_paths(
        self, word: Sequence[int], limit: int, budget: int, cancel: Cancel
    ) -> list[TilePath]:
        """Returns the first `limit` paths of a word, in ascending order."""


class Scorer(Protocol):
    """Adds up the words of one trie on many boards. It is for one thread at a time."""

    def score(self, board: EncodedBoard, cancel: Cancel) -> Totals:
        """Returns the score and the number of words."""

    def score_packed(self, packed: PackedBoards, cancel: Cancel) -> BatchScores:
        """Scores many boards at once. One that is missing or runs out of budget is `UNSCORED`."""


class Annealer(Protocol):
    """Improves boards towards one set of constraints. It is for one thread at a time."""

    def run(self, start: Roll, seed: int, schedule: Schedule, stop: Cancel) -> Outcome:
        """Returns the best board met, even when it is stopped early or a search runs out.

        Both backends take the very same steps from a seed.
        """


class Backend(Protocol):
    """One implementation of the searches. It holds no state that its calls change."""

    @property
    def description(self) -> str:
        """The words by which `--version` names it."""

    def lay_out_trie(self, coded: str) -> TrieLayout:
        """Lays words out as `engine/trie.py` describes.

        `coded` is the sorted words, each ended by NUL, with letter n as the character n + 1.
        """

    def path_finder(self, board: EncodedBoard) -> PathFinder:
        """Prepares a board for the search of single words."""

    def solve(
        self, board: EncodedBoard, trie: Trie, min_letters: int, budget: int, cancel: Cancel
    ) -> dict[str, TilePath]:
        """Returns every word on the board with its witness, in no particular order."""

    def tile_use(
        self, board: EncodedBoard, trie: Trie, min_letters: int, budget: int, cancel: Cancel
    ) -> list[int]:
        """Returns, for each tile, the number of words with any path through it."""

    def scorer(self, trie: Trie, min_letters: int, points: Sequence[int], budget: int) -> Scorer:
        """Makes a scorer. `points` is indexed by length, and `budget` holds for each board."""

    def annealer(self, constraints: EncodedConstraints) -> Annealer:
        """Makes an annealer."""
