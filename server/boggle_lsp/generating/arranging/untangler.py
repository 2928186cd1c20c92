"""Makes a Strands puzzle: it takes any tiling, and reshapes its paths until no tile is stray.

Starting afresh instead has a long tail of slow runs. A change reroutes one word, or exchanges
squares between two, and keeps each word's number of tiles. The functions that propose a change may
return squares that form no path, so `Untangler` checks them.
"""

from collections.abc import Sequence
from itertools import cycle, pairwise

from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.tiling_geometry import reads_forwards, spans
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.generating.arranging.path_arranger import PlacedWord
from boggle_lsp.generating.arranging.tiler import Tiler
from boggle_lsp.generating.placing import Arrangement
from boggle_lsp.generating.task import Task

_STEPS = 12_000  # in one run. A step proposes one change.
_STEPS_A_VARIATION = 200
_STEPS_A_CHECK = 5  # what a search for stray words counts as
# For each run in turn, the chance in 100 that one more tile may become stray, and then another.
_HEATS = (15, 30, 20, 40, 25, 10)

_Change = dict[str, TilePath]  # new paths for one or two words
_TwoPaths = tuple[TilePath, TilePath]
_Neighbors = Sequence[Sequence[int]]  # of each square


class Untangler(Tiler):
    """Anneals on the number of stray tiles. Every state on the way is a whole tiling."""

    _allows_strays = True

    def __init__(self, task: Task) -> None:
        super().__init__(task)
        self._neighbors = list(map(self._template.topology.neighbors_of, range(len(self._tiles))))
        self._owners: dict[int, PlacedWord] = {}  # the word on each square of the tiling
        self._stray_tiles: list[int] = []
        self._steps_left = 0
        self._heats = cycle(_HEATS)
        self._heat = 0

    def run(self) -> Arrangement:
        """Reshapes the tiling for a fixed number of steps at most, and returns the best layout."""
        # If small changes did not help, it makes a larger one.
        if self._stray_tiles and (laid := self._owners.get(self._random.pick(self._stray_tiles))):
            self._lift(laid.word)
            self._lift_some(self._words_beside(laid.path))
        self._stray_tiles = []
        if self._free and not (arrangement := super().run()).is_complete:
            return arrangement
        self._owners = {square: laid for laid in self.laid.values() for square in laid.path}
        self._steps_left = _STEPS if self.laid else 0
        self._heat = next(self._heats)
        self._stray_tiles = self._find_strays()
        return self._annealed()

    def clear(self) -> None:
        super().clear()
        self._stray_tiles = []
        self._heats = cycle(_HEATS)

    def varied(self) -> Arrangement:
        """Changes a finished puzzle a little, and tries briefly to make it right again."""
        self._steps_left = _STEPS_A_VARIATION
        self._stray_tiles = []
        while self._steps_left > 0 and not self._reshape():
            pass
        return self._annealed()

    def move(self, words: Sequence[PlacedWord]) -> bool:
        """Moves words among their own squares, unless they would cross. Returns whether it did."""
        old_paths = [self.laid[laid.word].path for laid in words]
        diagonals = self._diagonals - self._diagonals_of(*old_paths)
        for laid in words:
            own = self._diagonals_of(laid.path)
            if self._crosses(own, diagonals):
                return False
            diagonals |= own
        self._diagonals = diagonals
        for laid in words:
            self.laid[laid.word] = laid
            for square, tile in zip(laid.path, laid.tiles, strict=True):
                self._tiles[square] = tile
                self._owners[square] = laid
        return True

    def _annealed(self) -> Arrangement:
        best = self.layout()
        fewest = len(self._stray_tiles)
        while self._stray_tiles and self._steps_left > 0:
            if self._reshape() and len(self._stray_tiles) < fewest:
                best = self.layout()
                fewest = len(self._stray_tiles)
        return Arrangement(best, is_complete=not fewest)

    def _reshape(self) -> bool:
        """Makes a random change unless it adds too many stray tiles. Returns whether it did."""
        self._task.stop.check()
        self._steps_left -= 1
        change = self._random_change()
        if not change or not all(map(self._may_take, change, change.values())):
            return False
        old = [self.laid[word] for word in change]
        if not self.move([laid._replace(path=change[laid.word]) for laid in old]):
            return False
        self._steps_left -= _STEPS_A_CHECK
        stray_tiles = self._find_strays()
        if len(stray_tiles) > len(self._stray_tiles) + self._tolerance():
            self.move(old)
            return False
        self._stray_tiles = stray_tiles
        return True

    def _tolerance(self) -> int:
        """Draws how many more tiles may become stray. The draws fall off exponentially."""
        rise = 0
        while self._random.below(100) < self._heat:
            rise += 1
        return rise

    def _random_change(self) -> _Change | None:
        """Half of the changes start at a stray tile, and the others make room for those."""
        random, owners, size = self._random, self._owners, len(self._tiles)
        is_aimed = self._stray_tiles and random.below(2)
        square = random.pick(self._stray_tiles) if is_aimed else random.below(size)
        one = owners.get(square)
        if one is None:
            return None
        neighbors = self._neighbors[square]
        kind = random.below(20)
        if kind == 0 or not neighbors:
            return {one.word: one.path[::-1]}
        other = random.below(size) if kind == 1 else random.pick(neighbors)
        two = owners.get(other)
        if two is None or other == square:
            return None
        if two is one:
            path = _rerouted(one.path, square, other, random)
            return {one.word: path} if path != one.path else None
        paths = (one.path, two.path)
        if kind == 1:
            changed = paths[::-1] if len(one.path) == len(two.path) else None
        elif kind % 2:
            changed = _spliced(paths, square, other, random)
        else:
            changed = _traded(paths, square, self._neighbors, random)
        return changed and {one.word: changed[0], two.word: changed[1]}

    def _may_take(self, word: str, path: TilePath) -> bool:
        """Whether a word could have a path, if no other word were in its way."""
        template = self._template
        if not all(end in self._neighbors[start] for start, end in pairwise(path)):
            return False
        if template.straight is not None and not template.path_rule.allows(path):
            return False
        for square, tile in zip(path, self.laid[word].tiles, strict=True):
            if not self._can_become(template.tiles[square], tile):
                return False
        if word != self._spangram or reads_forwards(template.topology, path):
            return True
        is_forwards_now = reads_forwards(template.topology, self.laid[word].path)
        return not is_forwards_now and spans(template.topology, path)


def _rerouted(path: TilePath, square: int, other: int, random: SeededRandom) -> TilePath:
    """Takes the same squares in another order, in which two of them follow each other."""
    if not random.below(5):
        rest = _without(path, square)
        place = rest.index(other) + random.below(2)
        return (*rest[:place], square, *rest[place:])
    shift = random.below(2)
    start, end = sorted((path.index(square) + shift, path.index(other) + shift))
    return path[:start] + path[start:end][::-1] + path[end:]


def _spliced(paths: _TwoPaths, square: int, other: int, random: SeededRandom) -> _TwoPaths | None:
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


def _traded(
    paths: _TwoPaths, square: int, neighbors: _Neighbors, random: SeededRandom
) -> _TwoPaths | None:
    """Gives a square of the first path to the second, and takes one of its squares in return."""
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
    path: TilePath, old: int, new: int, neighbors: _Neighbors, random: SeededRandom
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
