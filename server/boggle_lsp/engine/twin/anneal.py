"""Simulated annealing over the faces of the free tiles.

Only integers are used, so that a seed gives one result on every machine, with or without the kernel.
Energies are base-2 logarithms times `ONE`: a temperature is then a share of the score, on any board.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from boggle_lsp.engine.budget import Cancel, Cancelled, SearchExhausted
from boggle_lsp.engine.chance import Chance
from boggle_lsp.engine.twin.graph import Graph
from boggle_lsp.engine.twin.solve import tile_use

if TYPE_CHECKING:
    from boggle_lsp.engine.generate.goal import Goal

ONE = 65536
UNPLACED = 1 << 50  # any board that lacks a required word is worse than any that has them all

Outcome = tuple[int, int, tuple[int, ...], tuple[int, ...]]  # fault, energy, each tile's face, the order of the dice


def _scaled_log(value: int) -> int:
    result = value.bit_length() - 1
    value = value << 30 >> result
    for _ in range(16):
        value = value * value >> 30
        result = 2 * result + (value >> 31)
        value >>= value >> 31
    return result


def _outside(value: int, low: int, high: int) -> int:
    bound = min(max(value, low), high)
    return 0 if bound == value else 1 + abs(_scaled_log(bound + 10) - _scaled_log(value + 10))


class Annealer:
    def __init__(self, graph: Graph, goal: Goal) -> None:
        self.graph, self.goal = graph, goal
        self.dictionary, self.required, self.pieces, self.avoided = goal.scorers()

    def _judge(self, shown: Sequence[int], stop: Cancel) -> tuple[int, int]:
        """The fault, which is 0 where every constraint is met, and the energy."""
        goal, graph = self.goal, Graph(self.graph.shape, self.graph.faces, shown)
        if missing := self.required.trie.count - self.required.score(graph, stop)[1]:
            missing += self.pieces.trie.count - self.pieces.score(graph, stop)[1]
            return (UNPLACED + goal.piece_cost * missing,) * 2
        flaws = self.avoided.score(graph, stop)[1]
        if goal.use_every_tile:
            use = tile_use(graph, self.dictionary.trie, self.dictionary.min_letters, self.dictionary.budget, stop)
            flaws += sum(1 for face, users in zip(shown, use, strict=True) if graph.faces[face] and not users)
        score, words = self.dictionary.score(graph, stop)
        fault = ONE // 4 * flaws + _outside(words, *goal.words) + _outside(score, *goal.score)
        return fault, 2 * fault - _scaled_log(10 + (score, words)[goal.maximize - 1]) if goal.maximize else fault

    def run(
        self, shown: Sequence[int], dice: Sequence[int], seed: int, steps: int, hot: int, cold: int, stop: Cancel
    ) -> Outcome:
        """The best board met, also when stopped early.

        `dice` has the die of each free tile, then the spare ones. A step rolls a die again, swaps two,
        or brings in a spare.
        """
        goal, chance = self.goal, Chance(seed)
        best: Outcome = (2 * UNPLACED, 2 * UNPLACED, tuple(shown), tuple(dice))
        with suppress(Cancelled, SearchExhausted):
            fault, energy = self._judge(shown, stop)
            best = (fault, energy, *best[2:])
            for step in range(steps if goal.free else 0):
                if best[0] == 0 and not goal.maximize:
                    break
                one = chance.below(len(goal.free))
                two = chance.below(len(dice)) if chance.below(2) else one
                tile, faces, order = goal.free[one], list(shown), list(dice)
                if two == one or two >= len(goal.free):
                    faces[tile] = chance.pick(goal.dice[dice[two]])
                else:
                    faces[tile], faces[goal.free[two]] = shown[goal.free[two]], shown[tile]
                order[one], order[two] = dice[two], dice[one]
                if faces[tile] == shown[tile]:
                    dice = order
                    continue
                luck = 31 * ONE - _scaled_log(1 + chance.below(1 << 31))
                ceiling = energy + (hot - (hot - cold) * step // steps) * luck // ONE
                tried = self._judge(faces, stop)
                if tried < best[:2]:
                    best = (*tried, tuple(faces), tuple(order))
                if tried[1] <= ceiling:
                    shown, dice, energy = faces, order, tried[1]
        return best
