"""Bounds that shorten the search for one word, where the backends have none of their own.

Ceilings bound what the rest of a word can score, so a path is given up once it cannot beat the
best so far. `is_ruled_out` proves that a word has no path on a board with special tiles.
"""

import math
from collections import Counter

from boggle_lsp.engine.backends.encoded import Ceiling
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.scoring import Scoring

STEPS_A_LOOK = 100  # what it costs to try one tile at one place of the word


class Ceilings:
    """Works out ceilings on one board. They ignore which tiles touch."""

    def __init__(self, board: Board) -> None:
        self._board = board
        kinds = [(tile, board.premium(index)) for index, tile in enumerate(board.tiles)]
        one_of_each = {kind: index for index, kind in enumerate(kinds)}
        self._alike = Counter(one_of_each[kind] for kind in kinds)

    def of(self, word: str, scoring: Scoring) -> list[Ceiling]:
        """Returns a ceiling for each place in a word.

        It is the lower of two: that of the best tile for each place, and that of the best tiles
        that fit anywhere, each used once.
        """
        letters = letters_of(word)
        by_place = [Ceiling(0, 1)] * (len(letters) + 1)
        worths: dict[int, int] = {}  # the most that each kind of tile can give
        ceilings = []
        for place in reversed(range(len(letters))):
            for index in self._alike:
                if spelled := self._board.tiles[index].spells(letters, place):
                    end = place + spelled
                    premium = self._board.premium(index)
                    value = scoring.value_of(self._board, index, letters[place:end])
                    worth = value * premium.letter_multiplier
                    worths[index] = max(worths.get(index, 0), worth)
                    best, rest = by_place[place], by_place[end]
                    by_place[place] = Ceiling(
                        max(best.tile_sum, worth + rest.tile_sum),
                        max(best.word_multiplier, premium.word_multiplier * rest.word_multiplier),
                    )
            multipliers = {index: self._board.premium(index).word_multiplier for index in worths}
            left = len(letters) - place
            by_tile = (sum(self._top(worths, left)), math.prod(self._top(multipliers, left)))
            ceilings.append(Ceiling(*map(min, by_place[place], by_tile)))
        return ceilings[::-1]

    def _top(self, numbers: dict[int, int], count: int) -> list[int]:
        """Returns the largest numbers, each at most as often as the board has its kind of tile."""
        top: list[int] = []
        for index in sorted(numbers, key=numbers.__getitem__, reverse=True):
            top += [numbers[index]] * min(self._alike[index], count - len(top))
        return top


def is_ruled_out(board: Board, word: str, cancel: Cancel) -> bool:
    """Whether a word plainly has no path. Otherwise it may still have none.

    Either the board lacks its letters, or touching tiles do not spell it even if a path could bend
    and come back to a tile.
    """
    letters = letters_of(word)
    room = sum(tile.most_letters for tile in board.tiles)
    lacking = Counter(letters) - board.letter_counts
    if len(letters) > room or lacking.total() > board.wildcard_count:
        return True
    within_reach: list[set[int]] = [set() for _ in letters]  # for each place in the word
    within_reach[0].update(range(len(board.tiles)))
    for place, indices in enumerate(within_reach):
        cancel.check()
        for index in indices:
            if spelled := board.tiles[index].spells(letters, place):
                if place + spelled == len(letters):
                    return False
                within_reach[place + spelled].update(board.topology.neighbors_of(index))
    return True
