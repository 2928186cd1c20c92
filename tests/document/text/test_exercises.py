import pytest

import boggle_lsp
from boggle_lsp.document.forms import convert, format_document
from boggle_lsp.document.parse import parse
from tests.document.board.readings import read
from tests.document.fixes import after_first_fix
from tests.marked import assert_diagnostics, marked

BOARD = '[["N","E"],["T","Q"]]'


def found(text, **settings):
    candidates = boggle_lsp.check(text, **settings)["candidates"]
    return {each["word"]: each["reason"] is None for each in candidates}


@pytest.mark.parametrize(
    "paste",
    [
        f'board = {BOARD}, «read-as-exercise:words = ["NEQT","NET"]»',
        f'Input: board = {BOARD}, «read-as-exercise:words = ["NEQT", "NET"]»\nOutput: ["NEQT"]\n',
        f'Example 1:\r\n\r\n**Input:** board = {BOARD}, «read-as-exercise:words=["NEQT","NET"]»\r\n'
        "**Output:** 1\r\nExplanation: E and T\r\ndo not touch.\r\n",
        f'Input\nboard =\n{BOARD}\n«read-as-exercise:words =\n["NEQT","NET"]»\nOutput\ntrue\n',
        f'{BOARD}\n«read-as-exercise:["NEQT","NET"]»\n',
        f'«read-as-exercise:word = "NEQT"»\nword = "NET"\nboard = {BOARD}\n',
        "board = [\n  ['N', 'E'],\n  ['T', 'Q'],\n]\n"
        "«read-as-exercise:words: list[str] = [\n  'NEQT',\n  'NET',\n]»\n",
        "char[][] board = {{'N','E'},{'T','Q'}};\n"
        '«read-as-exercise:String[] words = {"NEQT", "NET"};»\n',
        f'79. Word Search\nMedium\n\nInput: board = {BOARD}, «read-as-exercise:word = "NEQT"»\n'
        'Output: true\nword = "NET"\nConstraints:\n\nm == board.length\n1 <= m, n <= 6\n',
        f'```\n«read-as-exercise:words = ["NEQT", "NET"],» board = {BOARD} # mine\n```\n',
        f'{BOARD}, «read-as-exercise:["NEQT", "NET"]»',
        f"board = {BOARD}, «read-as-exercise:word = “NEQT”»  # mine\nNET\n",
    ],
)
def test_an_exercise_is_read_as_pasted_and_as_rewritten(paste):
    assert_diagnostics(paste.replace("NET", "NEQ"))
    text = marked(paste).analysis.text
    document = parse(text)
    versions = [text, after_first_fix(text, "read-as-exercise")]
    for version in (*versions, format_document(document), convert(document)):
        assert found(version) == {"NEQT": True, "NET": False}
        assert all(word in version for word in ("Output", "touch", "mine") if word in text)


def test_formatting_writes_a_puzzle():
    text = f'Input: board = {BOARD}, word = "NE"\nOutput: true\n'
    expected = "rules: word-search\n\nN E\nT Q\n\nwords:\nNE\n# Output: true\n"
    assert format_document(parse(text)) == expected


def test_rules_that_are_given_win():
    text = f'board = {BOARD}, word = "NET"'
    assert found(f"rules: classic\n{text}") == found(text, rules="classic") == {"NET": True}


def test_a_setting_below_the_output_counts():
    assert found(f'board = {BOARD}, word = "NET"\nOutput: false\nneighbors: 8') == {"NET": True}


def test_one_list_in_a_list_is_one_row():
    assert read(f'board = [{list("ABCDEFGHI")}], word = "AB"') == ("A B C D E F G H I", [])


def test_generate_keeps_the_remarks():
    text = f'board = {BOARD}, word = "NE"\nOutput: true'
    assert (
        "# Output: true"
        in boggle_lsp.generate(text, words=["AB"], refill=True)["puzzles"][0]["text"]
    )


def test_mixed_case_gets_a_warning():
    said = assert_diagnostics(f'board = {BOARD}, «case-ignored:«read-as-exercise:word = "ne"»»')
    assert "Case is ignored" in said


@pytest.mark.parametrize(
    "example", ['Example 1:\nInput: board = {}, word = "NE"\nOutput: true\n\n', '{}\n"NE"\n']
)
def test_several_examples_become_a_pack(example):
    text = example.format(BOARD) * 3
    assert read(text)[1] == ["extra-board"]
    parsed = boggle_lsp.parse(after_first_fix(text, "extra-board"))
    assert [puzzle["words"] for puzzle in parsed["puzzles"]] == [["NE"]] * 3


@pytest.mark.parametrize(
    "text",
    [
        f"board = {BOARD}",
        f'{BOARD}\n\n"net"',
        f'{BOARD}\nwords:\nword = "a unit"',
        f'{BOARD}\n# board = {BOARD}, word = "NE"',
        "['N', 'E']\n['T', 'Q']\n",
    ],
)
def test_an_array_with_no_exercise_keeps_the_classic_rules(text):
    assert read(text) == ("N E/T QU", [])
