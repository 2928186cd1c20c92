"""What a player needs stays in sight, and a browser that cannot play says why."""

from itertools import product

import pytest

from tests.browser.games import CLASSIC
from tests.browser.players import SMALL_PHONE, Finger, Mouse

LONG = "The grand end of term puzzle for the whole of class four and all of their families"
SIZES = [(320, 568), (375, 667), (667, 375), (768, 1024), (1280, 720)]


def test_long_headings_are_cut_short_and_the_help_has_them_whole(start_game):
    puzzle = CLASSIC | {"title": LONG, "author": LONG, "clue": LONG * 3}
    player = start_game({"puzzles": [puzzle, CLASSIC]}, Finger, **SMALL_PHONE)
    page = player.page
    assert page.locator("#title").bounding_box()["height"] < 50
    assert player.is_in_sight(page.locator(".tile").last)
    page.get_by_role("button", name="How to play").tap()
    assert page.inner_text("#instructions").count(LONG) == 5


def test_choosing_a_missed_word_keeps_the_place_in_the_list(start_game):
    words = ["".join(letters) for letters in product("BCDFG", "AEIO", "LMNPRS")]
    player = start_game({"board": ["B?XX", "??XX", "XXXX", "XXXX"], "dictionary": words}, Finger)
    player.give_up()
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        chip = player.page.locator(".missed").nth(90)
        chip.evaluate("it => it.scrollIntoView({ block: 'end' })")
        place = chip.bounding_box()
        chip.tap()
        assert chip.bounding_box() == place
        lit = player.page.locator(".tile[aria-selected]").all()
        assert [player.is_in_sight(each) for each in (chip, *lit)] == [True] * 4, (width, height)


@pytest.mark.parametrize("columns", [12, 30])
def test_a_big_word_find_shows_its_bank_with_the_board(start_game, columns):
    words = ["".join(letters) for letters in product("BDFHJ", "AEI", ["LVET", "MZUK"])]
    board = [word.ljust(columns, "X") for word in words]
    player = start_game({"rules": "word-find", "board": board, "words": words}, Mouse)
    player.drag([0, 5])
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        for tile in (player.page.locator(".tile").first, player.page.locator(".tile").last):
            tile.evaluate("it => it.scrollIntoView({ block: 'center' })")
            bank = player.page.locator(".sought").first
            assert player.is_in_sight(tile) and player.is_in_sight(bank), (width, height)


def test_without_scripts_the_notice_tells_of_iphones(server, open_html):
    html = server.call("boggle/export", {"puzzle": CLASSIC, "format": "page"})["content"]
    shown = open_html(html, java_script_enabled=False).inner_text("body")
    assert "An iPhone or iPad plays it only from a web site, in Safari 16.4 or later." in shown


def test_an_old_browser_is_told_so(start_game):
    player = start_game(CLASSIC, Mouse, before_scripts="delete window.DecompressionStream")
    assert player.page.inner_text("body").endswith("This browser is too old for it.")
