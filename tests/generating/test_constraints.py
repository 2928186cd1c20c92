import string

import pytest

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.dice import DICE_SETS
from boggle_lsp.engine.model.scoring import WordRules
from boggle_lsp.generating.constraints import MEASURES, Constraints, Impossible, Range
from tests.boards import board

BLANK = "????/????/????/????"
WORDS = MEASURES["words"]
SCORE = MEASURES["score"]


@pytest.fixture
def constraints(solver):
    lexicon = (solver.build_trie(["CAT", "CATER", "DOG"]),)
    return lambda rows, **more: Constraints(
        board(rows), WordRules(), lexicon, string.ascii_uppercase, **more
    )


@pytest.mark.parametrize(
    ("rows", "demands", "proof"),
    [
        ("??/??", {"required": ("PLANET",)}, "need at least 6 more tiles"),
        (BLANK, {"required": ("QAT",)}, "q: q"),
        ("CAT/???", {"avoided": ("CAT",)}, "already spell"),
        (BLANK, {"required": ("STAR",), "avoided": ("RAT",)}, "also spells"),
        (BLANK, {"required": ("BUFF", "KID"), "dice": DICE_SETS["new"]}, "dice cannot show all"),
        ("ZZ/??", {"dice": DICE_SETS["new"]}, "dice cannot show the fixed"),
        (BLANK, {"ranges": (Range(WORDS, 4),)}, "only 3 words"),
        (BLANK, {"ranges": (Range(SCORE, 10**30),)}, "only 3 words"),
    ],
)
def test_quick_proofs(solver, constraints, rows, demands, proof):
    request = constraints(rows, **demands)
    with pytest.raises(Impossible, match=proof):
        request.refute(request.premises(solver, Cancel()), Cancel())


def test_what_is_unmet_is_explained_in_order(solver, constraints):
    request = constraints(
        "?????.?",
        required=("CAT", "DOG"),
        avoided=("ATE", "GOD"),
        ranges=(Range(WORDS, low=3), Range(SCORE, high=2)),
        use_every_tile=True,
    )
    assert request.unmet(board("CATER.X"), solver, Cancel()) == [
        ("words", "of the words, the best board lacks DOG"),
        ("avoid", "of the words to avoid, the best board has ATE"),
        ("minWords", "minWords is 3, but the best board has 2"),
        ("maxScore", "maxScore is 2, but the best board has 3"),
        ("useEveryTile", "useEveryTile is set, but no word uses 1 of the best board's tiles"),
    ]


def test_bounds_include_their_ends(solver, constraints):
    ranges = (Range(WORDS, 2, 2), Range(SCORE, 3, 3))
    request = constraints("?????", required=("CAT",), ranges=ranges, use_every_tile=True)
    assert request.unmet(board("CATER"), solver, Cancel()) == []
