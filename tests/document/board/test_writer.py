from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.document.board.writer import board_lines
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import languages
from tests.document.texts import many


@many
@given(st.sampled_from([1, 2, 3, 4, 9]), st.sampled_from([1, 2, 3, 9, 16]), st.data())
def test_any_board_can_be_written(height, width, data):
    tiles = st.sampled_from(
        data.draw(st.lists(st.sampled_from(["A", "QU", "TH", "ING", ".", "?", "Ж"]), min_size=1))
    )
    board = Board.from_spellings([[data.draw(tiles) for _ in range(width)] for _ in range(height)])
    puzzle = resolve(parse("\n".join(board_lines(board, languages()["en"]))))
    assert (puzzle.board, puzzle.diagnostics) == (board, ())


@many
@given(st.sampled_from([3, 4, 15]), st.sampled_from([2, 3, 4, 15]), st.data())
def test_a_board_that_is_written_without_reading_it_back_is_read_as_itself(height, width, data):
    usual = [*"ABCDEFGHIJKLMNOPRSTUVWXYZ", "QU", ".", "?"]
    tiles = st.sampled_from(data.draw(st.lists(st.sampled_from(usual), min_size=1, max_size=4)))
    board = Board.from_spellings([[data.draw(tiles) for _ in range(width)] for _ in range(height)])
    lines = board_lines(board, languages()["en"])
    puzzle = resolve(parse("\n".join(lines)))
    assert (len(lines), puzzle.board, puzzle.diagnostics) == (height, board, ())
