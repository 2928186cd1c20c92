"""Keeps good boards that differ widely, and breeds from them the starting boards of further runs.

The annealer changes one or two tiles at a time, so it cannot slide a good cluster of letters across
the board, or join the best halves of two boards. A child makes such a jump, and a short, cool run
then repairs it. Boards count as alike even when one is turned or mirrored.
"""

import threading
from bisect import insort
from collections.abc import Sequence
from typing import NamedTuple

from boggle_lsp.engine.backends.encoded import Outcome, Roll
from boggle_lsp.engine.filling.premises import TileSupply
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.generating.annealing import symmetries_of

_MOST_MEMBERS = 100
_ALIKE_SHARE = 0.6  # two boards are alike if they agree on more than this share of the open tiles


class _Member(NamedTuple):
    outcome: Outcome
    bits: int  # from `Population._bits`


class Population:
    """The best boards so far, of which no two are alike. Any number of threads may share it."""

    def __init__(self, supply: TileSupply) -> None:
        self._supply = supply
        self._topology = supply.template.topology
        self._symmetries = symmetries_of(supply.template)
        self._members: list[_Member] = []  # the best first; a change replaces the whole list
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._members)

    def add(self, outcome: Outcome) -> None:
        """Takes a board in place of those that are like it, unless one of them is as good."""
        shown = outcome.roll.shown
        most_shared = _ALIKE_SHARE * len(self._supply.open_tiles)
        with self._lock:
            if len(self._members) == _MOST_MEMBERS and outcome >= self._members[-1].outcome:
                return
            views = [self._bits([shown[old] for old in each]) for each in self._symmetries]
            others = []
            for member in self._members:
                if max([(member.bits & view).bit_count() for view in views]) <= most_shared:
                    others.append(member)
                elif member.outcome <= outcome:
                    return
            insort(others, _Member(outcome, self._bits(shown)))
            self._members = others[:_MOST_MEMBERS]

    def child(self, random: SeededRandom) -> Roll:
        """Returns a member after one big change, or as it is if the dice cannot show the change."""
        supply = self._supply
        parent = self._parent(random)
        change = random.pick((self._shifted, self._crossed, self._mirrored, self._holed, None))
        if change is None:
            return parent
        changed = change(supply.board(parent).tiles, random)
        tiles = list(supply.template.tiles)
        for index in supply.open_tiles:
            # A fixed tile may have moved here, which need not be one that can be rolled.
            tiles[index] = changed[index] if changed[index] in supply.fillers else WILDCARD
        return supply.roll(tiles, random) if supply.can_show(tiles) else parent

    def _parent(self, random: SeededRandom) -> Roll:
        """Draws a member. The better ones are the likelier."""
        members = self._members
        return min(random.pick(members), random.pick(members)).outcome.roll

    def _shifted(self, tiles: Sequence[Tile], random: SeededRandom) -> list[Tile]:
        """Moves every tile one step. Those that fall off the board come back on its other side."""
        width, height = self._topology.width, self._topology.height
        down, across = random.pick(((0, 1), (1, 0), (0, -1), (-1, 0)))
        return [
            tiles[(row + down) % height * width + (column + across) % width]
            for row in range(height)
            for column in range(width)
        ]

    def _crossed(self, tiles: Sequence[Tile], random: SeededRandom) -> list[Tile]:
        """Takes one side from another member, which is turned or mirrored at random."""
        mate = self._supply.board(self._parent(random)).tiles
        symmetry = random.pick(self._topology.symmetries)
        side = {index for line in self._side(random) for index in line}
        return [mate[symmetry[at]] if at in side else tile for at, tile in enumerate(tiles)]

    def _mirrored(self, tiles: Sequence[Tile], random: SeededRandom) -> list[Tile]:
        """Reverses the rows or the columns on one side."""
        changed = list(tiles)
        for line in self._side(random):
            for index, opposite in zip(line, reversed(line), strict=True):
                changed[index] = tiles[opposite]
        return changed

    def _holed(self, tiles: Sequence[Tile], random: SeededRandom) -> list[Tile]:
        """Leaves one tile and its neighbours to be rolled again."""
        centre = random.pick(self._supply.open_tiles)
        hole = {centre, *self._topology.neighbors_of(centre)}
        return [WILDCARD if index in hole else tile for index, tile in enumerate(tiles)]

    def _side(self, random: SeededRandom) -> list[range]:
        """Draws the rows or the columns along one edge, up to about half of the board."""
        width, size = self._topology.width, self._topology.size
        rows = [range(start, start + width) for start in range(0, size, width)]
        columns = [range(start, size, width) for start in range(width)]
        lines = random.pick((rows, rows[::-1], columns, columns[::-1]))
        return lines[: 1 + random.below((len(lines) + 1) // 2)]

    def _bits(self, shown: Sequence[int]) -> int:
        """Returns a bit for each open tile and its face, so that one `&` compares two boards."""
        face_count = len(self._supply.faces)
        return sum(1 << index * face_count + shown[index] for index in self._supply.open_tiles)
