"""The numbers on the tiles, which are held to `boggle/solve`."""

import pytest

from tests.browser.games import CLASSIC, RUZZLE, SQUAREDLE, STRANDS, WORDAMENT, WRAP
from tests.browser.players import Keyboard, Mouse

BOARDS = {
    "squaredle": SQUAREDLE,
    "special tiles": WORDAMENT,
    "wrap": WRAP,
    "narrow wrap": {"wrap": True, "board": ["AT", "TA"], "dictionary": ["tat", "tata", "att"]},
    "four neighbours": CLASSIC | {"neighbors": 4},
    "straight": {
        "straight": ["e", "s"],
        "board": ["TAT", "A?T", "TOT"],
        "dictionary": ["tat", "tot"],
    },
    "wildcards": {
        "board": ["?A?T", "E?S?", "?R?N"],
        "dictionary": ["stares", "entertains", "zzzzzz"],
    },
    "equal letters": {
        "board": ["AAAA", "AAAA", "AAAA", "AAAB"],
        "dictionary": ["a" * 14, "aba", "b" + "a" * 9],
    },
    "30x30": {
        "board": [("STARE" * 7)[row % 3 :][:30] for row in range(30)],
        "dictionary": ["stare", "tat", "rare", "tartar", "assesses", "streets"],
    },
}


def shown(player):
    """Returns each tile's two numbers, as two lists."""
    return player.page.locator(".tile").evaluate_all(
        """tiles => [".starts", ".uses"].map(kind => tiles.map(
            tile => Number(tile.querySelector(kind)?.textContent ?? 0)))"""
    )


def solved(server, puzzle):
    result = server.call("boggle/solve", {"puzzle": puzzle, "tileUse": True})
    required = [each["word"] for each in result["words"] if not each.get("bonus")]
    return required, [result["tileStarts"], result["tileUse"]]


@pytest.mark.parametrize("name", BOARDS)
def test_the_counts_are_those_of_the_words_still_to_find(server, start_game, name):
    puzzle = BOARDS[name]
    player = start_game(puzzle, Keyboard)
    (word, *_), counts = solved(server, puzzle)
    player.page.wait_for_selector(".count")
    assert shown(player) == counts
    player.type(word)
    _, counts = solved(server, puzzle | {"bonus": [word]})
    assert shown(player) == counts


def test_a_board_of_thousands_of_words_is_counted_between_moves(server, start_game):
    puzzle = {"board": ["?AT?", "ERS?", "IN?E"], "rude": "hide"}
    player = start_game(puzzle, Keyboard, now="2027-03-01T12:00Z")
    player.type("rate")
    assert (player.listed("found"), player.page.locator(".count").count()) == ({"RATE"}, 0)
    player.page.clock.run_for(2000)
    assert shown(player) == solved(server, puzzle | {"bonus": ["rate"]})[1]


def test_no_count_is_shown_where_the_search_gives_up(start_game):
    # The word cannot start left of the gap and come back, which takes countless paths to prove.
    board = ["AAAAA.A", "AAAAA.A", "AAAAAAA", "AAAAA.A", "AAAAA.A"]
    puzzle = {"board": board, "dictionary": ["a" * 28, "aaa"]}
    player = start_game(puzzle, Keyboard, now="2027-03-01T12:00Z")
    player.page.clock.run_for(1000)
    player.type("aaa")
    assert player.listed("found") == {"AAA"}
    assert player.page.locator(".count, .used-up").count() == 0


def test_a_used_up_tile_fades_and_can_still_be_traced(start_game):
    player = start_game(SQUAREDLE, Mouse, now="2027-03-01T12:00Z")
    assert player.page.get_by_role("gridcell", name="Y, in 2 words, starts 1").count() == 1
    player.page.keyboard.type("nitrogen\n")
    player.page.clock.run_for(1000)
    last = player.page.get_by_role("gridcell", name="T, used up")
    assert float(last.evaluate("tile => getComputedStyle(tile).opacity")) < 0.5
    player.drag([15, 11, 14, 10])
    assert player.message == "TRIN is a bonus word!"


def test_a_count_keeps_clear_of_a_value_and_a_multiplier(start_game):
    page = start_game(RUZZLE | {"dictionary": ["rule"]}, Mouse).page
    parts = page.locator("[data-index='0'] :is(.count, .value, .multiplier)").all()
    tile = page.locator("[data-index='0'] .face").bounding_box()
    corners = {
        tuple(
            (box[at] + box[size] / 2 - tile[at]) * 3 // tile[size]
            for at, size in [("x", "width"), ("y", "height")]
        )
        for box in (part.bounding_box() for part in parts)
    }
    assert corners == {(0, 0), (0, 2), (2, 0), (2, 2)}


def test_a_theme_has_no_counts(start_game):
    assert start_game(STRANDS, Mouse).page.locator(".count, .used-up").count() == 0
