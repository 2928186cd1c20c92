"""Parses the text form, and splits a pack into its puzzles. A bad line costs only that line."""

import re
from collections.abc import Iterator
from itertools import pairwise

from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import COMMAS, mostly_single
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.spans import LINE_END, Span, content_start
from boggle_lsp.document.syntax import Document
from boggle_lsp.document.text import doubts
from boggle_lsp.document.text.part import Part
from boggle_lsp.document.text.swallowed_rows import find_swallowed_rows
from boggle_lsp.engine.model.language import INVISIBLE

_SEPARATOR = re.compile(rf"[\s{INVISIBLE}]*---[\s{COMMAS}]*")
_KEY_OR_SEPARATOR = re.compile(":|---")


def parse_text(text: str) -> Document:
    """Parses a document in the text form."""
    parts = _read_parts(text)
    written = [part for part in parts if part.first_line] or parts[:1]
    document = Document(text, "text", [])
    head = written[0]
    has_candidates = any(section.kind in ("words", "player") for section in head.syntax.sections)
    if len(written) > 1 and not has_candidates:
        head.syntax.diagnostics += doubts.title_as_board(
            head.board_lines, head.syntax.grid, written[1].syntax.grid
        )
        if not head.board_lines and not head.syntax.grid.header:
            head.syntax.diagnostics += _rows_in_lists(head)
            document.defaults = written.pop(0).syntax
    for part in written:
        part.syntax.diagnostics += _board_faults(part)
    document.puzzles = [part.syntax for part in written]
    document.puzzle_starts = [syntax.span.start for syntax in document.puzzles]
    document.comments = [span for part in parts for span in part.comments]
    document.vacancies = [part.syntax.span for part in parts[1:] if not part.first_line]
    return document


def _board_faults(part: Part) -> list[Diagnostic]:
    """Reports a puzzle that has no board, or whose one row may be a title over hidden rows."""
    grid = part.syntax.grid
    causes = (kinds.TOO_LARGE, kinds.COMMENT_FROM_CODE)
    may_be_a_title = len(part.board_lines) == 1 and not mostly_single(part.board_lines[0].tokens)
    if may_be_a_title and len(grid.rows) == 1 and not grid.header:
        return list(_rows_in_lists(part))
    if grid.rows or any(found.kind in causes for found in part.syntax.diagnostics):
        return []
    if swallowed := find_swallowed_rows(part.list_lines):
        return [swallowed.report(kinds.BOARD_IN_LIST)]
    return [kinds.MISSING_BOARD.at(part.first_line or Span(0, 0))]


def _rows_in_lists(part: Part) -> Iterator[Diagnostic]:
    swallowed = find_swallowed_rows(part.list_lines)
    if swallowed and swallowed.is_likely:
        yield swallowed.report(kinds.ROWS_IN_LIST)


def _read_parts(text: str) -> list[Part]:
    """Reads what stands between the `---` lines."""
    parts = [Part(text, 0)]
    separators = []
    start: int | None = content_start(text)
    while start is not None:
        if parts[-1].wants_only_keys:
            start = _next_line_with_key(text, start)
        ending = LINE_END.search(text, start)
        line = Span(start, ending.start() if ending else len(text))
        start = ending.end() if ending else None
        if _SEPARATOR.fullmatch(text, line.start, line.end):
            parts[-1].finish(line.start)
            parts.append(Part(text, line.end))
            separators.append(line)
        else:
            parts[-1].read(line)
    parts[-1].finish(len(text))
    for (above, below), separator in zip(pairwise(parts), separators, strict=True):
        above.syntax.diagnostics += doubts.separator_as_row(above.syntax.grid, -1, separator, text)
        below.syntax.diagnostics += doubts.separator_as_row(below.syntax.grid, 0, separator, text)
    return parts


def _next_line_with_key(text: str, start: int) -> int:
    """Skips to the next line that may be a setting, a header or a `---`, or else to the end."""
    sign = _KEY_OR_SEPARATOR.search(text, start)
    if sign is None:
        return len(text)
    return max(start, *(text.rfind(ending, start, sign.start()) + 1 for ending in "\r\n"))
