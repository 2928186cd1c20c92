import pytest

from boggle_lsp.engine.model.tile import BLOCK, WILDCARD, Tile


@pytest.mark.parametrize(
    ("tile", "written", "letters", "length"),
    [
        (Tile("A"), "A", ["A"], 1),
        (Tile("QU"), "QU", ["Q", "U"], 2),
        (Tile("ता"), "ता", ["ता"], 1),
        (BLOCK, ".", [], 0),
        (WILDCARD, "?", [], 1),
    ],
)
def test_what_a_tile_shows(tile, written, letters, length):
    assert (str(tile), f"{tile}") == (written, written)
    assert (list(tile.letters), tile.length) == (letters, length)
    assert (tile.is_block, tile.is_wildcard) == (written == ".", written == "?")


@pytest.mark.parametrize(
    ("tile", "places"),
    [(Tile("QU"), [1]), (Tile("Q"), [1, 3]), (WILDCARD, [0, 1, 2, 3]), (BLOCK, [])],
)
def test_a_tile_fits_whole_or_not_at_all(tile, places):
    assert [place for place in range(5) if tile.spells("AQUQ", place)] == places
