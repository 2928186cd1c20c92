"""Reads the value of `values` or `multipliers`: a list of rows, or one string."""

import json
from itertools import islice

from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.json.parser import Node
from boggle_lsp.document.premiums import EMPTY_CELL, row_of
from boggle_lsp.document.settings import frozen
from boggle_lsp.document.spans import Token, line_spans
from boggle_lsp.document.syntax import Grid, Row
from boggle_lsp.engine.model.topology import MAX_SIDE


def read_premium_grid(node: Node) -> Grid:
    """Returns the rows of a value that has passed the schema."""
    if isinstance(node.value, str):
        text = node.value
        lines = (Line(text, span.start, span.end, node.place) for span in line_spans(text))
        rows = (row_of(row) for line in lines for row in line.rows)
    else:
        rows = (_row(row) for row in node)
    return Grid(list(islice(rows, MAX_SIDE + 1)), node.span, header=node.name_span)


def _row(node: Node) -> Row:
    if isinstance(node.value, str):
        return row_of(Line.whole(node.value, node.place))
    return Row([_cell(cell) for cell in node], node.span)


def _cell(node: Node) -> Token:
    """Programs write an empty cell as null or as an empty string, and a value as a number."""
    value = node.value
    if value is None or isinstance(value, str):
        return Token((value or "").strip() or EMPTY_CELL, node.inner_span)
    return Token(json.dumps(frozen(value)), node.span)
