import random
import threading

import pytest

from boggle_lsp.engine.budget import Cancel, Cancelled
from boggle_lsp.engine.model.board import Board
from tests.boards import HARD_ROWS, HARD_WORD, board
from tests.engine.brute import all_paths

HARD = board("/".join(HARD_ROWS))
ALL_A = "/".join(["AAAAAA"] * 4)
PROOFS = {
    "letter counts": (board(f"{ALL_A}/AAAAAB"), "A" * 30),
    "distance": (board(f"BAAAAA/{ALL_A}/AAAAAC"), "A" * 15 + "BC"),
    "regions": (board("/".join(["AAA.AAA"] * 7)), "A" * 22),
    "one way in": (board(f"BA.AAA/..AAAA/{ALL_A}"), "A" * 14 + "ABA"),
    "a late dead end": (board(f"BAAAAA/{ALL_A}/AAAAAB"), "A" * 15 + "BAB" + "A" * 5),
    "parity": (board("ABAAAAA/" + "/".join(["AAAAAAA"] * 6), neighbors=4), "A" * 48 + "B"),
}


@pytest.mark.parametrize("proof", PROOFS)
def test_pruning_settles(each_solver, proof):
    grid, word = PROOFS[proof]
    assert each_solver.finder(grid).witness(word, Cancel()) == ()


def test_pruning_loses_no_path(each_solver):
    """Long words on boards of few letters get past the quick search, into every kind of pruning."""
    chance = random.Random(1)
    for _ in range(12):
        rows = [chance.choices(["A", "B", "AB", "?", "."], [12, 3, 1, 1, 1], k=4) for _ in range(3)]
        grid = Board.from_spellings(rows, chance.choice([4, 8, 8]))
        letters = "".join(map(str, grid.tiles)).replace("?", "B").replace(".", "")
        word = "".join(chance.sample(letters, len(letters) - chance.randint(0, 1)))
        paths = each_solver.finder(grid).paths(word, 2, Cancel())
        assert paths == all_paths(grid, word)[:2], (rows, word)


def test_a_path_cannot_come_back_through_a_bottleneck(compiled):
    """Only the kernel looks for bottlenecks."""
    rooms = board("/".join(["AAAA.AAAA"] * 3 + ["....A...."] + ["AAAA.AAAA"] * 3))
    assert compiled.finder(rooms).witness("A" * 26, Cancel()) == ()


def test_hard_words_hide_no_others(solver):
    settled = solver.finder(HARD).witnesses([HARD_WORD, "AA", "Z"], Cancel(), 100_000)
    assert (set(settled), settled["Z"]) == ({"AA", "Z"}, ())


def test_a_cancel_reaches_a_running_search(each_solver):
    parent = Cancel()
    threading.Timer(0.05, parent.set).start()
    with pytest.raises(Cancelled):
        each_solver.finder(HARD).paths(HARD_WORD, 10**9, Cancel(parent), 10**15)
