import pytest

from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import NO_DEFAULTS, Document, PuzzleSyntax


def test_only_the_puzzles_asked_for_are_read_and_each_once():
    read = []

    def read_puzzle(index, special_tiles):
        read.append(index)
        return PuzzleSyntax(Span(index, index))

    puzzles = Document("", "text", read_puzzle, NO_DEFAULTS, puzzle_starts=range(5)).puzzles
    assert len(puzzles) == 5
    assert puzzles[-1] is puzzles[4]
    assert puzzles[2].span.start == 2
    assert read == [4, 2]
    assert [puzzle.span.start for puzzle in puzzles] == [0, 1, 2, 3, 4]
    with pytest.raises(IndexError):
        puzzles[5]
