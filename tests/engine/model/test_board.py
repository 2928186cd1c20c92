from boggle_lsp.engine.model.board import Board
from tests.boards import board


def test_spellings_read_back():
    grid = board("QU A ?/. B C")
    assert grid.spellings() == [["QU", "A", "?"], [".", "B", "C"]]
    assert {grid} == {Board.from_spellings(grid.spellings()), Board.from_rows(grid.rows())}
    assert (grid.wildcard_count, grid.block_count) == (1, 1)
    assert grid.without_wildcards() == board("QU A ./. B C")


def test_turning_and_mirroring_keep_the_topology():
    grid = board("ABC/DEF", neighbors=4, wrap=True)
    assert grid.rotated() == board("DA/EB/FC", neighbors=4, wrap=True)
    assert grid.mirrored() == board("CBA/FED", neighbors=4, wrap=True)


def test_only_turns_and_reflections_share_canonical_tiles():
    grid = board("DB/CA")
    alike = [grid, grid.rotated(), grid.mirrored(), grid.rotated().mirrored()]
    assert {each.canonical_tiles() for each in alike} == {board("AB/CD").tiles}
    assert board("AB/DC").canonical_tiles() != grid.canonical_tiles()
