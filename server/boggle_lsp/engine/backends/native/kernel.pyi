from collections.abc import Iterable, Sequence

from boggle_lsp.engine.backends.encoded import (
    EncodedBoard,
    EncodedConstraints,
    EncodedDiceGame,
    EncodedScoring,
)
from boggle_lsp.engine.backends.interface import Annealer, Coverage, PathFinder, Scorer, Simulator
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.scoring import FoundWord
from boggle_lsp.engine.trie import Trie, TrieLayout

INSTRUCTION_SETS: tuple[str, ...]

class NativeBackend:
    def __init__(self, instruction_set: str) -> None: ...
    @property
    def description(self) -> str: ...
    @property
    def fallback_reason(self) -> None: ...
    def lay_out_trie(self, coded: str) -> TrieLayout: ...
    def words_in(self, trie: Trie, spellings: Iterable[Sequence[str]]) -> list[bool]: ...
    def path_finder(self, board: EncodedBoard) -> PathFinder: ...
    def solve(
        self, board: EncodedBoard, trie: Trie, min_letters: int, budget: int, cancel: Cancel
    ) -> dict[str, TilePath]: ...
    def solve_by_path(
        self,
        board: EncodedBoard,
        trie: Trie,
        min_letters: int,
        scoring: EncodedScoring,
        budget: int,
        cancel: Cancel,
    ) -> dict[str, FoundWord]: ...
    def tile_use(
        self, board: EncodedBoard, trie: Trie, min_letters: int, budget: int, cancel: Cancel
    ) -> list[int]: ...
    def coverage(
        self, trie: Trie, min_letters: int, scoring: EncodedScoring, budget: int
    ) -> Coverage: ...
    def scorer(
        self, trie: Trie, min_letters: int, scoring: EncodedScoring, budget: int
    ) -> Scorer: ...
    def simulator(self, game: EncodedDiceGame, counts_words: bool) -> Simulator: ...
    def annealer(self, constraints: EncodedConstraints) -> Annealer: ...
