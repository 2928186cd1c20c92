"""The targets of a series, across one `count` and across a pack."""

from collections import Counter

import pytest

import boggle_lsp


def required(text):
    return {each["word"] for each in boggle_lsp.solve(text)["words"] if not each.get("bonus")}


def repeats(puzzles, letters):
    counts = Counter(word for each in puzzles for word in required(each["text"]))
    return {word for word, count in counts.items() if count > 1 and len(word) >= letters}


@pytest.mark.parametrize(
    "more",
    [
        {},
        {"dice": "new"},
        {"words": ["zebra"]},
        {"words": ["zebra"], "once": True},
        {"rules": "ruzzle", "dictionary": "common"},
        {"size": "auto"},
        {"rude": "avoid", "use_every_tile": True},
    ],
)
def test_each_board_meets_the_targets(more):
    targets = {"min_words": 30, "min_longest": 8, "max_plurals": 10, "no_repeats": 5}
    params = {"rules": "squaredle", "count": 6, "seed": 1, "time_limit": 60} | targets | more
    puzzles = boggle_lsp.generate(**params)["puzzles"]
    for words in (required(each["text"]) for each in puzzles):
        assert len(words) >= 30 and max(map(len, words)) >= 8
        assert 10 * sum(f"{word}S" in words for word in words) <= len(words)
    assert repeats(puzzles, 5) == {word.upper() for word in more.get("words", [])}


def test_a_word_may_take_every_tile():
    (puzzle,) = boggle_lsp.generate(rules="squaredle", min_longest=16, seed=1)["puzzles"]
    assert max(map(len, required(puzzle["text"]))) == 16


@pytest.mark.parametrize(
    "more",
    [
        {"maximize": "words", "time_limit": 1.5},
        {"pick": 1, "words": ["cat", "dog", "hen"], "min_words": 40},
    ],
)
def test_boards_that_are_searched_for_one_by_one_repeat_nothing(more):
    params = {"dictionary": "easy", "size": "3", "count": 3, "no_repeats": 4, "seed": 1}
    puzzles = boggle_lsp.generate(**params, **more)["puzzles"]
    assert len(puzzles) == 3 and not repeats(puzzles, 4)


@pytest.mark.parametrize("index", [0, 1])
def test_a_board_avoids_the_words_of_those_before_and_after_it(ask, index):
    rows = ["STONE", "STORE", "STOVE"]
    rows.insert(index, "STO?E")
    pack = {"noRepeats": 5, "minWords": 1, "dictionary": ["stone", "store", "stove", "stole"]}
    pack["puzzles"] = [{"board": [row]} for row in rows]
    (puzzle,) = ask("generate", puzzle=pack, index=index)["puzzles"]
    assert puzzle["board"] == [list("STOLE")]


@pytest.mark.parametrize(
    ("params", "says"),
    [
        (
            {"size": "2", "minLongest": 9, "settings": {"dictionary": "easy"}},
            "no word of 9 letters or more that fits on 4 tiles",
        ),
        (
            {"minLongest": 6, "settings": {"straight": True, "q": "q", "dictionary": "easy"}},
            "fits on 4 tiles",
        ),
        ({"minLongest": 4, "settings": {"dictionary": ["cat"]}}, "no word of 4 letters"),
        (
            {"words": ["stones"], "noRepeats": 5, "count": 2},
            "any path of STONES also spells STONE, which the boards would repeat",
        ),
        (
            {"text": "no-repeats: 5\n---\nS T O N E ?\n---\nS T O N E\n"},
            "the fixed tiles already spell STONE, which board 2 has too",
        ),
    ],
)
def test_impossible_comes_with_a_proof(refused, params, says):
    error = refused("generate", **params)
    assert error["code"] == "impossible" and says in error["message"]


def test_using_up_the_words_proves_nothing(refused):
    settings = {"dictionary": ["stone", "store"], "noRepeats": 5, "minWords": 1}
    error = refused("generate", text="S T O ? E", settings=settings, count=3)
    assert (error["code"], len(error["puzzles"])) == ("search-exhausted", 2)
    assert error["message"].startswith("Only 2 of 3 boards with no repeats were found.")


def test_an_export_tells_of_a_repeat(ask):
    problems = ask("export", text="no-repeats: 5\n---\nS T O N E\n---\nE N O T S\n")["problems"]
    assert [each["code"] for each in problems] == ["repeated-word"]


@pytest.mark.parametrize(
    "later",
    [
        {"board": ["STONE"]},
        {"board": ["??????"], "words": ["stones"]},
        {"board": ["??????"], "words": ["senots"]},
    ],
)
def test_a_board_leaves_a_later_one_its_words_even_without_the_setting(ask, later):
    puzzles = [{"board": ["STO?E"], "minWords": 1}, later | {"noRepeats": 5}]
    pack = {"dictionary": ["stone", "store"], "puzzles": puzzles}
    for seed in range(5):
        assert ask("generate", puzzle=pack, seed=seed)["puzzles"][0]["board"] == [list("STORE")]
