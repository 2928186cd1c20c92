"""Reads the boards that are plain grids, as most are, without weighing any other reading.

A plain grid has 3 to 64 rows of 2 to 64 tiles, which are ASCII letters, `Qu`, `.` and `?`. They
are evenly separated, or else all in one letter case. This shortcut is many times quicker.
The general reader gives the same rows for such a grid, and no diagnostic; a seeded test checks it.
"""

import re
import string
from collections.abc import Sequence

from propcache.api import cached_property

from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.spans import Span, Token
from boggle_lsp.document.syntax import Grid, Row

# Of two rows, the first may be a title. A row of 16 tiles may be a whole board.
_HEIGHTS = range(3, 65)
_WIDTHS = frozenset(range(2, 65)) - {16, 25, 36}

_CANONICAL_TILES = frozenset([*string.ascii_uppercase, "Qu", ".", "?"])
_TILE = "(?:[Qq][Uu]|[A-Za-z.?])"
_EACH_TILE = re.compile(_TILE)
_OUTLINE = str.maketrans(dict.fromkeys(f"{string.ascii_letters}.?", "x"))
_EVEN_OUTLINE = re.compile(r" *+x(?P<gap> ++|, ?|\t)x(?:(?P=gap)x)*+ *+")
_SEPARATED_ROWS = re.compile(
    rf"(?: *+{_TILE}(?: ++{_TILE})++ *+\n)++|(?:{_TILE}(?:, ?{_TILE})++\n)++"
)
_UNSEPARATED_ROWS = re.compile(r"(?:[A-Z.?\n]++(?:(?<=Q)u)?)++|(?:[a-z.?\n]++|Qu)++")
_LINE = re.compile(r"[^\r\n]+")
_ROW_ON_LINE = re.compile(r"[^/\r\n]+")


class PlainGrid(Grid):
    """A plain grid that is all of a stretch of text. Its places are found only on demand."""

    def __init__(self, texts: Sequence[Sequence[str]], source: str, span: Span) -> None:
        self.texts = texts
        self._source = source
        self._within = span

    @cached_property
    def rows(self) -> list[Row]:  # type: ignore[override]
        found = _ROW_ON_LINE.finditer(self._source, self._within.start, self._within.end)
        lines = (Line(self._source, *row.span()) for row in found)
        return list(map(_row, lines, self.texts))

    @cached_property
    def lines(self) -> list[Span]:  # type: ignore[override]
        found = _LINE.finditer(self._source, self._within.start, self._within.end)
        return [Span(*line.span()) for line in found]

    @cached_property
    def span(self) -> Span:  # type: ignore[override]
        return self.lines[0].to(self.lines[-1])


def plain_grid(source: str, span: Span, special_tiles: bool) -> Grid | None:
    """Returns the grid of a stretch of text that is a plain grid and nothing else."""
    text = source[span.start : span.end].strip("\r\n")
    if "/" in text and "\n" not in text:
        tiles = None if special_tiles else _between_slashes(text)
    else:
        tiles = None if ":" in text else _tiles(text.replace("\r\n", "\n").split("\n"))
    return PlainGrid(tiles, source, span) if tiles else None


def plain_rows(lines: Sequence[Line]) -> list[Row] | None:
    """Returns the rows of a plain grid that has one on each line, or None for any other lines."""
    if len(lines) not in _HEIGHTS or any(
        line.follows_header and line.text[:1] == " " for line in lines
    ):
        return None
    tiles = _tiles([line.text for line in lines])
    return list(map(_row, lines, tiles)) if tiles else None


def plain_board(lines: Sequence[Line]) -> list[Row] | None:
    """Returns what `plain_rows` does, but also for one line such as `cat/dog/sun`."""
    if len(lines) != 1:
        return plain_rows(lines)
    line = lines[0]
    text = line.text.lstrip(" ") if line.follows_header else line.text
    if line.special_tiles or not (tiles := _between_slashes(text)):
        return None
    rows = _ROW_ON_LINE.finditer(line.source, line.end - len(text), line.end)
    return list(map(_row, (line.part(*row.span()) for row in rows), tiles))


def is_plain_once_aligned(rows: Sequence[Sequence[str]]) -> bool:
    """Whether rows of written tiles make a plain grid, when spaces line up their columns."""
    has_plain_shape = len(rows) in _HEIGHTS and len(rows[0]) in _WIDTHS
    return has_plain_shape and all(map(_CANONICAL_TILES.issuperset, rows))


def _between_slashes(text: str) -> Sequence[Sequence[str]] | None:
    return _tiles(text.split("/", _HEIGHTS.stop), may_be_separated=False)


def _tiles(rows: list[str], may_be_separated: bool = True) -> Sequence[Sequence[str]] | None:
    """Returns the tiles of each row, or None unless the rows are a plain grid."""
    if len(rows) not in _HEIGHTS:
        return None
    grid = "\n".join(rows)
    if grid.count("\n") >= len(rows):  # a string of JSON may hold a line end
        return None
    has_qu = "qu" in grid.lower()
    tiles: Sequence[Sequence[str]]
    if _UNSEPARATED_ROWS.fullmatch(grid):
        # A Q and a U may be one tile or two, so a later row must settle the width.
        if has_qu and all("qu" in row.lower() for row in rows[1:]):
            return None
        tiles = list(map(_EACH_TILE.findall, rows)) if has_qu else rows
    elif may_be_separated and grid.isascii() and _is_separated(grid, has_qu):
        tiles = list(map(_EACH_TILE.findall, rows))
    else:
        return None
    widths = set(map(len, tiles))
    return tiles if len(widths) == 1 and widths.pop() in _WIDTHS else None


def _is_separated(grid: str, has_qu: bool) -> bool:
    """Whether the rows are such as `C A T` or `C,A,T`, and no space can be a gap in the board."""
    if has_qu:  # it shows that uneven spaces only line the columns up
        return bool(_SEPARATED_ROWS.fullmatch(grid + "\n"))
    first, *others = grid.translate(_OUTLINE).split("\n")
    return others.count(first) == len(others) and bool(_EVEN_OUTLINE.fullmatch(first))


def _row(line: Line, tiles: Sequence[str]) -> Row:
    def find_tiles() -> list[Token]:
        matches = _EACH_TILE.finditer(line.source, line.start, line.end)
        return [Token(match[0], line.place(*match.span())) for match in matches]

    text = line.text
    span = line.place(line.end - len(text.lstrip()), line.start + len(text.rstrip()))
    return Row(list(tiles), span, find_tiles)
