import json

import pytest

import boggle_lsp
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.forms import format_document
from boggle_lsp.document.parse import parse, parse_model
from boggle_lsp.document.puzzle import resolve
from tests.boards import AUDIT
from tests.document.board.readings import read
from tests.document.fixes import after_first_fix, diagnostics_of


@pytest.mark.parametrize("key", ["grid", "rows", "tiles", "letters", "letterGrid", "feld"])
def test_another_name_for_the_board_is_named_and_mended(key):
    text = json.dumps({"title": "x", key: ["CAT", "DOG"]})
    (error,) = diagnostics_of(text)
    assert error.message == f"There is no key “{key}”; if it holds the rows, rename it to “board”."
    assert read(after_first_fix(text, "unknown-setting")) == ("C A T/D O G", [])


def test_a_count_of_rows_is_not_taken_for_the_board():
    errors = diagnostics_of('{"rows": 2, "grid": ["CAT", "DOG"]}')
    assert ["“board”" in error.message for error in errors] == [False, True]


def test_faults_come_in_the_order_of_their_places():
    model = {"board": ["AB"], "players": dict.fromkeys("abcdefgh", 1), "words": [0] * 11}
    names = [f"players.{name}" for name in "abcdefgh"] + [f"words[{at}]" for at in range(11)]
    for faults in (diagnostics_of(json.dumps(model)), parse_model(model).puzzles[0].diagnostics):
        assert [fault.message.split()[0] for fault in faults] == names


def test_an_audit_record_is_a_puzzle_with_one_word_and_no_dictionary():
    (puzzle,) = boggle_lsp.parse(json.dumps(AUDIT))["puzzles"]
    assert puzzle == {
        "dictionary": "none",
        "minLetters": 3,
        "board": [["C", "A", "T"]],
        "words": ["CAT"],
    }


def test_an_audit_record_takes_no_edit_and_is_formatted_as_it_is():
    document = parse(json.dumps(AUDIT))
    puzzle = resolve(document)
    edits = CheckedEdits(puzzle)
    assert edits.change_tiles(puzzle.board.mirrored()) is None
    assert edits.change_word(puzzle.syntax.sections[0].words[0].span, "TAC") is None
    assert edits.add_words("allow", ["TAC"]) is None
    assert edits.set_setting("wrap", True) is None
    assert json.loads(format_document(document)) == AUDIT
