import json

import pytest

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.cursor import Cursor, Preferences
from boggle_lsp.features.hover import hover, richness
from tests.marked import marked, services

pytestmark = pytest.mark.skipif(
    services().solver.backend.fallback_reason is not None,
    reason="the fallback does not rank boards",
)

CATS = {"dice": ["CX", "AX", "TX", "SX"], "dictionary": ["cat", "cats"]}


def rank(source):
    return richness(marked(source).analysis.puzzles[0], Cancel())


@pytest.mark.parametrize(
    ("rows", "percent"), [(["XX", "XX"], 0), (["CA", "TX"], 87), (["CA", "TS"], 93)]
)
def test_the_share_is_that_of_the_rolls_with_fewer_words(rows, percent):
    found, _ = rank(json.dumps(CATS | {"board": rows}))
    assert found == pytest.approx(percent, abs=1)


@pytest.mark.parametrize(
    ("source", "dice"),
    [
        ("rules: ruzzle\npers/latg/sine/ters", "new"),
        ("dice: classic\nrules: squaredle\npers/latg/sine/ters", "classic"),
        ("dictionary: easy\nligdr/manes/ietil/dsrac/sepes", "big"),
        ("language: fr\npers/latg/sine/ters", "french"),
    ],
)
def test_a_record_board_beats_nearly_all_rolls_of_the_dice_that_fit(source, dice):
    assert rank(source) == (99, dice)


@pytest.mark.parametrize(
    "source",
    [
        "cat/dog/sun",
        "perslatg/sineters",
        "pers/la?g/sine/ters",
        "pers/la.g/sine/ters",
        "dictionary: none\npers/latg/sine/ters",
        "dice: new\nligdr/manes/ietil/dsrac/sepes",
        json.dumps(CATS | {"board": ["CA", "TS"], "dice": ["C", "A", "T", "?"]}),
        json.dumps({"board": "pers/latg/sine/ters", "language": "de", "dictionary": ["tee"]}),
    ],
)
def test_a_board_that_no_dice_fit_has_no_rank(source):
    assert rank(source) is None


def test_the_puzzles_own_words_count_for_its_board():
    own = {"board": ["CA", "TS"], "dictionary": ["zebra"], "allow": ["cat"]}
    percent, _ = rank(json.dumps(CATS | own))
    assert percent == 99


@pytest.mark.parametrize("settings", ["", "rules: squaredle\n"])
def test_the_rolls_are_made_once(monkeypatch, settings):
    analysis = marked(f"{settings}pers/latg/sine/ters\nbonus: late").analysis.puzzles[0]
    first = richness(analysis, Cancel())
    monkeypatch.delattr("boggle_lsp.features.hover.simulate_rolls")
    assert richness(analysis, Cancel()) == first == (99, "new")


def test_the_hover_tells_it_unless_the_totals_are_hidden():
    analysis = marked("pers/latg/sine/ters").analysis
    sentence = "The board has more words than 99% of rolls of the “new” dice."
    cursor = Cursor(analysis.puzzles[0], 0, Cancel())
    assert sentence in hover(cursor).paragraphs
    assert (
        sentence
        not in hover(cursor._replace(preferences=Preferences(show_totals=False))).paragraphs
    )
