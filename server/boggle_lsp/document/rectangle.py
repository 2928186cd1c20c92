"""Chooses a reading for each row, so that the rows make a rectangle if they can, and names what is doubtful."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from boggle_lsp.document.draft import Row
from boggle_lsp.document.notations import BARS, COMMAS, Line, Reading, is_single, letter_case, mostly_single
from boggle_lsp.document.problems import Problem, clip, counted
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.board import MAX_SIDE
from boggle_lsp.engine.letters import MAX_TILE_LETTERS

SQUARES = (9, 16, 25, 36)
_SIZE_HINT = "a size line such as {}x{} above it settles that"
_IF_TITLE = "If it is a title, start it with title:"
_IF_WORDS = "If it is words, put words: above it"


class Size(NamedTuple):
    height: int
    width: int
    span: Span


class Layout(NamedTuple):
    rows: list[Row]
    problems: list[Problem]

    @property
    def width(self) -> int:
        return Counter(len(row.tiles) for row in self.rows).most_common(1)[0][0] if self.rows else 0


def too_large(span: Span) -> Problem:
    return Problem("too-large", f"The board is larger than the limit of {MAX_SIDE} by {MAX_SIDE} tiles.", span)


def lay_out(lines: Sequence[Line], size: Size | None = None) -> Layout:
    """A board in any notation."""
    if len(lines) > 2 * MAX_SIDE:
        return Layout([], [too_large(lines[MAX_SIDE].span)])
    rows: list[Line] = []
    for line in lines:
        rows += line.rows
        if len(rows) > MAX_SIDE or (len(rows) > 1 and _too_wide(rows[-1])):
            return Layout([], [too_large(line.span)])
    layout = _one_line(rows[0], size) if len(rows) == 1 else even_rows(rows, size)
    found = len(layout.rows), layout.width
    if size is None:
        layout.problems.extend(_doubts(rows, layout))
    elif size[:2] != found and layout.rows:
        message = f"The size says {size.height} by {size.width}, but the board has {counted(found[0], 'row')}"
        layout.problems.append(Problem("size-mismatch", f"{message} of {counted(found[1], 'tile')}.", size.span))
    if len(rows) > 1 and len(lines) > 1 and layout.rows and (joined := [n for n in lines if "/" in n.text]):
        message = "Rows are split both by slashes and by line ends; if each line is a board, put --- between them."
        layout.problems.append(Problem("ambiguous-board", message, joined[0].span))
    return layout


def _too_wide(row: Line) -> bool:
    return len(row.runs) > 2 * MAX_SIDE or (len(row.runs) == 1 and len(row.tokens[0].text) > 4 * MAX_SIDE)


def even_rows(lines: Sequence[Line], size: Size | None = None, known_widths: Sequence[int] = ()) -> Layout:
    """Each line is exactly one row. `known_widths` are those of the board's rows that need no reading."""
    if oversize := next((line for at, line in enumerate(lines) if at >= MAX_SIDE or _too_wide(line)), None):
        return Layout([], [too_large(oversize.span)])
    options = [line.readings for line in lines]
    if all(line.hyphenated for line in lines):
        options = [[*readings[-1:], *readings[:-1]] for readings in options]
    if size and size.width == 1:
        options = [[line.tokens, *readings] for line, readings in zip(lines, options, strict=True)]
    votes = Counter([*known_widths, *(width for readings in options for width in dict.fromkeys(map(len, readings)))])
    width = size.width if size and votes[size.width] == len(lines) else max(votes, key=votes.__getitem__, default=0)
    chosen = [next((reading for reading in readings if len(reading) == width), readings[0]) for readings in options]
    # Hyphens that separate the tiles of one row do so in all.
    if any(tiles is line.hyphenated for tiles, line in zip(chosen, lines, strict=True)):
        chosen = [line.hyphenated or tiles for tiles, line in zip(chosen, lines, strict=True)]
    rows = [_row(tiles, line) for tiles, line in zip(chosen, lines, strict=True)]
    problems = list(_empty_cells(lines))
    if hyphens := [row for row, line in zip(rows, lines, strict=True) if row.tiles is line.hyphenated]:
        message = "The hyphens were read as separators; write . for a block."
        problems.append(Problem("hyphen-separators", message, hyphens[0].span))
    return Layout(rows, problems)


def _row(tiles: Reading, line: Line) -> Row:
    return Row(tiles, tiles[0].span.to(tiles[-1].span) if tiles else line.span)


def _one_line(line: Line, size: Size | None) -> Layout:
    """One row, or groups that are rows, or a lone run that folds into a square or into the given size."""
    readings = [line.hyphenated] if line.hyphenated and size is None else line.readings
    groups = line.tokens
    if (
        3 <= len(groups) <= MAX_SIDE
        and all(len(group.text) >= 3 for group in groups)
        and not (size and size.height == 1)
    ):
        layout = even_rows([line.part(*run) for run in line.runs], size)
        if len({len(row.tiles) for row in layout.rows}) == 1 or any(len(g.text) > MAX_TILE_LETTERS for g in groups):
            return layout
    for tiles in readings:
        if len(tiles) == size.height * size.width if size else len(tiles) in SQUARES:
            width = size.width if size else math.isqrt(len(tiles))
            problems = list(_empty_cells([line]))
            if size is None:
                message = f"These {len(tiles)} tiles were read as a square of {width} by {width}; if they are one row, "
                problems.append(Problem("read-as-square", f"{message}{_SIZE_HINT.format(1, len(tiles))}.", line.span))
            return Layout([_row(tiles[at : at + width], line) for at in range(0, len(tiles), width)], problems)
    return even_rows([line], size)


