"""The role of each token, by which editors colour it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from boggle_lsp.document.board.notations import BLOCK_SIGNS, WILDCARD_SIGNS
from boggle_lsp.document.premiums import premium_for
from boggle_lsp.document.spans import LINE_END, Span
from boggle_lsp.document.syntax import Document, PuzzleSyntax
from boggle_lsp.engine.model.board import NO_PREMIUM

Role = Literal["property", "keyword", "string", "number", "type", "operator", "variable", "comment"]


class RoleSpan(NamedTuple):
    span: Span
    role: Role


def roles(syntax: PuzzleSyntax, document: Document) -> list[RoleSpan]:
    """Returns the tokens of a puzzle or of the defaults, in order. None overlap or span lines."""
    found = [RoleSpan(span, "comment") for span in syntax.comments]
    found += _setting_roles(syntax)
    found += _content_roles(syntax)
    found += _premium_roles(syntax)
    return _in_order(
        token
        for token in found
        if token.span.start < token.span.end
        and not LINE_END.search(document.text, token.span.start, token.span.end)
    )


def _in_order(tokens: Iterable[RoleSpan]) -> list[RoleSpan]:
    kept = []
    done = 0
    for token in sorted(tokens, key=lambda token: (token.span.start, token.span.end)):
        if done <= token.span.start:
            kept.append(token)
            done = token.span.end
    return kept


def _setting_roles(syntax: PuzzleSyntax) -> Iterator[RoleSpan]:
    for setting in syntax.settings.values():
        yield RoleSpan(setting.key_span, "property")
        yield RoleSpan(setting.span, "number" if isinstance(setting.value, int) else "string")


def _premium_roles(syntax: PuzzleSyntax) -> Iterator[RoleSpan]:
    for kind, grid in syntax.premium_grids.items():
        if grid.header:
            yield RoleSpan(grid.header, "keyword")
        for text, span in (cell for row in grid.rows for cell in row.tiles):
            if premium := premium_for(kind, text):
                yield RoleSpan(span, "operator" if premium == NO_PREMIUM else "number")


def _content_roles(syntax: PuzzleSyntax) -> Iterator[RoleSpan]:
    headers = [syntax.grid.header, *(section.header for section in syntax.sections)]
    yield from (RoleSpan(header, "keyword") for header in headers if header)
    signs = BLOCK_SIGNS + WILDCARD_SIGNS
    for row in syntax.grid.rows:
        yield from (
            RoleSpan(span, "operator" if text in signs else "type") for text, span in row.tiles
        )
    for section in syntax.sections:
        yield from (RoleSpan(word.span, "variable") for word in section.words)
