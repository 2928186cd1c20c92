"""The tiles that no word of a list uses, on one board after another."""

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.rules import Rules
from boggle_lsp.engine.search.encoding import encode_board, encode_scoring
from boggle_lsp.engine.trie import Trie


class UnusedTileSearch:
    """Keeps a megabyte or so from board to board. Any number of threads may share it."""

    def __init__(self, backend: Backend, rules: Rules, trie: Trie) -> None:
        self._codes = trie.codes
        scoring = encode_scoring(rules.unscored().scoring, trie.alphabet)
        self._coverage = backend.coverage(trie, rules.capped_min_letters, scoring, budget.SOLVE)

    def on(self, board: Board, cancel: Cancel, work: int = budget.SOLVE) -> list[int]:
        """Returns the tiles that no path of any word crosses, blocks included."""
        return self._coverage.unused_tiles(encode_board(board, self._codes), work, cancel)
