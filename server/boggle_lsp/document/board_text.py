"""Finds the board among lines that have no header: past a title and a size, and up to the words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from boggle_lsp.document.draft import Grid
from boggle_lsp.document.notations import BARS, COMMAS, Line, is_single, mostly_single
from boggle_lsp.document.problems import Fix, Problem, clip, replacing
from boggle_lsp.document.rectangle import SQUARES, Layout, Size, lay_out
from boggle_lsp.document.spans import Token, insertion, line_ending
from boggle_lsp.engine.board import MAX_SIDE
from boggle_lsp.engine.letters import MAX_TILE_LETTERS

_SIZE = re.compile(r'[\s,;"]*([0-9]{1,6})(?:[\s,;"]*[xX×\s,;][\s,;"]*([0-9]{1,6}))?[\s,;"]*')
_RULE = re.compile(rf"(?=.*(?:[+=\u2500\u2501\u2550]|--))[-+=:\s{BARS}\u2500-\u257f]+|\s*(```|~~~)\w*\s*")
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
        if _is_title(content[0], content[1], below[2]):
            found.title = title_of(content[0])
            found.problems.append(_title_remark(content[0], content[1], below[2]))
            content, (size, taken, layout) = content[1:], below
    found.rest = content[taken:]
    found.problems += [*layout.problems, *_doubts(content[bool(size) : taken], found.rest, layout, size)]
    end = found.rest[0].start if found.rest else lines[-1].end + 1 if lines else 0
    title = found.title.span if found.title else None
    spans = [line.span for line in lines if line.start < end and not (title and line.span.touches(title))]
    found.grid = Grid(layout.rows, spans[0].to(spans[-1]) if spans else None, spans)
    return found


def title_of(line: Line) -> Token:
    """Without the empty cells and quotes that a spreadsheet adds."""
    padding = f' \t"{COMMAS}'
    start = line.start + len(line.text) - len(line.text.lstrip(padding))
    return line.token(start, start + len(line.text.strip(padding)))


def _without_rules(lines: Sequence[Line], found: BoardText) -> list[Line]:
    """Drops box lines. Hyphens that would fit as a row of blocks are kept, with a warning."""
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
    return not re.search(f"[{BARS}]", line.text) and (mostly_single(line.tokens) or _one_case(line.text))


def _one_case(text: str) -> bool:
    return text.replace("Qu", "Q").isupper() or text.islower()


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
    width = len(rows[0].hyphenated or rows[0].tokens)
    if size and len(rows[0].rows) == 1 and any(len(reading) == size.width for reading in rows[0].readings):
        return len(rows) < size.height or (width > 1 and width == len(line.tokens) and mostly_single(line.tokens))
    tiles = line.hyphenated or line.tokens
    return width > 1 and len(tiles) == width and mostly_single(tiles)


def _same_case(one: str, other: str) -> bool:
    one, other = one.replace("Qu", "Q"), other.replace("Qu", "Q")
    return (one.isupper(), one.islower()) == (other.isupper(), other.islower())


def _is_title(line: Line, following: Line, below: Layout) -> bool:
    if len(below.rows) < 2 or mostly_single(line.hyphenated or line.tokens):
        return False
    uniform = _one_case(line.text)
    if following.after_gap and (following.bare or not mostly_single(below.rows[0].tiles)):
        # A board of one line with its words below looks much the same.
        square = all(len(row.tiles) == len(below.rows) for row in below.rows)
        whole = len(line.rows) > 1 or (uniform and (len(line.runs) > 2 or len(line.readings[0]) in SQUARES))
        if (
            whole
            or not following.bare
            or not (square or (not uniform and len({len(r.tiles) for r in below.rows}) == 1))
        ):
            return False
    if len(line.rows) > 1 and all(any(len(r) == below.width for r in row.readings) for row in line.rows):
        return False
    tile_sized = line.bare or all(len(token.text) <= MAX_TILE_LETTERS for token in line.tokens)
    fits = tile_sized and not {len(row.tiles) for row in below.rows}.isdisjoint(map(len, line.readings))
    return not fits or (following.after_gap and (not following.bare or not _same_case(line.text, following.text)))


def _title_remark(line: Line, following: Line, below: Layout) -> Problem:
    title, length = title_of(line), len(line.readings[0])
    fixes = (
        replacing(line.span, f"title: {title.text}", "Mark it as the title")
        if line.source[line.end :][:1] != "#"
        else ()
    )
    message = f"“{clip(title.text)}” was read as the title"
    if line.bare and following.bare and _same_case(line.text, following.text):
        doubtful = abs(length - below.width) <= 1 or len(below.rows) != below.width
    else:
        doubtful = line.bare and length == below.width and len(below.rows) != below.width
    if doubtful:
        return Problem(
            "ambiguous-row",
            f"{message}, but it looks like a row; start it with title: if it is one.",
            title.span,
            fixes=fixes,
        )
    return Problem("read-as-title", f"{message}.", title.span, "title", fixes)


def _doubts(board: Sequence[Line], rest: Sequence[Line], layout: Layout, size: Size | None) -> Iterator[Problem]:
    if not board or not layout.rows:
        return
    gaps = [at for at, line in enumerate(board) if at and line.after_gap]
    if size is None and gaps and gaps[0] > 1 and gaps[0] >= layout.width:
        message = "The board goes on past a blank line. If a second puzzle starts here, put --- above it."
        yield Problem("ambiguous-board", message, board[gaps[0]].span, fixes=_line_above(board[gaps[0]], "---"))
    if not rest:
        return
    run = rest[: next((at for at, line in enumerate(rest) if at and line.after_gap), len(rest))][: MAX_SIDE + 1]
    like_rows = board[0].bare and all(
        line.bare and _same_case(line.text, board[0].text) and any(len(r) == layout.width for r in line.readings)
        for line in run
    )
    suspect = (
        rest[0] if like_rows and (len(layout.rows) != layout.width or len(run) == layout.width) and not size else None
    )
    suspect = suspect or next((line for line in rest[:MAX_SIDE] if _looks_split(line)), None)
    if suspect:
        message = "This was read as words, but looks like a row. Put words: above the words, or remove the blank line."
        yield Problem("ambiguous-row", message, suspect.span, fixes=_line_above(rest[0], "words:"))


def _looks_split(line: Line) -> bool:
    letters = [token for token in line.hyphenated or line.tokens if token.text.isalpha()]
    return (len(letters) > 1 and mostly_single(letters) and is_single(letters[0])) or len(line.text.split("/")) > 2


def _line_above(line: Line, text: str) -> tuple[Fix]:
    return (Fix(f"Put {text} above", (insertion(line.span.start, text + line_ending(line.source)),)),)
