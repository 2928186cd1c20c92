from itertools import product

import pytest

from boggle_lsp.engine.model.topology import DOWN, LEFT, MAX_SIDE, RIGHT, UP, PathRule, Topology
from tests.engine.brute import touching


@pytest.mark.parametrize("neighbors", [4, 8])
@pytest.mark.parametrize("wrap", [False, True])
def test_neighbours_are_the_tiles_that_touch(neighbors, wrap):
    for width, height in product(range(1, 6), repeat=2):
        topology = Topology(width, height, neighbors, wrap)
        tiles = range(topology.size)
        for one in tiles:
            expected = [other for other in tiles if touching(topology, one, other)]
            assert list(topology.neighbors_of(one)) == expected


def test_the_largest_board_wraps_at_its_last_corner():
    topology = Topology(MAX_SIDE, MAX_SIDE, 4, wrap=True)
    positions = [topology.position(index) for index in topology.neighbors_of(topology.size - 1)]
    assert positions == [(0, 255), (254, 255), (255, 0), (255, 254)]


def test_directions_keep_their_order_and_skip_the_edge():
    assert Topology(3, 3).toward(1, [DOWN, UP, RIGHT, LEFT]) == [4, 2, 0]


@pytest.mark.parametrize(("width", "height", "count"), [(3, 3, 8), (4, 2, 4), (1, 3, 2)])
def test_symmetries_keep_neighbours_together(width, height, count):
    topology = Topology(width, height)
    assert len(set(topology.symmetries)) == count
    for symmetry, index in product(topology.symmetries, range(topology.size)):
        moved = sorted(symmetry[other] for other in topology.neighbors_of(index))
        assert moved == list(topology.neighbors_of(symmetry[index]))


RULE = PathRule(Topology(3, 2))


def test_a_path_goes_on_to_unused_neighbours():
    assert RULE.next_tiles(()) == [0, 1, 2, 3, 4, 5]
    assert RULE.next_tiles((1, 0)) == [3, 4]
    assert list(RULE.moves((1, 0))) == [1, 3, 4]


@pytest.mark.parametrize("path", [[0], [0, 4, 2, 1]])
def test_paths_that_are_allowed(path):
    assert RULE.allows(path)


@pytest.mark.parametrize("path", [[0, 2], [2, 3], [0, 1, 0], [6], [-1], [5, 6]])
def test_paths_that_are_not(path):
    assert not RULE.allows(path)
