"""Writes a board or a grid into the text form, so that comments stay where they are."""

from collections.abc import Sequence

from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.spans import (
    BYTE_ORDER_MARK,
    Edit,
    Span,
    insertion,
    line_around,
    line_ending,
    with_ending,
)
from boggle_lsp.document.syntax import Grid


def replace_rows(text: str, grid: Grid, lines: Sequence[str], height: int) -> list[Edit]:
    """Puts new lines in the places of the old rows, and removes size lines and box lines."""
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


def mark_bare_title(puzzle: Puzzle) -> list[Edit]:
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


def insert_board(puzzle: Puzzle, lines: Sequence[str]) -> Edit:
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
