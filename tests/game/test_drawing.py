from boggle_lsp.game.drawing import draw_path
from tests.boards import board


def test_a_path_is_numbered_on_tiles_that_keep_their_letters():
    assert draw_path(board("Dİ QU/A TH"), [0, 3]) == ["Dİ1  Qu", "A    Th2"]
