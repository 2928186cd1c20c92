import pytest

from boggle_lsp.engine.budget import SearchExhausted
from boggle_lsp.game.answer_key import AnswerKey
from tests.marked import assert_diagnostics

CATS = "\ndictionary: common\nC A T S"  # CAT and CATS


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("min-words: 2\nmax-words: 2\nmin-score: 2\nmax-score: 2\nuse-every-tile: true" + CATS, ""),
        ("min-words: «target-missed:3»" + CATS, "min-words is 3, but the board has 2 words."),
        ("max-words: «target-missed:0»" + CATS, "max-words is 0, but the board has 2 words."),
        ("min-score: «target-missed:3»" + CATS, "has 2 points"),
        ("max-score: «target-missed:1»" + CATS, "has 2 points"),
        (
            "use-every-tile: «target-missed:true»" + CATS + " . X",
            "no word uses 1 tile of the board: X (1,6).",
        ),
        ("min-words: «target-missed:2»" + CATS + "\n\nbonus: cats", "has 1 required word."),
        ('{"board": "CATS.", "maxWords": «target-missed:0»}', "maxWords is 0"),
        ("min-longest: 4\nmax-plurals: 50 %" + CATS, ""),
        ("min-longest: «target-missed:5»" + CATS, "has no word of more than 4 letters."),
        ("min-longest: «target-missed:4»" + CATS + "\n\nbonus: cats", "no required word of more"),
        ("min-longest: «target-missed:1»\nmax-plurals: 0\nX X X", "but the board has no word."),
        ("max-plurals: «target-missed:49»" + CATS, "has 50%: 1 plural in S among 2 words."),
        ("max-plurals: 0" + CATS + "\n\nbonus: cat", ""),
        ("min-words: 500\nmax-score: 0\nmin-longest: 9\nmax-plurals: 0" + CATS + " ?", ""),
        ("min-words: 500\nmin-letters: «invalid-setting:x»" + CATS, ""),
        (
            "min-words: «target-missed:«target-missed:2»»\ndictionary: common\n---\nC A T\n"
            "---\nC A T S\n---\ntitle: Wed\nC A T",
            "board 1 has 1 word. min-words is 2, but board 3 (“Wed”) has 1 word.",
        ),
    ],
)
def test_a_finished_board_is_held_to_its_targets(source, says):
    assert says in assert_diagnostics(source)


def test_running_out_of_budget_is_an_error(monkeypatch):
    def run_out(*_, **__):
        raise SearchExhausted

    monkeypatch.setattr(AnswerKey, "totals", run_out)
    said = assert_diagnostics("min-words: «search-exhausted:3»" + CATS)
    assert "unknown whether the board meets min-words" in said
