"""Parses the text form, and splits a pack into its puzzles. A bad line costs only that line."""

import re
from itertools import pairwise

from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import COMMAS
from boggle_lsp.document.spans import Span, line_spans
from boggle_lsp.document.syntax import Document
from boggle_lsp.document.text import doubts
from boggle_lsp.document.text.part import Part
from boggle_lsp.engine.model.language import INVISIBLE

_SEPARATOR = re.compile(rf"[\s{INVISIBLE}]*---[\s{COMMAS}]*")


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
            document.defaults = written.pop(0).syntax
    for part in written:
        is_refused = any(found.kind == kinds.TOO_LARGE for found in part.syntax.diagnostics)
        if not part.syntax.grid.rows and not is_refused:
            part.syntax.diagnostics.append(kinds.MISSING_BOARD.at(part.first_line or Span(0, 0)))
    document.puzzles = [part.syntax for part in written]
    document.puzzle_starts = [syntax.span.start for syntax in document.puzzles]
    document.comments = [span for part in parts for span in part.comments]
    document.vacancies = [part.syntax.span for part in parts[1:] if not part.first_line]
    return document


def _read_parts(text: str) -> list[Part]:
    """Reads what stands between the `---` lines."""
    parts = [Part(text, 0)]
    separators = []
    for line in line_spans(text):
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
