"""Where paths cross, which sides of a board they touch, and which tiles are connected."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from boggle_lsp.engine.model.topology import Topology

# Each square of four tiles has two diagonals, which cross. They have one number, with either sign.
Diagonal = int
NO_DIAGONAL = 0


@lru_cache(maxsize=4096)
def diagonal_between(topology: Topology, start: int, end: int) -> Diagonal:
    """Returns the diagonal that a step must take, or `NO_DIAGONAL`.

    On a narrow board that wraps, two tiles touch in several ways, so a step can avoid any other.
    """
    ways = [way for way in topology.directions if topology.toward(start, [way]) == [end]]
    if len(ways) != 1 or 0 in ways[0]:
        return NO_DIAGONAL
    down, across = ways[0]
    top = topology.position(start if down > 0 else end).row
    left = topology.position(start if across > 0 else end).column
    return (1 + top * topology.width + left) * down * across


def diagonals_of(topology: Topology, path: Sequence[int]) -> frozenset[Diagonal]:
    """Returns the diagonals that a path takes."""
    steps = (diagonal_between(topology, start, end) for start, end in pairwise(path))
    return frozenset(filter(None, steps))


def crosses_itself(topology: Topology, path: Sequence[int]) -> bool:
    diagonals = diagonals_of(topology, path)
    return any(-diagonal in diagonals for diagonal in diagonals)


def sides_touched(topology: Topology, path: Sequence[int]) -> list[str]:
    """Returns the sides of the board that a path touches, out of top, bottom, left and right."""
    rows = {topology.position(index).row for index in path}
    columns = {topology.position(index).column for index in path}
    touches = {
        "top": 0 in rows,
        "bottom": topology.height - 1 in rows,
        "left": 0 in columns,
        "right": topology.width - 1 in columns,
    }
    return [side for side, is_touched in touches.items() if is_touched]


def spans(topology: Topology, path: Sequence[int]) -> bool:
    """Whether a path touches two opposite sides, as a spangram must."""
    sides = set(sides_touched(topology, path))
    return {"top", "bottom"} <= sides or {"left", "right"} <= sides


def reads_forwards(topology: Topology, path: Sequence[int]) -> bool:
    """Whether a path goes from the left side to the right, or from the top to the bottom."""
    rows, columns = zip(*map(topology.position, path), strict=True)
    return any(
        {0, last} <= set(steps) and steps.index(0) < steps.index(last) and steps[0] < steps[-1]
        for steps, last in ((rows, topology.height - 1), (columns, topology.width - 1))
    )


def fewest_tiles_across(topology: Topology) -> int:
    """Returns the fewest tiles that can touch two opposite sides."""
    narrower = min(topology.width, topology.height)
    return min(narrower, 2) if topology.wrap else narrower


def regions_of(topology: Topology, tiles: Iterable[int]) -> Iterator[list[int]]:
    """Yields each connected region of the tiles."""
    unseen = set(tiles)
    while unseen:
        region = [unseen.pop()]
        for index in region:
            touching = unseen.intersection(topology.neighbors_of(index))
            unseen -= touching
            region += touching
        yield region
