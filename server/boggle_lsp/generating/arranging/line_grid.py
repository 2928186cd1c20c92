"""A board that strips are laid on and lifted from, kept as masks over its lines.

JOINED:
A board's straight lines as the bits of one integer, so that a word is tried everywhere at once.

The lines of every allowed direction lie end to end, with an unused bit between them. A shift by
one bit then moves along all of them. A placement is known by the bit of its last tile.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import PathRule, TilePath
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.model.topology import Direction, Topology
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.generating.placing import Layout
from boggle_lsp.generating.strips import Strip

_MOST_COMPARED = 24  # spots of one strip


_GAP = -1  # stands for a square at the bit between two lines
_REMEMBERED_MASKS = 1024  # on the largest board each takes 64 kB


class Spot(NamedTuple):
    """Where a strip lies."""

    strip: Strip
    end: int  # the bit of its last tile
    path: TilePath


class Saved(NamedTuple):
    """All of a grid that changes."""

    free: int
    showing: defaultdict[Tile, int]
    covers: list[int]
    taken: int


class LineGrid:
    """Finds all the spots for a strip with three operations on big integers for each tile."""

    def __init__(self, template: Board, cancel: Cancel) -> None:
        self._template = template
        self.lines = Lines(template.path_rule, cancel)
        squares_with = defaultdict(list)
        for square, tile in enumerate(template.tiles):
            squares_with[tile].append(square)
        self.showing: defaultdict[Tile, int] = defaultdict(int)  # the mask of each tile's squares
        for tile, squares in squares_with.items():
            cancel.check()
            self.showing[tile] = self.lines.mask_of_all(squares)
        self.free = self.showing.pop(WILDCARD, 0)
        self.taken = 0  # the number of open squares that strips cover
        # The number of strips on each square. A fixed tile counts as one, so it is never freed.
        self._covers = [int(tile != WILDCARD) for tile in template.tiles]

    def ends_of(self, tiles: Sequence[Tile], free: int) -> int:
        """Returns where a run of tiles can end, on squares that show them or are in `free`."""
        showing = self.showing
        ends = free | showing[tiles[0]]
        for tile in tiles[1:]:
            ends = ends << 1 & (free | showing[tile])
        return ends

    def any_spot(self, strip: Strip, ends: int, random: SeededRandom) -> Spot:
        """Picks one of the ends, each as likely as the others."""
        rank = random.below(ends.bit_count())
        bits = range(ends.bit_length())
        end = bisect(bits, rank, key=lambda bit: (ends & (2 << bit) - 1).bit_count())
        return Spot(strip, end, self.lines.path(end, len(strip.tiles)))

    def snuggest_spot(self, strip: Strip, ends: int, random: SeededRandom) -> Spot:
        """Picks one of the ends at which a strip takes the fewest free squares."""
        length = len(strip.tiles)
        if ends.bit_count() > _MOST_COMPARED // 3:
            ends = ends & ~self.ends_of([WILDCARD] * length, self.free) or ends
        if ends.bit_count() > _MOST_COMPARED:
            shift = random.below(ends.bit_length())
            ends = ends & (1 << shift) - 1 or ends
        window = (1 << length) - 1
        fewest = length + 1
        best: list[int] = []
        for _ in range(min(ends.bit_count(), _MOST_COMPARED)):
            end = ends.bit_length() - 1
            ends ^= 1 << end
            taken = (self.free >> end + 1 - length & window).bit_count()
            if taken < fewest:
                fewest = taken
                best = [end]
            elif taken == fewest:
                best.append(end)
        end = random.pick(best) if best[1:] else best[0]
        return Spot(strip, end, self.lines.path(end, length))

    def lay(self, spot: Spot) -> None:
        self._cover(spot, 1, 0)

    def lift(self, spot: Spot) -> None:
        self._cover(spot, -1, 1)

    def _cover(self, spot: Spot, change: int, turning: int) -> None:
        """Changes the count on a spot's squares. Those at `turning` become taken, or free."""
        covers, showing, mask_of = self._covers, self.showing, self.lines.mask_of
        for square, tile in zip(spot.path, spot.strip.tiles, strict=True):
            if covers[square] == turning:
                mask = mask_of(square)
                self.free ^= mask
                showing[tile] ^= mask
                self.taken += change
            covers[square] += change

    def saved(self) -> Saved:
        return Saved(self.free, self.showing.copy(), self._covers.copy(), self.taken)

    def restore(self, saved: Saved) -> None:
        self.free, self.showing, self._covers, self.taken = saved

    def layout(self, spots: Iterable[Spot]) -> Layout:
        """Returns the template with some strips on it."""
        tiles = list(self._template.tiles)
        for spot in spots:
            for square, tile in zip(spot.path, spot.strip.tiles, strict=True):
                tiles[square] = tile
        return tiles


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
