import json

import pytest

import boggle_lsp
from boggle_lsp.document.parse import parse, parse_model
from boggle_lsp.document.puzzle import resolve, resolve_all
from tests.document.board.readings import assert_read, read
from tests.document.fixes import diagnostics_of

ON = "special-tiles: true\n"


@pytest.mark.parametrize(
    ("written", "rows"),
    [
        ("UN- D O/I\nT I -ED", "UN- D O/I/T I -ED"),
        ("re–,a/e\n-ing,b\n\nred", "RE- A/E/-ING B"),
        ("| RE- | A/E |\n|---|---|\n| -ED | B |", "RE- A/E/-ED B"),
        ("[['RE-', 'A/E'], ['-ED', 'B']]", "RE- A/E/-ED B"),
        ("-ING -ED A/E\nA B C\nD E F", "-ING -ED A/E/A B C/D E F"),
        ("Sunday Quiz\nRE- A\nB   C", "RE- A/B C"),
        ("UN- D / O/I -ED", "UN- D/O/I -ED"),
        ("Q/Z TH/CH\nA B", "QU/Z TH/CH/A B"),
        ("A/E\nRE-", "A/E/RE-"),
        ("RE-\nCAT\nDOG", "R E ./C A T/D O G"),
        ("C-A-T\nD-O-G", "C A T/D O G"),
        ("iseg/rrin/myog/sane", "I S E G/R R I N/M Y O G/S A N E"),
    ],
)
def test_notations(written, rows):
    assert_read(ON + written, rows)


@pytest.mark.parametrize(
    ("written", "height", "remarks"),
    [
        ("C A/O T", 1, ["slashes-read"]),
        ("2x2\nC A/O T", 2, []),
        ("A B/C D/E F", 3, ["slashes-read"]),
        ("1x4\nA B/C D/E F", 1, []),
        ("A/E B C", 1, []),
        ("ab/cd", 2, []),
    ],
)
def test_a_lone_line_says_how_its_slashes_were_read(written, height, remarks):
    puzzle = resolve(parse(ON + written))
    assert puzzle.board.topology.height == height
    assert [found.code for found in puzzle.diagnostics] == remarks


@pytest.mark.parametrize(
    ("tile", "cause"),
    [
        ("A/AB", "AB starts with A"),
        ("e/E", "E starts with E"),
        ("Q/QUI", "QUI starts with QU"),
        *((tile, "one to three letters in each") for tile in ("A/E/I", "-A-", "A/?", "OVER-")),
    ],
)
def test_faulty_tiles_are_refused_in_both_forms(tile, cause):
    as_json = json.dumps({"specialTiles": True, "board": [["X", tile], "Y Z"]})
    for text in (f"{ON}X {tile}\nY Z", as_json):
        (found,) = (found for found in diagnostics_of(text) if found.is_error)
        assert (found.code, found.span.of(text)) == ("invalid-tile", tile)
        assert cause in found.message


def test_accents_are_folded_in_each_spelling():
    assert read(ON + "É/A B\nC D") == ("E/A B/C D", ["folded-tile"])


def test_each_puzzle_is_read_by_the_settings_in_force():
    row = "A B/C D\nE F/G H\n"
    pack = parse(f"rules: wordament\n---\n{row}---\nspecial-tiles: no\n{row}---\nrules: big\n{row}")
    heights = [
        [puzzle.board.topology.height for puzzle in resolve_all(pack, overrides)]
        for overrides in ({}, {"specialTiles": True}, {"rules": "classic"})
    ]
    assert heights == [[2, 4, 4], [2, 2, 2], [4, 4, 4]]
    assert [len(syntax.grid.rows) for syntax in pack.puzzles] == heights[0]
    model = parse_model({"board": ["A/E B", "RE- C"]})
    assert resolve(model, 0, {"rules": "wordament"}).board.spellings()[1] == ["RE-", "C"]


@pytest.mark.parametrize(
    ("source", "key"),
    [("UN- D O/I\nT I -ED", "special-tiles"), ('["A/E B", "C D"]', "specialTiles")],
)
def test_the_error_names_the_setting_that_is_off(source, key):
    with pytest.raises(boggle_lsp.BoggleError, match=f"Set {key} to true"):
        boggle_lsp.solve(source)


@pytest.mark.parametrize(
    "source", ["A B/C D", "A B C/D E F/G H", "cat/dog/su", "cat/d", "AB-\n-CD"]
)
def test_rows_between_slashes_are_not_taken_for_special_tiles(source):
    assert not any("special" in found.message for found in diagnostics_of(source))
