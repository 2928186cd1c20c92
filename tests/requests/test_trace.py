import json
import random

import pytest

from boggle_lsp.game.answer_key import AnswerKey
from tests.boards import AUDIT

GRID = {"board": ["AB", "BX"], "neighbors": 4}
SIDES = ["n", "e", "s", "w"]
CORNERS = ["ne", "se", "sw", "nw"]


@pytest.mark.parametrize(
    ("order", "path"),
    [
        ("row-major", [0, 1]),
        ("down-up-right-left", [0, 2]),
        (["e", "s", "w", "n"], [0, 1]),
        (["w", "s", "n", "e"], [0, 2]),
    ],
)
@pytest.mark.parametrize("most", [0, 100])
def test_each_order_ends_on_its_own_first_path_even_when_cut(ask, order, path, most):
    traced = ask("trace", puzzle=GRID, word="ab", order=order, maxSteps=most)
    assert (traced["witnessTileIndices"], traced["truncated"]) == (path, most == 0)


@pytest.mark.parametrize(
    ("settings", "order", "says"),
    [
        ({}, ["e", "s"], "lacks n and w"),
        ({}, [*SIDES, "se"], "has se, but this puzzle has four neighbours"),
        ({}, [*SIDES, "e"], "has e more than once"),
        ({}, ["up"], "a list of directions out of n ne"),
        ({}, [], "a list of directions"),
        ({"neighbors": 8}, SIDES, "set neighbors to 4"),
        ({"straight": ["e", "s"]}, ["e"], "lacks s"),
    ],
)
def test_an_order_that_would_search_another_game_is_refused(refused, settings, order, says):
    error = refused("trace", puzzle=GRID | settings, word="ab", order=order)
    assert (says in error["message"], error["problems"][0]["pointer"]) == (True, "/order")


def test_the_trie_search_says_what_it_prunes_and_finds(ask):
    steps = ask("trace", puzzle={"board": ["TOT"], "dictionary": ["to", "tot"]})["steps"]
    told = [(step["operation"], step["message"]) for step in steps]
    assert [each for each in told if each[0] not in ("reused", "backtrack")] == [
        ("match", "a word starts with T"),
        ("match", "TO is a word, but too short to count"),
        ("match", "a word starts with TOT"),
        ("found", "TOT is a word"),
        ("pruned", "no word starts with O"),
        ("match", "a word starts with T"),
        ("match", "TO is a word, but too short to count"),
        ("match", "TOT was found before"),
    ]


def found_words(traced):
    return [step["word"] for step in traced["steps"] if step["operation"] == "found"]


def random_puzzle(chance):
    tiles = [*"AAABBEU", "QU", "?", ".", "A/E", "AB-", "-BA"]
    width = chance.randint(1, 3)
    words = [
        "".join(chance.choices([*"AABBEU", "QU"], k=chance.randint(1, 4))).lower()
        for _ in range(40)
    ]
    return {
        "board": [["A", *chance.choices(tiles, k=width)] for _ in range(chance.randint(1, 3))],
        "specialTiles": True,
        "neighbors": chance.choice([4, 8]),
        "wrap": chance.random() < 0.3,
        "straight": chance.choice([False, False, True, ["e", "s"]]),
        "minLetters": chance.randint(1, 4),
        "dictionary": chance.choice([words[:30], "none"]),
        "words": words[25:35],
        "allow": words[35:],
    }


@pytest.mark.parametrize("seed", range(60))
def test_in_any_order_a_trace_agrees_with_solve_and_witness(ask, seed):
    chance = random.Random(seed)
    puzzle = random_puzzle(chance)
    order = SIDES + (CORNERS if puzzle["neighbors"] == 8 else [])
    chance.shuffle(order)
    solved = [entry["word"] for entry in ask("solve", puzzle=puzzle)["words"]]
    traced = ask("trace", puzzle=puzzle, order=order)
    assert (sorted(found_words(traced)), traced["truncated"]) == (solved, False)
    cut = ask("trace", puzzle=puzzle, order=order, maxSteps=1)
    assert (cut["steps"], cut["found"]) == (traced["steps"][:1], bool(solved))

    word = chance.choice(puzzle["words"])
    paths = ask("witness", puzzle=puzzle, word=word, limit=10_000)["paths"]
    path = ask("trace", puzzle=puzzle, word=word, order=order, maxSteps=3)["witnessTileIndices"]
    assert path in (paths or [[]])


@pytest.mark.parametrize("dictionary", [["shit", "hit"], ["shit", "shitake", "hit"]])
def test_the_trie_search_shows_no_hidden_word(ask, dictionary):
    puzzle = {"board": ["SHITX"], "dictionary": dictionary, "rude": "hide"}
    traced = ask("trace", puzzle=puzzle)
    assert found_words(traced) == ["HIT"]
    assert "SHIT" not in json.dumps(traced)
    assert (traced["steps"][0]["operation"] == "pruned") == ("shitake" not in dictionary)


def test_a_cut_trie_search_does_not_solve_the_board(ask, monkeypatch):
    monkeypatch.delattr(AnswerKey, "_search")
    traced = ask("trace", puzzle=["?" * 40] * 40, maxSteps=2)
    assert (len(traced["steps"]), traced["truncated"], traced["found"]) == (2, True, True)


@pytest.mark.parametrize(("last_row", "found"), [("X" * 77 + "CAT", True), ("X" * 80, False)])
def test_found_is_right_where_the_first_word_is_far_past_the_cut(ask, last_row, found):
    puzzle = {"board": [*["X" * 80] * 80, last_row], "dictionary": ["cat"]}
    assert ask("trace", puzzle=puzzle, maxSteps=1)["found"] == found


def test_an_audit_record_has_the_witness_that_check_gives(ask):
    chance = random.Random(1)
    for _ in range(40):
        width = chance.randint(1, 5)
        rows = ["".join(chance.choices("AAQU", k=width)) for _ in range(chance.randint(1, 5))]
        word = "".join(chance.choices(["A", "QU", "U", "Q"], k=chance.randint(1, 3)))
        record = {"boardRows": rows, "candidateWord": word, "callerMinimumWordLetters": 3}
        witness = ask("check", **record)["witnessTileIndices"]
        for reply in (ask("witness", **record, limit=2), ask("trace", **record, maxSteps=5)):
            assert (reply["witnessTileIndices"], reply["problems"]) == (witness, [])


@pytest.mark.parametrize("name", ["witness", "trace"])
@pytest.mark.parametrize(
    "fault",
    [
        {"boardRows": ["CAT", "DO"]},
        {"boardRows": ["cat"]},
        {"candidateWord": "A" * 17},
        {"callerMinimumWordLetters": 0},
        {"word": "cat"},
        {"boardRows": ["AAAAA"] * 5, "candidateWord": "A" * 15 + "B"},
    ],
)
def test_an_audit_record_is_refused_as_check_refuses_it(refused, name, fault):
    error, expected = (refused(each, **AUDIT | fault) for each in (name, "check"))
    assert error["code"] == expected["code"]
    assert error["problems"][0]["pointer"] == expected["problems"][0]["pointer"]
