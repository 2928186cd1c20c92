import json

import boggle_lsp
from boggle_lsp.document.parse import parse


def test_a_pack_inherits_its_defaults():
    text = "min-letters: 4\nallow: zzz\n---\nA B\n---\nMIN_LETTERS: 2\nC D\n---\n"
    model = {
        "minLetters": 4,
        "allow": ["zzz"],
        "puzzles": [{"board": ["AB"]}, {"minLetters": 2, "board": ["CD"]}],
    }
    puzzles = boggle_lsp.parse(text)["puzzles"]
    assert [(puzzle["minLetters"], puzzle["allow"]) for puzzle in puzzles] == [
        (4, ["zzz"]),
        (2, ["zzz"]),
    ]
    assert boggle_lsp.parse(json.dumps(model))["puzzles"] == puzzles


def test_too_many_rows_give_one_error_and_spoil_no_other_puzzle():
    parsed = boggle_lsp.parse("A B\r" * 2_000 + "title: Tall\r---\rC A T")
    assert [problem["code"] for problem in parsed["problems"]] == ["too-large"]
    assert parsed["puzzles"] == [{"title": "Tall"}, {"board": [["C", "A", "T"]]}]


def test_many_words_are_not_too_many_rows():
    (puzzle,) = boggle_lsp.parse("C A T\n\n" + "cat\n" * 2_000)["puzzles"]
    assert len(puzzle["words"]) == 2_000


def test_a_puzzle_is_cut_out_with_its_separators_and_the_vacant_parts_above():
    document = parse("A\n --- \n# empty\n---,\nB ---\n----\n")
    second = " --- \n# empty\n---,\nB ---\n----\n"
    assert document.excerpts == ["A\n --- " + second, second]
    assert [span.of(document.text) for span in document.vacancies] == ["\n# empty\n"]
