"""Prepares the annealer's input: a plan as plain numbers, and the length and heat of each run.

The annealer itself is in the backends. `engine/backends/reference/anneal.py` explains it, and the
forecast by which it skips hopeless moves when it maximizes on a small board.
"""

from collections.abc import Iterable, Iterator

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.encoded import (
    WORD_COUNT,
    EncodedConstraints,
    EncodedRange,
    PairKinds,
    Schedule,
    WordChecks,
)
from boggle_lsp.engine.budget import Cancel, until_stopped
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of, letters_of_each
from boggle_lsp.engine.model.scoring import ONE_POINT_EACH, Scoring
from boggle_lsp.engine.model.topology import Rearrangement
from boggle_lsp.engine.search.encoding import encode_scoring, encode_squares, encode_tiles
from boggle_lsp.game.rule import PLURAL_ENDING, UNBOUNDED, Measure, Plan
from boggle_lsp.generating.placing import steps_from

_PIECE_LETTERS = 4
_FAR = 3  # tiles that are this many steps apart, or more, count as equally far

JUDGE_ONLY = Schedule(steps=0, hot=0, cold=0)
_SMALL_BOARD = 64  # tiles

# These temperatures are divided by the number of tiles, as each is a smaller share of a big board.
_HOT = 44_000
_COLD = 19_000
_CHILD_HEATS = (16_000, 20_000, 26_000)
_CHILD_COLD = 6_500

# How far a run distrusts the forecast. Doubt is slow, but finds the good boards that the forecast
# would miss. A child of the population starts from a good board, so it gains more from speed.
_DOUBT = 150
_CHILD_DOUBT = 33


def encode_constraints(plan: Plan, premises: Premises, cancel: Cancel) -> EncodedConstraints:
    """Returns a plan as plain data, with a scoring for each measure in use."""
    scorings: list[Scoring] = []

    def total_of(measure: Measure) -> int:
        """Returns the index of a measure's total. Each scoring costs a pass over every board."""
        scoring = measure.scoring(plan.word_rules)
        if scoring == ONE_POINT_EACH:
            return WORD_COUNT
        if scoring not in scorings:
            scorings.append(scoring)
        return 1 + scorings.index(scoring)

    ranges = [
        EncodedRange(total_of(each.measure), min(each.low, UNBOUNDED), min(each.high, UNBOUNDED))
        for each in plan.bounds
    ]
    maximize = total_of(plan.maximize) if plan.maximize else None
    is_small = len(plan.board.tiles) <= _SMALL_BOARD
    has_forecast = maximize is not None and is_small and not plan.needs_arranging
    supply = premises.supply
    alphabet = premises.avoided.alphabet
    pieces = set(_pieces(until_stopped(plan.theme, cancel)))
    return EncodedConstraints(
        adjacency=plan.board.topology.adjacency,
        squares=encode_squares(plan.board),
        faces=encode_tiles(supply.faces, premises.avoided),
        open_tiles=supply.open_tiles,
        dice=supply.sides,
        dictionary=premises.dictionary,
        min_letters=plan.word_rules.capped_min_letters,
        scorings=[encode_scoring(scoring, alphabet) for scoring in scorings or [ONE_POINT_EACH]],
        word_counting=encode_scoring(ONE_POINT_EACH, alphabet),
        ranges=ranges,
        maximize=maximize,
        pair_kinds=pair_kinds(plan.board) if has_forecast else (),
        use_every_tile=plan.use_every_tile,
        theme=premises.solver.build_trie(plan.theme, alphabet),
        pieces=premises.solver.build_trie(pieces, alphabet),
        avoided=premises.avoided,
        budget=budget.SOLVE,
        word_checks=_word_checks(plan, premises) if plan.checks_each_word else None,
    )


def _word_checks(plan: Plan, premises: Premises) -> WordChecks:
    dictionary = premises.dictionary
    is_taken = bytearray(len(dictionary.labels))
    for node in filter(
        None, premises.solver.backend.word_ends(dictionary, letters_of_each(plan.taken))
    ):
        is_taken[node] = True
    plural_letter = dictionary.codes.get(PLURAL_ENDING, len(dictionary.alphabet))
    first_long = dictionary.first_at_depth(plan.min_longest)
    return WordChecks(first_long, plural_letter, plan.max_plurals, is_taken)


def _pieces(words: Iterable[str]) -> Iterator[str]:
    """Yields the short parts of some words. Counting those tells the annealer when it is close."""
    for word in words:
        letters = letters_of(word)
        for start in range(len(letters)):
            for end in range(start + 1, min(start + _PIECE_LETTERS, len(letters)) + 1):
                yield "".join(letters[start:end])


def pair_kinds(board: Board) -> PairKinds:
    """Groups the pairs of tiles into kinds. The forecast learns one weight for all of a kind.

    One grouping is by distance, which is quick to learn. The other is by place, and more exact.
    """
    tiles = range(board.topology.size)
    symmetries = symmetries_of(board)
    numbers: dict[tuple[int, int], int] = {}

    def kind_by_place(tile: int, other: int) -> int:
        first_alike = min((symmetry[tile], symmetry[other]) for symmetry in symmetries)
        return numbers.setdefault(first_alike, _FAR + 1 + len(numbers))

    distances = (steps_from([tile], board.topology) for tile in tiles)
    by_distance = [[min(steps, _FAR) for steps in row] for row in distances]
    by_place = [[kind_by_place(tile, other) for other in tiles] for tile in tiles]
    return (by_distance, by_place)


def symmetries_of(board: Board) -> list[Rearrangement]:
    """Returns the turns and reflections that leave the premiums where they are."""
    return [
        symmetry
        for symmetry in board.topology.symmetries
        if all(board.premium(old) == board.premium(new) for new, old in enumerate(symmetry))
    ]


def schedule_for(tile_count: int, open_count: int) -> Schedule:
    """Chooses the length and the heat of a run. Big boards are slow to score, so get few steps."""
    steps = min(100 * open_count**2, 100_000) if tile_count <= _SMALL_BOARD else 20 * open_count
    scale = max(tile_count, 9)
    return Schedule(steps, _HOT // scale, _COLD // scale, _DOUBT)


def child_schedules(tile_count: int, open_count: int) -> list[Schedule]:
    """Returns the runs for a bred board, too short and cool to undo what it inherits."""
    scale = max(tile_count, 9)
    steps = 13 * open_count**2
    return [
        Schedule(steps, hot // scale, _CHILD_COLD // scale, _CHILD_DOUBT) for hot in _CHILD_HEATS
    ]
