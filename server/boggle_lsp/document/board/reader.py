"""Finds the board among lines that have no header: past a title and a size, up to the words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from boggle_lsp.document import kinds
from boggle_lsp.document.board.decoration import (
    weigh_emphasis,
    without_decoration,
    without_emphasis,
)
from boggle_lsp.document.board.edges import edge_doubts
from boggle_lsp.document.board.layout import (
    SQUARES,
    RowLayout,
    SizeLine,
    lone_number,
    size_at_start,
)
from boggle_lsp.document.board.notations import Line, is_single, mostly_single
from boggle_lsp.document.board.plain_grids import plain_board
from boggle_lsp.document.board.rectangle import lay_out, lay_out_tile_a_line
from boggle_lsp.document.board.titles import is_title, title_of, title_remark
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.spans import Token
from boggle_lsp.document.syntax import Grid
from boggle_lsp.engine.model.topology import MAX_SIDE

MOST_ROW_LINES = 3 * MAX_SIDE  # so many lines show whether a board has too many rows

_LIST_ITEM = re.compile(r"\s*+(?:[-*+]\s*+\[[ xX]\].*\w|[0-9]++\b.*\w\w)")


class BoardReading(NamedTuple):
    """A run of lines, split into a title, a board and the rest."""

    grid: Grid
    title: Token | None
    rest: Sequence[Line]  # the lines after the board
    diagnostics: list[Diagnostic]


class _Candidate(NamedTuple):
    """The board that starts at the first of some lines, or at the second, under a title."""

    size: SizeLine | None
    lines: Sequence[Line]  # those of its rows
    rest: Sequence[Line]
    layout: RowLayout
    has_title: bool = False


def read_board(lines: Sequence[Line], *, alone: bool = False) -> BoardReading:
    """Finds the board among lines, and any title above it.

    With `alone`, no words follow, so a blank line never ends the board.
    """
    is_one_paragraph = not any(line.after_gap for line in lines[1:])
    if is_one_paragraph and (rows := plain_board(lines)):
        return BoardReading(Grid.on_lines(rows, [line.span for line in lines]), None, [], [])
    diagnostics: list[Diagnostic] = []
    content = without_decoration(lines, diagnostics)
    board = _likeliest_board(content, alone, diagnostics)
    title = None
    if board.has_title:
        title = title_of(content[0])
        diagnostics.append(title_remark(content[0], content[1], board.layout))
    diagnostics += board.layout.diagnostics
    # Where a board that is too large ends is unknown, so no line is taken for words.
    is_too_large = board.layout.has(kinds.TOO_LARGE)
    rest = [] if is_too_large else content[len(content) - len(board.rest) :]
    diagnostics += edge_doubts(board.lines, rest, board.layout, board.size)
    above_rest = [line for line in lines if not rest or line.start < rest[0].start]
    spans = [line.span for line in above_rest if not (title and line.span.touches(title.span))]
    return BoardReading(Grid.on_lines(board.layout.rows, spans), title, rest, diagnostics)


def _likeliest_board(
    lines: Sequence[Line], alone: bool, diagnostics: list[Diagnostic]
) -> _Candidate:
    """Reads `*` and `_` as tiles or as Markdown emphasis, whichever makes a board."""
    as_tiles = _board_under_any_title(lines, alone)
    plain = without_emphasis(lines[:MOST_ROW_LINES])
    if plain is None:
        return as_tiles
    as_emphasis = _board_under_any_title([*plain, *lines[MOST_ROW_LINES:]], alone)
    if as_tiles.layout.is_board:
        loses_a_row = as_emphasis.has_title and not as_tiles.has_title
        has_doubts = any(found.is_serious for found in as_emphasis.layout.diagnostics)
        spoils_the_title = as_tiles.has_title and not as_emphasis.has_title and has_doubts
        if loses_a_row or spoils_the_title:
            return as_tiles
    loses_spaced_tiles = as_tiles.has_title and mostly_single(plain[0].tokens)
    rival = RowLayout([], []) if loses_spaced_tiles else as_tiles.layout
    is_emphasis, remarks = weigh_emphasis(lines, plain, rival, as_emphasis.layout)
    diagnostics += remarks
    return as_emphasis if is_emphasis else as_tiles


def _board_under_any_title(lines: Sequence[Line], alone: bool) -> _Candidate:
    board = _board_at_start(lines, alone)
    if len(lines) < 2 or board.size or board.layout.has(kinds.SPACES_AS_BLOCKS):
        return board
    if mostly_single(lines[0].hyphenated or lines[0].tokens):  # tiles are no title
        return board
    below = _board_at_start(lines[1:], alone)
    # The number under `catsdogeqinlater` counts its words, unless it fits as a size.
    is_count = below.layout.has(kinds.SIZE_MISMATCH) and len(board.lines) == 1
    if is_count and not lines[1].after_gap and lone_number(lines[1]) == len(lines) - 2:
        return board
    return below._replace(has_title=True) if is_title(lines[0], lines[1], below.layout) else board


def _board_at_start(lines: Sequence[Line], alone: bool) -> _Candidate:
    size, start = size_at_start(lines)
    if size and (tiles := _lines_of_one_tile(lines[start:], size)):
        rest = lines[start + len(tiles) :]
        if not (alone and rest):
            return _Candidate(size, tiles, rest, lay_out_tile_a_line(tiles, size))
    end = start
    while end < min(len(lines), MOST_ROW_LINES):
        if end > start and not alone and _starts_words(lines, start, end, size):
            break
        end += 1
    return _Candidate(size, lines[start:end], lines[end:], lay_out(lines[start:end], size))


def _lines_of_one_tile(lines: Sequence[Line], size: SizeLine) -> Sequence[Line]:
    """Returns the lines of a board that is written one tile a line, or none if it is not."""
    if not 1 < size.width <= MAX_SIDE or size.height > MAX_SIDE:
        return []
    wanted = size.height * size.width
    tiles: list[Token] = []
    for line in lines[: wanted + 1]:  # one too many is kept, so that it is reported
        if len(line.runs) != 1 or (len(tiles) == wanted and line.after_gap):
            break
        tile = line.tokens[0]
        if len(tiles) == wanted:
            is_tile = is_single(tile) and not tile.text.isdigit()
        else:
            is_group = len(tile.text) == 2 or (len(tile.text) == 3 and tile.text.istitle())
            is_tile = is_single(tile) or (is_group and not line.after_gap)
        if not is_tile:
            break
        tiles.append(tile)
    return lines[: len(tiles)] if len(tiles) > size.height and mostly_single(tiles) else []


def _starts_words(lines: Sequence[Line], start: int, at: int, size: SizeLine | None) -> bool:
    """Whether the board that starts at the line `start` ends above the line `at`."""
    if lines[at].after_gap:
        return not _continues_board(lines[start:at], lines[at], size)
    count = lone_number(lines[at])
    if count is None:
        return False
    if size and at - start == size.height:
        return True
    above = lines[at - 1]
    is_like_a_row = lines[at].width == above.width and count != len(lines) - at - 1
    is_one_run = at - start == 1 and above.is_bare and len(above.rows) == 1
    is_lone_word = is_one_run and above.width not in SQUARES
    lacks_its_words = count > 0 and at == len(lines) - 1
    return above.width > 1 and not (is_like_a_row or is_lone_word or lacks_its_words)


def _continues_board(rows: Sequence[Line], line: Line, size: SizeLine | None) -> bool:
    """Whether the line after a blank one is another row."""
    if _LIST_ITEM.match(line.text):
        return False
    first = rows[0]
    width = len(first.hyphenated or first.tokens)

    def match_first_row(tiles: Sequence[Token]) -> bool:
        return width > 1 and len(tiles) == width and mostly_single(tiles)

    if size and len(first.rows) == 1 and first.may_have_width(size.width):
        return len(rows) < size.height or match_first_row(line.tokens)
    return match_first_row(line.hyphenated or line.tokens)
