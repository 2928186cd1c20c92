"""An arrangement of lines as rows, and the size line that may settle it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from boggle_lsp.document.board.notations import Line, SpecialToken, fits_on_tile
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import Row
from boggle_lsp.engine.model.letters import is_signed_letter

SQUARES = (9, 16, 25, 36)  # the tile counts of the usual boards

_PADDING = r'[\s,;"]*+'
_DIGITS = "([0-9]{1,6}+)"
_NUMBER = re.compile(f"{_PADDING}{_DIGITS}{_PADDING}")
_TWO_NUMBERS = re.compile(
    rf"{_PADDING}{_DIGITS}(?![0-9]){_PADDING}(?:[xX×]{_PADDING})?{_DIGITS}{_PADDING}"
)


class SizeLine(NamedTuple):
    """A line such as `4x4` above the rows."""

    height: int
    width: int
    span: Span


def lone_number(line: Line) -> int | None:
    """Returns the number that a line holds, if it holds nothing else."""
    match = _NUMBER.fullmatch(line.source, line.start, line.end)
    return int(match[1]) if match else None


def size_at_start(lines: Sequence[Line]) -> tuple[SizeLine | None, int]:
    """Returns the size that stands above the other lines, and how many lines it takes."""
    if len(lines) < 2:
        return None, 0
    first, second = lines[:2]
    if both := _TWO_NUMBERS.fullmatch(first.text):
        return SizeLine(int(both[1]), int(both[2]), first.span), 1
    height = lone_number(first)
    if height is None:
        return None, 0
    width = lone_number(second) if len(lines) > 2 else None
    if width is None:
        return SizeLine(height, height, first.span), 1
    return SizeLine(height, width, first.span.to(second.span)), 2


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
        widths = [len(row.tiles) for row in self.rows]
        return max(dict.fromkeys(widths), key=widths.count, default=0)

    @property
    def is_even(self) -> bool:
        """Whether there are rows, and all have one length."""
        return len({len(row.tiles) for row in self.rows}) == 1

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
