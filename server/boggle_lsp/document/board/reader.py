"""Finds the board among lines that have no header, and warns where its edges are in doubt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document import kinds
from boggle_lsp.document.board.among_words import (
    Run,
    find_grid,
    is_bank,
    is_only_a_list,
    marking_fix,
)
from boggle_lsp.document.board.decoration import (
    weigh_emphasis,
    without_decoration,
    without_emphasis,
)
from boggle_lsp.document.board.layout import SQUARES, RowLayout, SizeLine
from boggle_lsp.document.board.notations import (
    Line,
    count_words_on,
    in_same_case,
    is_single,
    mostly_single,
)
from boggle_lsp.document.board.plain_grids import plain_board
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


class _Candidate(NamedTuple):
    """The board that starts at the first of some lines, or at the second, under a title."""

    size: SizeLine | None
    lines: Sequence[Line]  # those of its rows
    rest: Sequence[Line]
    layout: RowLayout
    has_title: bool = False
    remarks: Sequence[Diagnostic] = ()  # on emphasis


def read_board(lines: Sequence[Line], *, alone: bool = False) -> BoardReading:
    """Finds the board among lines, and any title above it.

    With `alone`, no words follow, so a blank line never ends the board.
    """
    is_one_paragraph = not any(line.after_gap for line in lines[1:])
    if is_one_paragraph and (rows := plain_board(lines)):
        return BoardReading(Grid.on_lines(rows, [line.span for line in lines]), None, [], [])
    diagnostics: list[Diagnostic] = []
    content = without_decoration(lines, diagnostics)
    board = _likeliest_board(content, alone)
    reading = _reading(lines, content, board)
    if not alone and content:
        reading = _among_words(lines, content, board, reading)
    return reading._replace(diagnostics=diagnostics + reading.diagnostics)


def _reading(lines: Sequence[Line], content: Sequence[Line], board: _Candidate) -> BoardReading:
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


def _among_words(
    lines: Sequence[Line], content: Sequence[Line], board: _Candidate, usual: BoardReading
) -> BoardReading:
    """Looks for the grid among words, where the `usual` reading has no board or is in doubt.

    A board that reads as a rectangle stays as it is read, and only its doubts get the fix.
    """
    is_sound = board.layout.is_board
    if usual.title and not usual.rest and is_bank(content[0], board.layout.rows):
        doubt = kinds.BANK_AS_TITLE.at(usual.title.span, title=clip(usual.title.text))
        doubts = [
            replace(doubt, fixes=found.fixes) if found.span == doubt.span else found
            for found in usual.diagnostics
        ]
        usual = usual._replace(diagnostics=doubts)
    if is_sound and all(found.kind != kinds.AMBIGUOUS_ROW for found in usual.diagnostics):
        return usual
    run = _run_with_size(content[:MOST_ROW_LINES])
    if run is None:
        if is_sound or not is_only_a_list(content[:MOST_ROW_LINES]):
            return usual
        fix = marking_fix(content, Run(len(content), len(content), is_certain=False))
        error = kinds.LIST_WITHOUT_BOARD.at(content[0].span, fixes=[fix])
        return BoardReading(Grid(), None, [], [error])
    above = {id(line) for line in content[: run.start]}
    first = max((at + 1 for at, line in enumerate(lines) if id(line) in above), default=0)
    own = lines[first:]  # with any box line above the grid
    fix = marking_fix(content, run, own[0])
    is_as_usual = (run.start, len(content) - run.end) == (board.has_title, len(board.rest))
    if not (is_sound or is_as_usual) and run.end - run.start < len(content):
        return _around_run(lines, own, content, run, fix)
    doubts = [
        replace(found, fixes=(fix, *found.fixes))
        if found.kind is kinds.BANK_AS_TITLE
        or (found.kind == kinds.AMBIGUOUS_ROW and not is_as_usual)
        else found
        for found in usual.diagnostics
    ]
    return usual._replace(diagnostics=doubts)


def _run_with_size(lines: Sequence[Line]) -> Run | None:
    """Finds the grid, which takes in any size line at the top."""
    size, below = _split_off_size(lines)
    run = find_grid(below, size.height if size else None)
    return run._replace(start=0, end=run.end + len(lines) - len(below)) if run and size else run


def _around_run(
    lines: Sequence[Line], own: Sequence[Line], content: Sequence[Line], run: Run, fix: Fix
) -> BoardReading:
    """Reads the run as the board, and the lines below it as words. `own` start with the run.

    That is an error unless the run is certain, and at most a title stands above it.
    """
    above, below = content[: run.start], content[run.end :]
    grid = _likeliest_board(content[run.start : run.end], alone=True)._replace(rest=below)
    has_only_a_title = len(above) == 1 and not is_bank(above[0], grid.layout.rows)
    is_fault_below = bool(below) and (has_only_a_title or not above)
    if is_fault_below and run.is_certain:
        reading = _reading(lines, content, grid._replace(has_title=has_only_a_title))
        reading.diagnostics.append(kinds.READ_AS_WORDS.at(below[0].span, fixes=[fix]))
        return reading
    reading = _reading(own, content[run.start :], grid)
    stray = below[0] if is_fault_below else above[-1]
    error = kinds.BESIDE_THE_GRID.at(
        stray.span,
        fixes=[fix],
        line=clip(stray.text.strip()),
        height=grid.layout.height,
        width=grid.layout.width,
    )
    return reading._replace(diagnostics=[error, *reading.diagnostics])


def _likeliest_board(lines: Sequence[Line], alone: bool) -> _Candidate:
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
    return (as_emphasis if is_emphasis else as_tiles)._replace(remarks=remarks)


def _board_under_any_title(lines: Sequence[Line], alone: bool) -> _Candidate:
    board = _board_at_start(lines, alone)
    if len(lines) < 2 or board.size or board.layout.has(kinds.GAPS_AS_BLOCKS):
        return board
    if mostly_single(lines[0].hyphenated or lines[0].tokens):  # tiles are no title
        return board
    below = _board_at_start(lines[1:], alone)
    # The number under `catsdogeqinlater` counts its words, unless it fits as a size.
    is_count = below.layout.has(kinds.SIZE_MISMATCH) and len(board.lines) == 1
    if is_count and not lines[1].after_gap and _lone_number(lines[1]) == len(lines) - 2:
        return board
    return below._replace(has_title=True) if is_title(lines[0], lines[1], below.layout) else board


def _board_at_start(lines: Sequence[Line], alone: bool) -> _Candidate:
    size, lines = _split_off_size(lines)
    if size and (tiles := _lone_tiles(lines, size)):
        end = len(tiles)
        if not alone or end == len(lines):
            return _Candidate(size, lines[:end], lines[end:], fold_tiles(tiles, size))
    end = min(len(lines), MOST_ROW_LINES)
    if not alone:
        end = next((at for at in range(1, end) if _starts_words(lines, at, size)), end)
    return _Candidate(size, lines[:end], lines[end:], lay_out(lines[:end], size))


def _split_off_size(lines: Sequence[Line]) -> tuple[SizeLine | None, Sequence[Line]]:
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
    width = len(first.hyphenated or first.tokens)

    def match_first_row(tiles: Sequence[Token]) -> bool:
        return width > 1 and len(tiles) == width and mostly_single(tiles)

    if size and len(first.rows) == 1 and first.may_have_width(size.width):
        return len(rows) < size.height or match_first_row(line.tokens)
    return match_first_row(line.hyphenated or line.tokens)


def _edge_doubts(board: _Candidate, rest: Sequence[Line]) -> Iterator[Diagnostic]:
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
        in_same_case(line.text, row.text) and line.may_have_width(layout.width) for line in words
    )
    if match_the_rows and (len(words) == layout.width or layout.height != layout.width):
        return True
    fewest = 2 if in_same_case(row.text, words[0].text) else 3
    if layout.height > 1 or len(words) < fewest or len({line.width for line in words}) > 1:
        return False
    return not count_words_on(row, (line.text for line in words))


def looks_like_separated_tiles(line: Line) -> bool:
    """Whether a line is such as `C A T` or `cat/dog/sun`, which words hardly are."""
    letters = [token for token in line.hyphenated or line.tokens if token.text.isalpha()]
    are_single_letters = len(letters) > 1 and mostly_single(letters) and is_single(letters[0])
    return are_single_letters or line.text.count("/") > 1


def put_above(line: Line, text: str) -> Fix:
    """Makes the fix that inserts a line, with the same ending as the line before it."""
    ending = line_ending(line.source[max(line.start - 2, 0) : line.start])
    return Fix(f"Put {text} above", (insertion(line.span.start, text + ending),))
