import threading

import pytest

from boggle_lsp.engine import backend, search
from boggle_lsp.engine.budget import Cancel, Cancelled, SearchExhausted
from boggle_lsp.engine.plain import audit_witness, plain_search
from boggle_lsp.engine.rules import Rules
from boggle_lsp.engine.trie import Trie
from tests.boards import HARD_ROWS, HARD_WORD, board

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
def test_pruning_settles(each_kernel, proof):
    grid, word = PROOFS[proof]
    assert search.Finder(grid).witness(word, Cancel()) == ()


@pytest.mark.skipif("compiled" not in backend.DESCRIPTION, reason="the twin does not look for bottlenecks")
def test_a_path_cannot_come_back_through_a_bottleneck():
    rooms = board("/".join(["AAAA.AAAA"] * 3 + ["....A...."] + ["AAAA.AAAA"] * 3))
    assert search.Finder(rooms).witness("A" * 26, Cancel()) == ()


def test_repeated_tiles_are_solved(each_kernel):
    lexicon = (Trie.build("QU" * length for length in range(1, 25)),)
    assert search.score(board("/".join(["QU QU QU QU"] * 4)), Rules(), lexicon, Cancel()) == (147, 15)


def test_no_search_calls_running_out_not_found(each_kernel):
    with pytest.raises(SearchExhausted):
        search.Finder(HARD).witness(HARD_WORD, Cancel(), 100_000)
    for task in (search.solve, search.score, search.tile_use):
        with pytest.raises(SearchExhausted):
            task(HARD, Rules(), (Trie.build(["AAA", HARD_WORD]),), Cancel(), 500_000)


def test_hard_words_hide_no_others():
    settled = search.Finder(HARD).witnesses([HARD_WORD, "AA", "Z"], Cancel(), 100_000)
    assert (set(settled), settled["Z"]) == ({"AA", "Z"}, ())


def test_a_cancel_reaches_a_running_search(each_kernel):
    parent = Cancel()
    threading.Timer(0.05, parent.set).start()
    with pytest.raises(Cancelled):
        search.Finder(HARD).paths(HARD_WORD, 10**9, Cancel(parent), 10**15)


@pytest.mark.parametrize(("spare", "settled"), [(0, True), (-1, False)])
def test_the_audit_allows_exactly_its_budget(monkeypatch, spare, settled):
    calls = 4 + 4 * 3 + 4 * 3 * 2  # the starts, then each unused neighbour
    assert sum(step.operation in ("match", "mismatch") for step in plain_search(board("AA/AA"), "AAB")) == calls
    monkeypatch.setattr("boggle_lsp.engine.plain.AUDIT_CALLS", calls + spare)
    if settled:
        assert audit_witness(board("AA/AA"), "AAB") == ()
    else:
        with pytest.raises(SearchExhausted):
            audit_witness(board("AA/AA"), "AAB")
