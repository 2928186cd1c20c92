"""The param `size`, whether it is given or `auto`."""

import pytest

from tests.marked import assert_diagnostics

EASY = {"dictionary": "easy"}


def sized(ask, size="auto", **params):
    result = ask("generate", size=size, seed=1, timeLimit=100, **params)
    puzzle = result["puzzles"][0]
    return (len(puzzle["board"]), len(puzzle["board"][0])), puzzle["text"], result["problems"]


@pytest.mark.parametrize(("size", "shape"), [("2x3", (2, 3)), ("3", (3, 3)), ("3 × 2", (3, 2))])
@pytest.mark.parametrize(
    "source",
    [
        {"words": ["cat"]},
        {"text": "title: Pets # 1\n\n# the theme\nwords:\ncat\n"},
        {"text": "C A T\n---\nwords: cat\n", "index": 1},
        {"text": '{"words": ["cat"]}'},
        {"puzzle": {"words": ["cat"]}},
    ],
)
def test_a_puzzle_with_no_board_gets_one(ask, size, shape, source):
    found, text, problems = sized(ask, size, settings=EASY | {"rude": "allow"}, **source)
    assert (found, problems) == (shape, [])
    assert [each["reason"] for each in ask("check", text=text)["candidates"]] == [None]
    assert text.count("#") == source.get("text", "").count("#")


@pytest.mark.parametrize(
    ("params", "says"),
    [
        ({"size": "3", "text": "? ?\n"}, "has its own"),
        ({"size": "auto", "puzzle": ["AB"]}, "has its own"),
        ({"size": "0x3"}, "such as 5x5"),
        ({"size": "257"}, "up to 256"),
        ({"size": "auto", "settings": {"tiling": True}}, "0 tiles"),
    ],
)
def test_a_size_that_cannot_be_used_is_refused(refused, params, says):
    error = refused("generate", **params)
    assert (error["problems"][0]["pointer"], says in error["message"]) == ("/size", True)


@pytest.mark.parametrize(
    ("params", "shape"),
    [
        ({"words": ["stone", "notes", "tones", "onset"]}, (3, 3)),
        ({"words": ["fox"], "maxWords": 1}, (2, 2)),
        ({"words": ["planet", "sun"], "settings": {"rules": "word-find"}}, (6, 6)),
        ({"minWords": 40}, (3, 3)),
        ({"dice": ["AB"] * 6}, (2, 2)),
        ({}, (4, 4)),
        ({"words": ["sear"], "settings": EASY | {"rude": "allow"}}, (2, 2)),
        ({"words": ["sear"]}, (3, 3)),  # on 2x2 these letters also spell a rude word
    ],
)
def test_auto_finds_the_smallest_square(ask, params, shape):
    found, _, problems = sized(ask, **{"settings": EASY} | params)
    assert found == shape and {each["code"] for each in problems} <= {"allow-changed"}


def test_auto_takes_the_size_of_the_grids(ask):
    text = "rules: ruzzle\nwords: cat\nmultipliers:\n" + "DL . . . .\n" * 2
    shape, filled, problems = sized(ask, text=text, settings=EASY)
    assert (shape, problems) == ((2, 5), [])
    assert_diagnostics(filled)


def test_auto_proves_what_no_size_can_mend(refused):
    error = refused("generate", size="auto", words=["cart"], avoid=["art"], settings=EASY)
    assert (error["code"], "avoided word ART" in error["message"]) == ("impossible", True)


def test_under_tiling_the_letters_fit_exactly(ask):
    words = "rules: strands\ndictionary: easy\nspangram: planet\nwords: "
    shape, text, problems = sized(ask, text=words + "comets\n")
    assert (shape, problems) == ((4, 3), [])
    assert_diagnostics(text)
    shape, _, (remark,) = sized(ask, text=words + "comet\n")
    assert shape == (11, 1) and "1 letter more would fill 4x3" in remark["message"]


def test_auto_tries_the_squares_that_a_spangram_can_span(ask, refused):
    words = "dictionary: easy\nrude: allow\nspangram: rain\nwords: "
    assert sized(ask, text=words + "train, brain, grain, strain, drain\n")[0] == (3, 3)
    crowded = words + "jumbled, vexing, frowzy\n"
    error = refused("generate", size="auto", text=crowded)
    assert (error["code"], "spans at most 4x4" in error["message"]) == ("impossible", True)
    assert sized(ask, text="wrap: true\n" + crowded)[0] == (5, 5)


def test_a_tiling_in_straight_lines_may_need_a_wide_board(ask):
    text = "tiling: true\nstraight: e\ndictionary: none\nwords: planet, saturn\n"
    assert sized(ask, text=text)[0] == (2, 6)
