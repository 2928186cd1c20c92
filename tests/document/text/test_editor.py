import pytest

from boggle_lsp.document.forms import editor_for
from boggle_lsp.document.spans import apply_edits
from boggle_lsp.engine.model.board import Board
from tests.marked import analyse


@pytest.mark.parametrize("text", ["[", '"', "--", "+---+---+", "```\n```", "board = [\n]"])
def test_a_new_board_replaces_the_start_of_one(text):
    analysis = analyse(text)
    edits = editor_for(analysis.document).replace_board(
        analysis.puzzles[0].puzzle, Board.from_spellings([["A", "B"], ["C", "D"]], 8, False)
    )
    assert apply_edits(text, edits).strip() == "A B\nC D"
