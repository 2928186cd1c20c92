"""Bonus words, rude words and definitions, as each request gives them."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_lsp.engine.model.board import Board
from tests.engine.brute import all_paths

WORDS = ["ACT", "CAT", "COAT", "COD", "COG", "DOG", "GOAT", "TAG", "TOAD", "ZOO"]
some_words = st.lists(st.sampled_from(WORDS), unique=True, max_size=5)


def marked_as(mark, entries):
    return [entry["word"] for entry in entries if entry.get(mark)]


@settings(max_examples=25)
@given(some_words, st.just("all") | some_words, some_words, some_words, some_words)
def test_every_request_counts_the_same_required_words(
    ask, dictionary, required, words, allow, bonus
):
    board = Board.from_spellings(["CAT", "DOG"])
    valid = {word for word in (*dictionary, *allow) if all_paths(board, word)}
    listed = {*words, *allow, *(valid if required == "all" else required)}
    expected = valid & listed - set(bonus)
    lists = {"dictionary": dictionary, "required": required}
    puzzle = {"board": ["CAT", "DOG"], "words": words, "allow": allow, "bonus": bonus, **lists}

    solved = ask("solve", puzzle=puzzle, tileUse=True, paths=False)
    assert marked_as("bonus", solved["words"]) == sorted(valid - expected)
    totals = (len(expected), len(valid - expected), len(expected))
    assert (solved["wordCount"], solved["bonusCount"], solved["score"]) == totals
    assert solved["tileUse"] == [
        sum(any(tile in path for path in all_paths(board, word)) for word in expected)
        for tile in range(6)
    ]
    checked = ask("check", puzzle=puzzle, words=sorted(valid))["candidates"]
    assert [(each["reason"], each["points"]) for each in checked] == [
        (None, int(word in expected)) for word in sorted(valid)
    ]
    on_board = [word for word in words if word in valid]
    (made,) = ask("generate", puzzle=puzzle, words=on_board)["puzzles"]
    assert (made["wordCount"], made["bonusCount"], made["score"]) == totals


@pytest.mark.parametrize(
    ("dictionary", "required", "rude"),
    [*product(["common", "english"], ["easy", "english"], ["allow", "hide"])],
)
def test_scoring_in_bulk_agrees_with_solving(ask, dictionary, required, rude):
    chosen = {"dictionary": dictionary, "required": required, "rude": rude}
    solved = ask("solve", text="ars/lte", settings=chosen)
    scored = ask("score", boards=["ars/lte"], settings=chosen)
    assert (scored["scores"], scored["wordCounts"]) == ([solved["score"]], [solved["wordCount"]])


def test_rude_words_are_marked_or_hidden_in_any_dictionary(ask):
    puzzle = {"board": ["ARS", "XXE"], "dictionary": ["arse", "are"]}
    assert marked_as("rude", ask("solve", puzzle=puzzle)["words"]) == ["ARSE"]
    assert marked_as("rude", ask("check", puzzle=puzzle, words=["arse"])["candidates"]) == ["ARSE"]
    hidden = puzzle | {"rude": "hide"}
    assert marked_as("word", ask("solve", puzzle=hidden)["words"]) == ["ARE"]
    assert marked_as("rude", ask("solve", puzzle=hidden | {"allow": ["arse"]})["words"]) == ["ARSE"]


@pytest.mark.parametrize("others", [0, 30])
def test_definitions_come_only_on_request(ask, tmp_path, others):
    (tmp_path / "list.txt").write_text("cat\ta small  pet\ndog\ta loud pet\n")
    (tmp_path / "required.txt").write_text("cat\tanother\ncod\ta fish\n")
    lists = {"dictionary": str(tmp_path / "list.txt"), "required": str(tmp_path / "required.txt")}
    words = ["cat", "cod", "cog", *("x" * length for length in range(1, others))]
    params = {"puzzle": {"board": ["CAT", "DOG"], **lists}, "words": words}
    assert marked_as("definition", ask("check", **params)["candidates"]) == []
    candidates = ask("check", **params, definitions=True)["candidates"]
    assert [each.get("definition") for each in candidates[:3]] == ["a small pet", "a fish", None]


@pytest.mark.parametrize("others", [0, 30])
def test_words_that_differ_only_by_accents_keep_their_own_meanings(ask, tmp_path, others):
    listed = "côté\tside\ncôte\tcoast\nété\tsummer\n"
    (tmp_path / "list.txt").write_text(listed, encoding="utf-8")
    puzzle = {"board": ["CO", "ET"], "language": "fr", "dictionary": str(tmp_path / "list.txt")}
    words = ["côté", "CÔTE", "cote", "coté", "ete", *("x" * size for size in range(1, others))]
    both = "côté: side · côte: coast"
    for params in ({"puzzle": puzzle, "words": words}, {"puzzle": puzzle | {"words": words}}):
        candidates = ask("check", **params, definitions=True)["candidates"]
        meanings = [each["definition"] for each in candidates[:5]]
        assert meanings == ["side", "coast", both, both, "summer"]
    assert ask("solve", puzzle=puzzle, definitions=True)["words"][0]["definition"] == both
    move = ask("move", puzzle=puzzle, tiles=[0, 1, 3, 2], word="côté", definitions=True)
    assert move["definition"] == "side"
