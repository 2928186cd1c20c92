"""Small random changes to the paths of a tiling, which keep each word's number of tiles.

Each starts from two touching squares. What it returns may be no path, which the caller checks.
"""

from collections.abc import Sequence

from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.seeded_random import SeededRandom

TwoPaths = tuple[TilePath, TilePath]
Neighbors = Sequence[Sequence[int]]  # of each square


def rerouted(path: TilePath, square: int, other: int, random: SeededRandom) -> TilePath:
    """Takes the same squares in another order, in which two of them follow each other."""
    if not random.below(5):
        rest = _without(path, square)
        place = rest.index(other) + random.below(2)
        return (*rest[:place], square, *rest[place:])
    shift = random.below(2)
    start, end = sorted((path.index(square) + shift, path.index(other) + shift))
    return path[:start] + path[start:end][::-1] + path[end:]


def spliced(paths: TwoPaths, square: int, other: int, random: SeededRandom) -> TwoPaths | None:
    """Cuts two paths at a square of each, and joins the parts anew."""
    one, two = (_either_way(path, random) for path in paths)
    cut, other_cut = one.index(square) + 1, two.index(other)
    joined = one[:cut] + two[other_cut:]
    rest = _either_way(two[:other_cut], random) + one[cut:]
    if not rest:  # they met end to end, so they can trade places along their one chain
        joined, rest = joined[: len(two)], joined[len(two) :]
    first, second = random.shuffled([_either_way(joined, random), _either_way(rest, random)])
    if len(first) == len(one):
        return first, second
    return (second, first) if len(second) == len(one) else None


def traded(
    paths: TwoPaths, square: int, neighbors: Neighbors, random: SeededRandom
) -> TwoPaths | None:
    """Gives a square of the first path to the second, for one of that."""
    one, two = paths
    rest = set(one) - {square}
    borders = [each for each in two if not rest.isdisjoint(neighbors[each])]
    if not borders:
        return None
    other = random.pick(borders)
    first = _replaced(one, square, other, neighbors, random)
    second = first and _replaced(two, other, square, neighbors, random)
    return (first, second) if second else None


def _replaced(
    path: TilePath, old: int, new: int, neighbors: Neighbors, random: SeededRandom
) -> TilePath:
    """Takes a square out, and puts another in where it touches both sides. Else returns `()`."""
    rest = _without(path, old)
    beside = [True, *map(neighbors[new].__contains__, rest), True]
    places = [place for place in range(len(path)) if beside[place] and beside[place + 1]]
    if not places:
        return ()
    place = random.pick(places)
    return (*rest[:place], new, *rest[place:])


def _without(path: TilePath, square: int) -> TilePath:
    place = path.index(square)
    return path[:place] + path[place + 1 :]


def _either_way(path: TilePath, random: SeededRandom) -> TilePath:
    return path[::-1] if random.below(2) else path
