"""Clues, secret words, a hidden message, lower case and other languages, on the page."""

import json

import pytest

from tests.browser.games import GAMES
from tests.browser.players import SMALL_PHONE, Finger, Keyboard, Mouse

FARM = {
    "rules": "word-find",
    "board": ["GOATW", "ELLDO", "HENNE", "ERAHX"],
    "words": ["goat", "hen"],
    "clues": {"goat": "It <b>bleats</b>"},
}
SECRET = FARM | {"bonus": ["hare"], "message": "Well done!"}
GOAT, HEN, HARE = [0, 3], [10, 12], [18, 15]


def listed(player):
    return " ".join(player.page.inner_text("#words").split())


def test_a_clue_stands_for_its_word_until_that_is_found(start_game):
    player = start_game(FARM | {"bank": "clues"}, Finger)
    assert listed(player) == "CLUES 0 of 2 It <b>bleats</b> 4 letters HEN"
    assert "GOAT" not in player.page.content().upper()
    assert player.page.is_disabled("#word")
    player.drag(GOAT)
    assert (player.message, player.listed("found")) == ("You found GOAT!", {"GOAT"})


def test_a_phrase_has_the_lengths_that_the_sheet_gives(start_game):
    clues = {"ice cream": "Cold", "x-ray": "Scan"}
    puzzle = {"rules": "word-find", "board": ["ICECREAM", "XRAYQQQQ"], "words": list(clues)}
    player = start_game(puzzle | {"clues": clues, "bank": "clues"}, Mouse)
    assert listed(player) == "CLUES 0 of 2 Cold (3,5) Scan (1-3)"


def test_with_no_bank_there_is_only_a_count(start_game):
    player = start_game(FARM | {"bank": "none"}, Finger)
    assert listed(player) == "WORDS 0 of 2"
    assert "GOAT" not in player.page.content().upper()
    assert player.page.is_disabled("#word")
    player.drag(HEN)
    player.give_up()
    assert player.listed("missed") == {"GOAT"}


def test_the_game_waits_for_a_secret_word_and_then_tells_the_message(start_game):
    player = start_game(SECRET, Finger)
    player.drag(GOAT)
    player.drag(HEN)
    assert (player.ending, player.message) == ("", "You found HEN! One secret word is left.")
    assert listed(player).endswith("SECRET WORDS 0 of 1")
    assert "Well" not in player.page.inner_html("main")
    player.drag(HARE[::-1])
    assert (player.ending, player.message) == ("You found them all!", "★ HARE is a secret word!")
    assert player.page.text_content("#hidden-message bdi") == "Well done!"
    marked = player.page.locator(".tile[data-look=message] .letters").all_text_contents()
    assert "".join(marked) == "WELLDONE"


def test_a_game_is_solved_without_its_secret_word(start_game):
    player = start_game(SECRET, Mouse)
    player.drag(GOAT)
    player.drag(HEN)
    player.give_up()
    player.reload()
    assert (player.ending, player.listed("missed")) == ("Well done!", {"HARE"})
    assert player.page.text_content("#summary") == "2 of 2 words, 0 of 1 secret word."
    player.play_again()
    assert player.page.is_hidden("#hidden-message")


def test_a_game_that_the_release_ended_without_its_secret_word_stays_ended(start_game):
    player = start_game(SECRET, Mouse)
    found = [{"word": "GOAT", "path": [0, 1, 2, 3]}, {"word": "HEN", "path": [10, 11, 12]}]
    identity = json.loads(player.page.text_content("#data"))["puzzles"][0]["id"]
    stored = [f"boggle-lsp:{identity}", json.dumps({"found": found, "ending": "solved"})]
    player.page.evaluate("([key, value]) => localStorage.setItem(key, value)", stored)
    player.reload()
    assert player.ending == "Well done!"


def test_lower_case_keeps_only_the_capital_of_a_name(start_game):
    player = start_game(
        FARM | {"letterCase": "lower", "words": ["GOAT", "Hen"], "clues": {}}, Mouse
    )
    assert listed(player).endswith("goat Hen")
    assert player.page.evaluate("getComputedStyle(word).textTransform") == "lowercase"
    player.drag(GOAT)
    assert player.message == "You found goat!"


def test_a_french_page_has_accents_and_french_plurals(start_game):
    puzzle = {"language": "fr", "board": ["ETE", "OCA"], "dictionary": ["été", "côté"]}
    player = start_game(puzzle | {"scoring": [1500]}, Keyboard)
    player.type("ete")
    assert player.message == "ÉTÉ +1\u202f500"
    player.page.get_by_role("button", name="Terminer").click()
    player.page.get_by_role("button", name="Voir les mots").click()
    assert player.page.text_content("#summary").startswith("1/2 mots, ")
    assert "4 LETTRES 1 manqué CÔTÉ" in listed(player)


def test_each_part_of_a_mixed_pack_names_its_language(start_game):
    player = start_game({"puzzles": [FARM | {"language": "de"}, FARM | {"language": "it"}]}, Mouse)
    player.page.select_option("#pack", "2")
    parts = ["html", "#title", "#clue", "#rules", "#words ul"]
    languages = [player.page.get_attribute(part, "lang") for part in parts]
    assert languages == ["de", "en", "de", "en", "it"]


@pytest.mark.parametrize("language", ["de", "es", "fr"])
@pytest.mark.parametrize("puzzle", [GAMES["strands"], SECRET | {"bank": "clues"}])
def test_a_translated_page_fits_a_small_phone(start_game, puzzle, language):
    player = start_game(puzzle | {"language": language}, Finger, **SMALL_PHONE)
    player.page.select_option("#timer", "600")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
