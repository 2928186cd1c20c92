"""The plain data that backends take and return.

A backend knows no settings. A letter is its number in some alphabet, a face is the letters that a
tile shows, and a table of points has an entry for each length of word.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.engine.model.topology import Adjacency
from boggle_lsp.engine.trie import Trie

WILD = -1  # the letter of a wildcard
NO_VALUE = -1  # the value of a square that leaves its tile's value alone
UNSCORED = -1  # the score of a board that a batch did not score
WORD_COUNT = 0  # the index of the number of words among a board's totals

# The annealer's costs are base-2 logarithms times ONE, so that it needs integers only.
ONE = 65536
FLAW_COST = ONE // 4  # for each avoided or repeated word, and each tile that no word uses
PLURAL_COST = ONE // 16  # for each plural too many
SHORT_COST = ONE  # for a board with no long word
PIECE_COST = 8000  # for each theme word that is missing, and each missing piece of one
UNPLACED = 1 << 50  # any board that lacks a theme word is worse than any that has them all
UNJUDGED = 2 * UNPLACED  # the fault of a run that was stopped before it judged its first board

# The forecast of what a move gains, which `reference/anneal.py` explains.
FORECAST_FACES = 64  # further faces share the weights of these
WEIGHT_BITS = 12  # a weight has this many more binary digits than a gain, which makes learning slow
ERROR_BITS = 8  # the usual error is a mean over about 2 to this power of the latest predictions
HOPELESS_LOSS = 5 * ONE  # divided by the number of tiles

Dice = Sequence[Sequence[int]]  # the sides of each die, as indices into some faces
# One or more ways to group the pairs of tiles. In each, `[tile][other]` numbers the kind of a pair.
PairKinds = Sequence[Sequence[Sequence[int]]]


class Face(NamedTuple):
    """The letters on a tile, and where in a word they may stand."""

    spellings: tuple[tuple[int, ...], ...]  # none for a block, and two for an either-or tile
    only_starts: bool = False
    only_ends: bool = False

    @property
    def is_special(self) -> bool:
        return len(self.spellings) > 1 or self.only_starts or self.only_ends


class Squares(NamedTuple):
    """What some games add to the squares of a board, whatever tiles lie on them."""

    lines: array[int] | None = None  # from `line_offsets`; None where paths may bend
    premiums: array[int] | None = None  # for each: value, letter multiplier, word multiplier


class EncodedScoring(NamedTuple):
    """The numbers of a `Scoring`, for one alphabet."""

    by_length: array[int]  # for each length from 0 to the longest
    letter_values: array[int]  # for each letter
    factors: array[int]  # for each length from 1, the last repeating: whole, numerator, denominator
    has_letter_values: bool  # whether any is above 0
    has_factor: bool  # likewise


class WordQuery(NamedTuple):
    """The words to look for on a board, what they are worth, and the budget for each board."""

    trie: Trie
    min_letters: int
    scoring: EncodedScoring
    budget: int


class Ceiling(NamedTuple):
    """The most that the letters of a word, from some place on, can add to any path."""

    tile_sum: int
    word_multiplier: int


class EncodedBoard(NamedTuple):
    """A board as its table of neighbours, its different faces, and the face on each tile."""

    adjacency: Adjacency
    faces: Sequence[Face]
    shown: Sequence[int]  # for each tile, an index into `faces`
    squares: Squares = Squares()


class PackedBoards(NamedTuple):
    """Many boards with plain squares and shared faces. One shape has one `Adjacency` object."""

    faces: Sequence[Face]
    adjacencies: list[Adjacency | None]  # None where there is no board
    shown: list[bytes]  # for each tile of each board, an index into `faces`


class BatchScores(NamedTuple):
    """The score and the number of words of each board in a batch."""

    scores: list[int]  # UNSCORED where there is no answer
    word_counts: list[int]


class BestRoll(NamedTuple):
    """The first of the highest-scoring rolls."""

    score: int
    word_count: int
    number: int
    shown: tuple[int, ...]  # for each tile, an index into the faces


class RollCounts(NamedTuple):
    """The number of rolls that had each score, each number of words, and each word."""

    scores: dict[int, int]
    word_counts: dict[int, int]
    words: dict[int, int]  # by the node at which the word ends
    best: BestRoll | None


class EncodedRange(NamedTuple):
    """The bounds, both included, on one of a board's totals."""

    total: int  # an index into the totals
    low: int
    high: int


class WordChecks(NamedTuple):
    """What is asked of the dictionary's words on a board, each known by the node where it ends."""

    first_long: int  # some word must end at this node or a later one; 0 where any board will do
    plural_letter: int
    most_plurals: int  # the percentage of the words that may be another plus `plural_letter`
    is_taken: bytearray  # for each node, whether its word would repeat. It may change between runs.


@dataclass(frozen=True)
class EncodedConstraints:
    """All that the annealer knows of the boards that it should look for.

    It measures a board by a list of totals. The first, at `WORD_COUNT`, counts the board's words,
    and each later one adds them up by one of `scorings`. So a new measure is only a new scoring.
    The four tries share one alphabet, which is also that of the faces.
    """

    adjacency: Adjacency
    squares: Squares
    faces: Sequence[Face]
    open_tiles: Sequence[int]  # the tiles that may change
    dice: Dice
    dictionary: Trie
    min_letters: int
    scorings: Sequence[EncodedScoring]  # at least one, since counting words takes a pass too
    word_counting: EncodedScoring  # one point a word, for the other three tries
    ranges: Sequence[EncodedRange]
    maximize: int | None  # an index into the totals
    pair_kinds: PairKinds  # for the forecast; with none, every move is scored
    use_every_tile: bool
    theme: Trie
    pieces: Trie  # short runs of the theme words, which show how nearly those are on the board
    avoided: Trie
    budget: int  # for each search of one board
    word_checks: WordChecks | None = None

    def words_of(self, trie: Trie, min_letters: int = 1) -> WordQuery:
        """Returns the query that counts a trie's words."""
        return WordQuery(trie, min_letters, self.word_counting, self.budget)


class Roll(NamedTuple):
    """A filled board, with the dice that show it."""

    shown: tuple[int, ...]  # for each tile, an index into the faces
    dice: tuple[int, ...]  # the die of each open tile, and then the spare dice


class Schedule(NamedTuple):
    """The length of an annealing run, and the temperatures that it falls between."""

    steps: int
    hot: int
    cold: int
    doubt: int = 0  # how far the forecast is distrusted, in hundredths of its usual error


class Outcome(NamedTuple):
    """The best board of an annealing run. Of two outcomes, the smaller is the better."""

    fault: int  # 0 where every constraint is met
    energy: int  # the fault, less a reward for the total that is maximized
    roll: Roll
