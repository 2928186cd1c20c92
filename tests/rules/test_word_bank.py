import pytest

from tests.marked import assert_diagnostics

BOARD = "rules: word-find\nC A T\nO X Z\nW X O\n\n"


@pytest.mark.parametrize(
    ("lists", "says"),
    [
        ("words: cat\nbonus: cow", ""),
        ("words: cat\nbonus: «no-path:hen»", "The secret word HEN has no path"),
        ("words: cat\nbonus: «ambiguous-word:ox»", "OX can be spelled a second way"),
        ("words: cat\nbonus: «too-short:z»", "Z has 1 letter"),
        ("bonus: hen", ""),  # with no bank, it is no secret word
    ],
)
def test_a_secret_word_has_one_place(lists, says):
    assert says in assert_diagnostics(BOARD + lists)


def test_a_bank_of_clues_needs_one_for_each_word():
    source = f"bank: clues\n{BOARD}words:\ncat = it purrs\n«missing-clue:cow»"
    assert "COW has no clue" in assert_diagnostics(source)
