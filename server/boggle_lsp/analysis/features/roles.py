"""The role of each token, by which editors colour it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.document.board.notations import BLOCK_SIGNS, WILDCARD_SIGNS
from boggle_lsp.document.spans import LINE_END, Span
from boggle_lsp.document.syntax import PuzzleSyntax

Role = Literal["property", "keyword", "string", "number", "type", "operator", "variable", "comment"]


class RoleSpan(NamedTuple):
    span: Span
    role: Role


def roles(analysis: DocumentAnalysis) -> list[RoleSpan]:
    """Returns the tokens in order, with none overlapping and none over a line end."""
    document = analysis.document
    found = [RoleSpan(span, "comment") for span in document.comments]
    for syntax in (document.defaults, *document.puzzles):
        if not document.is_audit:  # its settings are not written as settings
            found += _setting_roles(syntax)
        found += _content_roles(syntax)
    kept = []
    done = 0
    for token in sorted(found, key=lambda token: (token.span.start, token.span.end)):
        start, end, _ = token.span
        if done <= start < end and not LINE_END.search(document.text, start, end):
            kept.append(token)
            done = end
    return kept


def _setting_roles(syntax: PuzzleSyntax) -> Iterator[RoleSpan]:
    for setting in syntax.settings.values():
        yield RoleSpan(setting.key_span, "property")
        yield RoleSpan(setting.span, "number" if isinstance(setting.value, int) else "string")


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
