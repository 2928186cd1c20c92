"""Warns of lines of the text form that may be rows, though they were read as something else.

They may be comments, empty rows, a `---`, or words below a header such as `allow:`.
"""

import re
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby, pairwise, takewhile

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.board.among_words import find_grid
from boggle_lsp.document.board.edges import looks_like_separated_tiles, put_above
from boggle_lsp.document.board.layout import CELL_SEPARATORS, SQUARES
from boggle_lsp.document.board.notations import (
    BLOCK_SIGNS,
    WILDCARD_SIGNS,
    Line,
    is_single,
    letter_case,
)
from boggle_lsp.document.board.titles import mark_as_title
from boggle_lsp.document.diagnostic import Diagnostic, replacing
from boggle_lsp.document.spans import LINE_END, Span, Token
from boggle_lsp.document.syntax import Grid, Section
from boggle_lsp.engine.model.tile import BLOCK

_NEAR = 2_000  # characters; a comment further from the board than this is no row of it
_COMMENT_OR_CONTENT = re.compile(r"#[^\r\n]*+|(?P<content>[^\s#]++)")
_EMPTY_ROW = re.compile(rf"(?<=[\r\n]) *+[{CELL_SEPARATORS}][ {CELL_SEPARATORS}]*+(?=[\r\n])")
_LONGEST_WORD_AS_ROW = 1_024  # characters

ListLine = tuple[Section, Line]  # a line below the header of a list


def hashes_in_rows(grid: Grid, commented: Sequence[tuple[Line, int]]) -> Iterator[Diagnostic]:
    """Warns of each # that would make sense as a block. Each line comes with its first #."""
    if not (commented and grid.lines):
        return
    row_ends = {span.end for span in grid.lines}
    near = Span(grid.lines[0].start - _NEAR, grid.lines[-1].end + _NEAR)
    suspects = [(_without_remark(line, at), at) for line, at in commented if near.holds(at)]
    if not suspects:
        return
    widths = {len(row.texts) for row in grid.rows}
    widths |= {line.width for line, at in suspects if at in row_ends}
    around = _surroundings(grid.lines, suspects[0][0], suspects[-1][0])
    for line, at in suspects:
        after_hash = (token for token in line.tokens if token.span.end > at)
        tiles_follow = len(line.runs) == 1 or all(map(_looks_like_tile, after_hash))
        if at in row_ends:
            touches_a_tile = not line.source[at - 1].isspace()
            could_be_block = tiles_follow or touches_a_tile
        else:
            has_a_rows_width = line.width > 1 and line.width in widths
            could_be_block = tiles_follow and has_a_rows_width and around.touches(line.span)
        if could_be_block:
            fix = replacing(line.span, line.text.replace("#", str(BLOCK)), "Write . for each block")
            yield kinds.HASH_IN_ROW.at(Span(at, at + 1), fixes=[fix])


def _looks_like_tile(token: Token) -> bool:
    is_sign = token.text in f"#{BLOCK_SIGNS}{WILDCARD_SIGNS}"
    return is_single(token) and (token.text[0].isalpha() or is_sign)


def _without_remark(line: Line, first_hash: int) -> Line:
    """Cuts `D # G E # second row` at its last #, which does start a comment."""
    after = [token for token in line.tokens if token.span.end > first_hash]
    tiles = list(takewhile(_looks_like_tile, after))
    hashes = [token for token in after[1 : max(len(tiles), 1) + 1] if token.text.startswith("#")]
    has_remark = hashes and len(tiles) < len(after)
    return line.part(line.start, hashes[-1].span.start) if has_remark else line


def _surroundings(board: Sequence[Span], first: Line, last: Line) -> Span:
    """Extends the board over blank lines and comments, as far as the lines `first` and `last`."""
    above = _COMMENT_OR_CONTENT.finditer(first.source, first.start, board[0].start)
    below = _COMMENT_OR_CONTENT.finditer(first.source, board[-1].end, last.end)
    start = max((match.end() for match in above if match["content"]), default=first.start)
    end = min((match.start() for match in below if match["content"]), default=last.end)
    return Span(start, end)


