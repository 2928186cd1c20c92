import pytest

import boggle_lsp
from boggle_lsp.engine.budget import SearchExhausted
from boggle_lsp.exporting.instructions import instructions
from boggle_lsp.rules import once as ambiguous
from tests.exporting.samples import key_of
from tests.marked import assert_diagnostics

ONCE = "once: true\ndictionary: none\n"


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (
            ONCE + "C A T\nA X X\nT X X\n\nwords: «ambiguous-word:cat» «duplicate:cat»",
            "CAT can be spelled a second way: C (1,1) → A (2,1) → T (3,1). "
            "The first runs from C (1,1) to T (1,3).",
        ),
        (ONCE + "C A T\nX X T\n\nwords: «ambiguous-word:cat»", "with T (2,3) in place of T (1,3)"),
        (ONCE + "L E V E L\n\nwords: level", ""),
        (ONCE + "C A T\n? ? ?\n\nwords: cat", ""),
        (ONCE + "C A T\nX X T\n\nplayer Ann: cat", ""),
        ("dictionary: none\nC A T\nX X T\n\nwords: cat", ""),
    ],
)
def test_a_second_set_of_fixed_tiles_is_reported(source, says):
    assert says in assert_diagnostics(source)


def test_running_out_of_budget_is_an_error(monkeypatch):
    def run_out(*_):
        raise SearchExhausted

    monkeypatch.setattr(ambiguous, "two_tile_sets", run_out)
    said = assert_diagnostics(ONCE + "C A T\n\nwords: «search-exhausted:cat»")
    assert "unknown whether CAT can be spelled a second way" in said


CAKES = "rules: word-find\nC U P C A K E\nP A N C A K E\n{}\n\nwords: {}, cupcake, pancake"


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (CAKES.format("X X X X X X X", "cake"), ""),
        (CAKES.format("E K A C X X X", "cake"), ""),
        (CAKES.format("E K A C A K E", "«ambiguous-word:cake»"), "C (3,4)"),
        ("rules: word-find\nS T A R\nR A T X\n\nwords: rat, star", ""),
        ("rules: word-find\nS T O P\n\nwords: stop, pots", ""),
        ("rules: word-find\nC A T S\nC A T X\n\nwords: «ambiguous-word:cat»", "second way"),
        (ONCE + "C A T S\nX X X X\nC A T X\n\nwords: «ambiguous-word:cat», cats", "second way"),
    ],
)
def test_in_straight_lines_a_place_inside_a_listed_word_does_not_count(source, says):
    assert says in assert_diagnostics(source)


@pytest.mark.parametrize(
    ("row", "path"), [("X X X X X X X", (3, 4, 5, 6)), ("E K A C X X X", (17, 16, 15, 14))]
)
def test_a_word_is_shown_in_its_own_place_if_it_has_one(row, path):
    text = CAKES.format(row, "cake")
    assert key_of(text).theme[0].path == path
    assert tuple(boggle_lsp.check(text)["candidates"][0]["bestPath"]) == path
    assert ("inside a longer one" in instructions(key_of(text))) == (path[0] == 3)


def test_the_smallest_size_leaves_each_word_a_place_of_its_own():
    words = ["an", "ant", "tan", "at", "cat", "act"]
    made = boggle_lsp.generate(rules="word-find", words=words, size="auto", seed=1)
    assert not key_of(made["puzzles"][0]["text"]).has_word_inside_another
