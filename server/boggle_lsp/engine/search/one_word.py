"""The paths of single words on a board."""

from collections.abc import Iterable
from contextlib import suppress

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.search.encoding import encode_board

_REMEMBERED_WORDS = 20_000
_LEAST_STEPS = budget.QUICK_SEARCH_STEPS // 30  # what a word gets however long its list is


class WordFinder:
    """Searches one board for single words, and remembers the witnesses."""

    def __init__(self, backend: Backend, board: Board) -> None:
        letters = {letter for tile in set(board.tiles) for letter in tile.letters}
        self._codes = {letter: number for number, letter in enumerate(letters)}
        self._finder = backend.path_finder(encode_board(board, self._codes))
        # A big board costs this much for each letter before any backtracking.
        self._sweep = 64 * len(board.tiles)
        self._known: dict[str, TilePath | int] = {}  # the witness, or the budget that fell short

    def paths(
        self, word: str, limit: int, cancel: Cancel, work: int = budget.WORD
    ) -> list[TilePath]:
        """Returns the first `limit` paths of a word, in ascending order."""
        letters = [self._codes.get(letter, len(self._codes)) for letter in letters_of(word)]
        sweeps = len(letters) if work == budget.WORD else 1
        return self._finder.find_paths(letters, limit, work + sweeps * self._sweep, cancel)

    def witness(self, word: str, cancel: Cancel, work: int = budget.WORD) -> TilePath:
        """Returns the first path of a word, or `()` where there is none."""
        known = self._known.get(word, 0)
        if isinstance(known, int) and known < work:
            try:
                known = next(iter(self.paths(word, 1, cancel, work)), ())
            except SearchExhausted:
                known = work
            if len(self._known) >= _REMEMBERED_WORDS:
                self._known.clear()
            self._known[word] = known
        if isinstance(known, int):
            raise SearchExhausted
        return known

    def witnesses(
        self, words: Iterable[str], cancel: Cancel, work: int = budget.WORD_LIST
    ) -> dict[str, TilePath]:
        """Returns `witness` for each word that was settled, and leaves the others out.

        Hard words share `work`, so that many of them cost no more than a few.
        """
        settled: dict[str, TilePath] = {}
        unsettled = list(dict.fromkeys(words))
        for most in (_LEAST_STEPS, budget.QUICK_SEARCH_STEPS, budget.WORD):
            fair_share = work // max(len(unsettled), 1)
            share = min(most, max(fair_share, _LEAST_STEPS))
            for word in unsettled:
                with suppress(SearchExhausted):
                    settled[word] = self.witness(word, cancel, share)
            unsettled = [word for word in unsettled if word not in settled]
            if not unsettled:
                break
            cancel.check()
        return settled
