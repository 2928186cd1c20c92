"""Lines arranged as rows."""

from collections import Counter
from typing import NamedTuple

from boggle_lsp.document.board.notations import SpecialToken
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import Row
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS, is_signed_letter, is_word, letters_of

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
        widths = [len(row.tiles) for row in self.rows]
        if len(set(widths)) < 2:
            return widths[0] if widths else 0
        return Counter(widths).most_common(1)[0][0]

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
        return all(map(_could_be_tile, plain))

    def has(self, kind: DiagnosticKind) -> bool:
        """Whether it has a diagnostic in just that wording."""
        return any(found.kind is kind for found in self.diagnostics)

    @property
    def spellings(self) -> list[list[str]]:
        """Its tiles as they are written."""
        return [[tile.text for tile in row.tiles] for row in self.rows]


def _could_be_tile(text: str) -> bool:
    if len(text) == 1 or is_signed_letter(text):
        return True
    return is_word(text) and len(letters_of(text)) <= MAX_TILE_LETTERS
