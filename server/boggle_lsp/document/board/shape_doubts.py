"""Warns of rectangles that may have been meant another way. A size line settles each of these."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.board.layout import SQUARES, Layout
from boggle_lsp.document.board.notations import Line, is_single, letter_case, mostly_single
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import Row
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS

_WIDEST_LONE_ROW = 8  # tiles; a longer one is more likely a square with a tile missing or extra
_BULLET = re.compile(r"\s*[-*]\s")


def shape_doubts(lines: Sequence[Line], layout: Layout) -> Iterator[Diagnostic]:
    """Yields the doubts about an even layout of `lines` that has no size line."""
    if not layout.is_even or layout.has(kinds.SPACES_AS_BLOCKS):
        return
    rows = layout.rows
    height, width = layout.height, layout.width
    first_tile = rows[0].tiles[0] if width else None

    def doubt(kind: DiagnosticKind, span: Span, **details: Any) -> Diagnostic:
        return kind.at(span, affects="board", height=height, width=width, **details)

    if height == 1 and width > _WIDEST_LONE_ROW:
        yield doubt(kinds.AMBIGUOUS_BOARD, rows[0].span)
    elif width == 1 and height in SQUARES:
        yield kinds.READ_AS_COLUMN.at(rows[0].span, count=height)
    elif first_tile and width > 1 and _has_only_groups(rows):
        if all(len(tile.text) <= MAX_TILE_LETTERS for row in rows for tile in row.tiles):
            yield doubt(kinds.GROUPS_AS_TILES, rows[0].span, group=clip(first_tile.text))
    elif first_tile and len(lines) == height > 1:
        if all(_BULLET.match(line.text) for line in lines):
            yield doubt(kinds.BULLETS_AS_TILES, first_tile.span)
        each_could_be_a_board = width in SQUARES[1:] and all(line.is_bare for line in lines)
        if each_could_be_a_board and height != width:
            yield doubt(kinds.BOARDS_AS_ROWS, rows[0].span)
        for number, kind in _stray_rows(lines, rows):
            yield doubt(kind, rows[number].span, line=clip(lines[number].text.strip()))


def _has_only_groups(rows: Sequence[Row]) -> bool:
    return not any(is_single(tile) for row in rows for tile in row.tiles)


def _stray_rows(lines: Sequence[Line], rows: Sequence[Row]) -> Iterator[tuple[int, DiagnosticKind]]:
    """Finds a title or words that have the board's width, but not its notation or letter case."""
    separated = [
        len(line.runs) > 1 or row.tiles is line.hyphenated
        for line, row in zip(lines, rows, strict=True)
    ]
    has_separated_tiles = any(
        apart and mostly_single(row.tiles) for apart, row in zip(separated, rows, strict=True)
    )
    if has_separated_tiles:
        for number, kind in ((0, kinds.TITLE_AS_ROW), (-1, kinds.WORDS_AS_ROW)):
            if not separated[number] or _looks_like_short_words(rows[number]):
                yield number, kind
    elif all(line.is_bare for line in lines) and (change := _only_change_of_case(rows)):
        is_below_a_title = change == 1 and len(rows) > 2
        yield (0, kinds.TITLE_AS_ROW) if is_below_a_title else (change, kinds.WORDS_AS_ROW)


def _looks_like_short_words(row: Row) -> bool:
    return not mostly_single(row.tiles) and any(len(tile.text) == 3 for tile in row.tiles)


def _only_change_of_case(rows: Sequence[Row]) -> int | None:
    """Returns the row at which the letter case changes, if it changes exactly once."""
    is_square = len(rows) == len(rows[0].tiles)
    first = 1 if is_square else 0  # a phone capitalises a line's first letter
    texts = [
        "".join(tile.text for tile in row.tiles[first:] if tile.text.lower() != "qu")
        for row in rows
    ]
    cases = {
        number: letter_case(text)
        for number, text in enumerate(texts)
        if text.lower() != text.upper()
    }
    changes = [below for above, below in pairwise(cases) if cases[above] != cases[below]]
    return changes[0] if len(changes) == 1 else None
