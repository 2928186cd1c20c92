"""Lays words so that they take every tile once and no two cross, as in Strands."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache, partial, reduce
from itertools import chain, pairwise, starmap
from operator import neg, or_

from propcache.api import cached_property

from boggle_lsp.engine.filling.splits import WordSplits, usable_tiles
from boggle_lsp.engine.model.tile import WILDCARD
from boggle_lsp.engine.model.topology import PathRule, TilePath
from boggle_lsp.engine.search.tiling import playable_tiles
from boggle_lsp.engine.search.tiling_geometry import (
    NO_DIAGONAL,
    Diagonal,
    diagonal_between,
    regions_of,
    spans,
)
from boggle_lsp.generating.arranging.path_arranger import Origin, PathArranger, PlacedWord
from boggle_lsp.generating.placing import ThemeLayout
from boggle_lsp.generating.task import Task

_NOISE = 3  # added at random to a count of free neighbours, or every word would hug the walls
_WRITTEN_PATHS = 16  # that are tried for a word on the fixed tiles
_LIFTS_ANYWHERE = 8  # one lift in this many takes any words, since distant ones can be in the way


class Tiler(PathArranger):
    """Always lays a word on the free square that is hardest to cover.

    It rejects a word that leaves a region of free squares which the other words cannot fill.
    """

    _allows_strays = False  # whether it may lay a word that completes an unwanted path

    def __init__(self, task: Task) -> None:
        super().__init__(task)
        self._free = set(playable_tiles(self._template))
        self._fixed = {each for each in self._free if self._tiles[each] != WILDCARD}
        self._diagonal_between = cache(partial(diagonal_between, self._template.topology))
        self._diagonals: set[Diagonal] = set()  # of the laid words, which no other may cross

    def layouts(self) -> Iterator[ThemeLayout | None]:
        """Yields every tiling, and None at every other step. Its failure is a proof."""
        stack = [self._every_next_word()]
        while stack:
            self._task.stop.check()
            was_laid = next(stack[-1], None)
            if was_laid is None:
                stack.pop()
            elif was_laid and not self._waiting():
                yield self.layout()
            elif was_laid:
                stack.append(self._every_next_word())
            yield None

    def _every_next_word(self) -> Iterator[bool]:
        """Yields at each step whether it laid a word. That stays laid until it is resumed."""
        for origin in self._random.shuffled(self._origins(self._waiting())):
            for laid in self._walks(origin):
                if laid and self._try(laid):
                    yield True
                    self._lift(laid.word)
                else:
                    yield False

    def _lay_another(self, waiting: Sequence[WordSplits]) -> None:
        if self._lay_written():
            return
        origins = self._origins(waiting)
        walks = self._random_walks(origins)
        if not self._free.isdisjoint(self._fixed):
            # The more fixed tiles a word takes, the likelier it is to belong there.
            walks = sorted([*walks, *self._random_walks(origins)], key=self._open_share)
        if any(map(self._try, walks)):
            return
        in_the_way = self._words_beside(origin.square for origin in origins[:1])
        if not in_the_way or self._random.below(2):
            in_the_way = self._words_beside(self._free)
        if not in_the_way or not self._random.below(_LIFTS_ANYWHERE):
            in_the_way = list(self.laid)
        self._lift_some(in_the_way)

    def _lay_written(self) -> bool:
        """Lays words where the fixed tiles already spell them. Returns whether it laid any."""
        count = len(self.laid)
        for laid in self._written:
            is_free = laid.word not in self.laid and self._free.issuperset(laid.path)
            if is_free and not self._crosses(self._diagonals_of(laid.path), self._diagonals):
                self._try(laid)
        return len(self.laid) > count

    @cached_property
    def _written(self) -> list[PlacedWord]:
        board = self._template.without_wildcards()
        finder = self._premises.solver.finder(board)
        return [
            PlacedWord(splits.word, path, tuple(board.tiles_along(path)))
            for splits in (self._premises.theme if self._fixed else ())
            for path in finder.paths(splits.word, _WRITTEN_PATHS, self._task.stop)
            if splits.word != self._spangram or spans(board.topology, path)
        ]

    def _waiting(self) -> list[WordSplits]:
        """Fixed tiles are harder to cover than a spangram is to lay, so they come first."""
        return super()._waiting() if self._free.isdisjoint(self._fixed) else self._unlaid()

    def _open_share(self, laid: PlacedWord) -> float:
        return self._open_tiles_taken(laid) / len(laid.path)

    def _origins(self, waiting: Sequence[WordSplits]) -> list[Origin]:
        """Returns where the next word may start. No tiling is missed by trying only these."""
        if self._free.isdisjoint(self._fixed) and waiting[0].word == self._spangram:
            return self._first_origins(waiting[0], sorted(self._free))
        if not self._free:
            return []
        square = self._hardest_square(waiting)
        pieces = ((splits, piece) for splits in waiting for piece in splits.pieces)
        return [Origin(*each, square) for each in pieces if self._takes(square, each[1].tile)]

    def _hardest_square(self, waiting: Sequence[WordSplits]) -> int:
        """Picks a square that few pieces fit, and that has few free neighbours."""
        fitting = usable_tiles(waiting)
        fitting[WILDCARD] = fitting.total()

        def ease(square: int) -> int:
            return fitting[self._tiles[square]] * self._free_neighbors(square) ** 2

        return min(self._random.shuffled(sorted(self._free)), key=ease)

    def _free_neighbors(self, square: int) -> int:
        return len(self._free.intersection(self._template.topology.neighbors_of(square)))

    def _moves(self, path: TilePath, rule: PathRule, must_span: bool) -> list[int]:
        """Puts fixed tiles first, and then the squares that would soonest be cut off."""
        topology = rule.topology
        free = self._free
        own = self._diagonals_of(path) if self._task.plan.no_self_crossing else ()
        ranked = []
        for square in rule.moves(path):
            if square not in free or square in path:
                continue
            crossed = -self._diagonal_between(path[-1], square)
            if crossed in self._diagonals or crossed in own:
                continue
            beyond = free.intersection(topology.neighbors_of(square)).difference(path)
            room = 0 if must_span else len(beyond)
            rank = 100 * room + self._random.below(100 * _NOISE)
            ranked.append((self._tiles[square] == WILDCARD, rank, square))
        return [square for *_, square in sorted(ranked)]

    def _try(self, laid: PlacedWord) -> bool:
        """Lays a word, unless that plainly leads to no puzzle."""
        self._lay(laid)
        may_finish = self._letters_fit() and self._regions_fit()
        # Stray tiles that are still free are fixed ones, on which a waiting word may yet be laid.
        if may_finish and (self._allows_strays or self._free.issuperset(self._find_strays())):
            return True
        self._lift(laid.word)
        return False

    def _letters_fit(self) -> bool:
        """Whether the waiting words have enough of each letter for the free fixed tiles."""
        fixed = Counter(self._tiles[square] for square in self._free & self._fixed)
        return not fixed or fixed <= usable_tiles(self._unlaid())

    def _regions_fit(self) -> bool:
        """Whether each connected region of free squares has the size of some waiting words."""
        some = every = 1  # bit n says that some of the words, or all, can take n tiles together
        for splits in self._unlaid():
            some |= _with_word(some, splits)
            every = _with_word(every, splits)
        if not every >> len(self._free) & 1:
            return False
        regions = regions_of(self._template.topology, self._free)
        return all(some >> len(region) & 1 for region in regions)

    def _diagonals_of(self, *paths: TilePath) -> set[Diagonal]:
        steps = chain(*map(pairwise, paths))
        return set(starmap(self._diagonal_between, steps)) - {NO_DIAGONAL}

    def _crosses(self, own: Set[Diagonal], others: Set[Diagonal]) -> bool:
        """Whether a path's diagonals cross some others, or each other where they may not."""
        barred = others | own if self._task.plan.no_self_crossing else others
        return not barred.isdisjoint(map(neg, own))

    def _words_beside(self, squares: Iterable[int]) -> list[str]:
        topology = self._template.topology
        beside = {other for square in squares for other in topology.neighbors_of(square)}
        return [word for word, laid in self.laid.items() if not beside.isdisjoint(laid.path)]

    def _lay(self, laid: PlacedWord) -> None:
        super()._lay(laid)
        self._free.difference_update(laid.path)
        self._diagonals |= self._diagonals_of(laid.path)

    def _lift(self, word: str) -> None:
        path = self.laid[word].path
        super()._lift(word)
        self._free.update(path)
        self._diagonals -= self._diagonals_of(path)


def _with_word(sums: int, splits: WordSplits) -> int:
    """Adds a word's number of tiles to each of some sums. Bit n of `sums` stands for n."""
    return reduce(or_, (sums << count for count in splits.tile_counts))
