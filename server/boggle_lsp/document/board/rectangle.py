"""Chooses a reading for each row, so that the rows make a rectangle if they can."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.board.gaps import find_gaps
from boggle_lsp.document.board.layout import SQUARES, RowLayout, SizeLine, cell_doubts, shape_doubts
from boggle_lsp.document.board.notations import Line, Reading, is_single
from boggle_lsp.document.board.pastes import CODE_COMMENT, declared_size
from boggle_lsp.document.diagnostic import Diagnostic, replacing
from boggle_lsp.document.syntax import Row
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS
from boggle_lsp.engine.model.topology import MAX_SIDE

_NESTED_LIST = re.compile(r"\[\s*+\[")
_FLAT_LIST = re.compile(r"[^\[({]*+[\[({][^\[({]*+")


def lay_out(lines: Sequence[Line], size: SizeLine | None = None) -> RowLayout:
    """Arranges lines in any notation as rows. A line may hold one row, several or the board."""
    if len(lines) == 1 and lines[0].slashes_in_tiles:
        return _lay_out_slashed_line(lines[0], size)
    return _lay_out_lines(lines, size)


def _lay_out_slashed_line(line: Line, size: SizeLine | None) -> RowLayout:
    """Reads a lone line whose slashes may be those of either-or tiles, or may end its rows."""
    as_tiles = _lay_out_lines([line], size)
    as_rows = _lay_out_lines([replace(line, special_tiles=False)], size)
    if not as_rows.is_even or (line.has_row_slash and as_tiles.is_board):
        return as_tiles
    if size:
        return as_tiles if as_rows.has(kinds.SIZE_MISMATCH) else as_rows
    if len(line.runs) == 1 or not as_tiles.is_board:
        return as_rows
    meanings = ["the ends of rows", "either-or tiles"]
    chosen, other = as_rows, as_tiles
    if as_rows.height == 2:
        chosen, other = as_tiles, as_rows
        meanings.reverse()
    remark = kinds.SLASHES_READ.at(
        line.span, reading=meanings[0], other=meanings[1], height=other.height, width=other.width
    )
    return RowLayout(chosen.rows, [*chosen.diagnostics, remark])


def _lay_out_lines(lines: Sequence[Line], size: SizeLine | None) -> RowLayout:
    if len(lines) > 2 * MAX_SIDE:
        return _too_large(lines[MAX_SIDE])
    with_slashes = [line for line in lines if line.has_row_slash]
    if comments := list(_comments_from_code(with_slashes)):
        return RowLayout([], comments)
    rows: list[Line] = []
    for line in lines:
        rows += line.rows
        if len(rows) > MAX_SIDE or (len(rows) > 1 and _is_too_wide(rows[-1])):
            return _too_large(line)
    if not any(row.runs for row in rows):
        return RowLayout([], [])
    if len(rows) == 1:
        (row,) = rows
        size = size or _size_of_flat_array(lines[0], row)
        layout = _groups_as_rows(row, size) or _folded_run(row, size) or even_rows(rows, size)
    elif with_slashes and all(map(_has_padded_slashes, with_slashes)):
        layout = even_rows(rows, size)
    else:
        layout = rows_with_gaps(rows, size)
    if not layout.rows:
        return layout
    layout.diagnostics.extend(_size_mismatch(layout, size) if size else shape_doubts(rows, layout))
    if with_slashes and len(rows) > 1 and len(lines) > 1:
        layout.diagnostics.append(kinds.SLASHES_AND_LINES.at(with_slashes[0].span))
    return layout


def _size_of_flat_array(declaration: Line, row: Line) -> SizeLine | None:
    """Returns the size that code gives one list of tiles: `char board[2][3] =`, or `[[...]]`."""
    size = declared_size(declaration.text)
    if size is None and _NESTED_LIST.search(declaration.text) and all(map(is_single, row.tokens)):
        size = 1, len(row.runs)
    return SizeLine(*size, declaration.span) if size and math.prod(size) == len(row.runs) else None


def _has_padded_slashes(line: Line) -> bool:
    """Whether it is such as `cat / dog`, whose spaces are no gaps."""
    return line.text.count(" / ") == line.text.count("/") - len(line.slashes_in_tiles)


def fold_tiles(tiles: Reading, size: SizeLine) -> RowLayout:
    """Cuts tiles into rows of the size's width, and reports if they do not fill it."""
    layout = RowLayout(_folded(tiles, size.width), [])
    layout.diagnostics.extend(_size_mismatch(layout, size))
    return layout


def _size_mismatch(layout: RowLayout, size: SizeLine) -> Iterator[Diagnostic]:
    if (size.height, size.width) != (layout.height, layout.width):
        yield kinds.SIZE_MISMATCH.at(
            size.span,
            height=size.height,
            width=size.width,
            rows=counted(layout.height, "row"),
            tiles=counted(layout.width, "tile"),
        )


