"""No stray tap or key erases a game, or ends one."""

import pytest

from tests.browser.games import CLASSIC, STRANDS, WORD_FIND
from tests.browser.players import Finger, Keyboard

SIZES = [(280, 500), (375, 667), (412, 915), (568, 320), (667, 375), (768, 1024), (1280, 720)]
ONE_WORD = CLASSIC | {"dictionary": ["cat"]}


def box_of(player, selector):
    return player.page.locator(selector).bounding_box()


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in [("x", "width"), ("y", "height")]
    )


@pytest.mark.parametrize("puzzle", [CLASSIC, STRANDS, WORD_FIND], ids=lambda each: each["title"])
def test_no_button_appears_where_a_tile_was(start_game, puzzle):
    player = start_game({"puzzles": [puzzle, ONE_WORD]}, Finger, reduced_motion="reduce")
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate("scrollTo(0, 0)")
        board = box_of(player, "#board")
        player.give_up()
        for button in ["#again", "#next"]:
            assert not overlap(box_of(player, button), board), (button, width, height)
        player.play_again()


def test_one_more_tap_on_any_tile_keeps_a_finished_game(start_game):
    player = start_game(ONE_WORD, Finger, reduced_motion="reduce")
    tiles = player.centres(list(range(16)))
    player.drag([0, 1, 2])
    for point in tiles:
        player.page.touchscreen.tap(*point)
    assert (player.ending, player.listed("found")) == ("You found them all!", {"CAT"})


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_a_second_tap_never_answers_a_question(start_game, width, height):
    player = start_game(CLASSIC, Finger, viewport={"width": width, "height": height})
    page = player.page
    player.drag([0, 1, 2])
    for button, answer in [("#finish", "#give-up"), ("#again", "#erase")]:
        for place in ["start", "center", "end"]:
            page.locator(button).evaluate("(it, block) => it.scrollIntoView({ block })", place)
            tapped = box_of(player, button)
            page.tap(button)
            assert player.listed("found") == {"CAT"}
            assert not overlap(box_of(player, answer), tapped), (button, place)
            page.keyboard.press("Escape")
        page.tap(button)
        page.tap(answer)
    assert (player.ending, player.listed("found")) == ("", set())


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_repeated_key_keeps_a_finished_game(start_game, key):
    player = start_game(ONE_WORD, Keyboard)
    player.type("cat")
    player.press(*[key] * 3)
    player.tab_to("#again")
    player.press(*[key] * 5)
    player.reload()
    assert (player.ending, player.listed("found")) == ("You found them all!", {"CAT"})


@pytest.mark.parametrize("menu", ["#timer", "#pack"])
def test_letters_typed_after_a_menu_was_used_make_a_word(start_game, menu):
    player = start_game({"puzzles": [CLASSIC | {"dictionary": ["net", "cat"]}, CLASSIC]}, Keyboard)
    player.choose("#timer", 60)
    player.page.keyboard.type("n")
    player.page.click("#start")
    player.page.focus(menu)
    player.page.keyboard.type("nex")
    player.page.focus(menu)
    player.press("Backspace", "t", "Enter")
    assert (player.page.input_value("#timer"), player.listed("found")) == ("60", {"NET"})


def test_a_letter_changes_no_menu_where_words_are_not_typed(start_game):
    player = start_game(WORD_FIND, Keyboard)
    player.choose("#timer", 60)
    player.page.click("#start")
    player.page.focus("#timer")
    player.press("n")
    assert player.page.input_value("#timer") == "60"
