import pytest

from boggle_lsp.engine.budget import Cancelled
from boggle_lsp.requests.dispatch import Context, call
from tests.marked import services

CATS = {"dice": ["CX", "AX", "TX", "SX"], "settings": {"dictionary": ["cat", "cats"]}}


def test_a_seed_keeps_its_rolls_in_every_release(ask):
    result = ask("simulate", **CATS, count=400, seed=1)
    assert result == {
        "count": 400,
        "seed": 1,
        "score": {"mean": 0.185, "histogram": [[0, 351], [1, 24], [2, 25]]},
        "wordCount": {"mean": 0.185, "histogram": [[0, 351], [1, 24], [2, 25]]},
        "likeliest": [{"word": "CAT", "boards": 49}, {"word": "CATS", "boards": 25}],
        "best": {"board": [["S", "A"], ["T", "C"]], "score": 2, "wordCount": 2},
        "problems": [],
    }


def test_the_seed_that_it_picks_repeats_the_run(ask):
    result = ask("simulate", **CATS, count=50)
    assert ask("simulate", **CATS, count=50.0, seed=result["seed"], threads=1) == result
    settings = CATS["settings"] | {"dice": CATS["dice"], "seed": result["seed"]}
    assert ask("simulate", settings=settings, count=50) == result


@pytest.mark.parametrize(
    ("params", "dice", "shape"),
    [
        ({}, "new", (4, 4)),
        ({"size": "2x3"}, "new", (2, 3)),
        ({"size": "4x5"}, "big", (4, 5)),
        ({"dice": "master"}, "master", (5, 5)),
        ({"settings": {"rules": "classic"}}, "new", (4, 4)),
        ({"settings": {"rules": "big"}}, "big", (5, 5)),
        ({"settings": {"rules": "super-big"}}, "super-big", (6, 6)),
        ({"settings": {"language": "fr"}}, "french", (4, 4)),
    ],
)
def test_the_dice_and_the_size_follow_from_the_rest(ask, params, dice, shape):
    settings = params.get("settings", {}) | {"dictionary": ["tea"]}
    result = ask("simulate", **params | {"settings": settings}, count=1)
    board = result["best"]["board"]
    assert (result["dice"], (len(board), len(board[0]))) == (dice, shape)


@pytest.mark.parametrize(
    "settings",
    [{"rules": "ruzzle"}, {"rules": "squaredle"}, {"neighbors": 4, "wrap": True, "rude": "hide"}],
)
def test_the_best_board_solves_to_its_totals(ask, settings):
    best = ask("simulate", size="3x3", count=5, seed=2, settings=settings)["best"]
    solved = ask("solve", puzzle={"board": best["board"]}, settings=settings)
    assert (best["score"], best["wordCount"]) == (solved["score"], solved["wordCount"])
    assert best["score"] > 0


@pytest.mark.parametrize(
    ("params", "pointer", "says"),
    [
        ({"count": 10**9 + 1}, "/count", "count must be"),
        ({"dice": ["AB", "CD", "EF"]}, "/dice", "A 4x4 board needs 16 dice, not 3."),
        ({"dice": ["A", "B", "C?", "D"]}, "/dice/2", "dice[2] must have faces"),
        ({"settings": {"dice": ["A"]}, "size": "2"}, "/settings/dice", "needs 4 dice"),
        ({"dice": ["RE-", *"ABC"], "settings": {"rules": "wordament"}}, "/dice/0", "not RE-"),
        ({"size": "7x7"}, "/dice", "no built-in set is for 49 tiles in English"),
        ({"settings": {"language": "de", "dictionary": ["tee"]}}, "/dice", "16 tiles in German"),
        ({"settings": {"rules": "word-find"}}, "/settings", "need a dictionary"),
    ],
)
def test_what_cannot_be_rolled_is_refused(refused, params, pointer, says):
    error = refused("simulate", **params)
    assert says in error["message"]
    assert error["problems"][0]["pointer"] == pointer


def test_dice_of_another_language_get_a_remark(ask):
    (problem,) = ask("simulate", dice="french", size="2x2", count=1)["problems"]
    assert (problem["code"], problem["pointer"]) == ("language-mismatch", "/dice")


def test_a_cancelled_request_has_no_result():
    context = Context(services(), progress=lambda done, _: done and context.cancel.set())
    with pytest.raises(Cancelled):
        call("boggle/simulate", CATS | {"count": 10**9}, context)
