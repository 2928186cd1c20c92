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


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("मित्रप\nसत्यम\nरक्तन", "मि त्र प/स त्य म/र क्त न"),
        ('["स्त्रीक", "कम"]', "स्त्री क/क म"),
        ("त्र क्ष त्य", "त्र क्ष त्य"),
        ("त्र क्ष\nत्य ज्ञ", "त्र क्ष/त्य ज्ञ"),
        ("বন্ধু\nকম", "ব ন্ধু/ক ম"),
        ("அம்மா\nகடல்", "அ ம் மா/க ட ல்"),
        ("ทำ\nกา", "ท ำ/ก า"),
    ],
)
def test_a_conjunct_is_one_tile(text, rows):
    assert_read(text, rows)


def test_a_conjunct_that_had_to_be_split_is_doubted():
    assert_doubted("सत्य\nकमल", "स त् य/क म ल", "ambiguous-board")


def test_a_conjunct_of_four_letters_is_no_tile():
    assert read("र्त्स्नक\nकम") == ("", ["invalid-tile"])


def test_words_are_found_through_a_conjunct():
    solved = boggle_lsp.solve({"board": ["मित्रप", "सत्यम"], "dictionary": ["मित्र", "सत्य", "मित"]})
    assert {found["word"] for found in solved["words"]} == {"मित्र", "सत्य"}
