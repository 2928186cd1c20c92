"""Highlights, definitions, references and links."""

from lsprotocol import types

from boggle_lsp.analysis.features.navigation import path_spans, references, word_list_links
from boggle_lsp.api.jsonrpc import Payload
from boggle_lsp.document.spans import Span
from boggle_lsp.lsp.request import Request


def highlight(request: Request, params: types.DocumentHighlightParams) -> list[Payload]:
    """Highlights a word's tiles, and the word too, or VS Code would drop them at once."""
    offset = request.document.offset(params.position)
    tiles = path_spans(request.analysis, offset, request.cancel)
    listed = request.analysis.puzzle_at(offset).listed_at(offset)
    spans = [*tiles, listed.span] if tiles and listed else []
    return [
        {"range": request.document.range(span), "kind": types.DocumentHighlightKind.Read}
        for span in spans
    ]


def definition(request: Request, params: types.DefinitionParams) -> Payload | None:
    """Leads from a word to its first tile."""
    tiles = path_spans(request.analysis, request.document.offset(params.position), request.cancel)
    return _location(request, tiles[0]) if tiles else None


def find_references(request: Request, params: types.ReferenceParams) -> list[Payload]:
    spans = references(request.analysis, request.document.offset(params.position), request.cancel)
    return [_location(request, span) for span in spans]


def links(request: Request, params: types.DocumentLinkParams) -> list[Payload]:
    """Makes the path of each word list a link."""
    tooltip = {"tooltip": "Open the word list"} if request.client.link_tooltips else {}
    return [
        {"range": request.document.range(span), "target": file.as_uri(), **tooltip}
        for span, file in word_list_links(request.analysis).items()
    ]


def _location(request: Request, span: Span) -> Payload:
    return {"uri": request.document.uri, "range": request.document.range(span)}
