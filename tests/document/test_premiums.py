import json

import pytest

from boggle_lsp.document.forms import convert, format_document
from boggle_lsp.document.parse import parse, parse_model
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.engine.model.board import Premium
from tests.document.fixes import after_first_fix, diagnostics_of

BOARD = "rules: ruzzle\nA B\nC D\n"
PREMIUMS = (Premium(None, 2, 1), Premium(), Premium(), Premium(None, 1, 3))


@pytest.mark.parametrize(
    "grid",
    [
        "multipliers:\nDL .\n. TW",
        "Multipliers : dl _ # a note\n- 3w",
        "multipliers: 2L ./. TW",
        "multipliers:\n\nDL.\n\n.TW\n",
        "multipliers:,\nDL,.\n.;TW",
        "multipliers:\n| DL | . |\n|---|---|\n| . | TW |",
        "multipliers: [['DL', '.'], ['.', 'TW']]",
    ],
)
def test_notations_in_text(grid):
    puzzle = resolve(parse(BOARD + grid))
    assert (puzzle.board.premiums, puzzle.diagnostics) == (PREMIUMS, ())


@pytest.mark.parametrize(
    "grids",
    [
        {"multipliers": ["DL .", ". tw"], "values": [". .", "0 12"]},
        {"multipliers": [["2L", ""], [None, "TW"]], "values": [[None, "."], [0, 12.0]]},
        {"multipliers": "DL ./. TW", "values": ". .\n0 12"},
    ],
)
def test_notations_in_json(grids):
    model = {"board": ["AB", "CD"], **grids}
    for document in (parse_model(model), parse(json.dumps(model))):
        puzzle = resolve(document)
        assert puzzle.board.premiums == (*PREMIUMS[:2], Premium(0), Premium(12, 1, 3))
        assert puzzle.diagnostics == ()


@pytest.mark.parametrize(
    ("grid", "code", "place"),
    [
        ("multipliers:", "size-mismatch", "multipliers:"),
        ("multipliers: DL . . TW", "size-mismatch", "multipliers:"),
        ("values:\n1 2\n3 4 5", "size-mismatch", "3 4 5"),
        ("multipliers:\nDL,,\n.,TW", "size-mismatch", "DL"),
        ("multipliers:\nDL 1W\n. .", "invalid-cell", "1W"),
        ("multipliers:\n\nXX .\n. .", "invalid-cell", "XX"),
        ("values:\n1 DL\n. .", "invalid-cell", "DL"),
        *((f"values:\n1 2\n3 {v}", "invalid-cell", v) for v in ("-1", "1.5", "1000001", "A=1")),
    ],
)
def test_a_faulty_grid_is_an_error_that_spares_the_board(grid, code, place):
    puzzle = resolve(parse(BOARD + grid))
    (found,) = puzzle.diagnostics
    assert (found.code, found.span.of(BOARD + grid)) == (code, place)
    assert found.affects == grid.split(":")[0]
    assert (len(puzzle.board.tiles), puzzle.board.premiums) == (4, ())


@pytest.mark.parametrize("values", [3, [3], [[True]], [[1.5]], [[[1]]], {}])
def test_values_of_the_wrong_type_are_errors(values):
    (found,) = resolve(parse_model({"board": ["A"], "values": values})).diagnostics
    assert (found.is_error, found.affects) == (True, "values")


def test_fixes():
    assert after_first_fix("A\nmultipliers: Wx2", "invalid-cell") == "A\nmultipliers: DW"
    assert after_first_fix("A B C\nvalues: 1 2 # x", "size-mismatch") == "A B C\nvalues: 1 2 . # x"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("values: 1\n---\nA", "unknown-setting"),
        ('{"values": ["1"], "puzzles": [{"board": ["A"]}]}', "unknown-setting"),
        ("A\nvalues: 1\nvalues: 2", "duplicate-setting"),
        ('{"board": ["A"], "values": ["1"], "values": ["2"]}', "duplicate-setting"),
    ],
)
def test_a_grid_in_the_defaults_or_given_twice_is_named(text, code):
    assert [found.code for found in diagnostics_of(text)] == [code]
    assert format_document(parse(text)) is None


def test_formatting_and_converting_keep_the_grids():
    text = BOARD + "VALUES: . . / . .\n\nmultipliers:\n2l . # corner\n_ 3w\n\ncab\n"
    tidy = BOARD + "values:\n. .\n. .\n\nmultipliers:\nDL .  # corner\n.  TW\n\ncab\n"
    assert format_document(parse(text)) == format_document(parse(tidy)) == tidy
    model = json.loads(convert(parse(text)))
    assert (model["values"], model["multipliers"]) == ([". .", ". ."], ["DL .", ".  TW"])
    as_lists = json.dumps(model | {"multipliers": [["dl", None], ". 3W"]})
    assert json.loads(format_document(parse(as_lists))) == model
    assert resolve(parse(convert(parse(as_lists)))).board.premiums == PREMIUMS
