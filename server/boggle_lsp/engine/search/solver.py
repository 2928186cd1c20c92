"""The one object through which the upper layers search."""

from collections.abc import Iterable, Sequence

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.budget import Cancel, Progress, SearchExhausted, TooManyPoints
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.scoring import FoundWord, Totals, WordRules
from boggle_lsp.engine.search.all_words import BoardScorer, Solution
from boggle_lsp.engine.search.batches import Batch, BatchScores, score_batch
from boggle_lsp.engine.search.encoding import encode_board, encode_scoring
from boggle_lsp.engine.search.one_word import WordFinder
from boggle_lsp.engine.trie import Lexicon, Trie

# The steps that scoring every path may take, for each tile and each word of the list.
_PATIENCE = 400
_LEAST_PATIENCE = 5_000_000
_STEPS_A_WORD = 100_000  # what the Python around the search for one best path is worth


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
        self,
        board: Board,
        rules: WordRules,
        lexicon: Lexicon,
        cancel: Cancel,
        work: int = budget.SOLVE,
    ) -> Solution:
        """Finds every word on a board."""
        search = self._by_path if rules.scoring.follows_path(board) else self._witnesses
        found: dict[str, TilePath | FoundWord] = {}
        for trie in lexicon:
            found.update(search(board, rules, trie, cancel, work))
        return Solution(rules.scoring, found)

    def _witnesses(
        self, board: Board, rules: WordRules, trie: Trie, cancel: Cancel, work: int
    ) -> dict[str, TilePath]:
        encoded = encode_board(board, trie.codes)
        return self.backend.solve(encoded, trie, rules.capped_min_letters, work, cancel)

    def _by_path(
        self, board: Board, rules: WordRules, trie: Trie, cancel: Cancel, work: int
    ) -> dict[str, FoundWord]:
        """Scores every path of every word or, where those are too many, one word at a time."""
        encoded = encode_board(board, trie.codes)
        scoring = encode_scoring(rules.scoring, trie.alphabet)
        patience = min(work // 2, _LEAST_PATIENCE + _PATIENCE * len(board.tiles) * trie.count)
        try:
            return self.backend.solve_by_path(
                encoded, trie, rules.capped_min_letters, scoring, patience, cancel
            )
        except TooManyPoints:
            raise
        except SearchExhausted:
            return self._each_by_path(board, rules, trie, cancel, work - patience)

    def _each_by_path(
        self, board: Board, rules: WordRules, trie: Trie, cancel: Cancel, work: int
    ) -> dict[str, FoundWord]:
        share = work // 2
        witnesses = self._witnesses(board, rules, trie, cancel, share)
        if len(witnesses) * _STEPS_A_WORD > share:
            raise SearchExhausted
        best_paths = self.finder(board).best_paths(witnesses, rules.scoring, cancel, share)
        if len(best_paths) < len(witnesses):
            raise SearchExhausted
        found = {
            word: FoundWord(word, witnesses[word], rules.scoring.points(word, board, path), path)
            for word, path in best_paths.items()
        }
        if sum(each.points for each in found.values()) > budget.MOST_POINTS:
            raise TooManyPoints
        return found

    def score(
        self,
        board: Board,
        rules: WordRules,
        lexicon: Lexicon,
        cancel: Cancel,
        work: int = budget.SOLVE,
    ) -> Totals:
        """Adds up the words on a board, which is mostly much faster than listing them."""
        if rules.scoring.follows_path(board):
            solution = self.solve(board, rules, lexicon, cancel, work)
            return Totals(sum(found.points for found in solution.values()), len(solution))
        return self.scorer(rules, lexicon, work).score(board, cancel)

    def tile_use(
        self,
        board: Board,
        rules: WordRules,
        lexicon: Lexicon,
        cancel: Cancel,
        work: int = budget.SOLVE,
    ) -> list[int]:
        """Counts, for each tile, the words with any path through it."""
        min_letters = rules.capped_min_letters
        parts = [
            self.backend.tile_use(encode_board(board, trie.codes), trie, min_letters, work, cancel)
            for trie in lexicon
        ]
        return [sum(uses) for uses in zip(*parts, strict=True)]

    def scorer(self, rules: WordRules, lexicon: Lexicon, work: int = budget.SOLVE) -> BoardScorer:
        """Prepares to score many boards, one after another."""
        return BoardScorer(self.backend, rules, lexicon, work)

    def finder(self, board: Board) -> WordFinder:
        """Prepares to search a board for single words."""
        return WordFinder(self.backend, board)

    def score_batch(
        self,
        batch: Batch,
        rules: WordRules,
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
