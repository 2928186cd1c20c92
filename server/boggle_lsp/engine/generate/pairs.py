"""Sorts the pairs of a board's tiles into kinds, whose weights the annealer's forecast shares."""

from boggle_lsp.engine.backends.encoded import PairKinds
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.topology import Rearrangement, Topology

_FAR = 3  # tiles that are this many steps apart, or more, count as equally far


def pair_kinds(board: Board) -> PairKinds:
    """Groups the pairs by distance, which is quick to learn, and by place, which is more exact."""
    tiles = range(board.topology.size)
    symmetries = symmetries_of(board)
    numbers: dict[tuple[int, int], int] = {}

    def kind_by_place(tile: int, other: int) -> int:
        first_alike = min((symmetry[tile], symmetry[other]) for symmetry in symmetries)
        return numbers.setdefault(first_alike, _FAR + 1 + len(numbers))

    by_distance = [_distances(board.topology, tile) for tile in tiles]
    by_place = [[kind_by_place(tile, other) for other in tiles] for tile in tiles]
    return (by_distance, by_place)


def symmetries_of(board: Board) -> list[Rearrangement]:
    """Returns the turns and reflections that leave the premiums where they are."""
    return [
        symmetry
        for symmetry in board.topology.symmetries
        if all(board.premium(old) == board.premium(new) for new, old in enumerate(symmetry))
    ]


def _distances(topology: Topology, start: int) -> list[int]:
    """Returns the number of steps from one tile to each, up to `_FAR`."""
    distances = [_FAR] * topology.size
    reached = {start}
    for steps in range(_FAR):
        for tile in reached:
            distances[tile] = min(distances[tile], steps)
        reached = {other for tile in reached for other in topology.neighbors_of(tile)}
    return distances
