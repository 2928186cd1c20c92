"""The structure of a document: its symbols, its folds, and the tokens that editors colour."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal, NamedTuple

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document.board.notations import BLOCK_SIGNS, WILDCARD_SIGNS
from boggle_lsp.document.premiums import premium_for
from boggle_lsp.document.setting_text import setting_to_text
from boggle_lsp.document.spans import LINE_END, Span
from boggle_lsp.document.syntax import Document, Grid, PuzzleSyntax, Section
from boggle_lsp.engine.model.board import NO_PREMIUM
from boggle_lsp.game.document_analysis import DocumentAnalysis, Shift
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

TokenType = Literal[
    "property", "keyword", "string", "number", "type", "operator", "variable", "comment"
]

_SIGNS = BLOCK_SIGNS + WILDCARD_SIGNS


class Symbol(NamedTuple):
    """An entry of the outline."""

    kind: Literal["puzzle", "setting", "board", "list", "word"]
    name: str
    detail: str
    span: Span
    name_span: Span
    children: Sequence["Symbol"] = ()

    def moved(self, shift: Shift | None) -> "Symbol":
        if shift is None:
            return self
        kind, name, detail, span, name_span, children = self
        children = children and [child.moved(shift) for child in children]
        return Symbol(kind, name, detail, shift.of(span), shift.of(name_span), children)


class Fold(NamedTuple):
    first_line: int
    last_line: int
    is_comment: bool


def symbols(analysis: DocumentAnalysis) -> list[Symbol]:
    """Returns the outline. The parts of a lone puzzle with no title stand at its top level."""
    own = (symbol.moved(shift) for level, shift in puzzle_symbols(analysis) for symbol in level)
    return [*default_symbols(analysis.document), *own]


def default_symbols(document: Document) -> list[Symbol]:
    return _parts(document.defaults, document)


def puzzle_symbols(analysis: DocumentAnalysis) -> list[tuple[list[Symbol], Shift | None]]:
    return analysis.per_puzzle("symbols", _of_puzzle)


def _of_puzzle(analysis: PuzzleAnalysis) -> list[Symbol]:
    puzzle = analysis.puzzle
    parts = _parts(puzzle.syntax, puzzle.document)
    if not parts or not (puzzle.document.puzzle_count > 1 or puzzle.settings.title):
        return parts
    written = puzzle.syntax.settings.get("title")
    title = written.value if written else puzzle.settings.title
    name = clip(str(title or ""), 80).strip() or f"Puzzle {analysis.index + 1}"
    span = Span(parts[0].span.start, max(part.span.end for part in parts))
    return [Symbol("puzzle", name, "", span, parts[0].name_span, parts)]


def _parts(syntax: PuzzleSyntax, document: Document) -> list[Symbol]:
    parts = []
    for key, (value, key_span, span, _) in syntax.settings.items():
        detail = clip(setting_to_text(key, value))
        parts.append(Symbol("setting", document.key_name(key), detail, key_span.to(span), key_span))
    for name, grid in [("board", syntax.grid), *syntax.premium_grids.items()]:
        if grid.span and grid.rows:
            size = f"{len(grid.rows)}×{len(grid.rows[0].tiles)}"
            header = grid.header or grid.span
            span = Span(min(grid.span.start, header.start), max(grid.span.end, header.end))
            parts.append(Symbol("board", name, size, span, grid.header or grid.rows[0].span))
    for section in syntax.sections:
        name = section.kind if section.player is None else f"player {clip(section.player)}"
        written = [word for word in section.words if word.text.strip()]
        words = [Symbol("word", clip(text), "", span, span) for text, span, *_ in written]
        header = section.header or section.span
        size = counted(len(words), "word")
        parts.append(Symbol("list", name, size, header.to(section.span), header, words))
    return sorted(parts, key=lambda part: part.span.start)


def folds(analysis: DocumentAnalysis) -> Iterator[Fold]:
    """Yields a fold for each puzzle, part and run of comments that takes several lines."""
    line_of = analysis.positions.line
    top = symbols(analysis)
    inner = [part for symbol in top if symbol.kind == "puzzle" for part in symbol.children]
    started = set()
    for symbol in (*top, *inner):
        first, last = line_of(symbol.span.start), line_of(symbol.span.end)
        if first < last and first not in started:
            started.add(first)
            yield Fold(first, last, is_comment=False)
    document = analysis.document
    starts = [span.start for span in (*document.last_comments, *document.defaults.comments)]
    each = analysis.per_puzzle("comments", lambda subject: subject.puzzle.syntax.comments)
    starts += [(shift.of(span) if shift else span).start for spans, shift in each for span in spans]
    comment_lines = {
        line_of(start) for start in starts if start == 0 or analysis.text[start - 1] in "\r\n"
    }
    for first in sorted(comment_lines):
        if first - 1 not in comment_lines and first + 1 in comment_lines:
            last = next(line for line in count(first) if line + 1 not in comment_lines)
            yield Fold(first, last, is_comment=True)


def typed_tokens(syntax: PuzzleSyntax, text: str) -> Iterator[tuple[Span, TokenType]]:
    """Yields the tokens of a puzzle or of the defaults, in order. None overlap or span lines."""
    done = 0
    for span, token_type in sorted(_as_written(syntax), key=lambda token: token[0][:2]):
        if done <= span.start < span.end and not LINE_END.search(text, span.start, span.end):
            yield span, token_type
            done = span.end


def _as_written(syntax: PuzzleSyntax) -> Iterator[tuple[Span, TokenType]]:
    yield from ((span, "comment") for span in syntax.comments)
    for setting in syntax.settings.values():
        yield setting.key_span, "property"
        yield setting.span, "number" if isinstance(setting.value, int) else "string"
    parts: list[Grid | Section] = [syntax.grid, *syntax.sections, *syntax.premium_grids.values()]
    yield from ((part.header, "keyword") for part in parts if part.header)
    for row in syntax.grid.rows:
        yield from ((span, "operator" if tile in _SIGNS else "type") for tile, span in row.tiles)
    for section in syntax.sections:
        yield from ((word.span, "variable") for word in section.words)
        yield from ((word.clue.span, "string") for word in section.words if word.clue)
    for kind, grid in syntax.premium_grids.items():
        for cell, span in (cell for row in grid.rows for cell in row.tiles):
            if premium := premium_for(kind, cell):
                yield span, "operator" if premium == NO_PREMIUM else "number"
