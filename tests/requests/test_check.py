import pytest

from tests.boards import AUDIT, SMALL
from tests.marked import marked


def test_check(ask):
    checked = ask("check", text=SMALL + "player A: cat dog dog\nplayer B: cat x-y\nplayer C:")
    assert [c["reason"] for c in checked["candidates"]] == [
        "shared",
        None,
        "duplicate",
        "shared",
        "invalid-word",
    ]
    assert checked["players"] == [
        {"name": "A", "score": 1},
        {"name": "B", "score": 0},
        {"name": "C", "score": 0},
    ]
    (go,) = ask("check", text=SMALL, words=["go"], settings={"dictionary": "none"})["candidates"]
    assert (go["witnessTileIndices"], go["inDictionary"], go["reason"]) == (
        [5, 4],
        None,
        "too-short",
    )
    assert ask("check", **AUDIT)["validUnderCallerLengthAndPathPolicy"] is True


@pytest.mark.parametrize(
    ("lists", "verdict"),
    [
        ("player A: c‸at\nplayer B: cat", ("A", "shared", 0)),
        ("player A: cat\nplayer B: dog\n‸", ("B", "shared", 0)),
        ("player A: c‸at cat\nwords: cat", ("A", None, 1)),
        ("player A: cat c‸at", ("A", "duplicate", 0)),
        ("player A: cat\nplayer B: cat\nwords:‸", (None, None, 1)),
    ],
)
def test_check_judges_a_word_as_an_entry_of_the_list_at_a_position(ask, lists, verdict):
    document = marked("A B\n---\n" + SMALL + lists)
    place = {
        "text": document.analysis.text,
        "position": document.analysis.positions.position(document.cursor),
    }
    (cat,) = ask("check", words=["cat"], **place)["candidates"]
    assert (cat["player"], cat["reason"], cat["points"]) == verdict
    assert ask("locate", **place)["list"]["player"] == verdict[0]
