import pytest

from boggle_lsp.engine.budget import SearchExhausted
from boggle_lsp.engine.search import textbook
from boggle_lsp.engine.search.textbook import audit_witness, textbook_search
from tests.boards import board
from tests.engine.brute import all_paths


def test_it_finds_the_same_witness_as_a_brute_force():
    grid = board("A B QU/? A ./ST A B", wrap=True)
    for word in ["ABQU", "QUAST", "AAAA", "AAAAA", "BAS", "STAB", "Q"]:
        assert audit_witness(grid, word) == next(iter(all_paths(grid, word)), ())


def test_every_step_is_shown():
    assert list(textbook_search(board("AB"), "ABA")) == [
        ("match", 0, 0, (0,)),
        ("match", 1, 1, (0, 1)),
        ("reused", 0, 2, (0, 1)),
        ("backtrack", 1, 1, (0,)),
        ("backtrack", 0, 0, ()),
        ("mismatch", 1, 0, ()),
    ]


@pytest.mark.parametrize(("order", "path"), [("row-major", (0, 1)), ("down-up-right-left", (0, 2))])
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
