"""Finds the outline of a shaped board: of each island of tiles, and of each hole.

An outline is a polygon through the centres of the outermost tiles. Drawn with a pen that is wider
than a tile, it encloses every letter, and every step between two tiles that touch.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

Place = tuple[int, int]  # a column and a row

# In tiles. A longer or a deeper dent is part of the shape.
_LONGEST_STAIR = 10
_DEEPEST_STAIR = 0.95


@lru_cache(maxsize=32)  # the boards of a book mostly share a shape
def outlines(tiles: frozenset[Place]) -> list[list[Place]]:
    """Returns the corners of each polygon: clockwise for an island, anticlockwise for a hole."""
    return [_without_stairs(_without_stairs(_corners(walk))) for walk in _walks(tiles)]


def _walks(tiles: frozenset[Place]) -> Iterator[list[Place]]:
    """Follows each border with the outside on the left, and yields the tiles along it."""
    seen = set()
    for x, y in sorted(tile for tile in tiles if (tile[0], tile[1] - 1) not in tiles):
        across, down = 1, 0
        walk = []
        while (x, y, across, down) not in seen:
            seen.add((x, y, across, down))
            walk.append((x, y))
            if (x + across + down, y + down - across) in tiles:  # ahead and to the left
                x, y, across, down = x + across + down, y + down - across, down, -across
            elif (x + across, y + down) in tiles:
                x, y = x + across, y + down
            else:
                across, down = -down, across
        if walk:
            yield [here for before, here, _ in _in_threes(walk) if here != before] or walk[:1]


def _in_threes(points: list[Place]) -> Iterator[tuple[Place, Place, Place]]:
    """Yields each point of a polygon between the one before it and the one after it."""
    return zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)


def _turn(before: Place, here: Place, after: Place) -> float:
    """Returns the angle by which a polygon turns at a point. Above 0, it turns to the right."""
    arriving = complex(*here) - complex(*before)
    turn = (complex(*after) - complex(*here)) * arriving.conjugate()
    return math.degrees(math.atan2(turn.imag + 0.0, turn.real))  # -0.0 would make a U-turn -180


def _corners(points: list[Place]) -> list[Place]:
    return [three[1] for three in _in_threes(points) if _turn(*three)] or points


def _without_stairs(corners: list[Place]) -> list[Place]:
    """Makes stairs a slope, by dropping each shallow inward corner between two outward ones.

    That only ever makes the shape larger, and leaves the notch of a heart or of a star as it is.
    """
    turns = [_turn(*three) for three in _in_threes(corners)]
    kept = []
    for at, (before, here, after) in enumerate(_in_threes(corners)):
        shorter, longer = sorted([math.dist(before, here), math.dist(here, after)])
        is_dent = turns[at - 1] > 0 > turns[at] > -60 and turns[(at + 1) % len(turns)] > 0
        area = shorter * longer * math.sin(math.radians(-turns[at]))  # twice the dent's
        is_shallow = area < _DEEPEST_STAIR * math.dist(before, after)
        if not (is_dent and is_shallow and longer <= _LONGEST_STAIR):
            kept.append(here)
    return _corners(kept)
