import random

import pytest

from boggle_lsp.engine.budget import SearchExhausted
from boggle_lsp.engine.model.topology import DOWN, LEFT, RIGHT, UP
from boggle_lsp.engine.search import textbook
from boggle_lsp.engine.search.textbook import audit_witness, most_calls, textbook_search
from tests.boards import board
from tests.engine.brute import all_paths


def test_it_finds_the_same_witness_as_a_brute_force():
    grid = board("A B QU/? A ./ST A B", wrap=True)
    for word in ["ABQU", "QUAST", "AAAA", "AAAAA", "BAS", "STAB", "Q"]:
        assert audit_witness(grid, word) == next(iter(all_paths(grid, word)), ())


def test_every_step_is_shown():
    assert [step[:4] for step in textbook_search(board("AB"), "ABA")] == [
        ("match", 0, 0, (0,)),
        ("match", 1, 1, (0, 1)),
        ("reused", 0, 2, (0, 1)),
        ("backtrack", 1, 1, (0,)),
        ("backtrack", 0, 0, ()),
        ("mismatch", 1, 0, ()),
    ]


@pytest.mark.parametrize(("order", "path"), [((), (0, 1)), ((DOWN, UP, RIGHT, LEFT), (0, 2))])
def test_the_order_decides_which_path_is_met_first(order, path):
    *_, last = textbook_search(board("AB/BA", neighbors=4), "AB", order)
    assert (last.operation, last.visited) == ("found", path)


def test_the_audit_allows_exactly_its_budget(monkeypatch):
    grid = board("AA/AA")
    calls = 4 + 4 * 3 + 4 * 3 * 2  # the starts, and then each unused neighbour
    steps = textbook_search(grid, "AAB")
    assert sum(step.operation in ("match", "mismatch") for step in steps) == calls
    monkeypatch.setattr(textbook, "AUDIT_CALLS", calls)
    assert audit_witness(grid, "AAB") == ()
    monkeypatch.setattr(textbook, "AUDIT_CALLS", calls - 1)
    with pytest.raises(SearchExhausted):
        audit_witness(grid, "AAB")


def test_no_audit_takes_more_calls_than_its_bound():
    chance = random.Random(1)
    for _ in range(300):
        rows = [chance.choices(["A", "A", "B", "U", "QU"], k=3) for _ in range(3)]
        grid = board("/".join(map(" ".join, rows)))
        word = "".join(chance.choices(["A", "A", "B", "Q", "U", "QU"], k=chance.randint(1, 7)))
        steps = textbook_search(grid, word)
        calls = sum(step.operation in ("match", "mismatch") for step in steps)
        assert calls <= most_calls(grid, word)
