import pytest

from tests.boards import SMALL


def test_solve(ask):
    solved = ask(
        "solve",
        puzzle={"board": ["CAT", "XAS"], "dictionary": ["cats", "cat"], "allow": ["sat"]},
        tileUse=True,
    )
    assert solved["words"] == [
        {"word": "CAT", "points": 1, "witnessTileIndices": [0, 1, 2]},
        {"word": "CATS", "points": 1, "witnessTileIndices": [0, 1, 2, 5]},
        {"word": "SAT", "points": 1, "witnessTileIndices": [5, 1, 2]},
    ]
    assert (solved["score"], solved["tileUse"]) == (3, [2, 3, 3, 0, 3, 2])
    words = {entry["word"]: entry for entry in ask("solve", text=SMALL, paths=False)["words"]}
    assert (words["DOG"], words["TOGA"]["common"], words["GOD"]["common"]) == (
        {"word": "DOG", "points": 1, "common": True},
        True,
        True,
    )
    assert not all(entry["common"] for entry in words.values())


@pytest.mark.parametrize(
    ("settings", "score"),
    [
        ({}, 12),
        ({"rules": "big"}, 11),
        ({"rules": "super-big"}, 20),
        ({"rules": "word-hunt"}, 3100),
        ({"scoring": [0, 0, 7, 2]}, 9),
    ],
)
def test_scoring(ask, settings, score):
    puzzle = {"board": ["CATASTROPH"], "dictionary": ["cat", "catastroph"]}
    assert ask("solve", puzzle=puzzle, settings=settings)["score"] == score
