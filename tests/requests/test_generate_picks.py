from collections import Counter

import pytest

import boggle_lsp
from tests.marked import assert_diagnostics

POOL = ["waffle", "bacon", "omelet", "pancake", "cereal", "toast", "bagel", "muffin", "yogurt"]
POOL += ["coffee", "juice", "granola"]
WORD_FIND = {"settings": {"rules": "word-find"}, "words": POOL, "seed": 1, "timeLimit": 100}
STRANDS = WORD_FIND | {"settings": {"rules": "strands", "spangram": "breakfast"}}


def hands(result):
    return [boggle_lsp.parse(each["text"])["puzzles"][0]["words"] for each in result["puzzles"]]


def test_every_word_has_a_turn_before_any_comes_again(ask):
    dealt = hands(ask("generate", **WORD_FIND, pick=4, count=6))
    assert Counter(word for hand in dealt[:3] for word in hand) == Counter(POOL)
    assert len(set(map(tuple, dealt))) == 6
    assert all(hand == sorted(hand, key=POOL.index) for hand in dealt)


def test_a_seed_gives_the_same_book(ask):
    first, second = (ask("generate", **WORD_FIND, pick=3, count=3) for _ in range(2))
    assert first == second


def test_more_boards_than_choices_repeat_the_words(ask):
    result = ask("generate", **WORD_FIND | {"words": ["toast", "jam", "Jam"]}, pick=2, count=3)
    assert hands(result) == [["toast", "jam"]] * 3


def test_a_picked_word_brings_its_spelling_and_its_clue(ask):
    clues = {"ice tea": "cold", "Café": "hot"}
    result = ask("generate", **WORD_FIND | {"words": list(clues)}, clues=clues, pick=1, count=2)
    lists = {each["text"].partition("words:\n")[2] for each in result["puzzles"]}
    assert lists == {"ice tea = cold\n", "Café = hot\n"}


def test_words_too_long_for_the_size_are_named_and_left_out(ask):
    result = ask("generate", **WORD_FIND, pick=2, count=4, size="5")
    assert {word for hand in hands(result) for word in hand} == {"bacon", "toast", "bagel", "juice"}
    assert "WAFFLE, OMELET" in result["problems"][0]["message"]


@pytest.mark.parametrize("params", [{"pick": "fit"}, {"pick": 7, "size": "8x6"}])
def test_a_pool_tiles_a_strands_board(ask, params):
    for puzzle in ask("generate", **STRANDS, **params, count=2)["puzzles"]:
        assert [len(row) for row in puzzle["board"]] == [6] * 8
        assert not assert_diagnostics(puzzle["text"])


@pytest.mark.parametrize(
    ("params", "code", "says"),
    [
        (WORD_FIND | {"pick": 13}, "invalid-params", "only 12 different words"),
        (WORD_FIND | {"pick": "fit"}, "invalid-params", "only under tiling"),
        ({"text": "words: cat", "size": "4", "pick": 1}, "invalid-params", "Give some"),
        (WORD_FIND | {"words": ["r2d2", *POOL], "pick": 1}, "invalid-puzzle", "r2d2"),
        (STRANDS | {"pick": "fit", "size": "3x4"}, "impossible", "just the 3 letters"),
        (STRANDS | {"pick": 2, "size": "8x6"}, "impossible", "no choice of 2 words"),
        (WORD_FIND | {"pick": 12, "avoid": ["ice"]}, "impossible", "JUICE also spells"),
        # Some picks were ruled out, which proves nothing about the others.
        (
            WORD_FIND | {"pick": 11, "avoid": ["ice", "con"], "size": "12"},
            "search-exhausted",
            "50 picks",
        ),
    ],
)
def test_refusals(refused, params, code, says):
    error = refused("generate", **params)
    assert error["code"] == code and says in error["message"]


def test_a_number_of_words_tiles_a_squarish_board(ask):
    for puzzle in ask("generate", **STRANDS, pick=3, count=4)["puzzles"]:
        assert len(puzzle["board"]) <= 2 * len(puzzle["board"][0])


def test_fit_counts_the_letters_of_a_fixed_tile(ask):
    puzzle = {"rules": "strands", "minLetters": 3, "board": [["?", "?", "?"], ["?", "?", "TH"]]}
    result = ask("generate", puzzle=puzzle, words=["moth", "bat", "horse"], pick="fit", seed=1)
    assert hands(result) == [["moth", "bat"]]


def test_fit_takes_a_shape_at_its_own_size(ask):
    params = STRANDS | {"settings": {"rules": "strands", "shape": "diamond"}, "pick": "fit"}
    assert len(ask("generate", **params)["puzzles"][0]["board"]) == 9


def test_the_boards_share_one_time_limit(refused):
    error = refused("generate", **WORD_FIND | {"timeLimit": 0.2}, pick=6, count=10_000)
    assert error["code"] == "search-exhausted" and len(error["puzzles"]) < 10_000
