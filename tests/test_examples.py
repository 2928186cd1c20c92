"""The example of each game is sound."""

import pytest

import boggle_lsp
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from tests.marked import analyse
from tests.shown_boards import rude_words_in_file
from tests.wire import ROOT

GAMES = ["ruzzle", "word-blitz", "wordament", "squaredle", "strands", "word-find"]


@pytest.mark.parametrize("name", [*GAMES, "week"])
def test_it_has_no_diagnostic(name):
    analysis = analyse((ROOT / "examples" / f"{name}.boggle").read_text(encoding="utf-8"))
    assert diagnose(analysis, Cancel()) == []
    if name in GAMES:
        (only,) = analysis.puzzles
        assert (only.puzzle.settings.rules, only.open_tiles) == (name, 0)


@pytest.mark.parametrize("name", GAMES)
def test_it_can_be_handed_out_with_no_remark(name):
    text = (ROOT / "examples" / f"{name}.boggle").read_text(encoding="utf-8")
    assert boggle_lsp.export(text, "svg")["problems"] == []


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.boggle")), ids=lambda path: path.stem)
def test_it_spells_no_rude_word(path):
    """The pictures in the docs show these files, so this holds for them too."""
    assert rude_words_in_file(path.read_text(encoding="utf-8")) == []