def _empty_cells(lines: Sequence[Line]) -> Iterator[Problem]:
    """A spreadsheet's empty cell would shift the tiles after it."""
    message = "An empty cell here was left out, which shifts the tiles after it; write . for a block."
    indents = {}
    for line in lines:
        if not (present := [mark for mark in COMMAS + BARS + "\t" if mark in line.text]):
            continue
        gaps = [(left[1], right[0]) for left, right in pairwise(line.runs)]
        counts = [line.source.count(present[0], *gap) for gap in gaps]
        # Tabs may be doubled for looks, and boxes may have doubled bars, but then they are so throughout.
        usual = min(counts) if present[0] == "\t" and len(counts) > 1 else 1
        for gap, count in zip(gaps, counts, strict=True):
            if count > max(usual, 1) and not re.fullmatch(r"[|│]{2}", line.source[gap[0] : gap[1]].strip()):
                yield Problem("empty-cell", message, line.place(*gap))
                break
        if line.runs and not re.search(r"[\[({]", line.text):
            indents[line.source.count(present[0], line.start, line.runs[0][0])] = line
    if len(indents) > 1:
        yield Problem("empty-cell", message, indents[max(indents)].span)


def _doubts(lines: Sequence[Line], layout: Layout) -> Iterator[Problem]:
    """Boards that may have been meant another way. A size line settles each of these."""
    rows = layout.rows
    if not rows or any(len(row.tiles) != layout.width for row in rows):
        return
    settle = f"if not, {_SIZE_HINT.format(len(rows), layout.width)}."
    if len(rows) == 1 and layout.width > 8:
        message = (
            f"This run of {layout.width} tiles makes no square, and was read as one row. Is a tile missing or extra?"
        )
        yield Problem("ambiguous-board", f"{message} {settle.capitalize()}", rows[0].span)
    elif layout.width == 1 and len(rows) in SQUARES:
        yield column_doubt(rows)
    elif layout.width > 1 and not any(is_single(tile) for row in rows for tile in row.tiles):
        message = f"Each group, such as {clip(rows[0].tiles[0].text)}, was read as one tile. If they are rows, "
        if all(len(tile.text) <= MAX_TILE_LETTERS for row in rows for tile in row.tiles):
            yield Problem("ambiguous-board", f"{message}write one a line; {settle}", rows[0].span)
    elif len(lines) == len(rows) > 1:
        if all(re.match(r"\s*[-*]\s", line.text) for line in lines):
            message = "The first column was read as tiles. If these are list bullets, remove them; "
            yield Problem("ambiguous-board", message + settle, rows[0].tiles[0].span)
        if layout.width in SQUARES[1:] and len(rows) != layout.width and all(line.bare for line in lines):
            message = (
                f"Each line was read as one row of {layout.width} tiles. If each is a board, put --- between them; "
            )
            yield Problem("ambiguous-board", message + settle, rows[0].span)
        for at, remedy in _strays(lines, rows):
            line, row = lines[at], rows[at]
            message = f"“{clip(line.text.strip())}” was read as a row, though it is unlike the others. {remedy}; "
            yield Problem("ambiguous-row", message + settle, row.span)


def _strays(lines: Sequence[Line], rows: Sequence[Row]) -> Iterator[tuple[int, str]]:
    """A title or words that happen to have the board's width, but not its notation or its letter case."""
    split = [len(line.runs) > 1 or row.tiles is line.hyphenated for line, row in zip(lines, rows, strict=True)]
    if any(apart and mostly_single(row.tiles) for apart, row in zip(split, rows, strict=True)):
        for at, remedy in ((0, _IF_TITLE), (-1, _IF_WORDS)):
            tiles = rows[at].tiles
            if not split[at] or (not mostly_single(tiles) and any(len(tile.text) == 3 for tile in tiles)):
                yield at, remedy
    elif all(line.bare for line in lines):
        skip = int(len(rows) == len(rows[0].tiles))  # a phone capitalises a line's first letter
        texts = ["".join(tile.text for tile in row.tiles[skip:] if tile.text.lower() != "qu") for row in rows]
        cases = {at: letter_case(text) for at, text in enumerate(texts) if text.lower() != text.upper()}
        changes = [below for above, below in pairwise(cases) if cases[above] != cases[below]]
        if len(changes) == 1:
            yield (0, _IF_TITLE) if changes[0] == 1 and len(rows) > 2 else (changes[0], _IF_WORDS)


def column_doubt(rows: Sequence[Row]) -> Problem:
    message = f"These {len(rows)} tiles were read as one column. If they are a square, group them into rows."
    return Problem("ambiguous-board", message, rows[0].span)
