"""What the compiled kernel and the Python reference both provide.

Every search takes a budget and a flag. It raises `SearchExhausted` when the budget runs out and
`Cancelled` when the flag is set, and never gives a partial answer. One that adds up points may
raise `TooManyPoints`. Python's signal handlers run during a search, so Ctrl-C ends it too.

A backend knows nothing of rows, columns or wrapping. It is handed a table of each tile's
neighbours and, for straight lines, one of where each direction leads.
"""

from collections.abc import Iterable, Sequence
from typing import Protocol

from boggle_lsp.engine.backends.encoded import (
    BatchScores,
    Ceiling,
    Dice,
    EncodedBoard,
    EncodedConstraints,
    EncodedScoring,
    Outcome,
    PackedBoards,
    Roll,
    RollCounts,
    Schedule,
    WordQuery,
)
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.scoring import Solution, Totals
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.trie import Trie, TrieLayout


class PathFinder(Protocol):
    """Searches one board for single words, each given as its letters.

    Any number of threads may share it.
    """

    def find_paths(
        self, letters: Sequence[str], limit: int, budget: int, cancel: Cancel
    ) -> list[TilePath]:
        """Returns the first `limit` paths of a word, in ascending order."""

    def witnesses(
        self, spellings: Iterable[Sequence[str]], budget: int, cancel: Cancel
    ) -> list[TilePath | None]:
        """Returns the first path of each word, or `()`. It is None where `budget` runs out."""

    def best_path(
        self,
        letters: Sequence[str],
        scoring: EncodedScoring,
        ceilings: Sequence[Ceiling],
        budget: int,
        cancel: Cancel,
    ) -> TilePath:
        """Returns the first of a word's highest-scoring paths, or `()` where it has none.

        `ceilings` is empty, or has one for each place in the word. They only save work.
        """


class Scorer(Protocol):
    """Adds up the words of one trie on many boards. It is for one thread at a time."""

    def score(self, board: EncodedBoard, cancel: Cancel) -> Totals:
        """Returns the score and the number of words."""

    def score_packed(self, packed: PackedBoards, cancel: Cancel) -> BatchScores:
        """Scores many boards at once. One that is missing or runs out of budget is `UNSCORED`."""

    def unused_tiles(self, board: EncodedBoard, budget: int, cancel: Cancel) -> list[int]:
        """Returns the tiles whose `tile_use` is 0. Threads may share a scorer for this alone."""


class Simulator(Protocol):
    """Rolls boards and counts what they hold. It is for one thread at a time."""

    def run(self, seed: int, rolls: range, cancel: Cancel) -> None:
        """Counts the rolls with these numbers, which rise from call to call.

        A roll follows from the seed and its number alone, on either backend. If this raises, the
        rolls that were finished stay counted.
        """

    def counts(self) -> RollCounts:
        """Returns what all the runs have counted."""


class Annealer(Protocol):
    """Improves boards towards one set of constraints. It is for one thread at a time."""

    def run(self, start: Roll, seed: int, schedule: Schedule, stop: Cancel) -> Outcome:
        """Returns the best board met, even when it is stopped early or a search runs out.

        With `pair_kinds`, it learns from each run for the next. Both backends take the very same
        steps from the same seeds.
        """


class Backend(Protocol):
    """One implementation of the searches. It holds no state that its calls change."""

    description: str  # the words by which `--version` names it
    fallback_reason: str | None  # why the kernel is not used, as a clause; None for the kernel

    def lay_out_trie(self, coded: str) -> TrieLayout:
        """Lays words out as `engine/trie.py` describes.

        `coded` is the sorted words, each ended by NUL, with letter n as the character n + 1.
        """

    def word_ends(self, trie: Trie, spellings: Iterable[Sequence[str]]) -> list[int]:
        """Returns the node at which each word, given as its letters, ends, or 0 if none does."""

    def path_finder(self, board: EncodedBoard, codes: dict[str, int]) -> PathFinder:
        """Prepares a board for the search of single words. `codes` numbered its letters."""

    def solve(
        self, board: EncodedBoard, query: WordQuery, cancel: Cancel, *, by_path: bool = False
    ) -> Solution:
        """Returns every word on the board with its witness, and the points for its length.

        With `by_path`, each word also has its best path, and the points are those of that path.
        """

    def tile_use(
        self,
        board: EncodedBoard,
        trie: Trie,
        min_letters: int,
        budget: int,
        cancel: Cancel,
        *,
        starts: bool = False,
    ) -> list[int]:
        """Counts, for each tile, the words with a path through it, or one that `starts` there."""

    def scorer(self, query: WordQuery) -> Scorer:
        """Makes a scorer."""

    def simulator(
        self, blank: EncodedBoard, dice: Dice, query: WordQuery, counts_words: bool
    ) -> Simulator:
        """Makes a simulator whose dice fill every tile of `blank`.

        With `counts_words`, it also counts the boards that have each word.
        """

    def annealer(self, constraints: EncodedConstraints) -> Annealer:
        """Makes an annealer."""
