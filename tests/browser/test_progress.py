"""Bonus words, hints, the ending, packs, and what outlasts a reload."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.games import CLASSIC, RUZZLE, SQUAREDLE, STRANDS, WORD_FIND
from tests.browser.players import SMALL_PHONE, Finger, Keyboard, Mouse

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
})"""
PACK = {"puzzles": [CLASSIC | {"title": "Monday", "dictionary": ["cat"]}, WORD_FIND]}

# The keys and values that pages of release 0.2.0 stored. They must stay readable.
STORED_RUZZLE = (
    "boggle-lsp:314275296666914909226916309422885588142",
    '{"found":[{"word":"AT","path":[6,7]},{"word":"LEA","path":[14,9,6]}],"hinted":[],'
    '"gaveUp":false,"timerSeconds":60,"usedSeconds":45,"ending":null}',
)
STORED_STRANDS = (
    "boggle-lsp:162627745244299340518444377751452262504",
    '{"found":[{"word":"BOOT","path":[24,18,25,20]},{"word":"CHEST","path":[38,39,44,45,46]},'
    '{"word":"REST","path":[43,44,45,46]}],"hinted":["VIOLIN"],'
    '"gaveUp":false,"timerSeconds":0,"usedSeconds":0,"ending":null}',
)
STORED_CLASSIC = (
    "boggle-lsp:12630543227296038094416318966927542369",
    '{"found":[{"word":"CAT","path":[0,1,2]}],"hinted":[],'
    '"gaveUp":true,"timerSeconds":0,"usedSeconds":0,"ending":"gave-up"}',
)


def reload_with(player, stored):
    player.page.evaluate("([key, value]) => localStorage.setItem(key, value)", list(stored))
    player.reload()


def test_a_bonus_word_is_counted_apart_and_scores_nothing(start_game):
    player = start_game(SQUAREDLE, Keyboard)
    player.type("trin")
    assert player.message == "TRIN is a bonus word!"
    shown = [player.page.inner_text(f"#{name}") for name in ("found", "points", "bonus")]
    assert shown == ["0", "0", "1"]


def test_three_extra_words_earn_a_hint(start_game):
    player = start_game(STRANDS, Keyboard)
    for word in ["boot", "chest", "rest"]:
        assert player.page.is_disabled("#hint")
        player.type(word)
    player.tab_to("#hint")
    player.press("Enter")
    player.reload()
    hinted = player.page.get_by_role("gridcell", name="hint").all_text_contents()
    assert sorted("".join(hinted).replace("\n", "")) == sorted("VIOLIN")


def test_the_end_lists_what_was_missed_and_shows_where_it_runs(start_game):
    player = start_game(CLASSIC, Finger)
    player.drag([0, 1, 2])
    assert "GOAT" not in player.page.content().upper()
    player.give_up()
    assert player.page.text_content("#summary") == "1 of 8 words, 1 of 14 points."
    assert player.listed("missed") == {"CATS", "COATS", "DINE", "DOG", "GOAT", "QUITE", "TINGLES"}
    player.page.get_by_role("button", name="GOAT").tap()
    lit = player.page.locator("[aria-selected] .letters").all_text_contents()
    assert sorted(lit) == sorted("GOAT")
    player.drag([4, 5, 6])
    assert player.listed("found") == {"CAT"}


def test_a_flood_of_missed_words_is_folded_away(start_game):
    player = start_game({"board": ["A?", "?E"]}, Mouse)
    player.give_up()
    assert "AREA" not in player.listed("missed")
    player.page.get_by_text("missed words").first.click()
    expect(player.page.get_by_role("button", name="AREA")).to_be_visible()


def test_finishing_asks_first(start_game):
    player = start_game(CLASSIC, Keyboard)
    player.tab_to("#finish")
    player.press("Enter", "Enter")
    assert (player.ending, player.page.is_visible("#confirm")) == ("", False)


