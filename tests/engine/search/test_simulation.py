from collections import Counter
from dataclasses import replace
from itertools import permutations, product

import pytest

from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.filling.dice import DICE_SETS
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import Scoring, WordRules
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import RIGHT
from boggle_lsp.engine.search.simulation import DiceGame, simulate_rolls
from boggle_lsp.engine.seeded_random import SeededRandom


def blank(rows, columns):
    return Board.from_spellings([["?"] * columns] * rows)


def dice(*written):
    return tuple(tuple(map(Tile, die)) for die in written)


def simulated(solver, game, cancel=None, **options):
    return simulate_rolls(solver.backend, game, cancel or Cancel(), **{"seed": 7} | options)


def rolls_of(game, count):
    for number in range(count):
        random = SeededRandom.numbered(7, number)
        bag = list(game.dice)
        tiles = []
        for _ in game.blank.tiles:
            drawn = random.below(len(bag))
            tiles.append(random.pick(bag[drawn]))
            bag[drawn] = bag[-1]
            del bag[-1]
        yield game.blank.with_tiles(tiles)


BY_LETTER = WordRules(2, Scoring((0,), letter_values=(("E", 3), ("T", 2))))


@pytest.mark.parametrize(
    ("board", "dice_set", "rules"),
    [
        (blank(4, 4), DICE_SETS["new"], WordRules()),
        (blank(2, 3), DICE_SETS["classic"], WordRules(2)),
        (blank(6, 6), DICE_SETS["super-big"], WordRules(4)),
        (blank(2, 33), DICE_SETS["master"] * 3, WordRules()),
        (blank(3, 3), DICE_SETS["new"], BY_LETTER),
        (replace(blank(4, 4), straight=(RIGHT,)), DICE_SETS["new"], WordRules(2)),
    ],
    ids=["plain", "spare dice", "blocks", "past the work list", "by path", "straight"],
)
def test_it_counts_what_solving_each_roll_finds(
    each_solver, solver, common, board, dice_set, rules
):
    game = DiceGame(board, dice_set, rules, common[0])
    count = 300 if not each_solver.backend.fallback_reason and len(board.tiles) <= 16 else 3
    rolls = list(rolls_of(game, count))
    solved = [solver.solve(roll, rules, common, Cancel()) for roll in rolls]
    scores = [sum(found.points for found in words.values()) for words in solved]
    boards_with = Counter(word for words in solved for word in words)

    result = simulated(each_solver, game, count=count, top=50, threads=2)

    assert result.scores == Counter(scores)
    assert result.word_counts == Counter(map(len, solved))
    assert result.likeliest == sorted(boards_with.items(), key=lambda x: (-x[1], x[0]))[:50]
    assert result.best[0] == rolls[scores.index(max(scores))]
    assert simulated(each_solver, game, count=count) == result._replace(likeliest=[])


def test_each_die_is_as_likely_on_each_tile_and_each_side_is_too(compiled):
    sides = ("AB", "CD", "EF")
    rows = {"".join(faces) for pair in permutations(sides, 2) for faces in product(*pair)}
    board = replace(blank(1, 2), straight=(RIGHT,))
    game = DiceGame(board, dice(*sides), WordRules(2), compiled.build_trie(rows))
    likeliest = dict(simulated(compiled, game, count=24 * 4000, top=99).likeliest)
    assert likeliest == dict.fromkeys(rows, pytest.approx(4000, rel=0.06))


def test_a_cancelled_run_has_its_first_rolls(each_solver):
    game = DiceGame(
        blank(2, 2), dice("CX", "AX", "TX", "SX"), WordRules(), each_solver.build_trie(["CAT"])
    )
    cancel = Cancel()
    part = simulated(
        each_solver,
        game,
        cancel,
        count=10**9,
        top=1,
        progress=lambda done, _: done > 1e-7 and cancel.set(),
    )
    assert 100 < part.scores.total() < 1000
    assert part == simulated(each_solver, game, count=part.scores.total(), top=1)


def test_a_board_that_runs_out_of_budget_is_not_left_out(each_solver, common):
    game = DiceGame(blank(4, 4), DICE_SETS["new"], WordRules(), common[0], work=50)
    with pytest.raises(SearchExhausted):
        simulated(each_solver, game, count=50, threads=2)
