from itertools import product

import pytest

from boggle_lsp.engine.budget import Cancel, no_progress
from boggle_lsp.engine.filling.dice import DICE_SETS, match_dice
from boggle_lsp.engine.model.scoring import Scoring, WordRules
from boggle_lsp.engine.model.tile import BLOCK, Tile
from boggle_lsp.game.rule import Bounds, Impossible, Measure
from boggle_lsp.generating.search import Search
from boggle_lsp.rules.targets import MEASURES
from tests.boards import board
from tests.engine.brute import all_paths
from tests.generating.checks import plan_for

BLANK = "????/????/????/????"
WORDS = MEASURES["words"]
SCORE = MEASURES["score"]
FIVE_OR_LONGER = Measure("word", lambda rules: Scoring((0, 0, 0, 0, 1)))


@pytest.fixture
def made(solver, common):
    def made(rows, wanted=1, seconds=100, lexicon=common, solver=solver, cancel=None, **demands):
        plan = plan_for(board(rows), lexicon, **demands)
        options = {"seed": 1, "threads": 2, "cancel": cancel or Cancel(), "progress": no_progress}
        return Search(solver, wanted=wanted, seconds=seconds, **options).run(plan).boards

    return made


@pytest.mark.parametrize(
    ("rows", "demands"),
    [
        (
            "???/???/???",
            {"bounds": (Bounds(WORDS, 40, 44),), "avoided": ("TEA", "SET"), "use_every_tile": True},
        ),
        (
            "S??/?.?/???",
            {"dice": DICE_SETS["new"], "bounds": (Bounds(SCORE, 25),), "theme": ("QUIT",)},
        ),
        ("???/???/???", {"theme": ("PAINTERS", "PERTAINS", "REPAINT", "INSTEP")}),
        ("???/???", {"bounds": (Bounds(SCORE, 15, 30), Bounds(FIVE_OR_LONGER, 3))}),
    ],
)
def test_the_reference_takes_the_same_steps(made, compiled, reference, rows, demands):
    boards = made(rows, 2, solver=compiled, **demands)
    assert made(rows, 2, solver=reference, **demands) == boards != []


def test_a_seed_keeps_its_fair_roll(made):
    """Users store seeds, so this board must never change."""
    assert made(BLANK, dice=DICE_SETS["new"]) == [board("S E M F/W R U H/A Z I T/U I H R")]


def test_theme_words_share_tiles_tightly(made):
    words = ("CATENOID", "QUAINTER", "RENEGADO", "TACONITE", "ACONITE")
    (grid,) = made(BLANK, theme=words)
    assert all(all_paths(grid, word) for word in words)


def test_every_constraint_holds_at_once(made, solver, common):
    grids = made(
        "M???/??.?/????/????",
        3,
        dice=DICE_SETS["classic"],
        theme=("PLANET",),
        avoided=("PEA", "NETS"),
        bounds=(Bounds(WORDS, 60, 70),),
        use_every_tile=True,
    )
    assert len(grids) == 3
    for grid in grids:
        assert (grid.tiles[0], grid.tiles[6]) == (Tile("M"), BLOCK)
        assert all_paths(grid, "PLANET")
        assert not all_paths(grid, "PEA") and not all_paths(grid, "NETS")
        assert 60 <= solver.score(grid, WordRules(), common, Cancel()).words <= 70
        assert solver.tile_use(grid, WordRules(), common, Cancel()).count(0) == 1
        assert match_dice(
            [tile for tile in grid.tiles if tile != BLOCK], DICE_SETS["classic"], Cancel()
        )


def test_any_measure_can_be_bounded_beside_the_score(made, solver, common):
    (grid,) = made("???/???/???", bounds=(Bounds(SCORE, 40, 60), Bounds(FIVE_OR_LONGER, 7, 7)))
    words = solver.solve(grid, WordRules(), common, Cancel())
    assert sum(len(word) >= 5 for word in words) == 7
    assert 40 <= sum(found.points for found in words.values()) <= 60


def test_no_two_boards_are_alike(made):
    dice = tuple((Tile(letter),) for letter in "ABCD")
    assert len({grid.canonical_tiles() for grid in made("??/??", 3, dice=dice)}) == 3
    with pytest.raises(Impossible, match="only 3"):
        made("??/??", 4, dice=dice)


@pytest.mark.parametrize(
    ("rows", "demands", "proof"),
    [
        ("??/??", {"theme": ("PLANET",)}, "need at least 6 more tiles"),
        ("????", {"theme": ("ABC", "ACD", "AD")}, "every way to lay"),
        ("X?/ZX", {"bounds": (Bounds(WORDS, 5),)}, "every way to fill"),
    ],
)
def test_impossible_comes_with_a_proof(made, rows, demands, proof):
    with pytest.raises(Impossible, match=proof):
        made(rows, **demands)


def test_an_avoided_word_that_splits_a_tile_is_no_proof(made):
    (grid,) = made("??/??", theme=("QUIT",), avoided=("UIT",))
    assert all_paths(grid, "QUIT") and not all_paths(grid, "UIT")


def test_running_out_of_time_proves_nothing(made):
    assert made(BLANK, seconds=0.2, bounds=(Bounds(SCORE, 50_000),)) == []


@pytest.mark.parametrize("rows", ["?A?", "????"])
def test_maximize_finds_the_known_best(made, solver, rows):
    lexicon = (solver.build_trie(["TAB", "BAT", "TABS", "CAT"]),)
    (grid,) = made(rows, seconds=1, lexicon=lexicon, maximize=WORDS)
    assert solver.score(grid, WordRules(), lexicon, Cancel()).words == len(grid.tiles) - 1


@pytest.fixture(scope="module")
def cyrillic(solver):
    """Щ, И and Т are too rare in it to be rolled."""
    return (solver.build_trie([*map("".join, product("АБВГДЕЖЗ", repeat=4)), "ЩИТ"]),)


@pytest.mark.parametrize(
    "demands", [{"bounds": (Bounds(WORDS, 1),)}, {"use_every_tile": True}, {"maximize": WORDS}]
)
@pytest.mark.parametrize("rows", ["? И Т", "? И ?"])
def test_the_rare_letters_of_a_list_are_tried(made, cyrillic, rows, demands):
    (grid,) = made(rows, lexicon=cyrillic, **demands)
    assert all_paths(grid, "ЩИТ")


def test_letters_that_are_in_no_word_are_tried(made, solver):
    lexicon = (solver.build_trie(["ДАД", "ДДД"]),)
    wordless = {"lexicon": lexicon, "bounds": (Bounds(WORDS, high=0),)}
    assert len(made("Д ? Д", 26, **wordless)) == 26
    with pytest.raises(Impossible, match="only 26"):
        made("Д ? Д", 27, **wordless)


def test_a_list_of_words_to_avoid_counts_in_the_proofs(made, solver):
    with pytest.raises(Impossible, match="avoided word RAT"):
        made(BLANK, theme=("STAR",), avoided_lists=(solver.build_trie(["DOG", "RAT"]),))


def test_a_cancelled_request_does_not_finish_its_proofs(made):
    cancel = Cancel()
    cancel.set()
    assert made("??/??", theme=("PLANET",), cancel=cancel) == []
