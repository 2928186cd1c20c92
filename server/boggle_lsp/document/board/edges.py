"""Reads the board at the top of some lines, under any title, and warns where it may not end."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.board.decoration import weigh_emphasis, without_emphasis
from boggle_lsp.document.board.layout import SQUARES, RowLayout, SizeLine
from boggle_lsp.document.board.notations import Line, is_single, mostly_single
from boggle_lsp.document.board.rectangle import fold_tiles, lay_out
from boggle_lsp.document.board.titles import is_title, title_of, title_remark
from boggle_lsp.document.diagnostic import Diagnostic, Fix
from boggle_lsp.document.spans import Token, insertion, line_ending
from boggle_lsp.document.syntax import Grid
from boggle_lsp.engine.model.topology import MAX_SIDE

MOST_ROW_LINES = 3 * MAX_SIDE  # so many lines show whether a board has too many rows

_LIST_ITEM = re.compile(r"\s*+(?:[-*+]\s*+\[[ xX]\].*\w|[0-9]++\b.*\w\w)")
_PADDING = r'[\s,;"]*+'
_DIGITS = "([0-9]{1,6}+)"
_NUMBER = re.compile(f"{_PADDING}{_DIGITS}{_PADDING}")
_TWO_NUMBERS = re.compile(
    rf"{_PADDING}{_DIGITS}(?![0-9]){_PADDING}(?:[xX×]{_PADDING})?{_DIGITS}{_PADDING}"
)


class BoardReading(NamedTuple):
    """A run of lines, split into a title, a board and the rest."""

    grid: Grid
    title: Token | None
    rest: Sequence[Line]  # the lines after the board
    diagnostics: list[Diagnostic]


class Candidate(NamedTuple):
    """The board that starts at the first of some lines, or at the second, under a title."""

    size: SizeLine | None
    lines: Sequence[Line]  # those of its rows
    rest: Sequence[Line]
    layout: RowLayout
    has_title: bool = False
    remarks: Sequence[Diagnostic] = ()  # on emphasis


def reading_of(lines: Sequence[Line], content: Sequence[Line], board: Candidate) -> BoardReading:
    """Splits `lines`, of which `content` are no decoration, around the board."""
    diagnostics = list(board.remarks)
    title = None
    if board.has_title:
        title = title_of(content[0])
        diagnostics.append(title_remark(content[0], content[1], board.layout))
    diagnostics += board.layout.diagnostics
    # Where a board that is too large ends is unknown, so no line is taken for words.
    is_too_large = board.layout.has(kinds.TOO_LARGE)
    rest = [] if is_too_large else content[len(content) - len(board.rest) :]
    diagnostics += _edge_doubts(board, rest)
    above_rest = [line for line in lines if not rest or line.start < rest[0].start]
    spans = [line.span for line in above_rest if not (title and line.span.touches(title.span))]
    return BoardReading(Grid.on_lines(board.layout.rows, spans), title, rest, diagnostics)


def likeliest_board(lines: Sequence[Line], alone: bool) -> Candidate:
    """Reads `*` and `_` as tiles or as Markdown emphasis, whichever makes a board."""
    as_tiles = _board_under_any_title(lines, alone)
    plain = without_emphasis(lines[:MOST_ROW_LINES])
    if plain is None:
        return as_tiles
    as_emphasis = _board_under_any_title([*plain, *lines[MOST_ROW_LINES:]], alone)
    if as_tiles.layout.is_board:
        loses_a_row = as_emphasis.has_title and not as_tiles.has_title
        has_doubts = any(found.is_serious for found in as_emphasis.layout.diagnostics)
        spoils_the_title = as_tiles.has_title and not as_emphasis.has_title and has_doubts
        if loses_a_row or spoils_the_title:
            return as_tiles
    loses_spaced_tiles = as_tiles.has_title and plain[0].has_single_tiles
    rival = RowLayout([], []) if loses_spaced_tiles else as_tiles.layout
    is_emphasis, remarks = weigh_emphasis(lines, plain, rival, as_emphasis.layout)
    return (as_emphasis if is_emphasis else as_tiles)._replace(remarks=remarks)


def _board_under_any_title(lines: Sequence[Line], alone: bool) -> Candidate:
    board = _board_at_start(lines, alone)
    if len(lines) < 2 or board.size or board.layout.has(kinds.GAPS_AS_BLOCKS):
        return board
    if mostly_single(lines[0].separated):  # tiles are no title
        return board
    below = _board_at_start(lines[1:], alone)
    # The number under `catsdogeqinlater` counts its words, unless it fits as a size.
    is_count = below.layout.has(kinds.SIZE_MISMATCH) and len(board.lines) == 1
    if is_count and not lines[1].after_gap and _lone_number(lines[1]) == len(lines) - 2:
        return board
    return below._replace(has_title=True) if is_title(lines[0], lines[1], below.layout) else board


def _board_at_start(lines: Sequence[Line], alone: bool) -> Candidate:
    size, lines = split_off_size(lines)
    if size and (tiles := _lone_tiles(lines, size)):
        end = len(tiles)
        if not alone or end == len(lines):
            return Candidate(size, lines[:end], lines[end:], fold_tiles(tiles, size))
    end = min(len(lines), MOST_ROW_LINES)
    if not alone:
        end = next((at for at in range(1, end) if _starts_words(lines, at, size)), end)
    return Candidate(size, lines[:end], lines[end:], lay_out(lines[:end], size))


def split_off_size(lines: Sequence[Line]) -> tuple[SizeLine | None, Sequence[Line]]:
    """Returns any size that stands on the first line or two, and the lines below it."""
    if len(lines) < 2:
        return None, lines
    first, second = lines[:2]
    if both := _TWO_NUMBERS.fullmatch(first.text):
        return SizeLine(int(both[1]), int(both[2]), first.span), lines[1:]
    height = _lone_number(first)
    if height is None:
        return None, lines
    width = _lone_number(second) if len(lines) > 2 else None
    if width is None:
        return SizeLine(height, height, first.span), lines[1:]
    return SizeLine(height, width, first.span.to(second.span)), lines[2:]


def _lone_number(line: Line) -> int | None:
    """Returns the number that a line holds, if it holds nothing else."""
    match = _NUMBER.fullmatch(line.source, line.start, line.end)
    return int(match[1]) if match else None


def _lone_tiles(lines: Sequence[Line], size: SizeLine) -> list[Token]:
    """Returns the tiles of a board that is written one tile a line, or none if it is not."""
    if not 1 < size.width <= MAX_SIDE or size.height > MAX_SIDE:
        return []
    wanted = size.height * size.width
    tiles: list[Token] = []
    for line in lines[: wanted + 1]:  # one too many is kept, so that it is reported
        if len(line.runs) != 1 or (len(tiles) == wanted and line.after_gap):
            break
        tile = line.tokens[0]
        if len(tiles) == wanted:
            is_tile = is_single(tile) and not tile.text.isdigit()
        else:
            is_group = len(tile.text) == 2 or (len(tile.text) == 3 and tile.text.istitle())
            is_tile = is_single(tile) or (is_group and not line.after_gap)
        if not is_tile:
            break
        tiles.append(tile)
    return tiles if len(tiles) > size.height and mostly_single(tiles) else []


def _starts_words(lines: Sequence[Line], at: int, size: SizeLine | None) -> bool:
    """Whether the board that starts at the first line ends above the line `at`."""
    if lines[at].after_gap:
        return not _continues_board(lines[:at], lines[at], size)
    count = _lone_number(lines[at])
    if count is None:
        return False
    if size and at == size.height:
        return True
    above = lines[at - 1]
    is_like_a_row = lines[at].width == above.width and count != len(lines) - at - 1
    is_one_run = at == 1 and above.is_bare and len(above.rows) == 1
    is_lone_word = is_one_run and above.width not in SQUARES
    lacks_its_words = count > 0 and at == len(lines) - 1
    return above.width > 1 and not (is_like_a_row or is_lone_word or lacks_its_words)


def _continues_board(rows: Sequence[Line], line: Line, size: SizeLine | None) -> bool:
    """Whether the line after a blank one is another row."""
    if _LIST_ITEM.match(line.text):
        return False
    first = rows[0]
    width = len(first.separated)

    def match_first_row(tiles: Sequence[Token]) -> bool:
        return width > 1 and len(tiles) == width and mostly_single(tiles)

    if size and len(first.rows) == 1 and first.may_have_width(size.width):
        return len(rows) < size.height or match_first_row(line.tokens)
    return match_first_row(line.separated)


def _edge_doubts(board: Candidate, rest: Sequence[Line]) -> Iterator[Diagnostic]:
    """Yields the doubts about reading the board's lines as rows, and `rest` as words."""
    lines, layout = board.lines, board.layout
    if not layout.rows:
        return
    if board.size is None and len(lines) > 1:
        yield from (kinds.BORDER_AS_BLOCKS.at(line.span) for line in _possible_borders(lines))
        gap = len(_first_paragraph(lines))
        could_end_there = gap > 1 and gap >= layout.width
        if could_end_there and gap < len(lines):
            yield kinds.BOARD_PAST_GAP.at(lines[gap].span, fixes=[put_above(lines[gap], "---")])
    if not rest:
        return
    suspect = next(filter(looks_like_separated_tiles, rest[:MAX_SIDE]), None)
    first, *words = rest
    count = None if first.after_gap else _lone_number(first)
    if count is None:
        if board.size is None and _words_look_like_rows(lines[0], rest, layout):
            suspect = first
    elif count != len(words) and count != (found := sum(len(line.runs) for line in words)):
        yield kinds.WRONG_WORD_COUNT.at(first.span, words=counted(found, "word"))
    elif board.size and count == len(words) > 1 and all(line.width == count for line in words):
        yield kinds.SIZE_AS_WORD_COUNT.at(first.span)
    if suspect:
        yield kinds.AMBIGUOUS_ROW.at(suspect.span, fixes=[put_above(first, "words:")])


