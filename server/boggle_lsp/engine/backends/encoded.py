"""The plain data that backends take and return.

A backend knows no tiles or rules. A letter is its number in some alphabet, a face is the letters
that a tile shows, and a table of points has an entry for each length of word.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import Adjacency
from boggle_lsp.engine.trie import Trie

Face = tuple[int, ...]  # empty for a block

WILD = -1  # the letter of a wildcard
UNSCORED = -1  # the score of a board that a batch did not score
WORD_COUNT = 0  # the index of the number of words among a board's totals

# The annealer's costs are base-2 logarithms times ONE, so that it needs integers only.
ONE = 65536
FLAW_COST = ONE // 4  # for each avoided word on the board, and each tile that no word uses
PIECE_COST = 8000  # for each required word that is missing, and each missing piece of one
UNPLACED = 1 << 50  # any board that lacks a required word is worse than any that has them all
UNJUDGED = 2 * UNPLACED  # the fault of a run that was stopped before it judged its first board


def encode_tile(tile: Tile, codes: Mapping[str, int]) -> Face:
    """Returns a tile's face. Letters without a code get one that no word has."""
    if tile.is_wildcard:
        return (WILD,)
    return tuple([codes.get(letter, len(codes)) for letter in tile.letters])


class EncodedBoard(NamedTuple):
    """A board as its table of neighbours, its different faces, and the face on each tile."""

    adjacency: Adjacency
    faces: Sequence[Face]
    shown: Sequence[int]  # for each tile, an index into `faces`


class PackedBoards(NamedTuple):
    """Many boards that share their faces. Those of one shape share one `Adjacency` object."""

    faces: Sequence[Face]
    adjacencies: list[Adjacency | None]  # None where there is no board
    shown: list[bytes]  # for each tile of each board, an index into `faces`


class BatchScores(NamedTuple):
    """The score and the number of words of each board in a batch."""

    scores: list[int]  # UNSCORED where there is no answer
    word_counts: list[int]


class EncodedRange(NamedTuple):
    """The bounds, both included, on one of a board's totals."""

    total: int  # an index into the totals
    low: int
    high: int


@dataclass(frozen=True)
class EncodedConstraints:
    """All that the annealer knows of the boards that it should look for.

    It measures a board by a list of totals. The first, at `WORD_COUNT`, counts the board's words,
    and each later one adds them up by one of `point_tables`. So a new measure is only a new table.
    The four tries share one alphabet, which is also that of the faces.
    """

    adjacency: Adjacency
    faces: Sequence[Face]
    open_tiles: Sequence[int]  # the tiles that may change
    dice: Sequence[Sequence[int]]  # the sides of each die, as indices into `faces`
    dictionary: Trie
    min_letters: int
    point_tables: Sequence[Sequence[int]]  # at least one, since counting words takes a pass too
    ranges: Sequence[EncodedRange]
    maximize: int | None  # an index into the totals
    use_every_tile: bool
    required: Trie
    pieces: Trie  # short runs of the required words, which show how nearly those are on the board
    avoided: Trie
    budget: int  # for each search of one board


class Roll(NamedTuple):
    """A filled board, with the dice that show it."""

    shown: tuple[int, ...]  # for each tile, an index into the faces
    dice: tuple[int, ...]  # the die of each open tile, and then the spare dice


class Schedule(NamedTuple):
    """The length of an annealing run, and the temperatures that it falls between."""

    steps: int
    hot: int
    cold: int


class Outcome(NamedTuple):
    """The best board of an annealing run. Of two outcomes, the smaller is the better."""

    fault: int  # 0 where every constraint is met
    energy: int  # the fault, less a reward for the total that is maximized
    roll: Roll
