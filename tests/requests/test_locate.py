import pytest

from tests.marked import marked


def located(ask, source, **params):
    document = marked(source)
    position = document.analysis.positions.position(document.cursor)
    return ask("locate", text=document.analysis.text, position=position, **params)


def faults(ask, source, wording="full"):
    found = located(ask, source, faults=wording)["faults"]
    return [(fault["problem"]["code"], *fault["words"]) for fault in found]


def test_a_position_gives_its_puzzle_and_its_word(ask):
    found = located(ask, "A B\n---\nC Qu\n\nc‸qu")
    assert (found["index"], found["word"], found["adjacent"]) == (1, "CQU", [[1], [0]])


def test_a_word_has_a_spelling_where_more_than_its_case_differs(ask):
    found = located(ask, 'A B\n\nwords:\n"ice‸ cream"\ncrème\nCake = a clue\n')
    assert found["word"] == "ICECREAM"
    assert found["spellings"] == {"ICECREAM": "ice cream", "CREME": "crème"}


@pytest.mark.parametrize(
    ("between", "index"),
    [("‸,\n  ", 0), (",‸\n  ", 0), (",\n‸  ", 1), (",\r\n ‸ ", 1), (",‸ ", 1), ("\n‸, ", 1)],
)
def test_the_indent_before_a_json_puzzle_belongs_to_it(ask, between, index):
    source = '{"puzzles": [{"board": ["AB"]}' + between + '{"board": ["CD"]}]}'
    assert located(ask, source)["index"] == index


@pytest.mark.parametrize(
    ("lists", "played"),
    [("words: cat", False), ("player Ann:", False), ("player Ann:\nplayer Bo: cat", True)],
)
def test_a_board_is_played_once_a_player_has_a_word(ask, lists, played):
    assert located(ask, f"‸C A T\n\n{lists}")["played"] is played


def test_a_turkish_word_in_lower_case_has_no_spelling_of_its_own(ask):
    assert located(ask, "language: tr\ndictionary: none\n‸A B\nwords: kedi")["spellings"] == {}


def test_faults_are_left_out_unless_asked_for(ask):
    assert "faults" not in located(ask, "‸C A T\nwords: act")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("C A T X\nwords: cat", []),
        ("C A T\nwords: cats", [("no-path", "CATS")]),
        ("C A T\navoid: cat", [("avoided-word", "CAT")]),
        ("rude: avoid\nS H I T", [("rude-word", "SHIT")]),
        ("spangram: cat\nC A X\nT X X\nX X X\n\nwords: cat", [("short-spangram", "CAT")]),
        ("once: true\nC A T\nA X X\nT X X\n\nwords: cat", [("ambiguous-word", "CAT")]),
        (
            "tiling: true\nC O G\nD A T\n\nwords: cat, dog",
            [("no-tiling", "CAT", "DOG")],
        ),
        (
            "tiling: true\nC O G H U N\nD A T P E M\n\nwords: cat, dog, hem, pun",
            [("no-tiling", "CAT", "DOG", "HEM", "PUN")],
        ),
        ("message: dog\nC A T\nD X X\n\nwords: cat", [("message-mismatch",)]),
        ("min-words: 500\nC A T", [("target-missed",)]),
        ("C A T\nplayer Ann: cat, cat", [("duplicate",)]),
        ("C A T\nwords: act\nrules: clasic", [("invalid-setting",), ("no-path", "ACT")]),
    ],
)
def test_a_fault_has_the_words_that_it_is_about(ask, source, expected):
    assert faults(ask, f"‸{source}") == expected


PACK = """min-words: 2
no-repeats: 5
avoid: c4t, dog
---
{}S T O N E
---
title: STONE
{}D O X
X X G
---
{}S T O N E

words: zoo
"""


@pytest.mark.parametrize(
    ("index", "expected"),
    [
        (0, []),
        (1, [("avoided-word", "DOG")]),
        (2, [("repeated-word", "STONE"), ("no-path", "ZOO")]),
    ],
)
def test_a_puzzle_of_a_pack_has_only_its_own_faults_and_the_shared_ones(ask, index, expected):
    source = PACK.format(*("‸" if at == index else "" for at in range(3)))
    assert faults(ask, source) == [("invalid-word", "C4T"), *expected]


def test_a_fault_has_more_words_than_its_message_names(ask):
    board = "S T R\nE A E\nD L P\n"
    ((code, *words),) = faults(ask, f"no-repeats: 6\n---\n{board}---\n‸{board}")
    solved = ask("solve", text=board)["words"]
    assert (code, len(words) > 10) == ("repeated-word", True)
    assert sorted(words) == sorted(each["word"] for each in solved if len(each["word"]) >= 6)


def test_a_title_in_a_message_is_no_word(ask):
    source = "min-words: 500\n---\nC A T\n---\ntitle: THE CAT SHOW\n‸C A T"
    assert faults(ask, source) == [("target-missed",)]


def test_discreet_faults_tell_no_word_and_no_count(ask):
    source = "rude: avoid\n‸S H I T\nC R A P"
    assert len(faults(ask, source)) > 1
    (fault,) = located(ask, source, faults="discreet")["faults"]
    assert (fault["problem"]["message"], fault["words"]) == ("A rude word is on the board.", [])
