"""Warns about where the board was taken to end, and about rows that may be borders."""

from collections.abc import Iterator, Sequence

from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.board.layout import RowLayout, SizeLine, lone_number
from boggle_lsp.document.board.notations import (
    Line,
    in_same_case,
    is_single,
    mostly_single,
    uses_only_letters_of,
)
from boggle_lsp.document.diagnostic import Diagnostic, Fix
from boggle_lsp.document.spans import insertion, line_ending
from boggle_lsp.engine.model.topology import MAX_SIDE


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
