"""The one object through which the upper layers search, and its results for whole boards.

Where points depend on the path, every path of every word is scored. If there are too many paths,
the words are found first, and then each word's best path is searched for alone.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.encoded import UNSCORED, BatchScores, PackedBoards
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.budget import Cancel, SearchExhausted, TooManyPoints
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import FoundWord, Solution, Totals, WordRules
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import Adjacency
from boggle_lsp.engine.search.encoding import encode_board, encode_query, encode_tiles
from boggle_lsp.engine.search.one_word import WordFinder
from boggle_lsp.engine.trie import Lexicon, Trie, encode_words

_PACKED_TILES = 256  # a packed board has one byte for each tile

# The steps that scoring every path may take, for each tile and each word of the list.
_PATIENCE = 400
_LEAST_PATIENCE = 5_000_000
_STEPS_A_WORD = 100_000  # what the Python around the search for one best path is worth


class BoardScorer:
    """Scores boards by one set of rules, reusing its memory. It is for one thread at a time."""

    def __init__(self, backend: Backend, rules: WordRules, lexicon: Lexicon, work: int) -> None:
        self._scorers = {trie: backend.scorer(encode_query(rules, trie, work)) for trie in lexicon}

    def score(self, board: Board, cancel: Cancel) -> Totals:
        """Returns the score and the number of words."""
        score = words = 0
        for trie, scorer in self._scorers.items():
            part = scorer.score(encode_board(board, trie), cancel)
            score += part.score
            words += part.words
        return Totals(score, words)

    def score_packed(
        self,
        tiles: tuple[Tile, ...],
        adjacencies: list[Adjacency | None],
        shown: list[bytes],
        cancel: Cancel,
    ) -> BatchScores:
        """Scores boards with plain squares, by a lexicon of one trie.

        Each board is its shape and, for each square, a byte that is an index into `tiles`. One that
        has no shape, or that runs out of budget, is `UNSCORED`.
        """
        ((trie, scorer),) = self._scorers.items()
        faces = encode_tiles(tiles, trie)
        return scorer.score_packed(PackedBoards(faces, adjacencies, shown), cancel)

    def score_each(self, boards: Sequence[Board], cancel: Cancel) -> list[Totals]:
        """Returns what `score` does for each board, and sooner where they can be packed."""
        tiles = tuple(set().union(*(board.tiles for board in boards)))
        has_plain_squares = all(not each.premiums and each.straight is None for each in boards)
        if has_plain_squares and len(tiles) <= _PACKED_TILES and len(self._scorers) == 1:
            number_of = {tile: number for number, tile in enumerate(tiles)}
            shown = [bytes(map(number_of.__getitem__, board.tiles)) for board in boards]
            scores, word_counts = self.score_packed(
                tiles, [board.topology.adjacency for board in boards], shown, cancel
            )
            if UNSCORED not in scores:  # otherwise `score` raises the cause
                return list(map(Totals, scores, word_counts))
        return [self.score(board, cancel) for board in boards]

    def unused_tiles(self, board: Board, cancel: Cancel, work: int = budget.SOLVE) -> list[int]:
        """Returns what `Scorer.unused_tiles` does, for a lexicon of one trie."""
        ((trie, scorer),) = self._scorers.items()
        return scorer.unused_tiles(encode_board(board, trie), work, cancel)


class Solver:
    """Runs searches on the backend that it is given. Any number of threads may share it.

    `work` is the budget of a search. When that runs out, the search raises `SearchExhausted`.
    """

    def __init__(self, backend: Backend) -> None:
        self.backend = backend

    def build_trie(self, words: Iterable[str], first_letters: Sequence[str] = ()) -> Trie:
        """Builds the trie of some words. Its alphabet starts with `first_letters`.

        The words are letters only. They may come in any order, and may repeat.
        """
        alphabet, coded = encode_words(words, first_letters)
        return Trie.from_layout(alphabet, self.backend.lay_out_trie(coded))

    def solve(
        self,
        board: Board,
        rules: WordRules,
        lexicon: Lexicon,
        cancel: Cancel,
        work: int = budget.SOLVE,
    ) -> Solution:
        """Finds every word on a board."""
        search = self._by_path if rules.scoring.follows_path(board) else self._by_length
        if len(lexicon) == 1:
            return search(board, rules, lexicon[0], cancel, work)
        parts = (search(board, rules, trie, cancel, work).values() for trie in lexicon)
        return Solution.of(chain.from_iterable(parts))

    def _by_length(
        self, board: Board, rules: WordRules, trie: Trie, cancel: Cancel, work: int
    ) -> Solution:
        return self.backend.solve(
            encode_board(board, trie), encode_query(rules, trie, work), cancel
        )

    def _by_path(
        self, board: Board, rules: WordRules, trie: Trie, cancel: Cancel, work: int
    ) -> Solution:
        """Scores every path of every word or, where those are too many, one word at a time."""
        patience = min(work // 2, _LEAST_PATIENCE + _PATIENCE * len(board.tiles) * trie.count)
        query = encode_query(rules, trie, patience)
        try:
            return self.backend.solve(encode_board(board, trie), query, cancel, by_path=True)
        except TooManyPoints:
            raise
        except SearchExhausted:
            share = (work - patience) // 2  # half to find the words, and half for their best paths
        words = self._by_length(board, rules, trie, cancel, share)
        if len(words) * _STEPS_A_WORD > share:
            raise SearchExhausted
        best_paths = self.finder(board).best_paths(words, rules.scoring, cancel, share)
        if len(best_paths) < len(words):
            raise SearchExhausted
        solution = Solution.of(
            FoundWord(word, words[word].witness, rules.scoring.points(word, board, path), path)
            for word, path in best_paths.items()
        )
        if sum(solution.points) > budget.MOST_POINTS:
            raise TooManyPoints
        return solution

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
            return Totals(sum(solution.points), len(solution))
        return self.scorer(rules, lexicon, work).score(board, cancel)

    def tile_use(
        self,
        board: Board,
        rules: WordRules,
        lexicon: Lexicon,
        cancel: Cancel,
        work: int = budget.SOLVE,
        *,
        starts: bool = False,
    ) -> list[int]:
        """Counts, for each tile, the words with a path through it, or one that `starts` there."""
        min_letters = rules.capped_min_letters
        parts = [
            self.backend.tile_use(
                encode_board(board, trie), trie, min_letters, work, cancel, starts=starts
            )
            for trie in lexicon
        ]
        return list(parts[0]) if len(parts) == 1 else list(map(sum, zip(*parts, strict=True)))

    def scorer(self, rules: WordRules, lexicon: Lexicon, work: int = budget.SOLVE) -> BoardScorer:
        """Prepares to score many boards, one after another."""
        return BoardScorer(self.backend, rules, lexicon, work)

    def finder(self, board: Board) -> WordFinder:
        """Prepares to search a board for single words."""
        return WordFinder(self.backend, board)
