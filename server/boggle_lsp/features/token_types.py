"""The type of each token, by which editors colour it."""

from collections.abc import Iterator
from typing import Literal

from boggle_lsp.document.board.notations import BLOCK_SIGNS, WILDCARD_SIGNS
from boggle_lsp.document.premiums import premium_for
from boggle_lsp.document.spans import LINE_END, Span
from boggle_lsp.document.syntax import Grid, PuzzleSyntax, Section
from boggle_lsp.engine.model.board import NO_PREMIUM

TokenType = Literal[
    "property", "keyword", "string", "number", "type", "operator", "variable", "comment"
]

_SIGNS = BLOCK_SIGNS + WILDCARD_SIGNS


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
    for kind, grid in syntax.premium_grids.items():
        for cell, span in (cell for row in grid.rows for cell in row.tiles):
            if premium := premium_for(kind, cell):
                yield span, "operator" if premium == NO_PREMIUM else "number"
