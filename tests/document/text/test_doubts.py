import pytest

from tests.document.board.readings import read
from tests.document.fixes import after_first_fix, diagnostics_of
from tests.marked import assert_diagnostics


@pytest.mark.parametrize("header", ["allow", "avoid", "words", "player Ann"])
@pytest.mark.parametrize(
    "below", [" saturn\nS A T\nN R U\n", "\nsaturn\n\nSAT\nNRU", " sun\r\nsat\r\nnru"], ids=ascii
)
def test_a_header_above_the_rows_is_named_and_mended(header, below):
    text = f"{header}:{below}"
    (error,) = diagnostics_of(text)
    assert f"“{header}:”" in error.message
    assert read(after_first_fix(text, "missing-board")) == ("S A T/N R U", [])


@pytest.mark.parametrize(
    "text",
    [
        "allow: saturn\nS A T\nN R U\n---\nC A T",
        "allow: saturn\nSAT\nNRU\nABC\n---\nC A T",
        "Sunday\nallow: saturn\nS A T\nN R U",
    ],
)
def test_rows_in_a_list_are_doubted_where_another_board_hides_the_loss(text):
    assert read(text)[1] == ["ambiguous-row"]


def test_a_packs_short_words_are_no_rows():
    assert read("allow:\nsat\nnru\nabc\n---\nC A T") == ("C A T", [])


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_blank_lines_settle_that_dashes_are_no_row(end):
    assert_diagnostics(end.join(["CAT", "«ambiguous-separator:---»", "DOG"]))
    assert_diagnostics(end.join(["CAT", "", "---", "", "DOG"]))
