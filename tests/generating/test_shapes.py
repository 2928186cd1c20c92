from itertools import islice

import pytest

from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.engine.model.board import Board
from boggle_lsp.generating.placing import FAR, steps_from
from boggle_lsp.generating.shapes import shapes
from boggle_lsp.generating.sizes import Size


def cut(name, size):
    return shapes()[name].cut_from(Board.from_spellings(size.blank_rows()))


def test_the_setting_names_every_shape():
    assert list(SETTING_SCHEMAS["shape"].choices) == ["none", *shapes()]


def test_a_shape_is_stretched_to_any_size():
    assert ["".join(row) for row in cut("diamond", Size(3, 7)).spellings()] == [
        "..???..",
        "???????",
        "..???..",
    ]


@pytest.mark.parametrize("name", shapes())
def test_at_its_own_sizes_a_shape_is_one_piece_that_reaches_every_side(name):
    for size in islice(shapes()[name].sizes(), 12):
        board = cut(name, size)
        rows = board.spellings()
        columns = list(zip(*rows, strict=True))
        assert all("?" in line for line in (rows[0], rows[-1], columns[0], columns[-1])), size
        blocks = {index for index, tile in enumerate(board.tiles) if tile.is_block}
        steps = steps_from([board.text.index("?")], board.topology, blocks)
        assert steps.count(FAR) == len(blocks), size
        assert [other for other in shapes() if shapes()[other].is_outline_of(board)] == [name]
