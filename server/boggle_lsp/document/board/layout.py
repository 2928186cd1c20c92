"""An arrangement of lines as rows, and the warnings that it may have been meant another way.

The shape may be wrong, a conjunct of an Indic script may be split, or a cell may be empty.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import (
    BARS,
    COMMAS,
    Line,
    Reading,
    SpecialToken,
    fits_on_tile,
    is_single,
    letter_case,
    mostly_single,
)
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import Row
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS, is_signed_letter

SQUARES = (9, 16, 25, 36)  # the tile counts of the usual boards

CELL_SEPARATORS = f"{COMMAS}{BARS}\t"

_WIDEST_LONE_ROW = 8  # tiles; a longer one is more likely a square with a tile missing or extra
_DOUBLED_BAR = re.compile(r"\s*+[|│]{2}\s*+")
_BULLET = re.compile(r"\s*[-*]\s")
_VIRAMA_CLASS = 9  # the combining class of the signs that take a consonant's vowel away
# These are written out in full, and join no consonants.
_NEVER_JOINING = "\N{TAMIL SIGN VIRAMA}\N{SINHALA SIGN AL-LAKUNA}\N{MYANMAR SIGN ASAT}"


class SizeLine(NamedTuple):
    """A line such as `4x4` above the rows."""

    height: int
    width: int
    span: Span


class RowLayout(NamedTuple):
    """The rows that were chosen, and what was doubtful about the choice."""

    rows: list[Row]
    diagnostics: list[Diagnostic]

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        """The commonest length of a row."""
        widths = [len(row.texts) for row in self.rows]
        return max(dict.fromkeys(widths), key=widths.count, default=0)

    @property
    def is_even(self) -> bool:
        """Whether there are rows, and all have one length."""
        return len({len(row.texts) for row in self.rows}) == 1

    @property
    def is_board(self) -> bool:
        """Whether it is even and has no error, and each tile has the form of one."""
        if not self.is_even or any(found.is_error for found in self.diagnostics):
            return False
        tiles = (tile for row in self.rows for tile in row.tiles)
        plain = {tile.text for tile in tiles if not isinstance(tile, SpecialToken)}
        return all(len(text) == 1 or is_signed_letter(text) or fits_on_tile(text) for text in plain)

    def has(self, kind: DiagnosticKind) -> bool:
        """Whether it has a diagnostic in just that wording."""
        return any(found.kind is kind for found in self.diagnostics)


def shape_doubts(lines: Sequence[Line], layout: RowLayout) -> Iterator[Diagnostic]:
    """Yields the doubts about an even layout of `lines`. A size line would settle each."""
    if not layout.is_even or layout.has(kinds.GAPS_AS_BLOCKS):
        return
    rows = layout.rows
    height, width = layout.height, layout.width
    tiles = [tile for row in rows for tile in row.tiles]
    doubt = partial(DiagnosticKind.at, height=height, width=width)
    if height == 1 and width > _WIDEST_LONE_ROW:
        yield doubt(kinds.AMBIGUOUS_BOARD, rows[0].span)
    elif width == 1 and height in SQUARES:
        yield kinds.READ_AS_COLUMN.at(rows[0].span, count=height)
    elif width > 1 and not any(map(is_single, tiles)):
        if all(len(tile.text) <= MAX_TILE_LETTERS for tile in tiles):
            yield doubt(kinds.GROUPS_AS_TILES, rows[0].span, group=clip(tiles[0].text))
    elif tiles and len(lines) == height > 1:
        if all(_BULLET.match(line.text) for line in lines):
            yield doubt(kinds.BULLETS_AS_TILES, tiles[0].span)
        each_could_be_a_board = width in SQUARES[1:] and all(line.is_bare for line in lines)
        if each_could_be_a_board and height != width:
            yield doubt(kinds.BOARDS_AS_ROWS, rows[0].span)
        for number in _stray_rows(lines, rows):
            yield doubt(kinds.STRAY_ROW, rows[number].span, line=clip(lines[number].text.strip()))


def _stray_rows(lines: Sequence[Line], rows: Sequence[Row]) -> Iterator[int]:
    """Finds a title or words that have the board's width, but not its notation or letter case."""
    separated = [
        len(line.runs) > 1 or row.tiles is line.hyphenated
        for line, row in zip(lines, rows, strict=True)
    ]
    has_separated_tiles = any(
        apart and mostly_single(row.tiles) for apart, row in zip(separated, rows, strict=True)
    )
    if has_separated_tiles:
        for number in (0, -1):
            row = rows[number]
            are_short_words = not mostly_single(row.tiles) and 3 in map(len, row.texts)
            if not separated[number] or are_short_words:
                yield number
    elif all(line.is_bare for line in lines) and (change := _only_change_of_case(rows)):
        is_below_a_title = change == 1 and len(rows) > 2
        yield 0 if is_below_a_title else change


