from dataclasses import replace

from boggle_lsp.engine.model.board import NO_PREMIUM
from boggle_lsp.generating.annealing import pair_kinds
from tests.boards import board

BLANK = board("???/???/???")


def test_distance_follows_the_neighbours():
    row = board("??????")
    ring = replace(row, topology=replace(row.topology, wrap=True))
    assert pair_kinds(row)[0][0] == [0, 1, 2, 3, 3, 3]
    assert pair_kinds(ring)[0][0] == [0, 1, 2, 3, 2, 1]


def test_pairs_that_a_turn_exchanges_are_of_one_kind():
    by_distance, by_place = pair_kinds(BLANK)
    assert by_place[0][1] == by_place[8][5] != by_place[1][0]
    assert max(map(max, by_distance)) < min(map(min, by_place))


def test_a_premium_sets_its_corner_apart():
    premiums = (NO_PREMIUM._replace(word_multiplier=2), *[NO_PREMIUM] * 8)
    _, by_place = pair_kinds(replace(BLANK, premiums=premiums))
    assert by_place[0][1] == by_place[0][3] != by_place[8][5]