def test_hints_give_away_a_shortest_word_letter_by_letter(start_game):
    player = start_game(CLASSIC | {"dictionary": ["quite", "tingles"]}, Finger, **SMALL_PHONE)
    hint = player.page.get_by_role("button", name="Hint")
    assert player.is_in_sight(hint)
    said = []
    while hint.is_enabled():
        hint.tap()
        said.append(player.message)
    assert said == [f"Hint: {word} (5 letters)" for word in ["QU•••", "QUI••", "QUIT•", "QUITE"]]
    player.reload()
    assert player.page.inner_text(".word.hinted") == "QUITE"
    assert player.page.get_by_role("gridcell", name="hint").count() == 4
    player.drag([8, 9, 13, 14])
    hint.tap()
    assert player.page.get_by_role("gridcell", name="hint").count() == 1
    player.give_up()
    assert player.page.text_content("#summary").endswith(", 5 hints.")


@pytest.mark.parametrize("finds_the_last", [True, False])
def test_bonus_words_can_be_played_after_the_last_required_one(start_game, finds_the_last):
    player = start_game({"puzzles": [SQUAREDLE, CLASSIC]}, Keyboard)
    for word in SQUAREDLE["required"]:
        player.type(word)
    assert (player.ending, player.menu[0]) == ("You found them all!", "1. Puzzle 1 ✓")
    player.page.keyboard.type("trin\n")
    player.visit("#1")
    assert "TRIN" in player.listed("found") and "other bonus" not in player.page.inner_text("main")
    if finds_the_last:
        player.type("dorine")
    else:
        player.give_up()
    assert (player.ending, player.page.is_visible("#word")) == ("You found them all!", False)
    assert ("1 other bonus word" in player.page.inner_text("#words")) != finds_the_last


def test_a_reload_keeps_the_points_of_the_path_that_was_traced(start_game):
    player = start_game(RUZZLE, Mouse)
    player.drag([6, 7])
    player.drag([14, 9, 6])
    before = (player.points, player.listed("found"))
    player.reload()
    assert (player.points, player.listed("found")) == before == (8, {"AT", "LEA"})


def test_a_released_pages_words_points_and_timer_are_kept(start_game):
    player = start_game(RUZZLE, Mouse, now="2027-03-01T12:00Z")
    reload_with(player, STORED_RUZZLE)
    assert (player.points, player.listed("found")) == (8, {"AT", "LEA"})
    player.page.clock.fast_forward(60_000)
    assert player.page.inner_text("#clock") == "0:15"
    player.page.get_by_role("button", name="Resume").click()
    player.page.clock.fast_forward(15_000)
    assert player.ending == "Time’s up!"


def test_a_released_pages_timed_game_that_had_ended_has_no_start_screen(start_game):
    player = start_game(RUZZLE, Mouse)
    key, value = STORED_RUZZLE
    reload_with(player, (key, value.replace("45", "60.2").replace("null", '"out-of-time"')))
    assert (player.ending, player.points) == ("Time’s up!", 8)
    assert player.page.get_by_role("grid").is_visible()


def test_a_solved_game_loses_nothing_to_other_word_lists(start_game):
    player = start_game(CLASSIC, Mouse)
    found = [{"word": "CAT", "path": [0, 1, 2]}, {"word": "TAC", "path": [2, 1, 0]}]
    key, _ = STORED_CLASSIC
    reload_with(player, (key, json.dumps({"found": found, "ending": "solved"})))
    player.drag([4, 5, 6])
    assert (player.ending, player.listed("found")) == ("Well done!", {"CAT", "DOG"})
    assert "TAC" in player.page.evaluate("key => localStorage.getItem(key)", key)


def test_a_released_pages_hint_is_kept(start_game):
    player = start_game(STRANDS, Mouse)
    reload_with(player, STORED_STRANDS)
    assert player.listed("found") == {"BOOT", "CHEST", "REST"}
    hinted = player.page.get_by_role("gridcell", name="hint").all_text_contents()
    assert sorted("".join(hinted).replace("\n", "")) == sorted("VIOLIN")


def test_a_released_pages_ending_is_kept(start_game):
    player = start_game(CLASSIC, Mouse)
    reload_with(player, STORED_CLASSIC)
    assert (player.ending, player.listed("found")) == ("Game over", {"CAT"})


def test_another_puzzle_in_the_same_file_starts_afresh(server, start_game, tmp_path):
    player = start_game(CLASSIC, Mouse)
    player.drag([0, 1, 2])
    (file,) = tmp_path.glob("*.html")
    for change, found in [({"title": "Tuesday"}, set()), ({"wrap": True}, set()), ({}, {"CAT"})]:
        exported = server.call("boggle/export", {"puzzle": CLASSIC | change, "format": "page"})
        file.write_text(exported["content"], encoding="utf-8")
        player.reload()
        assert player.listed("found") == found


