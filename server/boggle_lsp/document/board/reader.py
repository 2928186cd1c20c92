"""Finds the board among lines that have no header, and warns where its edges are in doubt."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.board.decoration import (
    weigh_emphasis,
    without_decoration,
    without_emphasis,
)
from boggle_lsp.document.board.layout import (
    SQUARES,
    RowLayout,
    SizeLine,
    lone_number,
    size_at_start,
)
from boggle_lsp.document.board.notations import (
    Line,
    in_same_case,
    is_single,
    mostly_single,
    uses_only_letters_of,
)
from boggle_lsp.document.board.plain_grids import plain_board
from boggle_lsp.document.board.rectangle import lay_out, lay_out_tile_a_line
from boggle_lsp.document.board.titles import is_title, title_of, title_remark
from boggle_lsp.document.diagnostic import Diagnostic, Fix
from boggle_lsp.document.spans import Token, insertion, line_ending
from boggle_lsp.document.syntax import Grid
from boggle_lsp.engine.model.topology import MAX_SIDE

MOST_ROW_LINES = 3 * MAX_SIDE  # so many lines show whether a board has too many rows

_LIST_ITEM = re.compile(r"\s*+(?:[-*+]\s*+\[[ xX]\].*\w|[0-9]++\b.*\w\w)")


class BoardReading(NamedTuple):
    """A run of lines, split into a title, a board and the rest."""

    grid: Grid
    title: Token | None
    rest: Sequence[Line]  # the lines after the board
    diagnostics: list[Diagnostic]


class _Candidate(NamedTuple):
    """The board that starts at the first of some lines, or at the second, under a title."""

    size: SizeLine | None
    lines: Sequence[Line]  # those of its rows
    rest: Sequence[Line]
    layout: RowLayout
    has_title: bool = False


def read_board(lines: Sequence[Line], *, alone: bool = False) -> BoardReading:
    """Finds the board among lines, and any title above it.

    With `alone`, no words follow, so a blank line never ends the board.
    """
    is_one_paragraph = not any(line.after_gap for line in lines[1:])
    if is_one_paragraph and (rows := plain_board(lines)):
        return BoardReading(Grid.on_lines(rows, [line.span for line in lines]), None, [], [])
    diagnostics: list[Diagnostic] = []
    content = without_decoration(lines, diagnostics)
    board = _likeliest_board(content, alone, diagnostics)
    title = None
    if board.has_title:
        title = title_of(content[0])
        diagnostics.append(title_remark(content[0], content[1], board.layout))
    diagnostics += board.layout.diagnostics
    # Where a board that is too large ends is unknown, so no line is taken for words.
    is_too_large = board.layout.has(kinds.TOO_LARGE)
    rest = [] if is_too_large else content[len(content) - len(board.rest) :]
    diagnostics += edge_doubts(board.lines, rest, board.layout, board.size)
    above_rest = [line for line in lines if not rest or line.start < rest[0].start]
    spans = [line.span for line in above_rest if not (title and line.span.touches(title.span))]
    return BoardReading(Grid.on_lines(board.layout.rows, spans), title, rest, diagnostics)


def _likeliest_board(
    lines: Sequence[Line], alone: bool, diagnostics: list[Diagnostic]
) -> _Candidate:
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
    loses_spaced_tiles = as_tiles.has_title and mostly_single(plain[0].tokens)
    rival = RowLayout([], []) if loses_spaced_tiles else as_tiles.layout
    is_emphasis, remarks = weigh_emphasis(lines, plain, rival, as_emphasis.layout)
    diagnostics += remarks
    return as_emphasis if is_emphasis else as_tiles


def _board_under_any_title(lines: Sequence[Line], alone: bool) -> _Candidate:
    board = _board_at_start(lines, alone)
    if len(lines) < 2 or board.size or board.layout.has(kinds.SPACES_AS_BLOCKS):
        return board
    if mostly_single(lines[0].hyphenated or lines[0].tokens):  # tiles are no title
        return board
    below = _board_at_start(lines[1:], alone)
    # The number under `catsdogeqinlater` counts its words, unless it fits as a size.
    is_count = below.layout.has(kinds.SIZE_MISMATCH) and len(board.lines) == 1
    if is_count and not lines[1].after_gap and lone_number(lines[1]) == len(lines) - 2:
        return board
    return below._replace(has_title=True) if is_title(lines[0], lines[1], below.layout) else board


def _board_at_start(lines: Sequence[Line], alone: bool) -> _Candidate:
    size, start = size_at_start(lines)
    if size and (tiles := _lines_of_one_tile(lines[start:], size)):
        rest = lines[start + len(tiles) :]
        if not (alone and rest):
            return _Candidate(size, tiles, rest, lay_out_tile_a_line(tiles, size))
    end = start
    while end < min(len(lines), MOST_ROW_LINES):
        if end > start and not alone and _starts_words(lines, start, end, size):
            break
        end += 1
    return _Candidate(size, lines[start:end], lines[end:], lay_out(lines[start:end], size))


def _lines_of_one_tile(lines: Sequence[Line], size: SizeLine) -> Sequence[Line]:
    """Returns the lines of a board that is written one tile a line, or none if it is not."""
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
    return lines[: len(tiles)] if len(tiles) > size.height and mostly_single(tiles) else []


def _starts_words(lines: Sequence[Line], start: int, at: int, size: SizeLine | None) -> bool:
    """Whether the board that starts at the line `start` ends above the line `at`."""
    if lines[at].after_gap:
        return not _continues_board(lines[start:at], lines[at], size)
    count = lone_number(lines[at])
    if count is None:
        return False
    if size and at - start == size.height:
        return True
    above = lines[at - 1]
    is_like_a_row = lines[at].width == above.width and count != len(lines) - at - 1
    is_one_run = at - start == 1 and above.is_bare and len(above.rows) == 1
    is_lone_word = is_one_run and above.width not in SQUARES
    lacks_its_words = count > 0 and at == len(lines) - 1
    return above.width > 1 and not (is_like_a_row or is_lone_word or lacks_its_words)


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


def edge_doubts(
    board: Sequence[Line], rest: Sequence[Line], layout: RowLayout, size: SizeLine | None
) -> Iterator[Diagnostic]:
    """Yields the doubts about reading `board` as rows and `rest` as words."""
    if not board or not layout.rows:
        return
    if size is None:
        yield from (kinds.BORDER_AS_BLOCKS.at(line.span) for line in _possible_borders(board))
        if second := _possible_second_board(board, layout):
            yield kinds.BOARD_PAST_GAP.at(second.span, fixes=[put_above(second, "---")])
    if not rest:
        return
    is_counted = not rest[0].after_gap and lone_number(rest[0]) is not None
    if is_counted:
        yield from _count_doubts(rest[0], rest[1:], size)
    if (
        size is None
        and not is_counted
        and _words_look_like_rows(board[0], _first_paragraph(rest)[: MAX_SIDE + 1], layout)
    ):
        suspect: Line | None = rest[0]
    else:
        suspect = next(filter(looks_like_separated_tiles, rest[:MAX_SIDE]), None)
    if suspect:
        yield kinds.AMBIGUOUS_ROW.at(suspect.span, fixes=[put_above(rest[0], "words:")])


def _possible_borders(board: Sequence[Line]) -> Iterator[Line]:
    """Finds `| - | - |` of a Markdown table, and `_ _ _` along the top or the bottom."""
    if len(board) < 2:
        return
    for number, line in enumerate(board):
        if "-" not in line.text and "_" not in line.text:
            continue
        marks = "".join(token.text for token in line.tokens)
        is_table_rule = set(marks) == {"-"} and "|" in line.text
        is_outer_line = set(marks) in ({"-"}, {"_"}) and number in (0, len(board) - 1)
        if len(marks) > 1 and (is_table_rule or is_outer_line):
            yield line


def _possible_second_board(board: Sequence[Line], layout: RowLayout) -> Line | None:
    """Returns the row after the first blank line, if the rows above it could be a whole board."""
    above = _first_paragraph(board)
    could_be_whole = len(above) > 1 and len(above) >= layout.width
    return board[len(above)] if could_be_whole and len(above) < len(board) else None


def _first_paragraph(lines: Sequence[Line]) -> Sequence[Line]:
    """Returns the lines up to the first blank one."""
    gap = next(
        (number for number, line in enumerate(lines) if number and line.after_gap), len(lines)
    )
    return lines[:gap]


def _words_look_like_rows(first_row: Line, words: Sequence[Line], layout: RowLayout) -> bool:
    """Whether the words could be more rows, or could be the real board under a title."""
    match_the_rows = first_row.is_bare and all(
        line.is_bare
        and in_same_case(line.text, first_row.text)
        and line.may_have_width(layout.width)
        for line in words
    )
    board_is_square = layout.height == layout.width
    words_are_square = len(words) == layout.width
    if match_the_rows and (words_are_square or not board_is_square):
        return True
    return layout.height == 1 and _look_like_title_and_rows(first_row, words)


def _look_like_title_and_rows(row: Line, below: Sequence[Line]) -> bool:
    """Whether the lines have one width, and none could be a word of the one row above them."""
    fewest = 2 if in_same_case(row.text, below[0].text) else 3
    if not row.is_bare or len(below) < fewest:
        return False
    are_even = all(line.is_bare and line.width == below[0].width for line in below)
    return are_even and not any(uses_only_letters_of(row, line.text) for line in below)


def looks_like_separated_tiles(line: Line) -> bool:
    """Whether a line is such as `C A T` or `cat/dog/sun`, which words hardly are."""
    letters = [token for token in line.hyphenated or line.tokens if token.text.isalpha()]
    are_single_letters = len(letters) > 1 and mostly_single(letters) and is_single(letters[0])
    return are_single_letters or line.text.count("/") > 1


def put_above(line: Line, text: str) -> Fix:
    """Makes the fix that inserts a line, with the same ending as the line before it."""
    ending = line_ending(line.source[max(line.start - 2, 0) : line.start])
    return Fix(f"Put {text} above", (insertion(line.span.start, text + ending),))


def _count_doubts(
    count_line: Line, words: Sequence[Line], size: SizeLine | None
) -> Iterator[Diagnostic]:
    """Warns of a number under the rows that may be something else than the count of the words."""
    count = lone_number(count_line)
    if count != len(words) and count != (found := sum(len(line.runs) for line in words)):
        yield kinds.WRONG_WORD_COUNT.at(count_line.span, words=counted(found, "word"))
    elif size and count == len(words) > 1 and all(line.width == count for line in words):
        yield kinds.SIZE_AS_WORD_COUNT.at(count_line.span)
