"""Warnings about where the board was taken to end, and about rows that may be borders."""

from collections.abc import Iterator, Sequence

from boggle_lsp.document.notations import (
    Line,
    is_single,
    mostly_single,
    same_case,
    spelled_from,
)
from boggle_lsp.document.problems import Fix, Problem
from boggle_lsp.document.rectangle import Layout, Size
from boggle_lsp.document.spans import insertion, line_ending
from boggle_lsp.engine.board import MAX_SIDE


def board_doubts(board: Sequence[Line], rest: Sequence[Line], layout: Layout, size: Size | None) -> Iterator[Problem]:
    if not board or not layout.rows:
        return
    if size is None and len(board) > 1:
        message = "This line was read as a row of blocks. If so, write them as dots; if it is a border, remove it."
        yield from (Problem("ambiguous-separator", message, line.span) for line in _like_borders(board))
    gaps = [at for at, line in enumerate(board) if at and line.after_gap]
    if size is None and gaps and gaps[0] > 1 and gaps[0] >= layout.width:
        message = "The board goes on past a blank line. If a second puzzle starts here, put --- above it."
        yield Problem("ambiguous-board", message, board[gaps[0]].span, fixes=_line_above(board[gaps[0]], "---"))
    if not rest:
        return
    run = rest[: next((at for at, line in enumerate(rest) if at and line.after_gap), len(rest))][: MAX_SIDE + 1]
    like_rows = board[0].bare and all(
        line.bare and same_case(line.text, board[0].text) and any(len(r) == layout.width for r in line.readings)
        for line in run
    )
    like_rows = like_rows and (len(layout.rows) != layout.width or len(run) == layout.width)
    like_rows = like_rows or (len(layout.rows) == 1 and _like_title_and_rows(board[0], run))
    suspect = rest[0] if like_rows and not size else None
    suspect = suspect or next((line for line in rest[:MAX_SIDE] if _looks_split(line)), None)
    if suspect:
        message = "This was read as words, but looks like a row. Put words: above the words, or remove the blank line."
        yield Problem("ambiguous-row", message, suspect.span, fixes=_line_above(rest[0], "words:"))


def _like_borders(board: Sequence[Line]) -> Iterator[Line]:
    """`| - | - |` of a Markdown table, and `_ _ _` along the top or the bottom."""
    for at, line in enumerate(board):
        marks = "".join(token.text for token in line.tokens)
        barred = set(marks) == {"-"} and "|" in line.text
        if len(marks) > 1 and (barred or (set(marks) in ({"-"}, {"_"}) and at in (0, len(board) - 1))):
            yield line


def _like_title_and_rows(row: Line, below: Sequence[Line]) -> bool:
    """Lines of one width, of which none could be a word of the one row above them."""
    if not row.bare or len(below) < (2 if same_case(row.text, below[0].text) else 3):
        return False
    even = all(line.bare and len(line.readings[0]) == len(below[0].readings[0]) for line in below)
    return even and not any(spelled_from(row, line.text) for line in below)


def _looks_split(line: Line) -> bool:
    letters = [token for token in line.hyphenated or line.tokens if token.text.isalpha()]
    return (len(letters) > 1 and mostly_single(letters) and is_single(letters[0])) or len(line.text.split("/")) > 2


def _line_above(line: Line, text: str) -> tuple[Fix]:
    return (Fix(f"Put {text} above", (insertion(line.span.start, text + line_ending(line.source)),)),)
