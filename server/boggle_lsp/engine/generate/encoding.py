"""Puts constraints into the numbers that the annealer works on."""

from collections.abc import Iterable, Iterator

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.encoded import WORD_COUNT, EncodedConstraints, EncodedRange
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.generate.clock import until_stopped
from boggle_lsp.engine.generate.constraints import ONE_POINT_EACH, UNBOUNDED, Constraints, Measure
from boggle_lsp.engine.generate.pairs import pair_kinds
from boggle_lsp.engine.generate.premises import Premises
from boggle_lsp.engine.generate.schedules import SMALL_BOARD
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.search.encoding import encode_scoring, encode_squares, encode_tile

_PIECE_LETTERS = 4


def encode_constraints(
    constraints: Constraints, premises: Premises, cancel: Cancel
) -> EncodedConstraints:
    """Returns the constraints as plain data, with a scoring for each measure in use."""
    scorings: list[Scoring] = []

    def total_of(measure: Measure) -> int:
        """Returns the index of a measure's total. Each scoring costs a pass over every board."""
        scoring = measure.scoring(constraints.rules)
        if scoring == ONE_POINT_EACH:
            return WORD_COUNT
        if scoring not in scorings:
            scorings.append(scoring)
        return 1 + scorings.index(scoring)

    ranges = [
        EncodedRange(total_of(each.measure), min(each.low, UNBOUNDED), min(each.high, UNBOUNDED))
        for each in constraints.ranges
        if not each.is_open
    ]
    maximize = total_of(constraints.maximize) if constraints.maximize else None
    is_small = len(constraints.board.tiles) <= SMALL_BOARD
    has_forecast = maximize is not None and is_small and not constraints.needs_arranging
    supply = premises.supply
    alphabet = premises.avoided.alphabet
    pieces = set(_pieces(until_stopped(constraints.required, cancel)))
    return EncodedConstraints(
        adjacency=constraints.board.topology.adjacency,
        squares=encode_squares(constraints.board),
        faces=[encode_tile(tile, premises.avoided.codes) for tile in supply.faces],
        open_tiles=supply.open_tiles,
        dice=supply.sides,
        dictionary=premises.dictionary,
        min_letters=constraints.rules.capped_min_letters,
        scorings=[encode_scoring(scoring, alphabet) for scoring in scorings or [ONE_POINT_EACH]],
        word_counting=encode_scoring(ONE_POINT_EACH, alphabet),
        ranges=ranges,
        maximize=maximize,
        pair_kinds=pair_kinds(constraints.board) if has_forecast else (),
        use_every_tile=constraints.use_every_tile,
        required=premises.solver.build_trie(constraints.required, alphabet),
        pieces=premises.solver.build_trie(pieces, alphabet),
        avoided=premises.avoided,
        budget=budget.SOLVE,
    )


def _pieces(words: Iterable[str]) -> Iterator[str]:
    """Yields the short runs of some words. Counting those tells the annealer when it is close."""
    for word in words:
        letters = letters_of(word)
        for start in range(len(letters)):
            for end in range(start + 1, min(start + _PIECE_LETTERS, len(letters)) + 1):
                yield "".join(letters[start:end])
