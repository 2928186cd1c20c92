"""Puts boards and scorings into the numbers that backends work on."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from boggle_lsp.engine.backends.encoded import (
    NO_VALUE,
    WILD,
    EncodedBoard,
    EncodedScoring,
    Face,
    Squares,
    WordQuery,
)
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import Scoring, WordRules
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import line_offsets
from boggle_lsp.engine.trie import Trie

_PLAIN_SQUARES = Squares()
_REMEMBERED_FACES = 10_000


class Coding:
    """The number of each letter of an alphabet, and the faces of the tiles met so far."""

    def __init__(self, alphabet: tuple[str, ...]) -> None:
        self.alphabet = alphabet
        self.codes = {letter: number for number, letter in enumerate(alphabet)}
        self._faces: dict[str, Face] = {}

    def faces(self, spellings: Sequence[str]) -> list[Face]:
        """Returns the faces of the tiles that have these spellings."""
        try:
            return list(map(self._faces.__getitem__, spellings))
        except KeyError:
            new = {each: _encode_tile(Tile(each), self.codes) for each in set(spellings)}
            if len(self._faces) < _REMEMBERED_FACES:
                self._faces |= new
            return list(map(new.__getitem__, spellings))

    def board(self, board: Board) -> EncodedBoard:
        """Returns a board with each letter replaced by its number."""
        faces = self.faces(board.tile_spellings)
        return EncodedBoard(
            board.topology.adjacency, faces, range(len(faces)), encode_squares(board)
        )


_coding_for = lru_cache(maxsize=16)(Coding)


def encode_board(board: Board, trie: Trie) -> EncodedBoard:
    """Returns a board in the numbers that a trie has for its letters."""
    return _coding_for(trie.alphabet).board(board)


def encode_tiles(tiles: Iterable[Tile], trie: Trie) -> list[Face]:
    """Returns the faces of some tiles, in the numbers that a trie has for its letters."""
    return _coding_for(trie.alphabet).faces([tile.spelling for tile in tiles])


def _encode_tile(tile: Tile, codes: Mapping[str, int]) -> Face:
    """Returns a tile's face. Letters without a code get one that no word has."""
    if (code := codes.get(tile.spelling)) is not None:
        return Face(((code,),))
    if tile.is_wildcard:
        return Face(((WILD,),))
    unknown = len(codes)
    spellings = [tuple([codes.get(each, unknown) for each in choice]) for choice in tile.choices]
    return Face(tuple(spellings), tile.only_starts, tile.only_ends)


def encode_squares(board: Board) -> Squares:
    """Returns the straight lines and the premiums of a board, where it has any."""
    if board.straight is None and not board.premiums:
        return _PLAIN_SQUARES
    lines = None
    if board.straight is not None:
        lines = line_offsets(board.topology, tuple(board.path_rule.directions_of(())))
    premiums = array("i")
    for value, letter_multiplier, word_multiplier in board.premiums:
        premiums.extend((NO_VALUE if value is None else value, letter_multiplier, word_multiplier))
    return Squares(lines, premiums or None)


@lru_cache(maxsize=16)
def encode_scoring(scoring: Scoring, alphabet: tuple[str, ...]) -> EncodedScoring:
    """Returns a scoring for words whose letters are numbered by their places in `alphabet`."""
    factors = array("q")
    for length in range(1, len(scoring.length_factors) + 1):
        numerator, denominator = scoring.length_factor(length).as_integer_ratio()
        factors.extend((*divmod(numerator, denominator), denominator))
    values = array("q", map(scoring.letter_value, alphabet))
    values.append(0)  # for the letters without a code
    has_factor = any(factors[::3]) or any(factors[1::3])
    return EncodedScoring(array("q", scoring.table), values, factors, any(values), has_factor)


def encode_query(rules: WordRules, trie: Trie, work: int) -> WordQuery:
    """Returns the query for a trie's words by some rules, with `work` as each board's budget."""
    scoring = encode_scoring(rules.scoring, trie.alphabet)
    return WordQuery(trie, rules.capped_min_letters, scoring, work)
