"""Which sequences of tiles are paths."""

from collections.abc import Sequence
from dataclasses import dataclass

from boggle_lsp.engine.model.topology import Direction, Topology

TilePath = tuple[int, ...]  # the indices of tiles, in the order that they spell a word


@dataclass(frozen=True)
class PathRule:
    """A path starts anywhere, goes on to a touching tile, and uses no tile twice.

    It may bend, unless `straight` lists directions. Then it keeps to one of those.

    The rule concerns places only. Whether a tile spells the next letters is up to `Tile.spells`.
    """

    topology: Topology
    straight: tuple[Direction, ...] | None = None

    def moves(self, path: Sequence[int], order: Sequence[Direction] = ()) -> Sequence[int]:
        """Returns the tiles within reach of a path's end, including those that it has used.

        They come in ascending order, unless `order` lists the directions to take.
        """
        if not path:
            return range(self.topology.size)
        if self.straight is None and not order:
            return self.topology.neighbors_of(path[-1])
        allowed = self.directions_of(path)
        if order:
            return self.topology.toward(path[-1], [each for each in order if each in allowed])
        return sorted(self.topology.toward(path[-1], allowed))

    def directions_of(self, path: Sequence[int]) -> list[Direction]:
        """Returns the directions in which a path may go on."""
        touching = self.topology.directions
        if self.straight is None:
            return list(touching)
        allowed = [direction for direction in self.straight if direction in touching]
        if len(path) < 2:
            return allowed
        return [each for each in allowed if self.topology.toward(path[0], [each]) == [path[1]]]

    def reversed(self) -> "PathRule":
        """Returns the rule that paths follow from their last tile to their first."""
        if self.straight is None:
            return self
        opposites = tuple(Direction(-down, -across) for down, across in self.straight)
        return PathRule(self.topology, opposites)

    def next_tiles(self, path: Sequence[int]) -> list[int]:
        """Returns the tiles that may follow a path, in ascending order."""
        return [index for index in self.moves(path) if index not in path]

    def allows(self, path: Sequence[int]) -> bool:
        """Whether each index is a tile that may follow those before it."""
        if len(set(path)) < len(path):
            return False
        so_far: list[int] = []
        for index in path:
            if index not in self.moves(so_far):
                return False
            so_far.append(index)
        return True
