"""Keeps the paths of a tiling from crossing each other and, if asked, themselves."""

from collections.abc import Sequence, Set
from functools import cache
from itertools import combinations, pairwise, starmap
from operator import neg

from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.topology import Topology
from boggle_lsp.engine.search.tiling_geometry import diagonal_between

_NO_DIAGONAL = 0


class Crossings:
    """Holds the diagonals that are taken. Each is a number, and its negative crosses it."""

    def __init__(self, topology: Topology, *, no_self_crossing: bool) -> None:
        @cache
        def number_of(start: int, end: int) -> int:
            diagonal = diagonal_between(topology, start, end)
            if diagonal is None:
                return _NO_DIAGONAL
            return diagonal.square + 1 if diagonal.falls else -diagonal.square - 1

        self._number_of = number_of
        self._no_self_crossing = no_self_crossing
        self._taken: set[int] = set()

    def diagonals_of(self, *paths: TilePath) -> set[int]:
        numbers = {each for path in paths for each in starmap(self._number_of, pairwise(path))}
        return numbers - {_NO_DIAGONAL}

    def bars(self, start: int, end: int, own_diagonals: Set[int]) -> bool:
        """Whether a step would cross a path that is laid, or the one that it is part of."""
        crossing = -self._number_of(start, end)
        return crossing in self._taken or (self._no_self_crossing and crossing in own_diagonals)

    def allow(self, old: Set[int], paths: Sequence[TilePath]) -> bool:
        """Whether new paths would cross nothing, once some old diagonals are lifted."""
        new = [self.diagonals_of(path) for path in paths]
        pairs = list(combinations(new, 2))
        if self._no_self_crossing:
            pairs += [(own, own) for own in new]
        staying = self._taken - old
        pairs += [(staying, own) for own in new]
        return all(one.isdisjoint(map(neg, other)) for one, other in pairs)

    def replace(self, old: Set[int], new: Set[int]) -> None:
        self._taken -= old
        self._taken |= new
