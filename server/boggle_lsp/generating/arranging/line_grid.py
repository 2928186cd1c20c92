"""A board on which strips of tiles are laid in straight lines, and lifted again.

So that a word is tried everywhere at once, the board's lines are the bits of one integer. The lines
of every allowed direction lie end to end, with an unused bit between them. A shift by one bit then
moves along all of them. A strip's place is known by its end: the bit of its last tile.
"""

import threading
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cachetools import LRUCache, cached

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.model.topology import Direction, PathRule, TilePath, Topology
from boggle_lsp.engine.search.tiling_geometry import spans
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.generating.placing import ThemeLayout

_MOST_COMPARED = 24  # spots of one strip, in the search for the tightest
_GAP = -1  # stands for a square at the bit between two lines
_REMEMBERED_TILES = 4_000  # of all the boards whose lines are kept
_REMEMBERED_MASKS = 1024  # on the largest board each takes 64 kB

Strip = tuple[Tile, ...]
_Choice = Callable[[Iterable[int]], int]


class _Spot(NamedTuple):
    """Where a strip lies."""

    strip: Strip
    end: int  # the bit of its last tile
    path: TilePath


_Saved = tuple[dict[int, _Spot], defaultdict[Tile, int], list[int], int, int]  # a grid's state


class LineGrid:
    """A board that strips are laid on and lifted from, kept as bit masks over its lines."""

    def __init__(self, template: Board, cancel: Cancel) -> None:
        self._template = template
        self.lines = _line_bits(template.path_rule, cancel)
        squares_with = defaultdict(list)
        for square, tile in enumerate(template.tiles):
            squares_with[tile].append(square)
        self.showing: defaultdict[Tile, int] = defaultdict(int)  # the mask of each tile's squares
        for tile, squares in squares_with.items():
            cancel.check()
            self.showing[tile] = self.lines.mask_of_all(tuple(squares))
        self.free = self.showing.pop(WILDCARD, 0)
        self.laid: dict[int, _Spot] = {}  # by the strip's number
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

    def any_spot(self, strip: Strip, ends: int, random: SeededRandom) -> _Spot:
        """Picks one of the ends, each as likely as the others."""
        rank = random.below(ends.bit_count())
        bits = range(ends.bit_length())
        end = bisect(bits, rank, key=lambda bit: (ends & (2 << bit) - 1).bit_count())
        return _Spot(strip, end, self.lines.path(end, len(strip)))

    def best_spot(
        self, strip: Strip, ends: int, random: SeededRandom, best_of: _Choice = min
    ) -> _Spot:
        """Picks one of the ends at which a strip takes the fewest free squares, or the most."""
        length = len(strip)
        if best_of is min and ends.bit_count() > _MOST_COMPARED // 3:
            ends = ends & ~self.ends_of([WILDCARD] * length, self.free) or ends
        if ends.bit_count() > _MOST_COMPARED:
            shift = random.below(ends.bit_length())
            ends = ends & (1 << shift) - 1 or ends
        window = (1 << length) - 1
        by_taken = defaultdict(list)
        for _ in range(min(ends.bit_count(), _MOST_COMPARED)):
            end = ends.bit_length() - 1
            ends ^= 1 << end
            taken = (self.free >> end + 1 - length & window).bit_count()
            by_taken[taken].append(end)
        best = by_taken[best_of(by_taken)]
        end = random.pick(best) if best[1:] else best[0]
        return _Spot(strip, end, self.lines.path(end, length))

    def lay(self, number: int, spot: _Spot) -> None:
        self.laid[number] = spot
        self._cover(spot, change=1, flips_at=0)

    def lift(self, number: int) -> None:
        self._cover(self.laid.pop(number), change=-1, flips_at=1)

    def _cover(self, spot: _Spot, change: int, flips_at: int) -> None:
        """Counts a strip on or off its squares. Those that had `flips_at` turn taken or free."""
        covers, showing, mask_of = self._covers, self.showing, self.lines.mask_of
        for square, tile in zip(spot.path, spot.strip, strict=True):
            if covers[square] == flips_at:
                mask = mask_of(square)
                self.free ^= mask
                showing[tile] ^= mask
                self.taken += change
            covers[square] += change

    def directions_used(self) -> int:
        ends = sum({1 << spot.end for spot in self.laid.values()})
        return sum(1 for bits in self.lines.directions if bits & ends)

    def saved(self) -> _Saved:
        return self.laid.copy(), self.showing.copy(), self._covers.copy(), self.free, self.taken

    def restore(self, saved: _Saved) -> None:
        self.laid, self.showing, self._covers, self.free, self.taken = saved

    def layout(self) -> ThemeLayout:
        """Returns the template with the laid strips on it."""
        tiles = list(self._template.tiles)
        for spot in self.laid.values():
            for square, tile in zip(spot.path, spot.strip, strict=True):
                tiles[square] = tile
        return tiles


class _LineBits:
    """Says which square each bit stands for. A square has a bit in each direction."""

    def __init__(self, rule: PathRule, cancel: Cancel) -> None:
        self.topology = rule.topology
        self._squares: list[int] = []
        self._bits: list[list[int]] = [[] for _ in range(rule.topology.size)]
        self._rings: list[tuple[int, int]] = []  # for each direction: their length, and bits
        self.directions: list[int] = []  # the bits of each
        for direction in rule.directions_of(()):
            first_bit = len(self._squares)
            for line in _lines_toward(rule.topology, direction):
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
        self.mask_of_all = lru_cache(2)(self._mask_of_all)  # for a blank board and its blocks

    def _mask_of(self, square: int) -> int:
        return sum(1 << bit for bit in self._bits[square])

    def _mask_of_all(self, squares: Iterable[int]) -> int:
        """Returns the bits of many squares."""
        return self._mask_of_bits(bit for square in squares for bit in self._bits[square])

    def _mask_of_bits(self, bits: Iterable[int]) -> int:
        octets = bytearray(len(self._squares) // 8 + 1)
        for bit in bits:
            octets[bit // 8] |= 1 << bit % 8
        return int.from_bytes(octets, "little")

    def ends(self, length: int, *, must_span: bool) -> int:
        """Returns a mask that rules out the rings that are too short for a strip.

        With `must_span`, the strip must also reach from side to side.
        """
        ends = ~sum(bits for ring_length, bits in self._rings if ring_length < length)
        if not must_span:
            return ends
        spanning = []
        for bit in range(length - 1, len(self._squares)):
            path = self.path(bit, length)
            if _GAP not in path and spans(self.topology, path):
                spanning.append(bit)
        return ends & self._mask_of_bits(spanning)

    def nesting_ends(self, length: int, path: TilePath) -> int:
        """Returns the ends at which a strip would lie inside a path, or the path inside it."""
        ends = squares = sum(map(self.mask_of, path))
        for _ in range(min(length, len(path)) - 1):
            ends = ends << 1 & squares
        for _ in range(length - len(path)):
            ends |= ends << 1
        return ends

    def path(self, end: int, length: int) -> TilePath:
        """Returns the squares of the placement that ends at a bit."""
        return tuple(self._squares[end + 1 - length : end + 1])


@cached(
    LRUCache(_REMEMBERED_TILES, getsizeof=lambda lines: lines.topology.size),
    key=lambda rule, cancel: rule,
    lock=threading.Lock(),
)
def _line_bits(rule: PathRule, cancel: Cancel) -> _LineBits:
    """Shares the lines among the boards of a book, which has few sizes."""
    return _LineBits(rule, cancel)


def _lines_toward(topology: Topology, direction: Direction) -> Iterator[list[int]]:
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
