"""Reads the boards that are plain grids, as most are, without weighing any other reading.

A plain grid has 3 to 15 rows of 2 to 15 tiles, which are ASCII letters, `Qu`, `.` and `?`. They
are evenly separated, or else all in one letter case. This shortcut halves the time to read a pack.
The general reader gives the same rows for such a grid, and no diagnostic; a seeded test checks it.
"""

import re
import string
from collections.abc import Sequence

from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.spans import Token
from boggle_lsp.document.syntax import Row

# Of two rows, the first may be a title. A row of 16 tiles may be a whole board.
_HEIGHTS = range(3, 16)
_WIDTHS = range(2, 16)

_CANONICAL_TILES = frozenset([*string.ascii_uppercase, "Qu", ".", "?"])
_TILE = "(?:[Qq][Uu]|[A-Za-z.?])"
_EACH_TILE = re.compile(_TILE)
_OUTLINE = str.maketrans(dict.fromkeys(f"{string.ascii_letters}.?", "x"))
_EVEN_OUTLINE = re.compile(r"(?P<indent> *+)x(?P<gap> ++|, ?|\t)x(?:(?P=gap)x)*+ *+")
_SEPARATED_ROWS = re.compile(
    rf"(?: *+{_TILE}(?: ++{_TILE})++ *+\n)++|(?:{_TILE}(?:, ?{_TILE})++\n)++"
)
_UNSEPARATED_ROWS = re.compile(r"(?:Qu|[A-Z.?\n])++|(?:Qu|[a-z.?\n])++")
_BETWEEN_SLASHES = re.compile("[^/]+")


def plain_rows(lines: Sequence[Line]) -> list[Row] | None:
    """Returns the rows of a plain grid that has one on each line, or None for any other lines."""
    if len(lines) not in _HEIGHTS:
        return None
    texts = [line.text for line in lines]
    grid = "\n".join(texts) + "\n"
    if not grid.isascii() or grid.count("\n") > len(lines):  # a string of JSON may hold a line end
        return None
    if _UNSEPARATED_ROWS.fullmatch(grid):
        # A Q and a U may be one tile or two, so a later row must settle the width.
        if all("qu" in text.lower() for text in texts[1:]):
            return None
    elif not _is_separated(lines, grid):
        return None
    rows = list(map(_row, lines, texts))
    widths = {len(row.texts) for row in rows}
    return rows if len(widths) == 1 and widths.pop() in _WIDTHS else None


def plain_board(lines: Sequence[Line]) -> list[Row] | None:
    """Returns what `plain_rows` does, but also for one line such as `cat/dog/sun`."""
    if len(lines) != 1:
        return plain_rows(lines)
    line = lines[0]
    text = line.text.lstrip(" ") if line.follows_header else line.text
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


def _is_separated(lines: Sequence[Line], grid: str) -> bool:
    """Whether the rows are such as `C A T` or `C,A,T`, and no space can be a gap in the board."""
    # A Qu among spaced tiles shows that uneven spaces only line the columns up.
    if "qu" in grid.lower():
        return bool(_SEPARATED_ROWS.fullmatch(grid))
    first, *others, _ = grid.translate(_OUTLINE).split("\n")
    even = _EVEN_OUTLINE.fullmatch(first)
    if not even or others.count(first) < len(others):
        return False
    return not (even["indent"] and any(line.follows_header for line in lines))


def _row(line: Line, text: str) -> Row:
    """Reads a line that says `text`."""

    def find_tiles() -> list[Token]:
        matches = _EACH_TILE.finditer(line.source, line.start, line.end)
        return [Token(match[0], line.place(*match.span())) for match in matches]

    span = line.place(line.end - len(text.lstrip()), line.start + len(text.rstrip()))
    return Row(_EACH_TILE.findall(text), span, find_tiles)
