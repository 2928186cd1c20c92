"""Finds the board among lines that have no header: past a title and a size, and up to the words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from boggle_lsp.document.board_doubts import board_doubts
from boggle_lsp.document.draft import Grid
from boggle_lsp.document.notations import BARS, Line, mostly_single, one_case
from boggle_lsp.document.problems import Problem, replacing
from boggle_lsp.document.rectangle import Layout, Size, lay_out
from boggle_lsp.document.spans import Token
from boggle_lsp.document.titles import is_title, title_of, title_remark
from boggle_lsp.engine.board import MAX_SIDE

_SIZE = re.compile(r'[\s,;"]*([0-9]{1,6})(?:[\s,;"]*[xX×\s,;][\s,;"]*([0-9]{1,6}))?[\s,;"]*')
_RULE = re.compile(rf"(?=.*(?:[+=\u2500\u2501\u2550]|--))[-+=:\s{BARS}\u2500-\u257f]+|\s*(```|~~~)\w*\s*|sep=.?")
_LIST_ITEM = re.compile(r"\s*(?:[-*+]\s*\[[ xX]\]|[0-9]+\b).*\w\w")
_ONLY_BRACKETS = re.compile(r"(\s*[A-Za-z_]\w*\s*=)?[\s,;]*[\[\](){}][\s,;\[\](){}]*")


@dataclass
class BoardText:
    grid: Grid = field(default_factory=Grid)
    title: Token | None = None
    rest: Sequence[Line] = ()  # the lines after the board
    problems: list[Problem] = field(default_factory=list)


def read_board(lines: Sequence[Line], *, alone: bool = False) -> BoardText:
    """With `alone`, no words follow, so a blank line never ends the board."""
    found = BoardText()
    content = _without_rules(lines, found)
    size, taken, layout = _first_board(content, alone)
    if len(content) > 1 and size is None:
        below = _first_board(content[1:], alone)
        if is_title(content[0], content[1], below[2]):
            found.title = title_of(content[0])
            found.problems.append(title_remark(content[0], content[1], below[2]))
            content, (size, taken, layout) = content[1:], below
    found.rest = content[taken:]
    found.problems += [*layout.problems, *board_doubts(content[bool(size) : taken], found.rest, layout, size)]
    end = found.rest[0].start if found.rest else lines[-1].end + 1 if lines else 0
    title = found.title.span if found.title else None
    spans = [line.span for line in lines if line.start < end and not (title and line.span.touches(title))]
    found.grid = Grid(layout.rows, spans[0].to(spans[-1]) if spans else None, spans)
    return found


def _without_rules(lines: Sequence[Line], found: BoardText) -> list[Line]:
    """Drops box lines, fences and Excel's `sep=`. Hyphens that fit as a row of blocks are kept, with a warning."""
    content: list[Line] = []
    gap = False
    for at, line in enumerate(lines):
        text = line.text.strip()
        ruled = bool(_RULE.fullmatch(text) or _ONLY_BRACKETS.fullmatch(text))
        beside = [*content[-1:], *lines[at + 1 : at + 2]] if len(text) > 1 and set(text) - {"|"} == {"-"} else []
        fits = beside and all(len(other.readings[0]) == len(line.readings[0]) for other in beside)
        if fits and (not ruled or all(other.bare for other in beside)):
            ruled = False
            message = "These hyphens were read as a row of blocks. If so, write them as dots; if not, remove the line."
            found.problems.append(Problem("ambiguous-separator", message, line.span))
        elif len(beside) == 2 and "|" not in text and _unboxed_row(beside[0]):
            message = "This line was skipped as a box line. To separate two puzzles, write exactly ---."
            found.problems.append(Problem("ambiguous-separator", message, line.span, fixes=replacing(line.span, "---")))
        gap |= line.after_gap
        if not ruled:
            line.after_gap, gap = gap, False
            content.append(line)
    return content


def _unboxed_row(line: Line) -> bool:
    return not re.search(f"[{BARS}]", line.text) and (mostly_single(line.tokens) or one_case(line.text))


def _first_board(lines: Sequence[Line], alone: bool) -> tuple[Size | None, int, Layout]:
    """The size line, the number of lines that the board takes with it, and the rows."""
    match = _SIZE.fullmatch(lines[0].text) if len(lines) > 1 else None
    size = Size(int(match[1]), int(match[2] or match[1]), lines[0].span) if match else None
    first = end = int(bool(size))
    while end < min(len(lines), 3 * MAX_SIDE):
        if end > first and lines[end].after_gap and not alone and not _goes_on(lines[first:end], lines[end], size):
            break
        end += 1
    return size, end, lay_out(lines[first:end], size)


def _goes_on(rows: Sequence[Line], line: Line, size: Size | None) -> bool:
    """Whether a row follows the blank line."""
    if _LIST_ITEM.match(line.text):
        return False
    width = len(rows[0].hyphenated or rows[0].tokens)
    if size and len(rows[0].rows) == 1 and any(len(reading) == size.width for reading in rows[0].readings):
        return len(rows) < size.height or (width > 1 and width == len(line.tokens) and mostly_single(line.tokens))
    tiles = line.hyphenated or line.tokens
    return width > 1 and len(tiles) == width and mostly_single(tiles)
