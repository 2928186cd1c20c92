from hypothesis import given, settings

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.search.one_word import two_tile_sets
from tests.boards import board
from tests.engine.brute import all_paths, cases


@settings(max_examples=25)
@given(cases())
def test_it_agrees_with_brute_force(solver, case):
    grid, words = case
    for word in words[:8]:
        paths = all_paths(grid, word)
        found = two_tile_sets(word, grid, solver.finder, Cancel())
        assert found[:1] == paths[:1] and set(found) <= set(paths)
        assert len(set(map(frozenset, found))) == min(len(set(map(frozenset, paths))), 2)


def test_a_palindrome_read_backwards_is_one_set(solver):
    assert two_tile_sets("LEVEL", board("LEVEL"), solver.finder, Cancel()) == [(0, 1, 2, 3, 4)]


def test_a_second_set_is_found_behind_many_orders_of_the_first(solver):
    word = "B" + "A" * 11
    assert len(two_tile_sets(word, board("BAAA/AAAA/AAAA"), solver.finder, Cancel())) == 1
    first, second = two_tile_sets(word, board("BAAA/AAAA/AAAA/...B"), solver.finder, Cancel())
    assert (first[0], second[0]) == (0, 15)
