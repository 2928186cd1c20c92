import pytest

import boggle_lsp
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


@pytest.mark.parametrize("rows", ["? ? ? ?\n" * 5, ". ? ? ?\n" + "? ? ? ?\n" * 4 + "? . . .\n"])
def test_a_generated_one_reads_rightwards_or_downwards(rows):
    source = f"rules: strands\nspangram: planets\n{rows}\nwords: moon, star, comet\n"
    forwards = 0
    for puzzle in boggle_lsp.generate(source, count=12, seed=1)["puzzles"]:
        first, *_, last = boggle_lsp.check(puzzle["text"])["candidates"][0]["bestPath"]
        down, across = last // 4 - first // 4, last % 4 - first % 4
        forwards += max(down, across, key=abs) > 0
    assert forwards >= 9


def test_running_out_of_budget_is_an_error(monkeypatch):
    monkeypatch.setattr(spanning, "_PATHS_LISTED", (1,))
    assert_diagnostics("spangram: «search-exhausted:cat»\nC A X\nT X T\nX X X")
