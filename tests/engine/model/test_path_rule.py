import pytest

from boggle_lsp.engine.model.topology import PathRule, Topology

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
