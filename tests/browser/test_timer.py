"""A timed game, from its Start screen to its end."""

import pytest

from tests.browser.games import CLASSIC, SQUAREDLE, WORD_FIND
from tests.browser.players import Finger, Keyboard, Mouse

NOON = "2027-03-01T12:00Z"


def start_clock(player, name="Start"):
    player.page.get_by_role("button", name=name).click()


def test_the_board_is_hidden_and_the_clock_stands_until_start(start_game):
    player = start_game(CLASSIC, Mouse, now=NOON)
    page = player.page
    assert page.is_hidden("#clock")
    player.choose("#timer", 60)
    page.clock.fast_forward(90_000)
    page.keyboard.type("cat")
    player.drag([0, 1, 2])
    assert (page.inner_text("#clock"), player.word, player.listed("found")) == ("1:00", "", set())
    assert "gridcell" not in page.locator("body").aria_snapshot()
    assert page.locator(".letters:visible").count() == 0
    start_clock(player)
    player.drag([0, 1, 2])
    page.clock.fast_forward(10_000)
    assert (page.inner_text("#clock"), player.listed("found")) == ("0:50", {"CAT"})


def test_a_bank_is_hidden_until_start_too(start_game):
    player = start_game(WORD_FIND, Finger)
    player.choose("#timer", 60)
    assert "SATURN" not in player.page.inner_text("main")
    player.page.get_by_role("button", name="Start").tap()
    assert ("SATURN" in player.page.inner_text("main"), player.word) == (True, "")


def test_the_timer_outlasts_a_reload_and_ends_the_game(start_game):
    player = start_game(CLASSIC, Keyboard, now=NOON)
    page = player.page
    player.choose("#timer", 60)
    player.tab_to("#start")
    player.press("Enter")
    page.keyboard.type("cat\n")
    page.clock.fast_forward(45_000)
    player.reload()
    assert page.inner_text("#time-allowed") == "0:15 left"
    start_clock(player, "Resume")
    page.clock.fast_forward(16_000)
    assert (player.ending, player.listed("found")) == ("Time’s up!", {"CAT"})
    player.play_again()
    assert page.inner_text("#time-allowed") == "You have 1:00."


@pytest.mark.parametrize("was_timed", [False, True])
def test_a_timer_chosen_mid_game_starts_it_again_if_the_player_agrees(start_game, was_timed):
    player = start_game(CLASSIC, Mouse, now=NOON)
    page = player.page
    if was_timed:
        player.choose("#timer", 60)
        start_clock(player)
    player.drag([0, 1, 2])
    player.choose("#timer", 600)
    page.get_by_role("button", name="Keep it").click()
    assert (page.input_value("#timer"), player.listed("found")) == (str(60 * was_timed), {"CAT"})
    player.choose("#timer", 600)
    page.get_by_role("button", name="Erase and play").click()
    assert (page.inner_text("#time-allowed"), player.listed("found")) == ("You have 10:00.", set())


def test_the_clock_stops_at_the_last_required_word(start_game):
    player = start_game(SQUAREDLE, Keyboard, now=NOON)
    player.choose("#timer", 60)
    start_clock(player)
    player.page.clock.fast_forward(20_000)
    for word in SQUAREDLE["required"]:
        player.type(word)
    player.page.clock.fast_forward(90_000)
    player.type("trin")
    assert player.page.text_content("#summary").endswith("1 bonus word, 0:40 to spare.")
