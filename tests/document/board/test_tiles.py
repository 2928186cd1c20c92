import pytest

from boggle_lsp.document.board.tiles import display_tile, write_tile
from boggle_lsp.engine.model.language import languages
from boggle_lsp.engine.model.tile import Tile


@pytest.mark.parametrize(
    ("spelling", "shown"),
    [("QU", "Qu"), ("ING", "Ing"), ("İN", "İn"), ("Dİ", "Dİ"), ("DI", "DI"), (".", ".")],
)
def test_a_tile_is_shown_with_its_own_letters(spelling, shown):
    assert display_tile(Tile(spelling)) == display_tile(spelling) == shown


@pytest.mark.parametrize(
    ("code", "spelling", "written"),
    [("tr", "Dİ", "Di"), ("tr", "DI", "Dı"), ("en", "DI", "Di"), ("en", "Dİ", "Dİ")],
)
def test_a_tile_is_written_in_its_language(code, spelling, written):
    assert write_tile(Tile(spelling), languages()[code]) == written
