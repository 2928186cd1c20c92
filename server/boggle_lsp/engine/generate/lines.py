"""A board's straight lines as the bits of one integer, so that a word is tried everywhere at once.

The lines of every allowed direction lie end to end, with an unused bit between them. A shift by
one bit then moves along all of them. A placement is known by the bit of its last tile.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.path_rule import PathRule, TilePath
from boggle_lsp.engine.model.topology import Direction, Topology

_GAP = -1  # stands for a square at the bit between two lines
_REMEMBERED_MASKS = 1024  # on the largest board each takes 64 kB


class Lines:
    """Says which square each bit stands for. A square has a bit in each direction."""

    def __init__(self, rule: PathRule, cancel: Cancel) -> None:
        self._squares: list[int] = []
        self._bits: list[list[int]] = [[] for _ in range(rule.topology.size)]
        self._rings: list[tuple[int, int]] = []  # for each direction: their length, and bits
        self.directions: list[int] = []  # the bits of each
        for direction in rule.directions_of(()):
            first_bit = len(self._squares)
            for line in lines_toward(rule.topology, direction):
                cancel.check()
                # A ring is followed round twice, so that a word can start anywhere on it.
                self._squares += [*line, *line[:-1], _GAP] if rule.topology.wrap else [*line, _GAP]
            self.directions.append((1 << len(self._squares)) - (1 << first_bit))
            if rule.topology.wrap:
                self._rings.append((len(line), self.directions[-1]))
        for bit, square in enumerate(self._squares):
            if square != _GAP:
                self._bits[square].append(bit)
        self.mask_of = lru_cache(_REMEMBERED_MASKS)(self._mask_of)

    def _mask_of(self, square: int) -> int:
        return sum(1 << bit for bit in self._bits[square])

    def mask_of_all(self, squares: Iterable[int]) -> int:
        """Returns the bits of many squares."""
        return self._mask_of_bits(bit for square in squares for bit in self._bits[square])

    def _mask_of_bits(self, bits: Iterable[int]) -> int:
        octets = bytearray(len(self._squares) // 8 + 1)
        for bit in bits:
            octets[bit // 8] |= 1 << bit % 8
        return int.from_bytes(octets, "little")

    def ends(self, length: int, is_wanted: Callable[[TilePath], bool] | None = None) -> int:
        """Returns a mask that rules out rings too short for a word, and any unwanted paths."""
        ends = ~sum(bits for ring_length, bits in self._rings if ring_length < length)
        if is_wanted is None:
            return ends
        paths = ((bit, self.path(bit, length)) for bit in range(length - 1, len(self._squares)))
        wanted = (bit for bit, path in paths if _GAP not in path and is_wanted(path))
        return ends & self._mask_of_bits(wanted)

    def path(self, end: int, length: int) -> TilePath:
        """Returns the squares of the placement that ends at a bit."""
        return tuple(self._squares[end + 1 - length : end + 1])


def lines_toward(topology: Topology, direction: Direction) -> Iterator[list[int]]:
    """Yields the squares of each line in one direction. Where edges wrap, each is a ring."""
    following = [topology.toward(square, [direction]) for square in range(topology.size)]
    entered = set() if topology.wrap else {other for each in following for other in each}
    seen: set[int] = set()
    for start in range(topology.size):
        if start not in entered and start not in seen:
            line = [start]
            while following[line[-1]] not in ([], [start]):
                line += following[line[-1]]
            seen.update(line)
            yield line
