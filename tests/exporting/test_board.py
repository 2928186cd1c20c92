from xml.etree import ElementTree

import pytest

from boggle_lsp.exporting.board import draw_board
from tests.exporting.samples import RUZZLE, SVG, key_of


def drawn(text, **paths):
    return ElementTree.fromstring(draw_board(key_of(text), paths))


def printed(svg):
    return [text.text for text in svg.iter(f"{SVG}text")]


def test_each_kind_of_tile_is_printed_as_players_know_it():
    svg = drawn("special-tiles: true\nQu A/E RE-\n-ED . ?")
    assert printed(svg) == ["Qu", "A/E", "RE-", "-ED", "?"]


def test_a_scored_board_shows_values_and_multipliers():
    assert printed(drawn(RUZZLE)) == ["C", "4", "A", "1", "A", "1", "TL", "T", "1", "DW"]


def test_long_tiles_are_set_smaller():
    one, three = (int(text.get("font-size")) for text in drawn("W WWW").iter(f"{SVG}text"))
    assert three < one / 2


def test_a_straight_word_that_wraps_is_ringed_in_two_parts():
    svg = drawn("straight: true\nwrap: true\nA T X C", CAT=(3, 0, 1))
    rings = svg.findall(f"{SVG}g[@data-word='CAT']/{SVG}rect")
    assert [ring.get("transform") for ring in rings] == [
        "translate(350 50) rotate(0)",
        "translate(-50 50) rotate(0)",
    ]


def parts(svg):
    return {(each.tag.removeprefix(SVG), each.get("class")) for each in svg}


def test_a_grid_with_blocks_has_an_outline_and_no_rectangle():
    svg = drawn("straight: true\nC A T\n. O .")
    assert parts(svg) == {("path", "frame"), ("path", "tray"), ("g", "tile"), ("g", "tile block")}
    assert {rect.get("fill") for rect in svg.iter(f"{SVG}rect")} == {"none"}


def test_dice_with_blocks_keep_their_tray():
    assert ("rect", "tray") in parts(drawn("C A T\n. O ."))


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("Qu I L", "qu i l"),
        ("language: tr\nI İ Ş", "ı i ş"),
        ("language: el\nΣ ΟΣ Α", "σ οσ α"),
        ("language: de\nalphabet: ẞ\nẞ A S", "ß a s"),
    ],
)
def test_lower_case_follows_the_language(text, tiles):
    assert printed(drawn(f"letter-case: lower\n{text}")) == tiles.split()


def on_sheet(text):
    svg = ElementTree.fromstring(draw_board(key_of(f"straight: true\n{text}"), {}, on_sheet=True))
    return [each.replace("\N{NO-BREAK SPACE}", " ") for each in printed(svg)]


def test_a_sheet_has_one_text_for_a_row_and_one_for_each_long_tile():
    assert on_sheet("C A . T\n. O Qu X") == ["C A   T", "O   X", "Qu"]


def test_letters_that_would_join_or_change_places_are_set_singly():
    assert on_sheet("language: ar\nب ي ت") == ["ب", "ي", "ت"]
