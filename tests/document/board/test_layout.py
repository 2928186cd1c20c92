import pytest

import boggle_lsp
from tests.document.board.readings import assert_doubted, assert_read, read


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
