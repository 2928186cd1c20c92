import random

import pytest

from boggle_lsp.engine.backends.encoded import UNSCORED
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import WordRules
from boggle_lsp.engine.model.tile import Tile

TILE_OF = {letter.lower(): Tile("QU" if letter == "Q" else letter) for letter in "EAISTRNLQDP."}


def random_text(chance, width, height):
    return "/".join("".join(chance.choices(list(TILE_OF), k=width)) for _ in range(height))


def assert_scores_as_it_solves(solver, lexicon, texts, neighbors=8, wrap=False):
    grids = [
        Board.from_rows([[TILE_OF[c] for c in row] for row in text.split("/")], neighbors, wrap)
        for text in texts
    ]
    solved = [solver.solve(grid, WordRules(), lexicon, Cancel()) for grid in grids]
    tiles = tuple(TILE_OF.values())
    result = solver.scorer(WordRules(), lexicon).score_packed(
        tiles,
        [grid.topology.adjacency for grid in grids],
        [bytes(map(tiles.index, grid.tiles)) for grid in grids],
        Cancel(),
    )
    assert result.scores == [sum(each.points for each in words.values()) for words in solved]
    assert result.word_counts == [len(words) for words in solved]


@pytest.mark.parametrize("side", [3, 4, 5, 6, 8])
def test_a_real_list_scores_as_it_solves(each_solver, common, side):
    chance = random.Random(side)
    count = 60 if "compiled" in each_solver.backend.description else 2
    texts = [random_text(chance, side, side) for _ in range(count)]
    assert_scores_as_it_solves(each_solver, common, texts)


@pytest.mark.parametrize("neighbors", [4, 8])
@pytest.mark.parametrize("wrap", [False, True])
def test_each_shape_in_a_batch_gets_its_own_neighbours(compiled, common, neighbors, wrap):
    chance = random.Random(1)
    texts = [random_text(chance, chance.randint(1, 4), chance.randint(2, 4)) for _ in range(300)]
    assert_scores_as_it_solves(compiled, common, texts, neighbors, wrap)


def test_a_board_without_a_shape_is_unscored(each_solver, common):
    scorer = each_solver.scorer(WordRules(), common)
    assert scorer.score_packed((Tile("A"),), [None], [b""], Cancel()) == ([UNSCORED], [0])
