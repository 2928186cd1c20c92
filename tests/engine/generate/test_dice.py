from itertools import permutations, product

import pytest

from boggle_lsp.engine.budget import Cancel, Cancelled
from boggle_lsp.engine.generate.dice import DICE_SETS, match_dice
from boggle_lsp.engine.model.tile import Tile

A, B, C = map(Tile, "ABC")


def test_dice_are_matched_not_taken_greedily():
    dice = [(A, B), (A, C), (B,)]
    for tiles in product((A, B, C), repeat=3):
        rollable = any(all(map(tuple.__contains__, order, tiles)) for order in permutations(dice))
        assert (match_dice(tiles, dice, Cancel()) is not None) == rollable


def test_each_set_fills_a_square_with_cubes():
    assert {len(dice) for dice in DICE_SETS.values()} == {16, 25, 36}
    assert {len(die) for dice in DICE_SETS.values() for die in dice} == {6}


def test_matching_can_be_cancelled():
    cancel = Cancel()
    cancel.set()
    with pytest.raises(Cancelled):
        match_dice([A], [(A,)], cancel)
