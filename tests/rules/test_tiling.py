import pytest

from boggle_lsp.engine.search import tiling
from tests.marked import assert_diagnostics

TILING = "tiling: true\nmin-letters: 2\ndictionary: none\n"


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("C A T\nD O G\n\nwords: cat dog", ""),
        (
            "«no-tiling:C A T»\nD O G\n\nwords: cat do",
            "they have 5 letters for 6 tiles, which is 1 too few; G (2,3) is left over.",
        ),
        (
            "«no-tiling:C A T»\nD O G\n\nwords: cat dog to",
            "which is 2 too many; CAT and TO share T (1,3).",
        ),
        (
            "«no-tiling:C A T»\nD O G\n\nwords: cat cod",
            ": CAT and COD share C (1,1); G (2,3) is left over.",
        ),
        (
            "«no-tiling:A G»\nO T\n\nwords: at go",
            "AT and GO cross, where A (1,1) → T (2,2) meets G (1,2) → O (2,1).",
        ),
        (
            "«no-tiling:C A T»\nD O G\n\nwords: cat «no-path:dig»",
            "DIG has no path; D (2,1), O (2,2) and G (2,3) are left over.",
        ),
        ("«no-tiling:Th E N»\n\nwords: the", "3 letters for 3 tiles that hold 4"),
        ("«no-tiling:C A T»\nD O G", "none is listed for its 6 tiles"),
        ("? ? ?\n? ? ?\n\nwords: cat dog", ""),
        ("C A T\nD ? ?\n\nwords: cat dog", ""),
        ("«no-tiling:A G»\nO ?\n\nwords: at go", "AT and GO cross"),
        ("? ? ?\n? ? ?\n\nwords: quit dog", ""),
        (
            "«no-tiling:? ? ?»\n? ? .\n\nwords: cat dog",
            "6 letters for 5 tiles, which is 1 too many.",
        ),
    ],
)
def test_the_cause_is_named(source, says):
    assert says in assert_diagnostics(TILING + source)


def test_a_space_in_the_spangram_is_no_letter():
    assert_diagnostics(TILING + "spangram: ca t\nC A T\n")


def test_running_out_of_budget_is_an_error(monkeypatch):
    monkeypatch.setattr(tiling, "_STEPS", -10_000)
    said = assert_diagnostics("tiling: «search-exhausted:true»\nC A T\nD O G\n\nwords: cat dog")
    assert "unknown whether the words tile the board" in said
