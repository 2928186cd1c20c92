import string
from itertools import permutations, product

import pytest

from boggle_lsp.engine import search
from boggle_lsp.engine.budget import Cancel, no_progress
from boggle_lsp.engine.generate.construct import construct
from boggle_lsp.engine.generate.dice import DICE_SETS, match_dice
from boggle_lsp.engine.generate.goal import UNBOUNDED, Brief
from boggle_lsp.engine.generate.proofs import Impossible
from boggle_lsp.engine.rules import Rules
from boggle_lsp.engine.trie import Trie
from boggle_lsp.wordlists.language import languages
from boggle_lsp.wordlists.shelf import BUILT_IN, load_file
from tests.boards import board
from tests.engine.brute import all_paths

BLANK = "????/????/????/????"


def common():
    return (load_file(BUILT_IN["common"], languages()["en"]).trie,)


def made(rows, wanted=1, seconds=100, lexicon=None, **brief):
    brief = Brief(board(rows), Rules(), lexicon or common(), string.ascii_uppercase, **brief)
    options = {"seed": 1, "wanted": wanted, "seconds": seconds, "threads": 2, "progress": no_progress}
    return construct(brief, cancel=Cancel(), **options).boards


@pytest.mark.parametrize(
    ("rows", "brief"),
    [
        ("???/???/???", {"words": (40, 44), "avoided": ("TEA", "SET"), "use_every_tile": True}),
        ("S??/?.?/???", {"dice": DICE_SETS["new"], "score": (25, UNBOUNDED), "required": ("QUIT",)}),
        ("???/???/???", {"required": ("PAINTERS", "PERTAINS", "REPAINT", "INSTEP")}),
    ],
)
def test_the_twin_takes_the_same_steps(with_twin, rows, brief):
    compiled = made(rows, 2, **brief)
    with_twin()
    assert made(rows, 2, **brief) == compiled != []


def test_theme_words_share_tiles_tightly():
    words = ("CATENOID", "QUAINTER", "RENEGADO", "TACONITE", "ACONITE")
    (grid,) = made(BLANK, required=words)
    assert all(all_paths(grid, word) for word in words)


def test_every_constraint_holds_at_once():
    brief = {"required": ("PLANET",), "avoided": ("PEA", "NETS"), "words": (60, 70), "use_every_tile": True}
    for grid in made("M???/??.?/????/????", 3, dice=DICE_SETS["classic"], **brief):
        assert (grid.tiles[0], grid.tiles[6]) == ("M", ".")
        assert all_paths(grid, "PLANET") and not all_paths(grid, "PEA") and not all_paths(grid, "NETS")
        assert 60 <= search.score(grid, Rules(), common(), Cancel()).words <= 70
        assert search.tile_use(grid, Rules(), common(), Cancel()).count(0) == 1
        assert match_dice([tile for tile in grid.tiles if tile != "."], DICE_SETS["classic"])


def test_dice_are_matched_not_taken_greedily():
    dice = [("A", "B"), ("A", "C"), ("B",)]
    for tiles in product("ABC", repeat=3):
        rollable = any(all(map(tuple.__contains__, order, tiles)) for order in permutations(dice))
        assert (match_dice(tiles, dice) is not None) == rollable


def test_no_two_boards_are_alike():
    dice = (("A",), ("B",), ("C",), ("D",))
    grids = made("??/??", 3, dice=dice)
    assert len({min(twin.tiles for twin in grid.symmetries()) for grid in grids}) == 3
    with pytest.raises(Impossible, match="only 3"):
        made("??/??", 4, dice=dice)


@pytest.mark.parametrize(
    ("rows", "brief", "proof"),
    [
        ("??/??", {"required": ("PLANET",)}, "need 6 more tiles"),
        (BLANK, {"required": ("QAT",)}, "q: q"),
        ("CAT/???", {"avoided": ("CAT",)}, "already spell"),
        (BLANK, {"required": ("STAR",), "avoided": ("RAT",)}, "also spells"),
        (BLANK, {"required": ("BUFF", "KID"), "dice": DICE_SETS["new"]}, "dice cannot show"),
        ("????", {"required": ("ABC", "ACD", "AD")}, "every way to lay"),
        ("X?/ZX", {"words": (5, UNBOUNDED)}, "every way to fill"),
    ],
)
def test_impossible_comes_with_a_proof(rows, brief, proof):
    with pytest.raises(Impossible, match=proof):
        made(rows, **brief)


def test_an_avoided_word_that_splits_a_tile_is_no_proof():
    (grid,) = made("??/??", required=("QUIT",), avoided=("UIT",))
    assert all_paths(grid, "QUIT") and not all_paths(grid, "UIT")


def test_running_out_of_time_proves_nothing():
    assert made(BLANK, seconds=0.2, score=(50_000, UNBOUNDED)) == []


@pytest.mark.parametrize("rows", ["?A?", "????"])
def test_maximize_finds_the_known_best(rows):
    lexicon = (Trie.build(["TAB", "BAT", "TABS", "CAT"]),)
    (grid,) = made(rows, seconds=1, lexicon=lexicon, maximize="words")
    assert search.score(grid, Rules(), lexicon, Cancel()).words == len(grid.tiles) - 1
