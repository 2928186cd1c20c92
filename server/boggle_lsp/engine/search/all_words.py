"""All the words of a board: listed with their witnesses, or only added up."""

from collections.abc import Iterator, Mapping, Sequence

from boggle_lsp.engine.backends.encoded import UNSCORED, PackedBoards
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.scoring import FoundWord, Scoring, Totals, WordRules
from boggle_lsp.engine.search.encoding import encode_board, encode_scoring, encode_tile
from boggle_lsp.engine.trie import Lexicon

_PACKED_TILES = 256  # a packed board has one byte for each tile


class Solution(Mapping[str, FoundWord]):
    """The words of a board, in sorted order.

    Most callers want only the words, so points by length are worked out when a word is looked up.
    """

    def __init__(self, scoring: Scoring, found: Mapping[str, TilePath | FoundWord]) -> None:
        """`found` has a word's witness, or all about it where its points follow its path."""
        self._scoring = scoring
        self._found = found
        self._words = sorted(found)

    def __getitem__(self, word: str) -> FoundWord:
        found = self._found[word]
        if isinstance(found, FoundWord):
            return found
        return FoundWord(word, found, self._scoring.length_points(word))

    def __contains__(self, word: object) -> bool:
        return word in self._found

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


class BoardScorer:
    """Scores boards by one set of rules, reusing its memory. It is for one thread at a time."""

    def __init__(self, backend: Backend, rules: WordRules, lexicon: Lexicon, work: int) -> None:
        self._scorers = {
            trie: backend.scorer(
                trie, rules.capped_min_letters, encode_scoring(rules.scoring, trie.alphabet), work
            )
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

    def score_each(self, boards: Sequence[Board], cancel: Cancel) -> list[Totals]:
        """Returns what `score` does for each board, and sooner where they can be packed."""
        tiles = list(set().union(*(board.tiles for board in boards)))
        has_plain_squares = all(not each.premiums and each.straight is None for each in boards)
        if has_plain_squares and len(tiles) <= _PACKED_TILES and len(self._scorers) == 1:
            ((trie, scorer),) = self._scorers.items()
            number_of = {tile: number for number, tile in enumerate(tiles)}
            packed = PackedBoards(
                [encode_tile(tile, trie.codes) for tile in tiles],
                [board.topology.adjacency for board in boards],
                [bytes(map(number_of.__getitem__, board.tiles)) for board in boards],
            )
            scores, word_counts = scorer.score_packed(packed, cancel)
            if UNSCORED not in scores:  # otherwise `score` raises the cause
                return list(map(Totals, scores, word_counts))
        return [self.score(board, cancel) for board in boards]
