"""Targets, dice and seeds in a puzzle's settings, and the params that override them."""

import pytest

from tests.marked import assert_diagnostics

BLANK = "dictionary: easy\n? ? ?\n? ? ?\n? ? ?\n"


def made(ask, **params):
    (puzzle,) = ask("generate", timeLimit=100, **params)["puzzles"]
    return puzzle


def test_a_puzzle_is_filled_to_its_own_targets(ask):
    targets = "min-words: 30\nmax-words: 32\nuse-every-tile: true\n"
    puzzle = made(ask, text=targets + BLANK, seed=1)
    assert 30 <= puzzle["wordCount"] <= 32
    assert_diagnostics(puzzle["text"])


def test_a_param_overrides_a_target_and_a_warning_says_what_check_will(ask):
    result = ask("generate", text="max-words: 2\n" + BLANK, seed=1, minWords=20, maxWords=50)
    (puzzle,) = result["puzzles"]
    assert puzzle["wordCount"] >= 20 and puzzle["text"].startswith("max-words: 2\n")
    assert [(each["code"], each["range"]["start"]["line"]) for each in result["problems"]] == [
        ("target-missed", 0)
    ]


def test_a_theme_word_that_cannot_score_gets_a_warning(ask):
    problems = ask("generate", text=BLANK + "words: at", seed=1)["problems"]
    assert [each["code"] for each in problems] == ["too-short"]


def test_dice_and_a_seed_in_the_file_roll_as_the_params_do(ask):
    in_file = ask("generate", puzzle={"board": ["????"] * 4, "dice": "new", "seed": 7})
    assert in_file["seed"] == 7
    assert in_file["puzzles"][0]["board"] == made(ask, dice="new", seed=7)["board"]
    assert ask("generate", text="seed: 7\n" + BLANK, seed=8)["seed"] == 8


def test_dice_with_a_plain_q_write_that_setting(ask):
    text = "dice: french\nlanguage: fr\ndictionary: none\n? ?\n? ?\n\nwords: coq\n"
    assert_diagnostics(made(ask, text=text, seed=1)["text"])


def test_the_seed_of_a_pack_gives_each_puzzle_its_own(ask):
    pack = f"seed: 5\n---\n{BLANK}---\n{BLANK}---\nseed: 5\n{BLANK}"
    first, second, third = (ask("generate", text=pack, index=index) for index in range(3))
    assert first["seed"] == third["seed"] == 5 != second["seed"]
    assert second["puzzles"][0]["board"] != first["puzzles"][0]["board"]
    assert second == ask("generate", text=pack, index=1, seed=second["seed"])


@pytest.mark.parametrize(
    ("settings", "params", "code", "says"),
    [
        ("min-words: 5\nmax-words: 4\n", {}, "invalid-puzzle", "is 5, but max-words is 4"),
        ("min-words: 5\n", {"maxWords": 4}, "invalid-params", "min-words, or raise maxWords"),
        ("min-words: many\n", {}, "invalid-puzzle", "whole number"),
        ("dice: ab cd\n", {}, "invalid-puzzle", "only 2 dice"),
    ],
)
def test_a_bad_target_is_refused_where_it_was_given(refused, settings, params, code, says):
    error = refused("generate", text=settings + BLANK, **params)
    assert (error["code"], says in error["message"]) == (code, True)
    assert ("range" in error["problems"][0]) == (code == "invalid-puzzle")


def test_a_bad_target_that_a_param_overrides_is_no_obstacle(ask):
    assert made(ask, text="min-words: many\n" + BLANK, minWords=3, seed=1)["wordCount"] >= 3


def test_the_spangram_stays_when_other_words_are_given(ask):
    text = made(ask, text="spangram: cat\n" + BLANK + "words: dog", words=["hen"], seed=1)["text"]
    assert [each["word"] for each in ask("check", text=text)["candidates"]] == ["CAT", "HEN"]
    assert_diagnostics(text)


@pytest.mark.parametrize("params", [{}, {"seed": 3}])
def test_each_refill_gives_another_board_with_the_same_theme(ask, params):
    text = "seed: 3\ndictionary: easy\n? ? ?\n? . ?\n? ? ?\n\nwords: planet\n"
    puzzle = made(ask, text=text)
    for _ in range(2):
        again = made(ask, text=puzzle["text"], refill=True, **params)
        assert again["board"] != puzzle["board"] and again["board"][1][1] == "."
        assert ask("witness", text=again["text"], word="planet")["found"]
        puzzle = again


def test_a_refill_says_so_where_there_is_no_other_board(ask):
    puzzle = {"board": ["A"], "rules": "word-search", "words": ["a"]}
    result = ask("generate", puzzle=puzzle, refill=True)
    assert result["puzzles"][0]["board"] == [["A"]]
    assert [each["code"] for each in result["problems"]] == ["same-board"]


def test_a_users_text_is_not_taken_for_a_setting(refused):
    assert "“a min-words 4”" in refused("generate", words=["a min-words 4"])["message"]
