"""A board that strips are laid on and lifted from, kept as masks over its lines."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.generate.lines import Lines
from boggle_lsp.engine.generate.placing import Layout
from boggle_lsp.engine.generate.strips import Strip
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.seeded_random import SeededRandom

_MOST_COMPARED = 24  # spots of one strip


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
