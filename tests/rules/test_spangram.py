import pytest

from boggle_lsp.engine.search import one_word as spanning
from tests.marked import assert_diagnostics


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("spangram: «short-spangram:cat»\nC A X\nT X X\nX X X", "touches the top and the left."),
        ("spangram: cat\nC A X\nT X T\nX X X", ""),
        ("spangram: «no-path:dog»\nC A T", ""),
        ("spangram: cat\n? ? ?\n? ? ?\n? ? ?", ""),
        ("spangram: «short-spangram:cat»\n" + "? ? ? ?\n" * 4, "the shortest way takes 4 tiles"),
        ("wrap: true\nspangram: cat\n" + "? ? ? ?\n" * 4, ""),
        (
            # CAT could reach the right, but only by the T that STONED needs.
            "tiling: true\nspangram: «short-spangram:cat»\nC A S\nT O T\nN E D\n\nwords: stoned",
            "touches the top and the left.",
        ),
    ],
)
def test_it_must_touch_opposite_sides(source, says):
    assert says in assert_diagnostics("dictionary: none\n" + source)


def test_running_out_of_budget_is_an_error(monkeypatch):
    monkeypatch.setattr(spanning, "_PATHS_LISTED", (1,))
    assert_diagnostics("spangram: «search-exhausted:cat»\nC A X\nT X T\nX X X")
