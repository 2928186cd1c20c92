"""Reads the boards that are plain grids, as most are, without weighing any other reading.

A plain grid has ASCII letters, `Qu`, `.` and `?`. They are evenly separated, or else all in one
letter case. The general reader gives the same rows for such a grid, and no diagnostic.
"""

import re
import string
from collections.abc import Sequence

from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.spans import Span, Token
from boggle_lsp.document.syntax import Row

# Of two rows, the first may be a title. A row of 16 tiles may be a whole board.
_HEIGHTS = range(3, 16)
_WIDTHS = range(2, 16)

_CANONICAL_TILES = frozenset([*string.ascii_uppercase, "Qu", ".", "?"])
_TILE = "(?:[Qq][Uu]|[A-Za-z.?])"
_EACH_TILE = re.compile(_TILE)
_ONE_CHARACTER_TILES = f"{string.ascii_letters}.?".encode()
_OUTLINE = bytes.maketrans(_ONE_CHARACTER_TILES, b"x" * len(_ONE_CHARACTER_TILES))
_EVEN_OUTLINE = re.compile(rb"(?P<indent> *+)x(?P<gap> ++|, ?|\t)x(?:(?P=gap)x)*+ *+")
_SEPARATED_ROWS = re.compile(
    rf"(?: *+{_TILE}(?: ++{_TILE})++ *+\n)++|(?:{_TILE}(?:, ?{_TILE})++\n)++"
)
_UNSEPARATED_ROWS = re.compile(r"(?:Qu|[A-Z.?\n])++|(?:Qu|[a-z.?\n])++")
_BETWEEN_SLASHES = re.compile("[^/]+")


Tiles = list[list[Token]]


def plain_rows(lines: Sequence[Line]) -> list[Row] | None:
    """Returns the rows of a plain grid that has one on each line, or None for any other lines."""
    if len(lines) not in _HEIGHTS:
        return None
    texts = [line.source[line.start : line.end] for line in lines]
    grid = "\n".join(texts) + "\n"
    if not grid.isascii() or grid.count("\n") > len(lines):  # a string of JSON may hold a line end
        return None
    if _UNSEPARATED_ROWS.fullmatch(grid):
        rows = _unseparated(lines, texts)
    else:
        rows = _separated(lines, grid)
    widths = set(map(len, rows))
    if len(widths) != 1 or widths.pop() not in _WIDTHS:
        return None
    return [Row(tiles, tiles[0].span.to(tiles[-1].span)) for tiles in rows]


def plain_board(lines: Sequence[Line]) -> list[Row] | None:
    """Returns what `plain_rows` does, but also for one line such as `cat/dog/sun`."""
    if len(lines) != 1:
        return plain_rows(lines)
    line = lines[0]
    text = line.text.lstrip(" ") if _follows_header(line) else line.text
    if line.special_tiles or text.count("/") + 1 not in _HEIGHTS:
        return None
    if not _UNSEPARATED_ROWS.fullmatch(text.replace("/", "")):
        return None
    rows = _BETWEEN_SLASHES.finditer(line.source, line.end - len(text), line.end)
    return plain_rows([line.part(*row.span()) for row in rows])


def is_plain_once_aligned(rows: Sequence[Sequence[str]]) -> bool:
    """Whether rows of written tiles make a plain grid, when spaces line up their columns."""
    has_plain_shape = len(rows) in _HEIGHTS and len(rows[0]) in _WIDTHS
    return has_plain_shape and all(map(_CANONICAL_TILES.issuperset, rows))


def _follows_header(line: Line) -> bool:
    return line.source.endswith(":", 0, line.start)


def _separated(lines: Sequence[Line], grid: str) -> Tiles:
    """Reads `C A T` and `C,A,T`, where no space can be a gap in the board."""
    first, *others, _ = grid.encode().translate(_OUTLINE).split(b"\n")
    even = _EVEN_OUTLINE.fullmatch(first)
    if even and others.count(first) == len(others):
        indent = len(even["indent"])
        if indent and any(map(_follows_header, lines)):
            return []
        columns = range(indent, len(first.rstrip()), len(even["gap"]) + 1)
        return [_letters(line, columns) for line in lines]
    # A Qu among spaced tiles shows that uneven spaces only line the columns up.
    if "qu" in grid.lower() and _SEPARATED_ROWS.fullmatch(grid):
        return list(map(_letters_or_qu, lines))
    return []


def _unseparated(lines: Sequence[Line], texts: list[str]) -> Tiles:
    """Reads `CAT`. A Q and a U may be one tile or two, so a later row must settle the width."""
    width = next((len(text) for text in texts[1:] if "qu" not in text.lower()), None)
    if width is None:
        return []
    columns = range(width)
    return [
        _letters(line, columns) if len(text) == width and "Qu" not in text else _letters_or_qu(line)
        for line, text in zip(lines, texts, strict=True)
    ]


def _letters(line: Line, columns: range) -> list[Token]:
    """Makes a tile of the character in each column."""
    text = line.source[line.start : line.end]
    start = line.start
    if line.place is not Span:
        start, end, _ = line.span
        if end - start != len(text):  # it has escapes, or came as data
            return [line.token(line.start + at, line.start + at + 1) for at in columns]
    return [Token(text[at], Span(start + at, start + at + 1)) for at in columns]


def _letters_or_qu(line: Line) -> list[Token]:
    tiles = _EACH_TILE.finditer(line.source, line.start, line.end)
    return [Token(tile[0], line.place(*tile.span())) for tile in tiles]
