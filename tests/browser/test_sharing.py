"""Copying a result, from a page that is a file."""

import pytest

from tests.browser.games import CLASSIC
from tests.browser.players import Mouse

TWO_WORDS = CLASSIC | {"clue": "Furry", "dictionary": ["cat", "dog"]}
NO_CLIPBOARD = "delete Navigator.prototype.clipboard;"
REFUSED = "if (isSecureContext) navigator.clipboard.writeText = () => Promise.reject();"
RESULT = "Pets\n🟩🟩🟩🟩🟩⬜⬜⬜⬜⬜\n1 of 2 words, 1 of 2 points."


def share(player):
    player.drag([0, 1, 2])
    if not player.ending:
        player.give_up()
    player.page.get_by_role("button", name="Copy result").click()


def pasted(player):
    player.page.get_by_role("button", name="Copied").wait_for()
    player.page.evaluate("document.body.innerHTML += '<textarea id=letter></textarea>'")
    player.page.press("#letter", "ControlOrMeta+V")
    return player.page.input_value("#letter")


@pytest.mark.parametrize("browser_script", [None, NO_CLIPBOARD, REFUSED])
def test_a_result_is_copied_with_no_word_in_it(start_game, browser_script):
    title = f"Pets {len(browser_script or '')}"  # the clipboard outlasts a test
    player = start_game(TWO_WORDS | {"title": title}, Mouse, before_scripts=browser_script)
    share(player)
    assert pasted(player) == RESULT.replace("Pets", title)


def test_where_nothing_may_copy_it_is_shown_selected(start_game):
    player = start_game(
        TWO_WORDS, Mouse, before_scripts=REFUSED + "document.execCommand = () => false"
    )
    share(player)
    player.page.get_by_role("dialog").wait_for()
    assert (
        player.page.evaluate("result.value.slice(result.selectionStart, result.selectionEnd)")
        == RESULT
    )


def test_a_daily_result_has_its_date_and_the_streak(start_game):
    pack = {"date": "2027-03-01", "puzzles": [CLASSIC | {"dictionary": ["cat"]}, CLASSIC]}
    player = start_game(pack, Mouse, now="2027-03-01T12:00Z", timezone_id="UTC")
    share(player)
    first, *_, last = pasted(player).splitlines()
    assert (first, last) == ("Pets · Mar 1", "🔥 Streak: 1")
