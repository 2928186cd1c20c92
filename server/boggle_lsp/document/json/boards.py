"""Reads the values of `board`, `values` and `multipliers`: one string, or a list of rows."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from boggle_lsp.base.json import as_list, json_text
from boggle_lsp.document import kinds
from boggle_lsp.document.board.decoration import weigh_emphasis, without_emphasis
from boggle_lsp.document.board.layout import SQUARES, RowLayout
from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.board.pastes import tile_text
from boggle_lsp.document.board.plain_grids import plain_rows
from boggle_lsp.document.board.reader import read_board
from boggle_lsp.document.board.rectangle import even_rows, rows_with_gaps
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.json.parser import Node
from boggle_lsp.document.premiums import EMPTY_CELL, row_of_cells
from boggle_lsp.document.settings import frozen
from boggle_lsp.document.spans import Token, content_start
from boggle_lsp.document.syntax import Grid, Row
from boggle_lsp.engine.model.tile import BLOCK
from boggle_lsp.engine.model.topology import MAX_SIDE

_LINE = re.compile(r"[^\r\n]+")


def read_board_value(
    node: Node, known: Sequence[Diagnostic] = (), *, special_tiles: bool = False
) -> RowLayout:
    """Returns the rows of a string or a list. `known` are the faults that the schema found."""
    if isinstance(node.value, str):
        reading = read_board(_lines(node, special_tiles), alone=True)
        # The fixes would write the text form into the string.
        remarks = [replace(found, fixes=()) for found in reading.diagnostics]
        layout = RowLayout(reading.grid.rows, remarks)
    else:
        layout = _read_list(node, special_tiles)
    if any(row.texts for row in layout.rows):
        return layout
    causes = (kinds.TOO_LARGE, kinds.INVALID_TILE)
    if any(found.kind in causes for found in (*known, *layout.diagnostics)):
        return layout
    return RowLayout([], [*layout.diagnostics, kinds.EMPTY_BOARD.at(node.span)])


def _lines(node: Node, special_tiles: bool = False) -> list[Line]:
    """Returns the lines of a string, but for the blank ones."""
    text = str(node.value)
    return [
        Line(text, line.start(), line.end(), node.place, special_tiles=special_tiles)
        for line in _LINE.finditer(text, content_start(text))
        if line[0].strip()
    ]


def _read_list(node: Node, special_tiles: bool) -> RowLayout:
    values = as_list(node.value)
    list_widths = [len(row) for row in values if isinstance(row, list)]
    if max([len(values), *list_widths]) > MAX_SIDE:
        return RowLayout([], [kinds.TOO_LARGE.at(node.name_span)])
    written = [row for row in node if isinstance(row.value, (str, list))]
    lines = [
        Line.whole(row.value, row.place, special_tiles=special_tiles)
        for row in written
        if isinstance(row.value, str)
    ]
    if not list_widths and (grid := plain_rows(lines)):
        return RowLayout(grid, [])
    from_strings = _split_strings(lines, list_widths) if lines else RowLayout([], [])
    if from_strings.height < len(lines):
        return from_strings
    split = iter(from_strings.rows)
    rows = [
        next(split) if isinstance(row.value, str) else Row.of(list(map(_tile, row)), row.span)
        for row in written
    ]
    is_one_column = not list_widths and all(len(row.texts) == 1 for row in rows)
    if is_one_column and len(rows) in SQUARES:
        from_strings.diagnostics.append(kinds.READ_AS_COLUMN.at(rows[0].span, count=len(rows)))
    return RowLayout(rows, from_strings.diagnostics)


def _split_strings(lines: Sequence[Line], list_widths: Sequence[int]) -> RowLayout:
    """Splits the rows that are strings into tiles. `list_widths` are those of the other rows."""

    def lay_out(rows: Sequence[Line]) -> RowLayout:
        return even_rows(rows, known_widths=list_widths) if list_widths else rows_with_gaps(rows)

    as_tiles = lay_out(lines)
    plain = without_emphasis(lines)
    if plain is None or (list_widths and as_tiles.width in list_widths):
        return as_tiles
    as_emphasis = lay_out(plain)
    is_emphasis, remarks = weigh_emphasis(lines, plain, as_tiles, as_emphasis)
    layout = as_emphasis if is_emphasis else as_tiles
    return RowLayout(layout.rows, [*remarks, *layout.diagnostics])


def _tile(node: Node) -> Token:
    """The schema reports a tile of the wrong type, and a block keeps its place."""
    text = tile_text(node.value).strip() if isinstance(node.value, str) else str(BLOCK)
    return Token(text, node.inner_span)


def read_premium_grid(node: Node) -> Grid:
    """Returns the rows of a value that has passed the schema."""
    if isinstance(node.value, str):
        rows = (row_of_cells(row) for line in _lines(node) for row in line.rows)
    else:
        rows = (_row(row) for row in node)
    return Grid(list(islice(rows, MAX_SIDE + 1)), node.span, header=node.name_span)


def _row(node: Node) -> Row:
    if isinstance(node.value, str):
        return row_of_cells(Line.whole(node.value, node.place))
    return Row.of([_cell(cell) for cell in node], node.span)


def _cell(node: Node) -> Token:
    """Programs write an empty cell as null or as an empty string, and a value as a number."""
    value = node.value
    if value is None or isinstance(value, str):
        return Token((value or "").strip() or EMPTY_CELL, node.inner_span)
    return Token(json_text(frozen(value)), node.span)
