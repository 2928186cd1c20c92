"""Puts boards and scorings into the numbers that backends work on."""

from array import array
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count

from boggle_lsp.engine.backends.encoded import (
    NO_VALUE,
    WILD,
    EncodedBoard,
    EncodedScoring,
    Face,
    Squares,
)
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import line_offsets


def encode_board(board: Board, codes: Mapping[str, int]) -> EncodedBoard:
    """Returns a board with each letter replaced by its number in `codes`."""
    face_of = dict(zip(set(board.tiles), count()))
    faces = [encode_tile(tile, codes) for tile in face_of]
    shown = list(map(face_of.__getitem__, board.tiles))
    return EncodedBoard(board.topology.adjacency, faces, shown, encode_squares(board))


def encode_tile(tile: Tile, codes: Mapping[str, int]) -> Face:
    """Returns a tile's face. Letters without a code get one that no word has."""
    if (code := codes.get(tile.spelling)) is not None:
        return _face_of_letter(code)
    if tile.is_wildcard:
        return Face(((WILD,),))
    unknown = len(codes)
    spellings = [tuple([codes.get(each, unknown) for each in choice]) for choice in tile.choices]
    return Face(tuple(spellings), tile.only_starts, tile.only_ends)


@cache
def _face_of_letter(code: int) -> Face:
    return Face(((code,),))


def encode_squares(board: Board) -> Squares:
    """Returns the straight lines and the premiums of a board, where it has any."""
    lines = None
    if board.straight is not None:
        lines = line_offsets(board.topology, tuple(board.path_rule.directions_of(())))
    premiums = array("i")
    for value, letter_multiplier, word_multiplier in board.premiums:
        premiums.extend((NO_VALUE if value is None else value, letter_multiplier, word_multiplier))
    return Squares(lines, premiums or None)


def encode_scoring(scoring: Scoring, alphabet: Sequence[str]) -> EncodedScoring:
    """Returns a scoring for words whose letters are numbered by their places in `alphabet`."""
    factors = array("q")
    for length in range(1, len(scoring.length_factors) + 1):
        numerator, denominator = scoring.length_factor(length).as_integer_ratio()
        factors.extend((*divmod(numerator, denominator), denominator))
    values = array("q", map(scoring.letter_value, alphabet))
    values.append(0)  # for the letters without a code
    return EncodedScoring(scoring.table, values, factors)
