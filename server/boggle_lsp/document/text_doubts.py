"""Lines of the text form that were passed over, or split a pack, but may have been meant another way."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from boggle_lsp.document.draft import Draft, Grid
from boggle_lsp.document.notations import BARS, BLOCKS, COMMAS, WILDCARDS, Line, is_single
from boggle_lsp.document.problems import Problem, clip, replacing
from boggle_lsp.document.spans import Span, Token

_NEAR = 2_000  # characters; a comment further from the board than this is no row of it
_CELL_MARKS = f"{COMMAS}{BARS}\t"
_EMPTY_ROW = re.compile(rf"(?<=[\r\n]) *+[{_CELL_MARKS}][ {_CELL_MARKS}]*+(?=[\r\n])")


def hashes_in_rows(grid: Grid, commented: Sequence[tuple[Line, int]]) -> Iterator[Problem]:
    """A # that would make sense as a block. `commented` has each whole line with the offset of its first #."""
    if not grid.lines:
        return
    row_ends = {span.end for span in grid.lines}
    near = Span(grid.lines[0].start - _NEAR, grid.lines[-1].end + _NEAR)
    suspects = [(_before_remark(line, at), at) for line, at in commented if near.holds(at)]
    widths = {len(row.tiles) for row in grid.rows} | {len(line.readings[0]) for line, at in suspects if at in row_ends}
    for line, at in suspects:
        in_row = at in row_ends
        like_tiles = len(line.runs) == 1 or all(_like_tile(token) for token in line.tokens if token.span.end > at)
        like_tiles |= in_row and not line.source[at - 1].isspace()
        if like_tiles and (in_row or (len(line.readings[0]) in widths - {1} and _next_to(line, grid.lines))):
            fixes = replacing(line.span, line.text.replace("#", "."), "Write . for each block")
            message = "# starts a comment, so the rest of this line was not read; a block is written as a dot."
            yield Problem("hash-in-row", message, Span(at, at + 1), fixes=fixes)


def _like_tile(token: Token) -> bool:
    return is_single(token) and (token.text[0].isalpha() or token.text in f"#{BLOCKS}{WILDCARDS}")


def _before_remark(line: Line, at: int) -> Line:
    """`D # G E # second row` without its last #, which does start a comment."""
    after = [token for token in line.tokens if token.span.end > at]
    tiles = list(takewhile(_like_tile, after))
    hashes = [token for token in after[1 : max(len(tiles), 1) + 1] if token.text.startswith("#")]
    return line.part(line.start, hashes[-1].span.start) if hashes and len(tiles) < len(after) else line


def _next_to(line: Line, board: Sequence[Span]) -> bool:
    """Whether only blank lines and comments lie between a line and the board."""
    between = Span(line.end, board[0].start) if line.start < board[0].start else Span(board[-1].end, line.start)
    return not re.sub(r"#[^\r\n]*", "", between.of(line.source)).strip()


def empty_rows(grid: Grid, text: str) -> Iterator[Problem]:
    """A spreadsheet's empty row. Where one follows every row of several, they are there for looks."""
    found = [
        match
        for above, below in pairwise(grid.rows)
        if (match := _EMPTY_ROW.search(text, above.span.end, below.span.start))
        and sum(map(match[0].count, _CELL_MARKS)) >= len(above.tiles) - 1
    ]
    message = "This empty row was left out, so the rows around it touch. Write . for each block, or remove the line."
    if not 1 < len(found) == len(grid.rows) - 1:
        yield from (Problem("empty-cell", message, Span(*match.span())) for match in found)


def separator_as_row(draft: Draft, row: int, separator: Span, text: str) -> Iterator[Problem]:
    """Next to a bare row three tiles wide, --- could be a row of blocks."""
    rows = draft.grid.rows
    if not rows or len(rows) == 3 or len(rows[row].tiles) != 3:
        return
    line = draft.grid.lines[row]
    touching = min(abs(line.end - separator.start), abs(line.start - separator.end)) <= 2
    if touching and len(line.of(text).strip()) <= 4:
        message = (
            "This line separates two puzzles. If it is a row of blocks, write ...; if not, put blank lines around it."
        )
        yield Problem("ambiguous-separator", message, separator, fixes=replacing(separator, "..."))


def title_as_board(lead: Sequence[Line], head: Draft, following: Draft) -> Iterator[Problem]:
    """A lone word above the first --- of a pack of taller boards."""
    if len(lead) == 1 and lead[0].bare and not head.grid.header and len(head.grid.rows) == 1 < len(following.grid.rows):
        title, span = lead[0].text.strip(), head.grid.rows[0].span
        message = f"“{clip(title)}” was read as a board of one row. If it is a title, start it with title:."
        yield Problem(
            "ambiguous-board", message, span, fixes=replacing(span, f"title: {title}", "Mark it as the title")
        )
