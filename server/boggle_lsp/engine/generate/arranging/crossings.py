"""Keeps the paths of a tiling from crossing each other, or themselves."""

from collections.abc import Set
from functools import cache
from itertools import pairwise, starmap
from operator import neg

from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.topology import Topology
from boggle_lsp.engine.search.tiling_geometry import diagonal_between

_NO_DIAGONAL = 0


class Crossings:
    """Holds the diagonals that are taken. Each is a number, and its negative crosses it."""

    def __init__(self, topology: Topology) -> None:
        @cache
        def number_of(start: int, end: int) -> int:
            diagonal = diagonal_between(topology, start, end)
            if diagonal is None:
                return _NO_DIAGONAL
            return diagonal.square + 1 if diagonal.falls else -diagonal.square - 1

        self._number_of = number_of
        self._taken: set[int] = set()

    def diagonals_of(self, *paths: TilePath) -> set[int]:
        numbers = {each for path in paths for each in starmap(self._number_of, pairwise(path))}
        return numbers - {_NO_DIAGONAL}

    def bars(self, start: int, end: int, own_diagonals: Set[int]) -> bool:
        """Whether a step would cross a path that is laid, or the one that it is part of."""
        crossing = -self._number_of(start, end)
        return crossing in self._taken or crossing in own_diagonals

    def allow(self, old: Set[int], new: Set[int]) -> bool:
        """Whether new diagonals would cross nothing, once some old ones are lifted."""
        crossed = set(map(neg, new))
        return crossed.isdisjoint(new) and crossed & self._taken <= old

    def replace(self, old: Set[int], new: Set[int]) -> None:
        self._taken -= old
        self._taken |= new
