from xml.etree import ElementTree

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
