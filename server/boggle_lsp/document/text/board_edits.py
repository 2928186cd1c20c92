"""Writes a board into the text form, so that comments stay where they are.

JOINED: Tidies the text form in place: its settings, headers, boards, grids and blank lines.
"""

import re
from collections.abc import Iterator, Sequence

from boggle_lsp.base.schemas import kebab_case
from boggle_lsp.document.board.writer import board_lines
from boggle_lsp.document.premiums import premium_lines
from boggle_lsp.document.puzzle import Puzzle, resolve_all
from boggle_lsp.document.setting_text import setting_to_text, value_from_text
from boggle_lsp.document.spans import (
    BYTE_ORDER_MARK,
    LINE_END,
    Edit,
    Span,
    apply_edits,
    insertion,
    line_around,
    line_ending,
)
from boggle_lsp.document.syntax import Document, Grid, PuzzleSyntax
from boggle_lsp.engine.model.board import Board


def with_ending(text: str, line: Span) -> Span:
    """Extends a line over its line end."""
    ending = LINE_END.match(text, line.end)
    return Span(line.start, ending.end() if ending else line.end)


def replace_board(puzzle: Puzzle, board: Board) -> list[Edit]:
    """Puts the new rows in the places of the old ones, and removes size lines and box lines."""
    text = puzzle.document.text
    grid = puzzle.syntax.grid
    lines = board_lines(board, puzzle.language)
    if grid.span is None:
        return [_first_board(puzzle, lines)]
    return [*_mark_title(puzzle), *_replace_rows(text, grid, lines, board.topology.height)]


def replace_premiums(puzzle: Puzzle, board: Board) -> list[Edit]:
    """Rewrites the puzzle's grids of values and multipliers in the same way."""
    text = puzzle.document.text
    return [
        edit
        for kind, grid in puzzle.syntax.premium_grids.items()
        for edit in _replace_rows(text, grid, premium_lines(kind, board), board.topology.height)
    ]


def _replace_rows(text: str, grid: Grid, lines: Sequence[str], height: int) -> list[Edit]:
    contents = _share_out(text, grid, lines, height)
    edits = []
    previous_end = None
    for span in grid.lines:
        line = with_ending(text, line_around(text, span.start))
        if previous_end is not None and not text[previous_end : line.start].strip(" \t\r\n,;"):
            edits.append(Edit(Span(previous_end, line.start), ""))
        previous_end = line.end
        edits.append(_rewrite_line(text, span, line, contents.get(span)))
    return [edit for edit in edits if edit.span.of(text) != edit.text]


def _share_out(text: str, grid: Grid, lines: Sequence[str], height: int) -> dict[Span, str]:
    """Gives each old line that held a row a new one. The first takes any that are left over."""
    row_ends = {line_around(text, row.span.start).end for row in grid.rows}
    holders = [span for span in grid.lines if line_around(text, span.start).end in row_ends]
    holders = holders[:height] or grid.lines[:1]  # there may be only brackets or box lines so far
    on_first = len(lines) - len(holders) + 1
    contents = [line_ending(text).join(lines[:on_first]), *lines[on_first:]]
    return dict(zip(holders, contents, strict=True))


def _rewrite_line(text: str, span: Span, line: Span, content: str | None) -> Edit:
    """Replaces the board's part of a line with `content`, or removes it."""
    has_comment = text.startswith("#", span.end)
    follows_header = span.start > line.start
    if content is not None:
        before = line_ending(text) if follows_header else ""
        return Edit(span, before + content + ("  " if has_comment else ""))
    if has_comment or follows_header:
        return Edit(span, " " if has_comment and follows_header else "")
    return Edit(line, "")


def _mark_title(puzzle: Puzzle) -> list[Edit]:
    """Puts `title:` before a bare title, which might be read as a row above another board."""
    text = puzzle.document.text
    title = puzzle.syntax.settings.get("title")
    if title is None or not title.has_no_key:
        return []
    line = line_around(text, title.span.start)
    comment = text.find("#", line.start, line.end)
    if comment < 0:
        return [Edit(line, f"title: {title.value}")]
    return [Edit(Span(line.start, comment), f"title: {title.value}{line_ending(text)}")]


def _first_board(puzzle: Puzzle, lines: Sequence[str]) -> Edit:
    """Inserts a board under its header, or else above the grids and lists, set apart."""
    text = puzzle.document.text
    syntax = puzzle.syntax
    newline = line_ending(text)
    if syntax.grid.header:
        return insertion(line_around(text, syntax.grid.header.end).end, newline.join(["", *lines]))
    block = newline.join(lines) + newline
    starts = [section.span.start for section in syntax.sections]
    starts += [grid.header.start for grid in syntax.premium_grids.values() if grid.header]
    if starts:
        offset = line_around(text, min(starts)).start
        block += newline
    else:
        offset = syntax.span.end
    starts_the_file = not text[:offset].strip(BYTE_ORDER_MARK)
    return insertion(offset, block if starts_the_file else newline + block)


def format_text(document: Document, *, add_words_header: bool) -> str:
    """Returns the tidied text with LF line ends.

    Words below a tidied board can look like more rows, and `add_words_header` prevents that.
    """
    text = document.text
    edits: list[Edit] = []
    for syntax in (document.defaults, *document.puzzles):
        edits += _tidy_settings(text, syntax)
        edits += _tidy_headers(text, syntax, add_words_header)
    for puzzle in resolve_all(document):
        if puzzle.board:
            edits += replace_board(puzzle, puzzle.board)
            edits += replace_premiums(puzzle, puzzle.board)
    edited = apply_edits(text, edits).removeprefix(BYTE_ORDER_MARK)
    trimmed = "\n".join(line.rstrip() for line in LINE_END.split(edited))
    return re.sub("\n{3,}", "\n\n", trimmed).strip("\n") + "\n"


def _tidy_settings(text: str, syntax: PuzzleSyntax) -> Iterator[Edit]:
    for key, setting in syntax.settings.items():
        if setting.has_no_key:  # `replace_board` marks a bare title
            continue
        value = setting_to_text(key, setting.value)
        needs_its_quotes = value_from_text(key, value) != setting.value or value != value.strip()
        if needs_its_quotes:
            value = setting.span.of(text)
        yield Edit(line_around(text, setting.span.start), f"{kebab_case(key)}: {value}")


def _tidy_headers(text: str, syntax: PuzzleSyntax, add_words_header: bool) -> Iterator[Edit]:
    for kind, grid in syntax.premium_grids.items():
        if grid.header:
            yield Edit(line_around(text, grid.header.start).to(grid.header), f"{kind}:")
    for section in syntax.sections:
        if section.header:
            yield Edit(
                line_around(text, section.header.start).to(section.header), f"{section.label}:"
            )
        elif add_words_header:
            yield insertion(section.span.start, "words:\n")
