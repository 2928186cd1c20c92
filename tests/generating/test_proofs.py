import json
from dataclasses import replace

import pytest

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.dice import DICE_SETS
from boggle_lsp.game.rule import Impossible
from boggle_lsp.generating.proofs import premises_of, refute
from boggle_lsp.generating.search import unmet_rules
from tests.boards import board
from tests.generating.checks import plan_for
from tests.marked import analyse

BLANK = "????/????/????/????"


@pytest.fixture
def plan(solver):
    lexicon = (solver.build_trie(["CAT", "CATER", "DOG"]),)
    return lambda rows, **more: plan_for(board(rows), lexicon, **more)


@pytest.mark.parametrize(
    ("rows", "demands", "proof"),
    [
        ("??/??", {"theme": ("PLANET",)}, "need at least 6 more tiles"),
        (BLANK, {"theme": ("QAT",)}, "Set q to q"),
        ("CAT/???", {"avoided": ("CAT",)}, "already spell"),
        (BLANK, {"theme": ("STAR",), "avoided": ("RAT",)}, "also spells"),
        (BLANK, {"theme": ("BUFF", "KID"), "dice": DICE_SETS["new"]}, "dice cannot show all"),
        ("ZZ/??", {"dice": DICE_SETS["new"]}, "dice cannot show the fixed tiles"),
        (BLANK, {"settings": {"minWords": 4}}, "only 3 words"),
        (BLANK, {"settings": {"minScore": 10**30}}, "only 3 words"),
    ],
)
def test_quick_proofs(solver, plan, rows, demands, proof):
    request = plan(rows, **demands)
    with pytest.raises(Impossible, match=proof):
        refute(request, premises_of(request, solver, Cancel()), Cancel())


def unmet(rows, **model):
    model |= {"board": ".", "dictionary": ["cat", "cater", "dog"]}
    (analysis,) = analyse(json.dumps(model)).puzzles
    plan = replace(plan_for(board(rows), ()), analysis=analysis, theme=tuple(model["words"]))
    return unmet_rules(plan, board(rows), Cancel())


def test_what_is_unmet_is_said_as_check_says_it():
    targets = {"minWords": 3, "maxScore": 2, "useEveryTile": True}
    assert unmet("CATER.X", words=["CAT", "DOG"], avoid=["ATE", "GOD"], **targets) == {
        "words": "Of the words, the best board lacks DOG.",
        "avoid": "The avoided word ATE is on the best board: A (1,2) → T (1,3) → E (1,4).",
        "minWords": "minWords is 3, but the best board has 2 words.",
        "maxScore": "maxScore is 2, but the best board has 3 points.",
        "useEveryTile": "useEveryTile is set, but no word uses 1 tile of the best board: X (1,7).",
    }


def test_bounds_include_their_ends():
    bounds = {"minWords": 2, "maxWords": 2, "minScore": 3, "maxScore": 3}
    assert unmet("CATER", words=["CAT"], useEveryTile=True, **bounds) == {}
