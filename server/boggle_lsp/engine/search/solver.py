"""The one object through which the upper layers search."""

from collections.abc import Iterable, Sequence

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.budget import Cancel, Progress
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.rules import Rules
from boggle_lsp.engine.model.scoring import Totals
from boggle_lsp.engine.search.all_words import BoardScorer, Solution
from boggle_lsp.engine.search.batches import Batch, BatchScores, score_batch
from boggle_lsp.engine.search.encoding import encode_board
from boggle_lsp.engine.search.one_word import WordFinder
from boggle_lsp.engine.trie import Lexicon, Trie


class Solver:
    """Runs searches on the backend that it is given. Any number of threads may share it.

    `work` is the budget of a search. When that runs out, the search raises `SearchExhausted`.
    """

    def __init__(self, backend: Backend) -> None:
        self.backend = backend

    def build_trie(self, words: Iterable[str], first_letters: Sequence[str] = ()) -> Trie:
        """Builds the trie of some words. Its alphabet starts with `first_letters`."""
        return Trie.build(words, self.backend.lay_out_trie, first_letters)

    def solve(
        self, board: Board, rules: Rules, lexicon: Lexicon, cancel: Cancel, work: int = budget.SOLVE
    ) -> Solution:
        """Finds every word on a board."""
        witnesses: dict[str, TilePath] = {}
        for trie in lexicon:
            encoded = encode_board(board, trie.codes)
            witnesses |= self.backend.solve(encoded, trie, rules.capped_min_letters, work, cancel)
        return Solution(board, rules.scoring, witnesses)

    def score(
        self, board: Board, rules: Rules, lexicon: Lexicon, cancel: Cancel, work: int = budget.SOLVE
    ) -> Totals:
        """Adds up the words on a board, which is much faster than listing them."""
        return self.scorer(rules, lexicon, work).score(board, cancel)

    def tile_use(
        self, board: Board, rules: Rules, lexicon: Lexicon, cancel: Cancel, work: int = budget.SOLVE
    ) -> list[int]:
        """Counts, for each tile, the words with any path through it."""
        min_letters = rules.capped_min_letters
        parts = [
            self.backend.tile_use(encode_board(board, trie.codes), trie, min_letters, work, cancel)
            for trie in lexicon
        ]
        return [sum(uses) for uses in zip(*parts, strict=True)]

    def scorer(self, rules: Rules, lexicon: Lexicon, work: int = budget.SOLVE) -> BoardScorer:
        """Prepares to score many boards, one after another."""
        return BoardScorer(self.backend, rules, lexicon, work)

    def finder(self, board: Board) -> WordFinder:
        """Prepares to search a board for single words."""
        return WordFinder(self.backend, board)

    def score_batch(
        self,
        batch: Batch,
        rules: Rules,
        trie: Trie,
        *,
        threads: int,
        cancel: Cancel,
        progress: Progress,
    ) -> BatchScores:
        """Scores many boards, on up to `threads` threads."""
        return score_batch(
            self.backend, batch, rules, trie, threads=threads, cancel=cancel, progress=progress
        )
