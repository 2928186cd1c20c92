import pytest

from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.game.answer_key import AnswerKey
from tests.marked import analyse, assert_diagnostics

HEAD = "dictionary: easy\nno-repeats: 5\n---\n"
STONE, REPEAT = "S T O N E\n", "«repeated-word:E N O T S»\n"


@pytest.mark.parametrize(
    ("puzzles", "says"),
    [
        ([STONE, REPEAT], "no-repeats is 5, but board 2 repeats STONE from board 1."),
        (
            ["C A T\n", STONE, REPEAT, "title: Fri\n" + REPEAT],
            "board 4 (“Fri”) repeats STONE from board 2",
        ),
        (["T O N E\n", STONE], ""),
        ([STONE, STONE + "words: stone\n"], ""),
        ([STONE + "words: stone\n", STONE], ""),
        ([STONE + "bonus: stone\n", STONE], ""),
        ([STONE, "S T O N E ?\n"], ""),
        ([STONE, "no-repeats: 6\n" + STONE, REPEAT], "board 3 repeats STONE from board 1"),
        (
            ["no-repeats: 9\n" + STONE, "no-repeats: 4\n" + REPEAT],
            "STONE from board 1 and TONE from",
        ),
    ],
)
def test_the_later_board_is_told_of_a_repeat(puzzles, says):
    assert says in assert_diagnostics(HEAD + "---\n".join(puzzles))


def test_json_names_the_setting_as_it_is_typed():
    source = (
        '{"noRepeats": 5, "puzzles": [{"board": ["STONE"]}, {"«repeated-word:board»": ["STONE"]}]}'
    )
    assert "noRepeats is 5" in assert_diagnostics(source)


def test_an_edit_to_one_board_changes_the_verdict_on_another():
    previous = None
    for first in ("S T O N E", "S T O R E", "# moved\nS T O N E"):
        text = f"{HEAD}{first}\n---\nE N O T S\n"
        previous = analyse(text, previous=previous)
        found = [each for each in diagnose(previous, Cancel()) if each.code == "repeated-word"]
        assert [each.span.of(text) for each in found] == ["E N O T S"] * ("N" in first)


def test_running_out_of_budget_is_an_error(monkeypatch):
    def run_out(*_):
        raise SearchExhausted

    monkeypatch.setattr(AnswerKey, "required_words", run_out)
    board = "«search-exhausted:S T O N E»\n"
    assert "shares a word with another" in assert_diagnostics(f"{HEAD}{board}---\n{board}")
