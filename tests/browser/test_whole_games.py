"""Each kind of game is played to its end, and each move is held to `boggle/move`."""

import pytest

from tests.browser.games import GAMES, RUZZLE, WORDAMENT
from tests.browser.players import Finger, Keyboard, Mouse

LISTED_WORDS_ONLY = ("strands", "word-find", "word-search")


def paths_to_play(server, name):
    """Returns a path for each required word. It is the first path, which is often not the best."""
    source = {"puzzle": GAMES[name]}
    if name in LISTED_WORDS_ONLY:
        words = server.call("boggle/check", source)["candidates"]
    else:
        words = server.call("boggle/solve", source)["words"]
    return {each["word"]: each["witnessTileIndices"] for each in words if not each.get("bonus")}


def play_to_the_end(server, name, player, trace):
    paths = paths_to_play(server, name)
    points = 0
    for word, path in paths.items():
        assert player.ending == ""
        move = server.call("boggle/move", {"puzzle": GAMES[name], "tiles": path, "word": word})
        trace(path)
        points += move["points"]
        assert (move["reason"], player.points) == (None, points), word
        assert word in player.message
    assert player.ending == "You found them all!"
    assert player.listed("found") == set(paths)


@pytest.mark.parametrize("name", GAMES)
def test_by_touch_on_a_phone(server, start_game, name):
    player = start_game(GAMES[name], Finger)
    board = player.page.locator("#board").bounding_box()
    assert board["y"] + board["height"] <= Finger.device["viewport"]["height"]
    assert player.page.evaluate("document.documentElement.scrollWidth") == 375

    def trace(path):
        if name == "wrap":
            player.tap(*path, path[-1])
        else:
            player.drag(path)

    play_to_the_end(server, name, player, trace)


@pytest.mark.parametrize("name", GAMES)
def test_by_keyboard_alone(server, start_game, name):
    player = start_game(GAMES[name], Keyboard)

    def trace(path):
        if name == "word-find":
            player.pick(path[0], path[-1])
        else:
            player.pick(*path)
            player.press("Enter")

    play_to_the_end(server, name, player, trace)
    player.tab_to("#again")
    player.press("Enter", "Tab", "Enter")
    assert (player.ending, player.listed("found")) == ("", set())


@pytest.mark.parametrize(("puzzle", "word"), [(RUZZLE, "LEA"), (WORDAMENT, "TIE")])
def test_each_path_of_a_word_earns_its_own_points(server, start_game, puzzle, word):
    puzzle = puzzle | {"dictionary": [word]}
    player = start_game(puzzle, Mouse)
    paths = server.call("boggle/witness", {"puzzle": puzzle, "word": word, "limit": 6})["paths"]
    earned = []
    for path in paths:
        player.drag(path)
        earned.append(player.points)
        player.play_again()
    moves = [server.call("boggle/move", {"puzzle": puzzle, "tiles": path}) for path in paths]
    assert earned == [move["points"] for move in moves]
    assert len(set(earned)) > 1


def test_typed_words_take_their_best_paths(server, start_game):
    solved = server.call("boggle/solve", {"puzzle": RUZZLE})
    player = start_game(RUZZLE, Keyboard)
    for each in solved["words"]:
        player.type(each["word"].lower())
    assert (player.ending, player.points) == ("You found them all!", solved["score"])


def test_a_length_factor_is_exact(server, start_game):
    # In floating point, 100 × 1.15 falls just short of 115.
    puzzle = {"board": ["CAT"], "values": ["50 30 20"], "lengthFactor": [1.15], "scoring": [0]}
    player = start_game(puzzle, Mouse)
    player.drag([0, 1, 2])
    move = server.call("boggle/move", {"puzzle": puzzle, "tiles": [0, 1, 2]})
    assert player.points == move["points"] == 115


def test_a_phrase_is_typed_with_its_signs_and_shows_its_clue(start_game):
    puzzle = {"rules": "strands", "board": ["DONT", "GOES"], "words": ["don't", "goes"]}
    player = start_game(puzzle | {"clues": {"don't": "<b>do</b> not"}}, Keyboard)
    player.type("don't")
    assert "don't is a theme word" in player.message and "(<b>do</b> not)" in player.message