def _comments_from_code(lines: Sequence[Line]) -> Iterator[Diagnostic]:
    """Reports each `// remark` after a row of an array, whose slashes would split rows."""
    for line in lines:
        if comment := CODE_COMMENT.search(line.source, line.start, line.end):
            span = line.place(*comment.span(1))
            yield kinds.COMMENT_FROM_CODE.at(span, fixes=[replacing(span, "#")], written=comment[1])


def rows_with_gaps(lines: Sequence[Line], size: SizeLine | None = None) -> RowLayout:
    """Reads each line as one row, as `even_rows` does, and looks for spaces that are gaps."""
    usual = even_rows(lines, size)
    is_settled = size is not None and usual.width == size.width and usual.is_board
    gaps = find_gaps(lines, usual) if usual.rows and not is_settled else None
    if gaps is None:
        return usual
    (doubt,) = gaps.diagnostics
    others = [found for found in usual.diagnostics if found.kind != kinds.EMPTY_CELL]
    if doubt.kind is kinds.EMPTY_CELL:  # each is reported already, but with no fix
        cells = (found for found in usual.diagnostics if found.kind == kinds.EMPTY_CELL)
        return RowLayout(usual.rows, [replace(each, fixes=doubt.fixes) for each in cells] + others)
    chosen = gaps if doubt.kind is kinds.GAPS_AS_BLOCKS else usual
    fits_size = size is not None and chosen.width == size.width
    return RowLayout(chosen.rows, others if fits_size else [*others, doubt])


def even_rows(
    lines: Sequence[Line], size: SizeLine | None = None, known_widths: Sequence[int] = ()
) -> RowLayout:
    """Reads each line as exactly one row, in the reading that has the most usual width.

    `known_widths` are those of the board's other rows, which need no reading.
    """
    for number, line in enumerate(lines):
        if number >= MAX_SIDE or _is_too_wide(line):
            return _too_large(line)
    options = [line.readings for line in lines]
    if all(line.hyphenated for line in lines):  # then that reading, which is the last, is likeliest
        options = [[readings[-1], *readings[:-1]] for readings in options]
    if size and size.width == 1:
        options = [[line.tokens, *readings] for line, readings in zip(lines, options, strict=True)]
    votes = Counter(known_widths)
    votes.update(width for readings in options for width in dict.fromkeys(map(len, readings)))
    if size and votes[size.width] == len(lines):
        width = size.width
    else:
        width = max(votes, key=votes.__getitem__, default=0)
    chosen = [
        next((each for each in readings if len(each) == width), readings[0]) for readings in options
    ]
    # Hyphens that separate the tiles of one row do so in all.
    remarks = []
    if any(tiles is line.hyphenated for tiles, line in zip(chosen, lines, strict=True)):
        chosen = [line.hyphenated or tiles for tiles, line in zip(chosen, lines, strict=True)]
        first = next(Row.of(line.hyphenated) for line in lines if line.hyphenated)
        remarks.append(kinds.HYPHEN_SEPARATORS.at(first.span))
    return RowLayout(list(map(Line.row_of, lines, chosen)), cell_doubts(lines, chosen) + remarks)


def _groups_as_rows(line: Line, size: SizeLine | None) -> RowLayout | None:
    """Reads `CATS DOGE QINL ATER` and `['CAT', 'DOG']`."""
    groups = line.tokens
    is_flat_list = len(line.strings) == len(groups) and bool(_FLAT_LIST.fullmatch(line.text))
    fewest = 2 if is_flat_list else 3
    could_be_rows = fewest <= len(groups) <= MAX_SIDE and all(
        len(group.text) >= fewest and not is_single(group) for group in groups
    )
    if not could_be_rows or (size and size.height == 1):
        return None
    layout = even_rows([line.part(*run) for run in line.runs], size)
    cannot_be_tiles = any(len(group.text) > MAX_TILE_LETTERS for group in groups)
    return layout if layout.is_even or cannot_be_tiles else None


def _folded_run(line: Line, size: SizeLine | None) -> RowLayout | None:
    """Cuts a run into the rows that the size line gives, or else into a square."""
    counts = (size.height * size.width,) if size else SQUARES
    readings = [line.hyphenated] if line.hyphenated and size is None else line.readings
    tiles = next((reading for reading in readings if len(reading) in counts), None)
    if tiles is None:
        return None
    width = size.width if size else math.isqrt(len(tiles))
    diagnostics = cell_doubts([line], [tiles])
    if size is None:
        diagnostics.append(kinds.READ_AS_SQUARE.at(line.span, count=len(tiles), side=width))
    return RowLayout(_folded(tiles, width), diagnostics)


def _folded(tiles: Reading, width: int) -> list[Row]:
    return [Row.of(tiles[start : start + width]) for start in range(0, len(tiles), width)]


def _is_too_wide(row: Line) -> bool:
    """Whether no reading can fit the limit. It is a quick guard; `read_tiles` counts exactly."""
    if len(row.runs) == 1:
        return len(row.tokens[0].text) > 8 * MAX_SIDE
    return len(row.runs) > 2 * MAX_SIDE


def _too_large(line: Line) -> RowLayout:
    return RowLayout([], [kinds.TOO_LARGE.at(line.span)])
