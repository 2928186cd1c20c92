"""Finds the board among lines that have no header: past a title and a size, up to the words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.document import kinds
from boggle_lsp.document.board.edge_doubts import edge_doubts
from boggle_lsp.document.board.layout import Layout, SizeLine
from boggle_lsp.document.board.notations import BARS, Line, in_one_case, mostly_single
from boggle_lsp.document.board.rectangle import lay_out
from boggle_lsp.document.board.titles import is_title, title_of, title_remark
from boggle_lsp.document.diagnostic import Diagnostic, replacing
from boggle_lsp.document.spans import Token
from boggle_lsp.document.syntax import Grid
from boggle_lsp.engine.model.topology import MAX_SIDE

_SIZE = re.compile(r'[\s,;"]*([0-9]{1,6})(?:[\s,;"]*[xX×\s,;][\s,;"]*([0-9]{1,6}))?[\s,;"]*')
_BOX_LINE = rf"(?=.*(?:[+=\u2500\u2501\u2550]|--))[-+=:\s{BARS}\u2500-\u257f]+"
_CODE_FENCE = r"\s*(```|~~~)\w*\s*"
_EXCEL_SEPARATOR = "sep=.?"
_ONLY_BRACKETS = r"(\s*[A-Za-z_]\w*\s*=)?[\s,;]*[\[\](){}][\s,;\[\](){}]*"
_DECORATION = re.compile("|".join([_BOX_LINE, _CODE_FENCE, _EXCEL_SEPARATOR, _ONLY_BRACKETS]))
_LIST_ITEM = re.compile(r"\s*(?:[-*+]\s*\[[ xX]\]|[0-9]+\b).*\w\w")


@dataclass
class BoardReading:
    """What a run of lines turned out to be."""

    grid: Grid
    title: Token | None
    rest: Sequence[Line]  # the lines after the board
    diagnostics: list[Diagnostic]


class _Candidate(NamedTuple):
    """The board that starts at the first of some lines."""

    size: SizeLine | None
    lines: Sequence[Line]  # those of its rows
    rest: Sequence[Line]
    layout: Layout


def read_board(lines: Sequence[Line], *, alone: bool = False) -> BoardReading:
    """Splits lines into a title, a board and the rest.

    With `alone`, no words follow, so a blank line never ends the board.
    """
    diagnostics: list[Diagnostic] = []
    content = _without_decoration(lines, diagnostics)
    board = _board_at_start(content, alone)
    title = None
    if len(content) > 1 and board.size is None:
        below = _board_at_start(content[1:], alone)
        if is_title(content[0], content[1], below.layout):
            title = title_of(content[0])
            diagnostics.append(title_remark(content[0], content[1], below.layout))
            board = below
    diagnostics += board.layout.diagnostics
    diagnostics += edge_doubts(board.lines, board.rest, board.layout, board.size)
    above_rest = [line for line in lines if not board.rest or line.start < board.rest[0].start]
    spans = [line.span for line in above_rest if not (title and line.span.touches(title.span))]
    grid = Grid(board.layout.rows, spans[0].to(spans[-1]) if spans else None, spans)
    return BoardReading(grid, title, board.rest, diagnostics)


def _without_decoration(lines: Sequence[Line], diagnostics: list[Diagnostic]) -> list[Line]:
    """Drops box lines, fences, lone brackets and Excel's `sep=`.

    Hyphens that fit as a row of blocks are kept, with a warning.
    """
    content: list[Line] = []
    after_gap = False
    for number, line in enumerate(lines):
        text = line.text.strip()
        is_decoration = bool(_DECORATION.fullmatch(text))
        is_hyphens = len(text) > 1 and set(text) - {"|"} == {"-"}
        if is_hyphens and (beside := [*content[-1:], *lines[number + 1 : number + 2]]):
            fits = all(other.width == line.width for other in beside)
            if fits and (not is_decoration or all(other.is_bare for other in beside)):
                is_decoration = False
                diagnostics.append(kinds.HYPHENS_AS_BLOCKS.at(line.span))
            elif len(beside) == 2 and "|" not in text and _is_unboxed_row(beside[0]):
                diagnostics.append(
                    kinds.SKIPPED_AS_BOX_LINE.at(line.span, fixes=[replacing(line.span, "---")])
                )
        after_gap |= line.after_gap
        if not is_decoration:
            line.after_gap = after_gap
            after_gap = False
            content.append(line)
    return content


def _is_unboxed_row(line: Line) -> bool:
    has_bars = re.search(f"[{BARS}]", line.text)
    return not has_bars and (mostly_single(line.tokens) or in_one_case(line.text))


def _board_at_start(lines: Sequence[Line], alone: bool) -> _Candidate:
    match = _SIZE.fullmatch(lines[0].text) if len(lines) > 1 else None
    size = SizeLine(int(match[1]), int(match[2] or match[1]), lines[0].span) if match else None
    start = end = 1 if size else 0
    while end < min(len(lines), 3 * MAX_SIDE):
        may_end_here = end > start and lines[end].after_gap and not alone
        if may_end_here and not _continues_board(lines[start:end], lines[end], size):
            break
        end += 1
    return _Candidate(size, lines[start:end], lines[end:], lay_out(lines[start:end], size))


def _continues_board(rows: Sequence[Line], line: Line, size: SizeLine | None) -> bool:
    """Whether the line after a blank one is another row."""
    if _LIST_ITEM.match(line.text):
        return False
    first = rows[0]
    width = len(first.hyphenated or first.tokens)

    def match_first_row(tiles: Sequence[Token]) -> bool:
        return width > 1 and len(tiles) == width and mostly_single(tiles)

    if size and len(first.rows) == 1 and first.may_have_width(size.width):
        return len(rows) < size.height or match_first_row(line.tokens)
    return match_first_row(line.hyphenated or line.tokens)
