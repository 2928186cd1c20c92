"""All the words of a board: listed with their witnesses, or only added up."""

from collections.abc import Iterator, Mapping

from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.rules import Rules
from boggle_lsp.engine.model.scoring import FoundWord, Scoring, Totals
from boggle_lsp.engine.search.encoding import encode_board
from boggle_lsp.engine.trie import Lexicon


class Solution(Mapping[str, FoundWord]):
    """The words of a board, in sorted order.

    Most callers want only the words, so points are worked out when a word is looked up.
    """

    def __init__(self, board: Board, scoring: Scoring, witnesses: dict[str, TilePath]) -> None:
        self._board = board
        self._scoring = scoring
        self._witnesses = witnesses
        self._words = sorted(witnesses)

    def __getitem__(self, word: str) -> FoundWord:
        witness = self._witnesses[word]
        points = self._scoring.points(word, self._board.tiles_along(witness))
        return FoundWord(word, witness, points)

    def __contains__(self, word: object) -> bool:
        return word in self._witnesses

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


class BoardScorer:
    """Scores boards by one set of rules, reusing its memory. It is for one thread at a time."""

    def __init__(self, backend: Backend, rules: Rules, lexicon: Lexicon, work: int) -> None:
        self._scorers = {
            trie: backend.scorer(trie, rules.capped_min_letters, rules.scoring.table, work)
            for trie in lexicon
        }

    def score(self, board: Board, cancel: Cancel) -> Totals:
        """Returns the score and the number of words."""
        score = words = 0
        for trie, scorer in self._scorers.items():
            part = scorer.score(encode_board(board, trie.codes), cancel)
            score += part.score
            words += part.words
        return Totals(score, words)
