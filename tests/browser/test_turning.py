"""A board that has been turned."""

import pytest

from tests.browser.games import WORD_FIND, WRAP
from tests.browser.players import Finger, Keyboard, Mouse

PETS = {"board": ["CAT", "DOG"], "dictionary": ["cat", "dog", "goat"]}


def turn(player, times=1):
    for _ in range(times):
        player.page.get_by_role("button", name="Turn the board").click()


@pytest.mark.parametrize(
    ("turns", "rows", "places"),
    [
        (1, ["DC", "OA", "GT"], "row 1 column 2, row 2 column 2, row 3 column 2"),
        (2, ["GOD", "TAC"], "row 2 column 3, row 2 column 2, row 2 column 1"),
        (3, ["TG", "AO", "CD"], "row 3 column 1, row 2 column 1, row 1 column 1"),
        (4, ["CAT", "DOG"], "row 1 column 1, row 1 column 2, row 1 column 3"),
    ],
)
def test_eye_finger_and_screen_reader_agree(start_game, turns, rows, places):
    player = start_game(PETS, Finger)
    page = player.page
    turn(player, turns)
    spoken = [row.locator(".letters").all_text_contents() for row in page.get_by_role("row").all()]
    assert list(map("".join, spoken)) == rows
    seen = sorted(
        (round(y), x, letter)
        for (x, y), letter in zip(player.centres(list(range(6))), "CATDOG", strict=True)
    )
    assert "".join(letter for *_, letter in seen) == "".join(rows)
    is_upright = "it => it.getScreenCTM().a > 0 && Math.abs(it.getScreenCTM().b) < 1e-6"
    assert all(
        tile.evaluate(is_upright) and player.is_in_sight(tile)
        for tile in page.locator(".tile").all()
    )
    player.drag([0, 1, 2])
    page.get_by_role("button", name="CAT").tap()
    assert page.text_content("#announcement") == places


def test_the_arrow_keys_go_where_they_point(start_game):
    player = start_game(PETS, Keyboard)
    turn(player)
    player.tab_to(".tile")
    player.press("Home", "Space", "ArrowDown", "Space", "ArrowDown", "Space", "ArrowDown", "Enter")
    player.press("End", "Space")
    assert (player.listed("found"), player.word) == ({"DOG"}, "T")


def test_a_straight_word_is_traced_and_its_mark_turns_with_it(start_game):
    player = start_game(WORD_FIND, Mouse)
    turn(player)
    player.drag([0, 5])
    turn(player)
    mark = player.page.locator(".marks .dots").bounding_box()
    (first, y), (last, _) = player.centres([0, 5])
    middle = (mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2)
    assert middle == pytest.approx(((first + last) / 2, y), abs=1)


def test_a_click_on_the_button_does_not_interrupt_typing(start_game):
    player = start_game(WRAP, Mouse)
    player.page.keyboard.type("cat")
    turn(player)
    player.page.keyboard.press("Enter")
    assert player.listed("found") == {"CAT"}
