import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.document.board.tiles import board_lines, display_tile, write_tile
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.document.spans import apply_edits
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import languages
from boggle_lsp.engine.model.tile import Tile
from tests.document.fixes import after_first_fix, diagnostics_of
from tests.document.texts import many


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


@pytest.mark.parametrize(
    ("text", "says", "mended"),
    [
        ("É T É\nÀ B Æ", "É as E, À as A and Æ as AE, since English", "E T E\nA B Ae"),
        ("ÉTÉ\nCAT", "Write E, set another language, or add É to", "ETE\nCAT"),
        ("fold: J=I\nJ A J", "J as I, since the setting fold", "fold: J=I\nI A I"),
        ('{"board": ["É T \\u00c8"]}', "É as E and È as E", '{"board": ["E T E"]}'),
    ],
)
def test_a_board_has_one_warning_and_one_fix_for_its_folded_tiles(text, says, mended):
    (found,) = diagnostics_of(text)
    assert says in found.message
    assert after_first_fix(text, "folded-tile") == mended


@pytest.mark.parametrize("text", ["ÆB\nCÆ", "Æ\nB\nC"])
def test_no_fix_writes_a_tile_of_two_letters_into_a_bare_row(text):
    (found,) = diagnostics_of(text)
    assert (found.code, found.fixes) == ("folded-tile", ())


def test_the_fix_for_accented_tiles_keeps_their_case():
    text = "été\nabc\n"
    (found,) = resolve(parse(text)).diagnostics
    assert apply_edits(text, found.fixes[0].edits) == "ete\nabc\n"
