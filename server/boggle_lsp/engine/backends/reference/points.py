"""The points of a path, by the formula in `model/scoring.py`."""

from collections.abc import Iterable
from typing import NamedTuple

from boggle_lsp.engine.backends.encoded import NO_VALUE, EncodedBoard, EncodedScoring
from boggle_lsp.engine.budget import MOST_POINTS, TooManyPoints


class Gain(NamedTuple):
    """What some tiles of a path give."""

    tile_sum: int = 0
    word_multiplier: int = 1

    def with_tile(self, board: EncodedBoard, tile: int, value: int) -> "Gain":
        """Adds a tile whose letters are worth `value`."""
        premiums = board.squares.premiums
        own, for_letter, for_word = (
            premiums[3 * tile : 3 * tile + 3] if premiums else (NO_VALUE, 1, 1)
        )
        worth = (value if own == NO_VALUE else own) * for_letter
        return Gain(self.tile_sum + worth, self.word_multiplier * for_word)


def follows_path(scoring: EncodedScoring, board: EncodedBoard) -> bool:
    """Whether the tiles count towards a word's points. Otherwise only its length does."""
    has_factor = any(scoring.factors[::3]) or any(scoring.factors[1::3])
    has_own_values = any(value != NO_VALUE for value in (board.squares.premiums or ())[::3])
    return has_factor and (any(scoring.letter_values) or has_own_values)


def points_for(scoring: EncodedScoring, gain: Gain, length: int) -> int:
    """Returns the points of a word, or else some number above `MOST_POINTS`."""
    start = min(3 * length, len(scoring.factors)) - 3
    whole, numerator, denominator = scoring.factors[start : start + 3]
    product = gain.tile_sum * gain.word_multiplier
    if numerator and product > MOST_POINTS:
        return product
    return product * whole + product * numerator // denominator + scoring.by_length[length]


def checked_sum(points: Iterable[int]) -> int:
    """Adds up points, or raises `TooManyPoints`."""
    if (total := sum(points)) > MOST_POINTS:
        raise TooManyPoints
    return total
