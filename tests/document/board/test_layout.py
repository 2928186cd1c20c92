import pytest

import boggle_lsp
from tests.document.board.readings import assert_doubted, assert_read, read

TILES = "b\ne\nd\nr\na\nt\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2\n3\n" + TILES, []),
        ("2 3\n" + TILES + "\nbed", ["bed"]),
        ("Sunday\n2\n3\n\nb\ne\nd\n\nr\na\nt\n1\nbed", ["bed"]),
        ("2\n3\nBED\nRAT", []),
        ("BED\nRAT\n2\nBED\nRAT", ["BED", "RAT"]),
        ("BED\nRAT\n2\nbed rat", ["bed", "rat"]),
        ("BED\nRAT\n0", []),
        ("2 3\nB E D\nR A T\n1\nbead", ["bead"]),
        ("Sunday\nBED\nRAT\n1\nbead", ["bead"]),
        ("bed/rat\n2\nbed\nrat", ["bed", "rat"]),
    ],
)
def test_sizes_and_counts(text, words):
    assert_read(text, "B E D/R A T")
    assert boggle_lsp.parse(text)["puzzles"][0].get("words", []) == words


def test_a_large_board_of_one_tile_a_line():
    assert read("30\n30\n" + "a\n" * 899 + "qu\n") == (
        "/".join(["A " * 29 + "A"] * 29 + ["A " * 29 + "QU"]),
        [],
    )


@pytest.mark.parametrize("tiles", [TILES[2:], TILES + "s\n", TILES[2:] + "\nbed"])
def test_a_tile_too_few_or_too_many_is_an_error(tiles):
    assert "ragged-row" in read("2\n3\n" + tiles)[1]


@pytest.mark.parametrize("text", ["AB\nCD\n3\ncab", "2\nAB\nCD\n2\nEF\nGH"])
def test_a_number_that_may_be_no_count_is_doubted(text):
    assert_doubted(text, "A B/C D", "ambiguous-row")


@pytest.mark.parametrize("text", ["A\n1\nB", "CAT\n123\nDOG"])
def test_digits_in_the_place_of_a_row_are_invalid_tiles(text):
    assert set(read(text)[1]) == {"invalid-tile"}
