from itertools import permutations, product

import pytest

from boggle_lsp.engine.budget import Cancel, Cancelled
from boggle_lsp.engine.filling.dice import DICE_LANGUAGES, DICE_SETS, match_dice
from boggle_lsp.engine.model.language import languages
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


def test_each_set_names_a_known_language():
    assert list(DICE_LANGUAGES) == list(DICE_SETS)
    assert set(DICE_LANGUAGES.values()) <= set(languages())


@pytest.mark.parametrize(
    ("name", "language", "q_face", "absent"),
    [("french", "fr", "Q", ""), ("italian", "it", "QU", "JKWXY"), ("dutch", "nl", "Q", "")],
)
def test_a_set_shows_the_letters_of_its_language(name, language, q_face, absent):
    assert DICE_LANGUAGES[name] == language
    letters = set(languages()[language].alphabet) - {"Q", *absent}
    assert {face for die in DICE_SETS[name] for face in die} == set(map(Tile, letters | {q_face}))


def test_matching_can_be_cancelled():
    cancel = Cancel()
    cancel.set()
    with pytest.raises(Cancelled):
        match_dice([A], [(A,)], cancel)
