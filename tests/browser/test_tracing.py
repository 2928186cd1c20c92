"""Dragging, tapping, typing and the keys of the board."""

import re

import pytest

from tests.browser.games import CLASSIC, STRANDS, WORD_FIND, WORDAMENT, WRAP
from tests.browser.players import Finger, Keyboard, Mouse


def between(start, end, share):
    return [one + (other - one) * share for one, other in zip(start, end, strict=True)]


def test_a_diagonal_that_strays_picks_up_no_neighbour(start_game):
    player = start_game(CLASSIC, Finger)
    c, a, o, t = player.centres([0, 1, 5, 2])
    over_the_corner_of_a = between(between(c, o, 0.5), a, 0.35)
    player.drag_through([c, over_the_corner_of_a, o, a, t, *player.centres([3])])
    assert player.listed("found") == {"COATS"}


def test_a_quick_drag_skips_no_tile(start_game):
    player = start_game(CLASSIC, Finger)
    player.drag([0, 3])
    assert player.listed("found") == {"CATS"}


def test_going_back_takes_a_tile_off(start_game):
    player = start_game(CLASSIC, Mouse)
    player.drag([0, 1, 2, 3, 2])
    assert player.listed("found") == {"CAT"}


def test_a_drag_does_not_go_on_from_a_stray_tap(start_game):
    player = start_game(CLASSIC, Finger)
    player.tap(0)
    player.drag([4, 5, 6])
    assert player.listed("found") == {"DOG"}


def test_a_touch_that_the_browser_takes_over_plays_nothing(start_game):
    player = start_game(CLASSIC, Finger)
    c, t = player.centres([0, 2])
    player.touch("touchStart", c)
    player.touch("touchMove", t)
    player.touch("touchCancel")
    assert (player.word, player.listed("found")) == ("", set())


def test_taps_build_a_word_and_the_button_plays_it(start_game):
    player = start_game(CLASSIC, Finger)
    player.tap(4, 5, 1, 5)
    assert player.word == "DO"
    player.tap(6)
    player.page.get_by_role("button", name="Enter").tap()
    assert player.message == "DOG +1"


def test_a_failed_word_is_explained(start_game):
    player = start_game(WORDAMENT, Mouse)
    messages = []
    for path in [[3, 4], [1, 0, 3], [5, 4, 3], [7, 4, 2], [0, 1, 2], [0, 1, 2]]:
        player.drag(path)
        messages.append(player.message)
    assert messages == [
        "Too short: words need 3 letters.",
        "A tile that ends with a dash can only start a word.",
        "A tile that starts with a dash can only end a word.",
        "EI(O/I) is not in this puzzle’s word list.",
        "UNDO +23",
        "You have already found UNDO.",
    ]


def test_a_wildcard_gives_a_new_word_each_time(start_game):
    player = start_game({"board": ["C?T", "XXX"], "dictionary": ["cat", "cot"]}, Mouse)
    player.drag([0, 1, 2])
    player.drag([0, 1, 2])
    assert player.listed("found") == {"CAT", "COT"}


def test_a_block_cannot_be_picked_and_a_drag_may_leave_a_wrapping_edge(start_game):
    player = start_game(WRAP, Mouse)
    player.tap(0, 5)
    assert player.word == "A"
    first, third, last = player.centres([0, 2, 3])
    player.drag_through([last, between(third, last, 2), between(first, last, 5 / 3)])
    assert player.listed("found") == {"CAT"}


def test_a_straight_line_snaps_and_may_be_drawn_from_either_end(start_game):
    player = start_game(WORD_FIND, Finger)
    s, n, below_n = player.centres([0, 5, 13])
    player.drag_through([s, *player.centres([18]), between(n, below_n, 1.2)])
    player.drag([0, 36])
    assert player.listed("found") == {"SATURN", "VENUS"}


def test_a_straight_word_is_tapped_by_its_ends_or_letter_by_letter(start_game):
    player = start_game(WORD_FIND, Finger)
    player.tap(0, 5)
    player.tap(0, 9, 18)
    assert player.listed("found") == {"SATURN", "SUN"}


def test_a_word_counts_only_in_a_chosen_direction(start_game):
    puzzle = {"rules": "word-find", "straight": ["e"], "board": ["CAT", "TAC"], "words": ["cat"]}
    player = start_game(puzzle, Mouse)
    player.drag([5, 3])
    assert player.listed("found") == set()
    player.drag([2, 0])
    assert player.listed("found") == {"CAT"}


def test_a_word_of_the_bank_cannot_be_typed(start_game):
    player = start_game(WORD_FIND, Keyboard)
    player.page.keyboard.type("mars\n")
    assert player.listed("found") == set()


def test_typing_needs_no_focus_and_lights_the_tiles(start_game):
    player = start_game(CLASSIC, Keyboard)
    player.page.keyboard.type("qui")
    assert player.page.get_by_role("gridcell", selected=True).count() == 2
    player.page.keyboard.type("te\nzebra\n")
    assert player.listed("found") == {"QUITE"}
    assert player.message == "ZEBRA cannot be traced on this board."


@pytest.mark.parametrize(
    ("settings", "tiles", "typed"),
    [
        ({"language": "fr"}, "C O E U R", "cœur"),
        ({"language": "es"}, "Ñ A N D U", "ñandú"),
        ({"language": "tr"}, "K I Z İ", "kızi"),
        ({"language": "he"}, "ש ל ו מ", "שָׁלוֹם"),
        ({"alphabet": "L·L"}, "C E L·L A", "cel·la"),
        ({"alphabet": "C'H"}, "C'H O A R", "c'hoar"),
        ({"fold": {"PH": "F"}}, "F O T O", "photo"),
    ],
)
def test_typed_words_are_spelled_as_the_language_has_it(start_game, settings, tiles, typed):
    player = start_game({"board": [tiles.split()], "dictionary": [typed]} | settings, Keyboard)
    player.type(typed)
    assert player.listed("found") == {tiles.replace(" ", "").replace("'", "’")}


def test_backspace_and_escape_take_letters_back(start_game):
    player = start_game(CLASSIC, Keyboard)
    player.pick(0, 1, 2)
    player.press("Backspace")
    assert player.word == player.page.text_content("[aria-live]") == "CA"
    player.press("Escape")
    assert player.word == ""


def test_a_screen_reader_is_told_what_the_tiles_show(start_game):
    page = start_game(WORDAMENT, Keyboard).page
    assert page.get_by_role("grid").get_by_role("row").count() == 3
    for name in [
        "U N, starts a word, 12 points",
        "O or I, 2 points, 4 times letter",
        "any letter, 0 points, double word",
        "no tile",
    ]:
        assert page.get_by_role("gridcell", name=re.compile(f"^{name}")).count() == 1, name


def test_a_screen_reader_is_told_what_was_found(start_game):
    player = start_game(STRANDS, Keyboard)
    player.type("orchestra")
    assert player.page.get_by_role("status").text_content() == "ORCHESTRA is the spangram!"
    assert player.page.get_by_role("gridcell", name="in ORCHESTRA").count() == 9
