"""Generate lays a conjunct as the one tile that the reader makes of it."""

import pytest

import boggle_lsp
from boggle_lsp.engine.model.letters import clusters

HINDI = ["मित्र", "पुस्तक", "विद्यालय", "जगत्"]


@pytest.mark.parametrize("word", [*HINDI, "বন্ধু", "పుస్తకం", "அம்மா", "น้ำตก", "학교", "COL·LEGI"])
def test_clusters_are_the_tiles_that_the_reader_makes(word):
    (row,) = boggle_lsp.check({"board": [word], "alphabet": "L·L"})["board"]
    assert list(clusters(word)) == row


def test_a_conjunct_too_long_for_a_tile_takes_two():
    assert clusters("कार्त्स्न्य") == ["का", "र्त्", "स्न्य"]


@pytest.mark.parametrize("words", [HINDI, ["বন্ধু", "রাষ্ট্র"], ["น้ำตก", "ทำงาน"]])
@pytest.mark.parametrize(
    ("rules", "size"),
    [("word-find", "5"), ("word-find", "auto"), ("strands", "auto"), ("classic", "4")],
)
def test_a_conjunct_is_laid_whole(words, rules, size):
    made = boggle_lsp.generate(rules=rules, dictionary=words, words=words, size=size, seed=1)
    checked = boggle_lsp.check(made["puzzles"][0]["text"])
    tiles = [tile for row in checked["board"] for tile in row]
    for candidate in checked["candidates"]:
        path = candidate.get("bestPath", candidate["witnessTileIndices"])
        assert [tiles[index] for index in path] == list(clusters(candidate["word"]))


@pytest.mark.parametrize(
    ("word", "tiles"), [("मित्र", {"मि", "त्र", "त", "र"}), ("น้ำตก", {"น้ำ", "น", "ต", "ก"})]
)
def test_the_filler_of_a_word_find_has_no_half_conjunct(word, tiles):
    made = boggle_lsp.generate(rules="word-find", words=[word], size="5", seed=1)
    assert {tile for row in made["puzzles"][0]["board"] for tile in row} == tiles


@pytest.mark.parametrize(
    ("row", "tiles"),
    [("? ?", {"मि", "त्र"}), ("? ? ?", {"मि", "त्", "र"}), ("? त् ?", {"मि", "त्", "र"})],
)
def test_it_is_split_only_where_the_board_asks_for_that(row, tiles):
    text = f"tiling: true\ndictionary: none\n{row}\n\nwords: मित्र\n"
    assert boggle_lsp.check(text)["problems"] == []
    assert set(boggle_lsp.generate(text, seed=1)["puzzles"][0]["board"][0]) == tiles