def empty_rows(grid: Grid, text: str) -> Iterator[Diagnostic]:
    """Warns of a spreadsheet's empty rows. One after each of several rows is there for looks."""
    found = []
    for above, below in pairwise(grid.rows):
        match = _EMPTY_ROW.search(text, above.span.end, below.span.start)
        if match and sum(map(match[0].count, CELL_SEPARATORS)) >= len(above.tiles) - 1:
            found.append(Span(*match.span()))
    is_for_looks = 1 < len(found) == len(grid.rows) - 1
    for span in [] if is_for_looks else found:
        blocks = " ".join(str(BLOCK) * len(grid.texts[0]))
        yield kinds.EMPTY_ROW.at(span, fixes=[replacing(span, blocks, "Write . for each gap")])


def separator_as_row(grid: Grid, row: int, separator: Span, text: str) -> Iterator[Diagnostic]:
    """Warns of a --- that could be a row of blocks, since it touches a bare row of three tiles.

    `row` is the index of the row that is nearest to it.
    """
    if not grid.texts or len(grid.texts) == 3 or len(grid.texts[row]) != 3:
        return
    line = grid.lines[row]
    between = min(line.end, separator.end), max(line.start, separator.start)
    is_bare = len(line.of(text).strip()) <= 4
    if is_bare and LINE_END.fullmatch(text, *between):
        yield kinds.AMBIGUOUS_SEPARATOR.at(separator, fixes=[replacing(separator, str(BLOCK) * 3)])


def title_as_board(word: Line, first: Grid, second: Grid) -> Iterator[Diagnostic]:
    """Warns of a lone word above the first --- of a pack of taller boards."""
    if len(first.rows) == 1 < len(second.rows):
        title = word.text.strip()
        span = first.rows[0].span
        yield kinds.TITLE_AS_BOARD.at(span, fixes=[mark_as_title(span, title)], title=clip(title))


def rows_in_lists(listed: Sequence[ListLine], *, lacks_board: bool = False) -> list[Diagnostic]:
    """Reports the first lines of a list that look more like rows than like words.

    If there are none and the puzzle `lacks_board`, it reports the last lines that could be rows.
    """
    suspect = None
    is_likely = False
    for _, group in groupby(listed, key=_notation):
        (section, first), *others = group
        if looks_like_separated_tiles(first):
            suspect, is_likely = (section, first), bool(others) or "/" in first.text
            break
        if others and first.text.strip().isalpha():
            is_unlike = letter_case(section.words[0].text) != first.case
            is_likely = is_unlike and len(others) + 1 == first.width > 2
            if is_unlike or len(others) + 1 == len(listed):
                suspect = section, first
            if is_likely:
                break
        elif suspect is None and _looks_like_whole_board(first):
            suspect = section, first
    if lacks_board and not is_likely and (run := find_grid([line for _, line in listed])):
        suspect, is_likely = listed[run.start], run.is_certain
    if suspect is None or not (is_likely or lacks_board):
        return []
    section, first = suspect
    of_missing_board = kinds.BOARD_IN_LIST if is_likely else kinds.WORDS_LIKE_ROWS
    kind = of_missing_board if lacks_board else kinds.ROWS_IN_LIST
    return [kind.at(first.span, fixes=[put_above(first, "board:")], header=clip(section.label))]


def _looks_like_whole_board(line: Line) -> bool:
    """Whether a line is such as `cat/dog` or a run of 16 letters."""
    return len(line.rows) > 1 or line.width in SQUARES[1:]


def _notation(entry: ListLine) -> Hashable:
    """Returns what the rows of one board have in common."""
    section, line = entry
    text = line.text.strip()
    if not text.isalpha() and len(text) < _LONGEST_WORD_AS_ROW and looks_like_separated_tiles(line):
        return section.header
    return section.header, len(text.replace("Qu", "Q")), line.case
