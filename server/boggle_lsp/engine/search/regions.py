"""Splits a set of tiles into the parts that hang together."""

from collections.abc import Iterable, Iterator

from boggle_lsp.engine.model.topology import Topology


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
