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


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("min-words: 50\nmax-words: «crossed-bounds:20»\n? ?", "min-words is 50, but max-words is"),
        ("Max Score: 0\nminScore: «crossed-bounds:1»\n? ?", "Lower minScore, or raise Max Score."),
        ('{"board": "??", "minWords": 5.0, "maxWords": «crossed-bounds:4»}', "minWords is 5, but"),
        ("max-words: 4\n---\n? ?\n---\nmin-words: «crossed-bounds:5»\n? ?", "max-words is 4"),
        ("min-words: 5\nmax-words: «crossed-bounds:4»\n---\n? ?\n---\n? ?", "no board can meet"),
        ("min-words: 5\nmax-words: 5\nmax-score: 4\n? ?", ""),
        ("min-words: 5\nmax-words: «invalid-setting:-1»\n? ?", ""),
    ],
)
def test_a_minimum_above_its_maximum_is_named(source, says):
    assert says in assert_diagnostics(source)


def test_an_override_may_cross_the_bounds_or_part_them():
    puzzle = resolve(parse("min-words: 5\n? ?"), 0, {"maxWords": 4})
    (found,) = puzzle.diagnostics
    assert (found.span, found.casts_doubt) == (puzzle.place_of("minWords"), False)
    assert "max-words is 4" in found.message
    assert puzzle.with_settings({"minWords": 4}).diagnostics == ()