def test_two_tabs_lose_none_of_each_others_words(start_game):
    first = start_game(CLASSIC, Mouse)
    tab = first.page.context.new_page()
    tab.goto(first.page.url)
    second = Mouse(tab)
    second.drag([4, 5, 6])
    expect(first.page.locator("#found")).to_have_text("1")
    first.drag([0, 1, 2])
    first.reload()
    assert first.listed("found") == {"CAT", "DOG"}


def test_damaged_progress_is_left_out(start_game):
    player = start_game(CLASSIC, Mouse)
    player.drag([0, 1, 2])
    for saved in ["{", "null", "7", '{"found": [null, {"word": "DOG", "path": [4, 99, 6]}]}']:
        player.page.evaluate("saved => localStorage.setItem(localStorage.key(0), saved)", saved)
        player.reload()
        assert (player.listed("found"), player.page.inner_text("#sought")) == (set(), "8")


def test_without_storage_a_pack_is_kept_for_the_visit(start_game):
    player = start_game(PACK, Mouse, before_scripts=NO_STORAGE)
    player.drag([0, 1, 2])
    assert player.page.is_visible("#unsaved")
    for number in [1, 0]:
        player.page.get_by_label("Puzzle", exact=True).select_option(index=number)
    assert player.listed("found") == {"CAT"}


def test_a_word_traced_inside_a_longer_one_is_marked_in_its_own_place(start_game):
    puzzle = {"rules": "word-find", "board": ["CUPCAKE", "CAKEXXX"], "words": ["cake", "cupcake"]}
    player = start_game(puzzle, Mouse)
    player.drag([3, 4, 5, 6])
    assert player.listed("found") == {"CAKE"}
    assert '"path":[7,8,9,10]' in player.page.evaluate("Object.values(localStorage).join()")


def test_a_listed_word_may_be_typed_with_its_apostrophe(start_game):
    player = start_game({"tiling": True, "board": ["DONT"], "words": ["don't"]}, Keyboard)
    player.type("don't")
    assert player.page.inner_text("#found") == "1"


def test_a_tap_just_after_a_quick_drag_counts(start_game):
    for _ in range(5):
        player = start_game(PACK, Finger)
        (left, top), (right, _) = player.centres([0, 2])
        player.drag_through([(left + (right - left) * step / 4, top) for step in range(5)])
        player.page.get_by_role("button", name="Next puzzle").tap()
        assert player.page.title() == "Space"


def test_a_pack_goes_on_to_its_next_puzzle(start_game):
    player = start_game(PACK, Finger)
    page = player.page
    player.drag([0, 1, 2])
    page.get_by_role("button", name="Next puzzle").tap()
    player.drag([0, 5])
    player.reload()
    assert (page.title(), player.listed("found")) == ("Space", {"SATURN"})
    assert player.menu == ["1. Monday ✓", "2. Space (begun)"]
    page.go_back()
    expect(page.locator("#headline")).to_have_text("You found them all!")


def test_a_pack_opens_on_its_first_unsolved_puzzle(start_game):
    player = start_game(PACK, Mouse)
    player.drag([0, 1, 2])
    player.visit()
    assert (player.page.title(), player.page.is_visible("#streak")) == ("Space", False)


def test_a_replayed_puzzle_loses_its_tick(start_game):
    player = start_game(PACK, Mouse)
    player.drag([0, 1, 2])
    player.play_again()
    assert player.menu == ["1. Monday", "2. Space"]


def test_users_text_stays_text(start_game):
    text = "</script></title><!-- <img src=x> {{ 1 }} &amp; 'é\""
    puzzle = CLASSIC | dict.fromkeys(["title", "clue", "author"], text)
    page = start_game({"puzzles": [puzzle, CLASSIC]}, Mouse).page
    shown = [page.inner_text(f"#{name}") for name in ("title", "clue", "author")]
    assert [page.title(), *shown] == [text, text, text, f"by {text}"]
    assert page.locator("img").count() == 0
