import pytest

from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve
from tests.marked import assert_diagnostics


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("C A T\n«no-effect:multipliers:» DL . .", "worth nothing"),
        ("rules: ruzzle\nC A T\n«ambiguous-board:DL . TW»", "looks like multipliers"),
        ("length-factor: «no-effect:1 2»\nC A T", "worth nothing"),
        ("letter-values: «no-effect:QU=10 A=1»\nC A T", "“QU” is not one letter"),
        ("letter-values: «no-effect:?=0»\nC A T", "“?” is not one letter"),
        ("letter-values: «no-effect:É=2 e=1»\nC A T", "both played as E"),
        ("neighbors: 4\nstraight: «no-effect:e se ne»\nC A T", "run se or ne"),
        ("rules: «language-mismatch:ruzzle»\nlanguage: de\ndictionary: none\nA", "English ones"),
    ],
)
def test_a_setting_that_cannot_work_is_named(source, words):
    assert words in assert_diagnostics(source)


@pytest.mark.parametrize(
    "source",
    [
        "C A T\nvalues: 1 . 2\nmultipliers: DL . .",
        "letter-values: a=1 A=1\nlength-factor: 1 2\nC A T\nmultipliers: DL . .",
        "rules: ruzzle\nC A T\n. . .",
        "rules: ruzzle\nC A T\nTW I N",
        "neighbors: 4\nstraight: true\nC A T",
        "rules: word-blitz\nlanguage: de\ndictionary: none\nC A T",
    ],
)
def test_settings_that_work_get_no_remark(source):
    assert assert_diagnostics(source) == ""


def test_squaredle_requires_every_word_where_there_is_no_everyday_list():
    puzzle = resolve(parse("rules: squaredle\nlanguage: fr\nC H A T"))
    assert (puzzle.settings.dictionary, puzzle.settings.required) == ("french", "all")
    assert [found.is_serious for found in puzzle.diagnostics] == [False]
    assert puzzle.with_settings({"required": "mine.txt"}).diagnostics == ()