def _possible_borders(board: Sequence[Line]) -> Iterator[Line]:
    """Finds `| - | - |` of a Markdown table, and `_ _ _` along the top or the bottom."""
    for number, line in enumerate(board):
        if "-" not in line.text and "_" not in line.text:
            continue
        marks = "".join(token.text for token in line.tokens)
        is_table_rule = set(marks) == {"-"} and "|" in line.text
        is_outer_line = set(marks) in ({"-"}, {"_"}) and number in (0, len(board) - 1)
        if len(marks) > 1 and (is_table_rule or is_outer_line):
            yield line


def _first_paragraph(lines: Sequence[Line]) -> Sequence[Line]:
    """Returns the lines up to the first blank one."""
    return [*lines[:1], *takewhile(lambda line: not line.after_gap, lines[1:])]


def _words_look_like_rows(row: Line, rest: Sequence[Line], layout: RowLayout) -> bool:
    """Whether the words could be more rows, or could be the real board under the title `row`."""
    words = _first_paragraph(rest[: MAX_SIDE + 1])
    if not all(line.is_bare for line in (row, *words)):
        return False
    match_the_rows = all(
        line.case == row.case and line.may_have_width(layout.width) for line in words
    )
    if match_the_rows and (len(words) == layout.width or layout.height != layout.width):
        return True
    fewest = 2 if row.case == words[0].case else 3
    if layout.height > 1 or len(words) < fewest or len({line.width for line in words}) > 1:
        return False
    return not row.count_spelled(line.text for line in words)


def looks_like_separated_tiles(line: Line) -> bool:
    """Whether a line is such as `C A T` or `cat/dog/sun`, which words hardly are."""
    letters = [token for token in line.separated if token.text.isalpha()]
    are_single_letters = len(letters) > 1 and mostly_single(letters) and is_single(letters[0])
    return are_single_letters or line.text.count("/") > 1


def put_above(line: Line, text: str) -> Fix:
    """Makes the fix that inserts a line, with the same ending as the line before it."""
    ending = line_ending(line.source[max(line.start - 2, 0) : line.start])
    return Fix(f"Put {text} above", (insertion(line.span.start, text + ending),))
