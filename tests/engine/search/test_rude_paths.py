import random

import pytest

from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.search.rude_paths import RudeWordSearch
from tests.engine.brute import all_paths

UNWANTED = ["AB", "ABA", "BAC", "CC"]


def runs_of(path):
    for tiles in (path, path[::-1]):
        for start in range(len(tiles)):
            yield from (tuple(tiles[start:end]) for end in range(start + 1, len(tiles) + 1))


@pytest.mark.parametrize("seed", range(40))
def test_it_finds_the_first_path_that_runs_along_no_listed_word(solver, seed):
    chance = random.Random(seed)
    faces = ["A", "A", "B", "B", "C", "AB", "?", "."]
    rows = [chance.choices(faces, k=3) for _ in range(3)]
    board = Board.from_spellings(rows, chance.choice([4, 8]))
    listed = ["".join(chance.choices("ABC", k=chance.randint(2, 4))) for _ in range(4)]
    spared = {run for word in listed for path in all_paths(board, word) for run in runs_of(path)}
    strays = {
        word: set(map(tuple, all_paths(board.without_wildcards(), word))) - spared
        for word in UNWANTED
    }
    search = RudeWordSearch(solver, solver.build_trie(UNWANTED), listed)
    assert search.on(board, Cancel()) == {
        word: min(paths) for word, paths in strays.items() if paths
    }


def test_running_out_of_steps_is_no_finding(solver, monkeypatch):
    monkeypatch.setattr("boggle_lsp.engine.search.rude_paths._STEPS", 2)
    search = RudeWordSearch(solver, solver.build_trie(["AB"]), ["ABCDE"])
    with pytest.raises(SearchExhausted):
        search.on(Board.from_spellings(["AB???"]), Cancel())
