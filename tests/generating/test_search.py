import pytest

from boggle_lsp.engine.budget import Cancel, no_progress
from boggle_lsp.engine.filling.dice import DICE_SETS
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.game.rule import Impossible
from boggle_lsp.generating import search
from boggle_lsp.generating.search import is_fair_roll
from tests.generating.checks import plan_for

TWO_COINS = ((Tile("A"), Tile("B")),) * 2


def rolling(solver, rows, columns, dice):
    blank = Board.from_spellings([["?"] * columns] * rows)
    return plan_for(blank, (solver.build_trie(["CAT"]),), dice=dice)


def rolls(solver, plan, seed, wanted):
    options = {"seconds": 600, "threads": 1, "cancel": Cancel(), "progress": no_progress}
    return search.Search(solver, seed=seed, wanted=wanted, **options).run(plan).boards


@pytest.mark.parametrize(
    ("rows", "columns", "dice", "wanted"),
    [
        (4, 4, DICE_SETS["new"], 30),
        (2, 3, DICE_SETS["master"], 30),
        (6, 6, DICE_SETS["super-big"], 10),
        (1, 1, DICE_SETS["classic"], 12),
        (1, 2, TWO_COINS, 3),
    ],
)
@pytest.mark.parametrize("seed", [0, 1, 2**64 - 1])
def test_the_generator_rolls_the_same_boards(
    solver, monkeypatch, rows, columns, dice, wanted, seed
):
    plan = rolling(solver, rows, columns, dice)
    assert is_fair_roll(plan)
    quickly = rolls(solver, plan, seed, wanted)
    monkeypatch.setattr(search, "is_fair_roll", lambda _: False)
    assert rolls(solver, plan, seed, wanted) == quickly
    assert len(quickly) == wanted


def test_too_few_different_rolls_are_still_proved(solver):
    with pytest.raises(Impossible, match="only 3"):
        rolls(solver, rolling(solver, 1, 2, TWO_COINS), seed=1, wanted=4)
