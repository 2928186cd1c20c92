"""Simulated annealing over the faces of the open tiles.

Only integers are used, so that a seed gives one result on every machine and on both backends.
Energies are logarithms, which makes a temperature a share of the score on any board.

The forecast predicts what a move does to the total that is maximized. A move that it finds
hopeless, after a random margin of doubt, is dropped unscored. Every total that is kept is real.

On a rich board nearly every move loses far too much, and a prediction costs about a hundredth of a
score. The logarithm of the total is modelled as a sum of weights: one for each pair of tiles, by
the faces on them and by the kind of pair. The weights start at 0, so that nothing is ruled out, and
are learned from the moves that do get scored, by least mean squares.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from boggle_lsp.engine.backends.encoded import (
    ERROR_BITS,
    FLAW_COST,
    FORECAST_FACES,
    HOPELESS_LOSS,
    ONE,
    PIECE_COST,
    PLURAL_COST,
    SHORT_COST,
    UNJUDGED,
    UNPLACED,
    WEIGHT_BITS,
    EncodedBoard,
    EncodedConstraints,
    EncodedRange,
    Outcome,
    PairKinds,
    Roll,
    Schedule,
    WordChecks,
)
from boggle_lsp.engine.backends.reference.solve import ReferenceScorer, solve, tile_use
from boggle_lsp.engine.budget import Cancel, Cancelled, SearchExhausted
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.engine.trie import Trie

_Feature = tuple[int, int, int]  # the kind of a pair of tiles, and the face on each


class _Verdict(NamedTuple):
    """How good a board is, in the terms of `Outcome`."""

    fault: int
    energy: int


class ReferenceAnnealer:
    """Improves a board by rolling a die again, swapping two dice, or bringing in a spare one."""

    def __init__(self, constraints: EncodedConstraints) -> None:
        self._constraints = constraints
        self._forecast = Forecast(constraints.pair_kinds) if constraints.pair_kinds else None

    def run(self, start: Roll, seed: int, schedule: Schedule, stop: Cancel) -> Outcome:
        """Returns the best board met, even when it is stopped early."""
        constraints = self._constraints
        random = SeededRandom(seed)
        best = Outcome(UNJUDGED, UNJUDGED, start)
        with suppress(Cancelled, SearchExhausted):
            current = start
            verdict = self._judge(current.shown, stop)
            best = Outcome(*verdict, current)
            for step in range(schedule.steps if constraints.open_tiles else 0):
                if best.fault == 0 and constraints.maximize is None:
                    break
                proposal = self._propose(current, random)
                if proposal.shown == current.shown:
                    current = proposal
                    continue
                ceiling = verdict.energy + _tolerance(schedule, step, random)
                tried = self._judge_move(
                    current, proposal, verdict, ceiling, schedule.doubt, random, stop
                )
                if tried < (best.fault, best.energy):
                    best = Outcome(*tried, proposal)
                if tried.energy <= ceiling:
                    current = proposal
                    verdict = tried
        return best

    def _propose(self, current: Roll, random: SeededRandom) -> Roll:
        """Returns a board that is one random move away."""
        open_tiles = self._constraints.open_tiles
        shown = list(current.shown)
        dice = list(current.dice)
        one = random.below(len(open_tiles))
        two = random.below(len(dice)) if random.below(2) else one
        tile = open_tiles[one]
        swaps_two_tiles = two != one and two < len(open_tiles)
        if swaps_two_tiles:
            other = open_tiles[two]
            shown[tile], shown[other] = shown[other], shown[tile]
        else:
            shown[tile] = random.pick(self._constraints.dice[dice[two]])
        dice[one], dice[two] = dice[two], dice[one]
        return Roll(tuple(shown), tuple(dice))

    def _judge_move(
        self,
        before: Roll,
        after: Roll,
        now: _Verdict,
        ceiling: int,
        doubt: int,
        random: SeededRandom,
        stop: Cancel,
    ) -> _Verdict:
        """Judges the board after a move, unless the forecast is that it ends above `ceiling`.

        The forecast knows only the total, so it has no say while a move might mend a fault.
        """
        forecast = self._forecast
        if forecast is None or now.fault:
            return self._judge(after.shown, stop)
        predicted = forecast.gain(before.shown, after.shown)
        margin = forecast.usual_error * doubt * _draw_luck(random) // (100 * ONE)
        if now.energy - predicted - margin > ceiling:
            return _Verdict(UNJUDGED, UNJUDGED)
        tried = self._judge(after.shown, stop)
        if tried.fault < UNPLACED:
            gain = now.energy - (tried.energy - 2 * tried.fault)
            forecast.learn(before.shown, after.shown, predicted, gain)
        return tried

    def _judge(self, shown: Sequence[int], stop: Cancel) -> _Verdict:
        """Measures how far a board is from meeting the constraints."""
        constraints = self._constraints
        board = EncodedBoard(constraints.adjacency, constraints.faces, shown, constraints.squares)

        def count_of(trie: Trie) -> int:
            return ReferenceScorer(constraints.words_of(trie)).score(board, stop).words

        if missing := constraints.theme.count - count_of(constraints.theme):
            missing += constraints.pieces.count - count_of(constraints.pieces)
            fault = UNPLACED + PIECE_COST * missing
            return _Verdict(fault, fault)
        flaws = count_of(constraints.avoided)
        dictionary = constraints.dictionary
        valid = constraints.words_of(dictionary, constraints.min_letters)
        if constraints.use_every_tile:
            use = tile_use(board, dictionary, valid.min_letters, valid.budget, stop)
            lettered = [at for at, face in enumerate(shown) if constraints.faces[face].spellings]
            flaws += sum(1 for tile in lettered if not use[tile])
        sums = [
            ReferenceScorer(valid._replace(scoring=scoring)).score(board, stop)
            for scoring in constraints.scorings
        ]
        totals = [sums[0].words, *(each.score for each in sums)]
        fault = FLAW_COST * flaws
        fault += sum(_distance(totals[bounds.total], bounds) for bounds in constraints.ranges)
        if constraints.word_checks:
            nodes = set(map(dictionary.end_of, solve(board, valid, stop)))
            fault += _word_faults(nodes, dictionary, constraints.word_checks)
        if constraints.maximize is None:
            return _Verdict(fault, fault)
        return _Verdict(fault, 2 * fault - _scaled_log(10 + totals[constraints.maximize]))


def _word_faults(nodes: set[int], dictionary: Trie, checks: WordChecks) -> int:
    """Returns the cost of a board's repeats, its plurals, and its lack of a long word.

    A repeat does not count as long, or the search would cling to it.
    """
    fresh = [node for node in nodes if not checks.is_taken[node]]
    plurals = sum(dictionary.child(node, checks.plural_letter) in nodes for node in nodes)
    return (
        FLAW_COST * (len(nodes) - len(fresh))
        + PLURAL_COST * max(plurals - checks.most_plurals * len(nodes) // 100, 0)
        + SHORT_COST * (max(fresh, default=0) < checks.first_long)
    )


def _tolerance(schedule: Schedule, step: int, random: SeededRandom) -> int:
    """Draws how much the energy may rise at a step."""
    temperature = schedule.hot - (schedule.hot - schedule.cold) * step // schedule.steps
    return temperature * _draw_luck(random) // ONE


def _draw_luck(random: SeededRandom) -> int:
    """Draws a factor, times `ONE`. The draws fall off exponentially."""
    return 31 * ONE - _scaled_log(1 + random.below(1 << 31))


def _distance(value: int, bounds: EncodedRange) -> int:
    """Returns how far a total is outside its range, by ratio. It is 0 only inside the range."""
    nearest = min(max(value, bounds.low), bounds.high)
    if nearest == value:
        return 0
    return 1 + abs(_scaled_log(nearest + 10) - _scaled_log(value + 10))


def _scaled_log(value: int) -> int:
    """Returns the base-2 logarithm times `ONE`. Each squaring gives one more binary digit."""
    result = value.bit_length() - 1
    value = value << 30 >> result
    for _ in range(16):
        value = value * value >> 30
        result = 2 * result + (value >> 31)
        value >>= value >> 31
    return result


class Forecast:
    """Learns the gains of moves. A gain is a rise in the total's logarithm, times `ONE`."""

    def __init__(self, pair_kinds: PairKinds) -> None:
        self._pair_kinds = pair_kinds
        self._weights: defaultdict[_Feature, int] = defaultdict(int)
        self._recent_errors = 0  # a sum in which older errors fade

    @property
    def usual_error(self) -> int:
        """The mean error of the latest predictions."""
        return self._recent_errors >> ERROR_BITS

    def gain(self, before: Sequence[int], after: Sequence[int]) -> int:
        """Predicts the gain of the move between two boards."""
        changes = self._changes(before, after)
        return sum(sign * self._weights[feature] for sign, feature, _ in changes) >> WEIGHT_BITS

    def learn(self, before: Sequence[int], after: Sequence[int], predicted: int, gain: int) -> None:
        """Moves the weights a little towards those that would have predicted a gain."""
        # How much a hopeless move loses does not matter, so no weight is spent on getting it right.
        floor = -(HOPELESS_LOSS // len(before))
        error = max(gain, floor) - max(predicted, floor)
        self._recent_errors += abs(error) - self.usual_error
        for sign, feature, reverse in self._changes(before, after):
            self._weights[feature] += sign * error
            self._weights[reverse] += sign * error

    def _changes(
        self, before: Sequence[int], after: Sequence[int]
    ) -> Iterator[tuple[int, _Feature, _Feature]]:
        """Yields each pair that a move removes (-1) or adds (1), as seen from either tile."""
        moved = [tile for tile, face in enumerate(before) if face != after[tile]]
        for sign, shown in ((-1, before), (1, after)):
            faces = [face % FORECAST_FACES for face in shown]
            for tile in moved:
                for other, other_face in enumerate(faces):
                    for kinds in self._pair_kinds:
                        feature = (kinds[tile][other], faces[tile], other_face)
                        yield sign, feature, (kinds[other][tile], other_face, faces[tile])
