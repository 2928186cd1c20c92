import pytest

import boggle_lsp
from boggle_lsp.engine.model.board import Board
from boggle_lsp.generating.shapes import shapes
from tests.marked import assert_diagnostics

WORDS = ["because", "friend", "people", "school", "thought", "different", "together"]


def made(source=None, **params):
    (puzzle,) = boggle_lsp.generate(source, seed=1, **params)["puzzles"]
    board = Board.from_spellings(puzzle["board"])
    names = [name for name, shape in shapes().items() if shape.is_outline_of(board)]
    return names, board, puzzle["text"]


@pytest.mark.parametrize("name", shapes())
def test_each_shape_is_sized_to_the_words_and_read_back(name):
    names, board, text = made(rules="word-find", shape=name, words=WORDS)
    assert names == [name] and 0.25 < sum(map(len, WORDS)) / board.tile_count < 0.6
    assert boggle_lsp.parse(text)["puzzles"][0]["board"] == board.spellings()
    assert not assert_diagnostics(text)


def test_a_size_or_a_blank_board_is_cut_to_the_shape():
    for source, size in [(None, "9x13"), ("? ? ? ? ? ? ? ? ? ? ? ? ?\n" * 9, None)]:
        names, board, _ = made(source, size=size, rules="word-find", shape="fish", words=["cod"])
        assert (names, board.topology.width) == (["fish"], 13)


@pytest.mark.parametrize("before", ["none", "heart"])
def test_filling_again_gives_a_shape_that_was_set_since(before):
    _, _, text = made(rules="word-find", shape=before, words=WORDS)
    assert "not have the shape star" in assert_diagnostics(
        text.replace(f"shape: {before}", "shape: «other-shape:star»")
    )
    assert made(text, shape="star", refill=True)[0] == ["star"]


def test_blocks_that_the_author_drew_stay():
    source = "shape: heart\nrules: word-find\nC A T\n. X X\nX X .\n\nwords: cat"
    assert not assert_diagnostics(source)
    _, board, _ = made(source, refill=True)
    assert [index for index, tile in enumerate(board.tiles) if tile.is_block] == [3, 8]


def test_letters_that_were_typed_stay_and_generate_says_so():
    result = boggle_lsp.generate("shape: heart\nC A T\n? ? ?\n? ? ?", seed=1)
    assert result["puzzles"][0]["board"][0] == ["C", "A", "T"]
    assert [problem["code"] for problem in result["problems"]] == ["other-shape"]
