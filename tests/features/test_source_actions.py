import json

import pytest

from boggle_lsp.document.spans import apply_edits
from boggle_lsp.features.source_actions import source_actions
from tests.marked import marked


def actions_at(source):
    document = marked(source)
    found = source_actions(document.at_cursor())
    return {fix.title: apply_edits(document.analysis.text, fix.edits) for _, fix in found}


@pytest.mark.parametrize(
    ("source", "title", "after"),
    [
        ("C A T S\n\nCAT\n---\nA B", "Add the missing", "C A T S\n\nCAT\nCATS\n---\nA B"),
        ('["CAT"]', "Add the missing", '{"board": ["CAT"], "words": ["cat"]}'),
        ("C A T\n\nzoo, cat, at\nact\n", "Remove the failing", "C A T\n\ncat\n"),
        ("A B\nwords:\nzoo # last\nant\n", "Sort", "A B\nwords:\nant\nzoo # last\n"),
        ("A B C # top\nD E F\n\nbed", "Rotate", "D A\nE B  # top\nF C\n\nbed"),
        ('{"board": ["Qu A", "B C"]}', "Mirror", '{"board": ["A  Qu", "C  B"]}'),
        (
            '{"$comment": "hi", "q": "q", "board": ["AB"], "words": ["ab"]}',
            "Convert",
            "# hi\nq: q\n\nA B\n\nwords:\nab\n",
        ),
    ],
)
def test_actions(source, title, after):
    assert [text for name, text in actions_at(source).items() if name.startswith(title)] == [after]


@pytest.mark.parametrize(
    ("wrong", "right"),
    [("rules: word-serch", "rules: classic"), ("dictionary: missing.txt", "dictionary: common")],
)
def test_verdicts_are_not_acted_on_while_a_setting_has_an_error(wrong, right):
    puzzle = "\nC A T\n\nat"
    assert actions_at(right + puzzle)["Remove the failing words"] == right + "\nC A T\n"
    offered = actions_at(wrong + puzzle)
    assert offered["Mirror the board left to right"] == wrong + "\nT A C\n\nat"
    assert not {"Remove the failing words", "Add the missing words"} & set(offered)


def test_converting_to_json_loses_no_comment():
    converted = actions_at("# one\nA B # two words")["Convert to JSON"]
    assert json.loads(converted) == {"$comment": "one\ntwo words", "board": ["A B"]}


def test_nothing_is_converted_that_would_change():
    assert actions_at("A B #\nC D #") == {}
    offered = actions_at('{"board": ["AB"], "dictionary": ["ab"], "words": ["a b"]}')
    assert ("Rotate the board clockwise" in offered, "Convert to text" in offered) == (True, False)


@pytest.mark.parametrize(
    ("source", "title", "after"),
    [
        (
            "rules: wordament\nRE- A/E\n\nvalues:\n12 .  # mine\nmultipliers: . TW",
            "Rotate",
            "rules: wordament\nRE-\nA/E\n\nvalues:\n12\n.  # mine\nmultipliers:\n.\nTW",
        ),
        ("straight: e se\nA B", "Rotate", "straight: s sw\nA\nB"),
        ("straight: s n\nA B", "Mirror", "straight: s n\nB A"),
        ("straight: true\nA B", "Rotate", "straight: true\nA\nB"),
        ("straight: e\n---\nA B‸", "Mirror", "straight: e\n---\nstraight: w\n\nB A"),
        (
            "rules: wordament\n---\nA/E B‸\nC -ED",
            "Mirror",
            "rules: wordament\n---\nB   A/E\n-ED C",
        ),
        (
            '{"straight": ["e"], "board": ["AB"], "values": [[1, null]]}',
            "Mirror",
            '{"straight": ["w"], "board": ["B A"], "values": [". 1"]}',
        ),
    ],
)
def test_turning_carries_the_grids_and_the_directions(source, title, after):
    assert [text for name, text in actions_at(source).items() if name.startswith(title)] == [after]


@pytest.mark.parametrize("fault", ["values: 1", "values: 1 x", "straight: east"])
def test_a_board_is_not_turned_away_from_what_cannot_be_read(fault):
    assert list(actions_at(f"A B\n{fault}\nwords: b a")) == ["Sort the words"]


@pytest.mark.parametrize(("tiling", "is_offered"), [("false", True), ("true", False)])
def test_the_other_words_of_a_board_are_not_missing_from_its_theme(tiling, is_offered):
    actions = actions_at(f"tiling: {tiling}\nH A T S\nM I L K\nwords: hats milk")
    assert ("Add the missing words" in actions) == is_offered
