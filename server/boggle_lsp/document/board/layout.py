"""Lines arranged as rows."""

from collections import Counter
from typing import NamedTuple

from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import Row

SQUARES = (9, 16, 25, 36)  # the tile counts of the usual boards


class SizeLine(NamedTuple):
    """A line such as `4x4` above the rows."""

    height: int
    width: int
    span: Span


class Layout(NamedTuple):
    """The rows that were chosen, and what was doubtful about the choice."""

    rows: list[Row]
    diagnostics: list[Diagnostic]

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        """The commonest length of a row."""
        return Counter(len(row.tiles) for row in self.rows).most_common(1)[0][0] if self.rows else 0

    @property
    def is_even(self) -> bool:
        """Whether there are rows, and all have one length."""
        return len({len(row.tiles) for row in self.rows}) == 1
