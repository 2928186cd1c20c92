import pytest

from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, letters_of
from boggle_lsp.engine.model.scoring import SCORINGS


def points(scoring, word):
    return scoring.length_points(len(letters_of(word)))


@pytest.mark.parametrize(
    ("name", "word", "expected"),
    [
        ("classic", "CAT", 1),
        ("classic", "A" * 20, 11),
        ("classic", "किताबें", 1),
        ("super-big", "A" * 9, 18),
        ("word-hunt", "A" * 9, 2600),
    ],
)
def test_points(name, word, expected):
    assert points(SCORINGS[name], word) == expected


@pytest.mark.parametrize("scoring", SCORINGS.values(), ids=SCORINGS)
def test_the_backends_get_the_same_points(scoring):
    lengths = range(1, MAX_WORD_LETTERS + 1)
    assert scoring.table == (0, *(points(scoring, "A" * length) for length in lengths))
