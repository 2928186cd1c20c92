"""Parses the text form, and splits a pack into its puzzles. A bad line costs only that line."""

import re
from collections.abc import Iterable

from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import COMMAS
from boggle_lsp.document.board.plain_grids import plain_grid
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.spans import Span, line_around
from boggle_lsp.document.syntax import NO_DEFAULTS, Document, PuzzleSyntax
from boggle_lsp.document.text import doubts
from boggle_lsp.document.text.part import Part
from boggle_lsp.engine.model.language import INVISIBLE

_SEPARATOR = re.compile(rf"[\s{INVISIBLE}]*---[\s{COMMAS}]*")
_SEPARATOR_END = re.compile(rf"---(?:[^\S\r\n]|[{COMMAS}])*+(?![^\r\n])")
_COMMENT = re.compile(r"#[^\r\n]*+")
_VACANT = re.compile(rf"(?:[\s{COMMAS}{INVISIBLE}]++|{_COMMENT.pattern})*+")


class _Parts:
    """The stretches of a text between its `---` lines, numbered from 0.

    A part is **written** if it has more than blank lines and comments, and else **vacant**.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.starts = [0]
        self.ends: list[int] = []
        for dashes in _SEPARATOR_END.finditer(text):
            start, end = dashes.span()
            if text[start - 1 : start] != "\n":  # it may be indented, or end another line
                start = line_around(text, start).start
            if _SEPARATOR.fullmatch(text, start, end):
                self.ends.append(start)
                self.starts.append(end)
        self.ends.append(len(text))
        self.written: dict[int, int] = {}  # each one's number, with the end of the one above
        self.vacancies: list[Span] = []  # the vacant parts below a ---
        self.written_end = 0
        for number, (start, end) in enumerate(zip(self.starts, self.ends, strict=True)):
            if not _VACANT.fullmatch(text, start, end):
                self.written[number] = self.written_end
                self.written_end = end
            elif number:
                self.vacancies.append(Span(start, end))

    def excerpts(self, numbers: Iterable[int]) -> list[str]:
        """Returns all that each part is read from: itself, its `---` lines, any vacancies above."""
        ends = [*self.starts[1:], len(self.text)]
        return [self.text[self.written.get(number, 0) : ends[number]] for number in numbers]

    def comments(self, start: int, end: int) -> list[Span]:
        """Returns the comments in a stretch of vacant parts."""
        return [Span(*comment.span()) for comment in _COMMENT.finditer(self.text, start, end)]

    def span(self, number: int) -> Span:
        return Span(self.starts[number], self.ends[number])

    def add_surroundings(self, number: int, syntax: PuzzleSyntax) -> None:
        """Gives a part the comments of the vacant parts above it, and doubts of its `---` lines."""
        start, end, _ = syntax.span
        if number in self.written:
            syntax.comments = self.comments(self.written[number], start) + syntax.comments
        else:
            syntax.comments = []  # they are among the last comments
        if number > 0:
            above = Span(self.ends[number - 1], start)
            syntax.diagnostics += doubts.separator_as_row(syntax.grid, 0, above, self.text)
        if end < len(self.text):
            below = Span(end, self.starts[number + 1])
            syntax.diagnostics += doubts.separator_as_row(syntax.grid, -1, below, self.text)


def parse_text(text: str, earlier: Document | None = None) -> Document:
    """Parses the text form. It keeps the defaults of an `earlier` text if they are unchanged."""
    if "---" in text or _VACANT.fullmatch(text):
        return _parse_parts(text, earlier)

    def read_puzzle(index: int, special_tiles: bool) -> PuzzleSyntax:
        return _read_puzzle(text, Span(0, len(text)), special_tiles)

    return Document(text, "text", read_puzzle, NO_DEFAULTS, excerpts=[text])


def _read_puzzle(text: str, span: Span, special_tiles: bool) -> PuzzleSyntax:
    if grid := plain_grid(text, span, special_tiles):
        return PuzzleSyntax(span, grid=grid)
    part = Part(text, span, special_tiles)
    part.syntax.diagnostics += _board_faults(part)
    return part.syntax


def _parse_parts(text: str, earlier: Document | None) -> Document:
    parts = _Parts(text)
    written = list(parts.written) or [0]
    head = text[: parts.ends[written[0]]] if len(written) > 1 else ""
    defaults = earlier.defaults if earlier and earlier.head == head else _defaults(parts)
    numbers = written[1:] if defaults.span.end else written
    excerpts = parts.excerpts(numbers)
    is_first_doubted = len(numbers) == len(written) > 1  # it may be the title of the pack
    if is_first_doubted:
        excerpts[0] += excerpts[1]

    def read_puzzle(index: int, special_tiles: bool) -> PuzzleSyntax:
        syntax = _read_puzzle(text, parts.span(numbers[index]), special_tiles)
        parts.add_surroundings(numbers[index], syntax)
        if index == 0 and is_first_doubted and len(syntax.grid.texts) == 1:
            first = Part(text, syntax.span, special_tiles)
            word, *others = first.board_lines
            if word.is_bare and not (others or first.is_marked_as_puzzle):
                second = _read_puzzle(text, parts.span(numbers[1]), special_tiles).grid
                syntax.diagnostics += doubts.title_as_board(word, syntax.grid, second)
        return syntax

    return Document(
        text,
        "text",
        read_puzzle,
        defaults,
        last_comments=parts.comments(parts.written_end, len(text)),
        puzzle_starts=[parts.starts[number] for number in numbers],
        vacancies=parts.vacancies,
        puzzles_span=Span(defaults.span.end, len(text)),
        excerpts=excerpts,
        head=head,
    )


def _defaults(parts: _Parts) -> PuzzleSyntax:
    """Returns the first written part if it is the defaults of a pack, and else an empty part."""
    if len(parts.written) > 1:
        number = min(parts.written)
        first = Part(parts.text, parts.span(number), special_tiles=False)
        syntax = first.syntax
        parts.add_surroundings(number, syntax)
        if not (first.board_lines or first.is_marked_as_puzzle):
            syntax.diagnostics += doubts.rows_in_lists(first.list_lines())
            syntax.diagnostics += (
                kinds.GRID_IN_DEFAULTS.at(grid.header or syntax.span, affects=kind, name=kind)
                for kind, grid in syntax.premium_grids.items()
            )
            return syntax
    return NO_DEFAULTS


def _board_faults(part: Part) -> list[Diagnostic]:
    """Reports a puzzle that has no board, or whose one row may be a title over hidden rows."""
    grid = part.syntax.grid
    causes = (kinds.TOO_LARGE, kinds.COMMENT_FROM_CODE, kinds.LIST_WITHOUT_BOARD)
    is_lone_row = len(part.board_lines) == len(grid.rows) == 1 and not grid.header
    if is_lone_row and not part.board_lines[0].has_single_tiles:
        return doubts.rows_in_lists(part.list_lines())
    if grid.rows or any(found.kind in causes for found in part.syntax.diagnostics):
        return []
    in_list = doubts.rows_in_lists(part.list_lines(), lacks_board=True)
    return in_list or [kinds.MISSING_BOARD.at(part.first_line or Span(0, 0))]
