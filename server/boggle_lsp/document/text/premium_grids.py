"""Reads the lines below `values:` or `multipliers:`, and finds where that grid ends."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from boggle_lsp.document.board.decoration import without_decoration
from boggle_lsp.document.board.edges import MOST_ROW_LINES
from boggle_lsp.document.board.notations import Line, mostly_single
from boggle_lsp.document.premiums import premium_for, row_of_cells
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import Grid, GridKind
from boggle_lsp.engine.model.board import NO_PREMIUM
from boggle_lsp.engine.model.topology import MAX_SIDE

_SAMPLE = 32  # tokens; so many tell a title from a row


class _Tally(NamedTuple):
    """What some lines hold. Rules and other signs are not counted."""

    empty: int  # dots, which a board has too
    filled: int  # values or multipliers
    foreign: int  # letters and numbers that are no cells


class OpenGrid(NamedTuple):
    """A grid's header, and all the lines up to the next key."""

    kind: GridKind
    header: Span
    lines: list[Line]

    def split(self, above: Sequence[Line]) -> tuple[Grid, list[Line]]:
        """Returns the grid, and the lines after it, which are the board or words.

        `above` are the earlier lines that have no header.
        """
        end = self._end(_hold_a_board(above))
        own = self.lines[:end]
        content = without_decoration(own, [])
        parts = islice((row for line in content for row in line.rows), MAX_SIDE + 1)
        rows = list(map(row_of_cells, parts))
        return Grid.on_lines(rows, [line.span for line in own], self.header), self.lines[end:]

    def _end(self, is_below_board: bool) -> int:
        """The grid goes on past a blank line only where cells follow."""
        lines = self.lines[:MOST_ROW_LINES]
        gaps = [number for number, line in enumerate(lines) if line.after_gap]
        for start, end in pairwise(sorted({0, *gaps, len(lines)})):
            tally = self._tally(lines[start:end])
            if lines[start].after_gap and tally.foreign > tally.filled:
                is_mistyped_grid = is_below_board and start == 0 and tally.empty > tally.foreign
                if not is_mistyped_grid:
                    return start
            elif not is_below_board and (board_start := self._board_start(start, end)) < end:
                return board_start
        return len(self.lines)

    def _board_start(self, start: int, end: int) -> int:
        """Finds rows of letters that end a paragraph, with no blank line above them."""
        found = end
        for number in reversed(range(start, end)):
            line = self.lines[number]
            tally = self._tally([line])
            if tally.filled or line.start == self.header.end:
                break
            is_half_a_cell = tally.foreign == 1 and len(line.text.strip()) <= 2
            if tally.foreign > 1 or (tally.foreign and not tally.empty and not is_half_a_cell):
                found = number
        return found

    def _tally(self, lines: Sequence[Line]) -> _Tally:
        rows = (row_of_cells(row) for line in lines for row in line.rows)
        cells = [cell for row in rows for cell in row.texts]
        premiums = [premium_for(self.kind, cell) for cell in cells]
        empty = premiums.count(NO_PREMIUM)
        foreign = sum(
            premium is None and any(character.isalnum() or character in "?*" for character in cell)
            for cell, premium in zip(cells, premiums, strict=True)
        )
        return _Tally(empty, len(cells) - empty - premiums.count(None), foreign)


def _hold_a_board(lines: Sequence[Line]) -> bool:
    """Whether lines hold rows, and not just a title."""
    if len(lines) != 1:
        return bool(lines)
    return len(lines[0].rows) > 1 or mostly_single(lines[0].tokens[:_SAMPLE])
