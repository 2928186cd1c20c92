import pytest

from boggle_lsp.engine.budget import SearchExhausted
from boggle_lsp.rules import once as ambiguous
from tests.marked import assert_diagnostics

ONCE = "once: true\ndictionary: none\n"


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (
            ONCE + "C A T\nA X X\nT X X\n\nwords: «ambiguous-word:cat» «duplicate:cat»",
            "CAT can be spelled a second way: C (1,1) → A (2,1) → T (3,1). "
            "The first runs from C (1,1) to T (1,3).",
        ),
        (ONCE + "C A T\nX X T\n\nwords: «ambiguous-word:cat»", "with T (2,3) in place of T (1,3)"),
        (ONCE + "L E V E L\n\nwords: level", ""),
        (ONCE + "C A T\n? ? ?\n\nwords: cat", ""),
        (ONCE + "C A T\nX X T\n\nplayer Ann: cat", ""),
        ("dictionary: none\nC A T\nX X T\n\nwords: cat", ""),
    ],
)
def test_a_second_set_of_fixed_tiles_is_reported(source, says):
    assert says in assert_diagnostics(source)


def test_running_out_of_budget_is_an_error(monkeypatch):
    def run_out(*_):
        raise SearchExhausted

    monkeypatch.setattr(ambiguous, "two_tile_sets", run_out)
    said = assert_diagnostics(ONCE + "C A T\n\nwords: «search-exhausted:cat»")
    assert "unknown whether CAT can be spelled a second way" in said
