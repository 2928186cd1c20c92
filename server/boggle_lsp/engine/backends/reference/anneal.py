"""Simulated annealing over the faces of the open tiles.

Only integers are used, so that a seed gives one result on every machine and on both backends.
Energies are logarithms, which makes a temperature a share of the score on any board.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from boggle_lsp.engine.backends.encoded import (
    FLAW_COST,
    ONE,
    PIECE_COST,
    UNJUDGED,
    UNPLACED,
    EncodedBoard,
    EncodedConstraints,
    EncodedRange,
    Outcome,
    Roll,
    Schedule,
)
from boggle_lsp.engine.backends.reference.graph import Graph, Meter
from boggle_lsp.engine.backends.reference.solve import tile_use, word_lengths
from boggle_lsp.engine.budget import Cancel, Cancelled, SearchExhausted
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.engine.trie import Trie


class _Standing(NamedTuple):
    """How good a board is, in the terms of `Outcome`."""

    fault: int
    energy: int


class ReferenceAnnealer:
    """Improves a board by rolling a die again, swapping two dice, or bringing in a spare one."""

    def __init__(self, constraints: EncodedConstraints) -> None:
        self._constraints = constraints

    def run(self, start: Roll, seed: int, schedule: Schedule, stop: Cancel) -> Outcome:
        """Returns the best board met, even when it is stopped early."""
        constraints = self._constraints
        random = SeededRandom(seed)
        best = Outcome(UNJUDGED, UNJUDGED, start)
        with suppress(Cancelled, SearchExhausted):
            current = start
            standing = self._judge(current.shown, stop)
            best = Outcome(*standing, current)
            for step in range(schedule.steps if constraints.open_tiles else 0):
                if best.fault == 0 and constraints.maximize is None:
                    break
                proposal = self._propose(current, random)
                if proposal.shown == current.shown:
                    current = proposal
                    continue
                ceiling = standing.energy + _tolerance(schedule, step, random)
                tried = self._judge(proposal.shown, stop)
                if tried < (best.fault, best.energy):
                    best = Outcome(*tried, proposal)
                if tried.energy <= ceiling:
                    current = proposal
                    standing = tried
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

    def _judge(self, shown: Sequence[int], stop: Cancel) -> _Standing:
        """Measures how far a board is from meeting the constraints."""
        constraints = self._constraints
        graph = Graph(EncodedBoard(constraints.adjacency, constraints.faces, shown))

        def lengths_of(trie: Trie, min_letters: int = 1) -> list[int]:
            return word_lengths(graph, trie, min_letters, Meter(constraints.budget, stop))

        if missing := constraints.required.count - len(lengths_of(constraints.required)):
            missing += constraints.pieces.count - len(lengths_of(constraints.pieces))
            fault = UNPLACED + PIECE_COST * missing
            return _Standing(fault, fault)
        flaws = len(lengths_of(constraints.avoided))
        if constraints.use_every_tile:
            meter = Meter(constraints.budget, stop)
            use = tile_use(graph, constraints.dictionary, constraints.min_letters, meter)
            lettered = [tile for tile, face in enumerate(shown) if constraints.faces[face]]
            flaws += sum(1 for tile in lettered if not use[tile])
        lengths = lengths_of(constraints.dictionary, constraints.min_letters)
        totals = [len(lengths)]
        totals += [sum(table[length] for length in lengths) for table in constraints.point_tables]
        fault = FLAW_COST * flaws
        fault += sum(_distance(totals[bounds.total], bounds) for bounds in constraints.ranges)
        if constraints.maximize is None:
            return _Standing(fault, fault)
        return _Standing(fault, 2 * fault - _scaled_log(10 + totals[constraints.maximize]))


def _tolerance(schedule: Schedule, step: int, random: SeededRandom) -> int:
    """Draws how much the energy may rise at a step. The draws fall off exponentially."""
    temperature = schedule.hot - (schedule.hot - schedule.cold) * step // schedule.steps
    luck = 31 * ONE - _scaled_log(1 + random.below(1 << 31))
    return temperature * luck // ONE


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