def _only_change_of_case(rows: Sequence[Row]) -> int | None:
    """Returns the row at which the letter case changes, if it changes exactly once."""
    is_square = len(rows) == len(rows[0].texts)
    first = 1 if is_square else 0  # a phone capitalises a line's first letter
    texts = ["".join(tile for tile in row.texts[first:] if tile.lower() != "qu") for row in rows]
    cases = {
        number: letter_case(text)
        for number, text in enumerate(texts)
        if text.lower() != text.upper()
    }
    changes = [below for above, below in pairwise(cases) if cases[above] != cases[below]]
    return changes[0] if len(changes) == 1 else None


def cell_doubts(lines: Sequence[Line], readings: Sequence[Reading]) -> list[Diagnostic]:
    """Warns of empty cells and split conjuncts, where each line was read as the tiles given."""
    conjuncts = filter(None, map(_split_conjunct, lines, readings))
    return [*map(kinds.EMPTY_CELL.at, _empty_cells(lines)), *conjuncts]


def _split_conjunct(line: Line, tiles: Reading) -> Diagnostic | None:
    """Warns of the first place where a bare row was cut after a virama.

    Unicode's grapheme clusters keep the conjuncts of some scripts whole, but not those of all.
    """
    if len(line.runs) != 1 or tiles is line.hyphenated or line.text.isascii():
        return None
    for left, right in pairwise(tiles):
        sign = left.text[-1:] or " "
        joins = unicodedata.combining(sign) == _VIRAMA_CLASS and sign not in _NEVER_JOINING
        if joins and right.text[:1].isalpha():
            span = left.span.to(right.span)
            return kinds.SPLIT_CONJUNCT.at(span, left=left.text[:8], right=right.text[:8])
    return None


def _empty_cells(lines: Sequence[Line]) -> Iterator[Span]:
    """Finds each row's first empty cell, and a row that starts in a later column than another."""
    by_indent: dict[int, Line] = {}
    for line in lines:
        text = line.text
        separator = next((mark for mark in CELL_SEPARATORS if mark in text), None)
        if separator is None:
            continue
        is_list = re.search(r"[\[({]", text)
        blanks = (string for string in line.strings if not string.text.strip())
        if gap := _first_empty_cell(line, separator):
            yield gap
        elif is_list and len(line.strings) > 1 and (blank := next(blanks, None)):
            yield line.place(blank.start - 1, blank.end + 1)  # the ' ' of [' ', 'A', 'B']
        if line.runs and not is_list:
            first_tile, _ = line.runs[0]
            by_indent[line.source.count(separator, line.start, first_tile)] = line
    if len(by_indent) > 1:
        yield by_indent[max(by_indent)].span


def _first_empty_cell(line: Line, separator: str) -> Span | None:
    gaps = [(left_end, right_start) for (_, left_end), (right_start, _) in pairwise(line.runs)]
    counts = [line.source.count(separator, start, end) for start, end in gaps]
    # Tabs may be doubled for looks, but then they are so throughout.
    usual = max(min(counts), 1) if separator == "\t" and len(counts) > 1 else 1
    for (start, end), count in zip(gaps, counts, strict=True):
        if count > usual and not _DOUBLED_BAR.fullmatch(line.source, start, end):
            return line.place(start, end)
    return None
