"""Cuts boards to the outlines of `shapes.toml`, at any size."""

import math
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from propcache.api import cached_property

from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import BLOCK
from boggle_lsp.engine.model.topology import MAX_SIDE
from boggle_lsp.generating.sizes import Size

_OUTLINES = Path(__file__).with_name("shapes.toml")
_OVERHANG = 0.45  # of a tile: how far an outline reaches past the centres of the outermost tiles
_HAIR = 1e-9  # so that a centre which lies on an outline is inside it, however it was rounded

_Point = Sequence[float]  # x and y
_Oval = Sequence[float]  # its centre, half its width and half its height
_Stretch = tuple[float, float]  # of a row, from left to right


@dataclass(frozen=True, eq=False)
class Shape:
    """An outline. The data file explains its fields."""

    smallest: int
    polygons: Sequence[Sequence[_Point]] = ()
    ovals: Sequence[_Oval] = ()
    holes: Sequence[_Oval] = ()
    mirrored: bool = False

    def sizes(self, *, stretched: bool = False) -> Iterator[Size]:
        """Yields the sizes at which it looks right, or nearly so, the narrowest first.

        Their sides are odd, so that a tip in the middle of one gets a tile.
        """
        left, right, top, bottom = self._bounds
        for columns in range(self.smallest, MAX_SIDE + 1, 2):
            rows = int(columns * (bottom - top) / (right - left)) | 1
            for height in (rows - 2, rows, rows + 2) if stretched and rows > 11 else (rows,):
                if height <= MAX_SIDE:
                    yield Size(height, columns)

    def cut_from(self, board: Board) -> Board:
        """Returns a board with blocks outside the outline, which is stretched to fill it."""
        inside = _tiles_inside(self, Size.of(board))
        return board.with_tiles(
            [tile if is_in else BLOCK for tile, is_in in zip(board.tiles, inside, strict=True)]
        )

    def tile_count(self, size: Size) -> int:
        return sum(_tiles_inside(self, size))

    def is_outline_of(self, board: Board) -> bool:
        """Whether a board has just the blocks that `cut_from` gives."""
        return _tiles_inside(self, Size.of(board)) == [tile != BLOCK for tile in board.tiles]

    def rows(self, size: Size) -> Iterator[list[bool]]:
        """Tells for each tile of each row whether its centre is inside."""
        left, right, top, bottom = self._bounds
        centres = _centres(left, right, size.columns)
        for y in _centres(top, bottom, size.rows):
            solid = [*_across_polygons(self.polygons, y), *_across_ovals(self.ovals, y)]
            cut_out = list(_across_ovals(self.holes, y))
            row = [_is_in(x, solid) and not _is_in(x, cut_out) for x in centres]
            yield list(map(max, row, reversed(row))) if self.mirrored else row

    @cached_property
    def _bounds(self) -> tuple[float, float, float, float]:
        """Its left, right, top and bottom."""
        corners = [corner for polygon in self.polygons for corner in polygon]
        for x, y, across, down in self.ovals:
            corners += [(x - across, y - down), (x + across, y + down)]
        xs, ys = zip(*corners, strict=True)
        return -max(xs) if self.mirrored else min(xs), max(xs), min(ys), max(ys)


@cache
def shapes() -> dict[str, Shape]:
    """Returns every shape by its name."""
    table = tomllib.loads(_OUTLINES.read_text(encoding="utf-8"))
    return {name: Shape(**outline) for name, outline in table.items()}


def shape_named(name: str) -> Shape | None:
    """Returns the outline for a value of `shape`. For `none`, the data file is not read."""
    return None if name == "none" else shapes().get(name)


@lru_cache(maxsize=64)
def _tiles_inside(shape: Shape, size: Size) -> list[bool]:
    return [is_in for row in shape.rows(size) for is_in in row]


def _centres(start: float, end: float, count: int) -> list[float]:
    """Returns where the centres of a line of tiles lie, in an outline's units."""
    step = (end - start) / (count - 1 + 2 * _OVERHANG)
    return [start + (_OVERHANG + place) * step for place in range(count)]


def _across_polygons(polygons: Sequence[Sequence[_Point]], y: float) -> Iterator[_Stretch]:
    for corners in polygons:
        crossings = sorted(
            x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]])
            if (y1 <= y) != (y2 <= y)
        )
        yield from zip(crossings[::2], crossings[1::2], strict=True)


def _across_ovals(ovals: Sequence[_Oval], y: float) -> Iterator[_Stretch]:
    for centre_x, centre_y, across, down in ovals:
        if abs(y - centre_y) <= down:
            half = across * math.sqrt(1 - ((y - centre_y) / down) ** 2)
            yield centre_x - half, centre_x + half


def _is_in(x: float, stretches: Sequence[_Stretch]) -> bool:
    return any(left - _HAIR <= x <= right + _HAIR for left, right in stretches)
