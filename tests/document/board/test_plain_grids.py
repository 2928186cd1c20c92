"""The shortcuts for plain grids give just what the general reader does."""

import json
import random
from contextlib import ExitStack
from dataclasses import replace
from unittest.mock import patch

import pytest

from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.board.plain_grids import plain_board
from boggle_lsp.document.parse import parse, parse_model
from boggle_lsp.document.puzzle import resolve_all
from boggle_lsp.document.syntax import Grid

SHORTCUTS = {
    "board.reader.plain_board": None,
    "json.boards.plain_rows": None,
    "text.parser.plain_grid": None,
    "board.tiles._usual_tiles": {},
}
SLIPS = [*" \t,/#.?-_*=:1aAqQuUé\n", "Qu", "qu", "  ", "\n\n", " # note", ""]
ABOVE = ["", "", "", "board:\n", "board:", "board: ", "Title\n", "CATS\n\n", "3 3\n", "q: q\n"]
ABOVE += ["special-tiles: true\n", "language: tr\n", "fold: A=E\n", "\n", "A\n---\n", "---\n\r\n"]
BELOW = ["", "", "\n", "\nwords: cat\n", "\n\ncat\ndog\n", "\n\nC A T\n", "\n1\ncat\n", "\n---\nA"]


def nearly_plain_rows(chance):
    """Rows in one of the plain notations, now and then with a slip that may spoil it."""
    height, width = (chance.choice([2, 3, 3, 3, 4, 4, 4, 5, 9, 15, 16, 17, 25]) for _ in range(2))
    tiles = chance.choice(
        ["ABIQU", "abiqu", "ABI.?", "A...", "AaB", [*"ABCDEFQ", "Qu"], [*"abcde", "qu"]]
    )
    tiles = [*tiles, *chance.choice([[], [], [], ["QU"], ["Qu"], ["."]])]
    gap = chance.choice(["", "", "", " ", " ", "  ", ",", ", ", "\t"])
    indent, padding = (chance.choice(["", "", "", "", " ", "  "]) for _ in range(2))
    cell = chance.choice([1, 1, 1, 2])
    rows = [
        indent + gap.join(tile.ljust(cell) for tile in chance.choices(tiles, k=width)) + padding
        for _ in range(height)
    ]
    for _ in range(chance.choice([0, 0, 1, 1, 2])):
        number = chance.randrange(height)
        row = rows[number]
        at = chance.choice([0, len(row), chance.randrange(len(row) + 1)])
        rows[number] = row[:at] + chance.choice(SLIPS) + row[at + chance.randrange(2) :]
    return rows


def with_places(syntax):
    grid = syntax.grid
    tiles = [row.tiles for row in grid.rows]  # rows do not compare these
    return replace(syntax, grid=Grid(grid.rows, grid.span, grid.lines, grid.header)), tiles


def reading(source):
    document = parse(source) if isinstance(source, str) else parse_model(source)
    return [
        (with_places(puzzle.syntax), [*puzzle.tile_spans], puzzle.board, puzzle.diagnostics)
        for puzzle in resolve_all(document)
    ]


@pytest.mark.parametrize("seed", range(4))
def test_the_general_reader_gives_the_same_rows_spans_and_diagnostics(seed):
    chance = random.Random(seed)
    sources = []
    plain = 0
    for _ in range(150):
        rows = nearly_plain_rows(chance)
        plain += plain_board(list(map(Line.whole, rows))) is not None
        board = chance.choice(["\n", "\n", "\r\n", "\r", "/"]).join(rows)
        model = {"board": chance.choice([rows, rows, board])}
        escaped = json.dumps(model).replace("B", "\\u0042", chance.randrange(2))
        sources += [chance.choice(ABOVE) + board + chance.choice(BELOW), board, model, escaped]
    with ExitStack() as stack:
        for name, result in SHORTCUTS.items():
            stack.enter_context(patch(f"boggle_lsp.document.{name}", return_value=result))
        general = list(map(reading, sources))
    for source, expected in zip(sources, general, strict=True):
        assert reading(source) == expected, source
    assert plain > 15


@pytest.mark.parametrize(
    "board",
    [
        "C A T\nD O G\nS U N",
        "CAT\nDOG\nQuIT",
        "quit\ncat\ndog",
        "Qu I  T\nC  A  T\nD  O  G",
        "  c a ?\n  d . g\n  s u n",
        "C,A,T\nD,O,G\nQu,I,T",
        "cat/dog/sun",
    ],
)
def test_the_usual_notations_are_plain(board):
    rows = plain_board(list(map(Line.whole, board.split("\n"))))
    assert [len(row.tiles) for row in rows] == [3, 3, 3]
