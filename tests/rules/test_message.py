import pytest

from tests.marked import assert_diagnostics

BOARD = "rules: word-find\nH C A T\nI . Y O\nD O G U\n\nwords: cat, dog\n"


@pytest.mark.parametrize("message", ["Hi, you!", "hiy", "Hí yo", "H.I."])
def test_signs_spaces_accents_and_filler_are_passed_over(message):
    assert not assert_diagnostics(f"message: {message}\n{BOARD}")


@pytest.mark.parametrize(
    ("message", "says"),
    [
        ("Hi there", "after HI comes Y (2,3), and not T."),
        ("Oh", "the first is H (1,1), and not O."),
        ("Hi you two", "they end 3 letters short, at TWO."),
        ("Hi 2", "it has the digit 2, which must be spelled out."),
        ("?!", "it has no letters."),
    ],
)
def test_the_first_difference_is_named(message, says):
    assert assert_diagnostics(f"message: «message-mismatch:{message}»\n{BOARD}").endswith(says)


def test_a_secret_word_takes_its_tiles_too():
    secret = f"{BOARD}bonus: ay"
    assert not assert_diagnostics(f"message: Hi ou\n{secret}")
    assert "comes O (2,4)" in assert_diagnostics(f"message: «message-mismatch:Hi you»\n{secret}")


def test_open_tiles_leave_it_undecided():
    assert not assert_diagnostics("message: hello\nrules: word-find\nC A T\nX ? X\n\nwords: cat")
