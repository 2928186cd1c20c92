import pytest

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.features.why_not import why_not
from boggle_lsp.game.document_analysis import DocumentAnalysis
from tests.boards import SMALL
from tests.marked import marked, services


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (SMALL + "\nzoo", "there is no Z on the board"),
        ("S «A» X\nX X X\nX X T\n\nsat", "SA can be spelled, but no T touches that A"),
        ("C A T\nD «O» G\n\ngood", "it needs the O twice"),
        ("«T» «O» X X T\n\ntot", "TO can be spelled, but then it needs the T twice"),
        ("«Q» A T\n\nqat", "it would be found with `q: q`"),
        ("«Th» E\nA N\n\nten", "the TH tile is used whole"),
        ("neighbors: 4\n«C» T\nX A\n\ncat", "it would be found with `neighbors: 8`"),
        ("straight: true\nC «A»\nX T\n\ncat", "CAT bends at the A (1,2)"),
        ("straight: true\nwrap: true\nX X X X\nC «A» X X\nX T X X\n\ncat", "CAT bends at the A"),
        (
            "straight: e s\nT A «C»\n\ncat",
            "runs west from C (1,3), but words may only run east or south",
        ),
        ("straight: true\nC «A» X T\n\ncat", "CA can be spelled, but no T comes next in its line"),
        ("straight: true\nneighbors: 4\n«C» X X\nX A X\nX X T\n\ncat", "with `neighbors: 8`"),
        ("special-tiles: true\nD «UN-»\nX X\n\ndun", "the UN- tile only starts a word"),
        ("special-tiles: true\n«-ED» I\nX T\n\nedit", "the -ED tile only ends a word"),
        ("special-tiles: true\n«-ED» X I T\nX X X X\n\nedit", "the -ED tile only ends a word"),
        ("special-tiles: true\nA T «-ED»\n\nate", "the -ED tile is used whole"),
        ("special-tiles: true\nA T «RE-»\n\nate", "the RE- tile is used whole"),
        ("special-tiles: true\n«A/E» «T»\nX X\n\nate", "it needs the A/E tile twice"),
        (
            "rules: word-find\n? ? ?\n? ? ?\n\nwords: frog",
            "it has 4 letters, but the longest line that words may take has only 3 tiles; "
            "make the board larger, or the word shorter",
        ),
        ("straight: s\n? ? ? ?\n? ? ? ?\n\nwords: frog", "may take has only 2 tiles"),
        ("straight: true\n? ? . ? ?\n\nwords: cat", "may take has only 2 tiles"),
        ("straight: true\nC A T\nD O G\n\nwords: zebra", "may take has only 3 tiles"),
        ("? ?\n? ?\n\nwords: zebra", "it has 5 letters, but the board has only 4 tiles"),
        ("straight: true\n? ? X\nX ? X\n\nwords: cat", "no line has room for it"),
        ("straight: e\n? A C\n\nwords: cat", "no line has room for it"),
        ("straight: e\n? X X\nT A «C»\n\nwords: cat", "runs west from C"),
        ("C ? X T\n\nwords: cat", "no route has room for it"),
        ("C ? X T\n\nwords: dog", "the board lacks D, O, G, and has only 1 open tile"),
        ("Th «E» X X T\n\nwords: thet", "THE can be spelled, but no other T touches that E"),
    ],
)
def test_no_path_names_the_cause_and_the_place(source, cause):
    document = marked(source)
    (problem,) = (
        problem for problem in diagnose(document.analysis, Cancel()) if problem.code == "no-path"
    )
    assert cause in problem.message
    assert [note.span for note in problem.related] == (
        document.spans or [document.analysis.puzzles[0].puzzle.anchor]
    )


def test_advice_is_tried_with_the_settings_of_the_flags():
    def cause(overrides):
        analysis = DocumentAnalysis("Q X\nX A", services(), overrides=overrides)
        return why_not(analysis.puzzles[0], "QA", Cancel()).remedy

    assert (cause({}), cause({"neighbors": 4})) == (("q", "q"), None)
