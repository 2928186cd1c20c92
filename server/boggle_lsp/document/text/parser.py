"""Parses the text form, and splits a pack into its puzzles. A bad line costs only that line."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import mostly_single
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import Document, LazyList, PuzzleSyntax
from boggle_lsp.document.text import doubts
from boggle_lsp.document.text.pack_layout import PackLayout
from boggle_lsp.document.text.part import Part


@dataclass
class TextDocument(Document):
    """A document in the text form. Its layout tells the next version if the defaults changed."""

    layout: PackLayout = field(kw_only=True)


def parse_text(
    text: str, *, special_tiles: bool = False, earlier: Document | None = None
) -> Document:
    """Parses a document in the text form, with or without special tiles in all its puzzles.

    Each puzzle is read when it is first asked for. The defaults are those of the `earlier` version
    if they are unchanged.
    """
    earlier = earlier if isinstance(earlier, TextDocument) else None
    layout = PackLayout(text)
    written = layout.written or [0]
    defaults = _defaults(layout, special_tiles, earlier)
    first = 1 if _are_written(defaults) else 0
    numbers = written[first:]
    vacant = [number for number in layout.vacant if number != written[0]]
    excerpts = [layout.excerpts[number] for number in numbers]
    for index, above in groupby(vacant, key=lambda number: bisect_left(numbers, number)):
        if index < len(numbers):
            excerpts[index] = "".join(layout.excerpts[number] for number in above) + excerpts[index]
    is_first_doubted = len(numbers) == len(written) > 1  # it may be the title of the pack
    if is_first_doubted:
        excerpts[0] += excerpts[1]

    def read_puzzle(index: int) -> PuzzleSyntax:
        part = _read_part(layout, numbers[index], special_tiles)
        if index == 0 and is_first_doubted:
            part.syntax.diagnostics += _title_as_board(part, layout, special_tiles)
        part.syntax.diagnostics += _board_faults(part)
        return part.syntax

    return TextDocument(
        text,
        "text",
        LazyList(len(numbers), read_puzzle),
        defaults,
        last_comments=layout.comments_above(len(layout.starts)),
        puzzle_starts=[layout.starts[number] for number in numbers],
        vacancies=[layout.span(number) for number in vacant if number],
        layout=layout,
        defaults_text=text[: defaults.span.end],
        excerpts=excerpts,
    )


def _defaults(
    layout: PackLayout, special_tiles: bool, earlier: TextDocument | None
) -> PuzzleSyntax:
    """Returns the first part if it is the defaults of a pack, and else an empty part."""
    if earlier and _head_of(earlier.layout) == _head_of(layout):
        return earlier.defaults
    if len(layout.written) > 1:
        head = _read_part(layout, layout.written[0], special_tiles)
        if not (head.board_lines or head.syntax.grid.header or _has_candidates(head)):
            head.syntax.diagnostics += [
                *doubts.rows_in_lists(head.list_lines),
                *_grids_in_defaults(head),
            ]
            return head.syntax
    if earlier and not _are_written(earlier.defaults):
        return earlier.defaults
    return PuzzleSyntax(Span(0, 0))


def _are_written(defaults: PuzzleSyntax) -> bool:
    return defaults.span.end > 0


def _head_of(layout: PackLayout) -> list[str]:
    """Returns the excerpts up to that of the part that may be the defaults."""
    return layout.excerpts[: layout.written[0] + 1] if len(layout.written) > 1 else []


def _has_candidates(part: Part) -> bool:
    return any(section.kind in ("words", "player") for section in part.syntax.sections)


def _title_as_board(head: Part, layout: PackLayout, special_tiles: bool) -> Iterator[Diagnostic]:
    if len(head.board_lines) == 1 and not _has_candidates(head):
        second = _read_part(layout, layout.written[1], special_tiles)
        yield from doubts.title_as_board(head.board_lines, head.syntax.grid, second.syntax.grid)


def _board_faults(part: Part) -> list[Diagnostic]:
    """Reports a puzzle that has no board, or whose one row may be a title over hidden rows."""
    grid = part.syntax.grid
    causes = (kinds.TOO_LARGE, kinds.COMMENT_FROM_CODE)
    may_be_a_title = len(part.board_lines) == 1 and not mostly_single(part.board_lines[0].tokens)
    if may_be_a_title and len(grid.rows) == 1 and not grid.header:
        return doubts.rows_in_lists(part.list_lines)
    if grid.rows or any(found.kind in causes for found in part.syntax.diagnostics):
        return []
    in_list = doubts.rows_in_lists(part.list_lines, lacks_board=True)
    return in_list or [kinds.MISSING_BOARD.at(part.first_line or Span(0, 0))]


def _grids_in_defaults(part: Part) -> Iterator[Diagnostic]:
    for kind, grid in part.syntax.premium_grids.items():
        yield kinds.GRID_IN_DEFAULTS.at(grid.header or part.syntax.span, affects=kind, name=kind)


def _read_part(layout: PackLayout, number: int, special_tiles: bool) -> Part:
    """Reads what stands between two `---` lines."""
    text = layout.text
    part = Part(text, layout.span(number), special_tiles)
    syntax = part.syntax
    syntax.comments = layout.comments_above(number) + syntax.comments if layout.written else []
    if above := layout.separator_above(number):
        syntax.diagnostics += doubts.separator_as_row(syntax.grid, 0, above, text)
    if below := layout.separator_above(number + 1):
        syntax.diagnostics += doubts.separator_as_row(syntax.grid, -1, below, text)
    return part
