import pytest

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.word_diagnostics import unused_tiles
from tests.marked import analyse


@pytest.mark.parametrize(
    ("settings", "count"),
    [("rules: ruzzle", 1), ("rules: strands", 0), ("rules: word-find\ndictionary: common", 0)],
)
def test_filler_and_tiles_that_a_tiling_leaves_over_get_no_hint(settings, count):
    (puzzle,) = analyse(f"{settings}\nC A T S . X\n\nwords: cats").puzzles
    assert len(unused_tiles(puzzle, Cancel())) == count
