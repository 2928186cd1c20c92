"""The structure of a document: symbols, folds, and the semantic tokens that colour it."""

from collections.abc import Iterator, Sequence
from typing import get_args

from lsprotocol import types

from boggle_lsp.features.outline import Symbol, folds, symbols
from boggle_lsp.features.roles import Role, roles
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.request import Request
from boggle_lsp.requests.jsonrpc import Payload

_KINDS = {
    "puzzle": types.SymbolKind.Module,
    "setting": types.SymbolKind.Property,
    "board": types.SymbolKind.Class,
    "list": types.SymbolKind.Array,
    "word": types.SymbolKind.String,
}
LEGEND = types.SemanticTokensLegend(token_types=list(get_args(Role)), token_modifiers=[])


def document_symbols(request: Request, params: types.DocumentSymbolParams) -> list[Payload]:
    """Returns the outline as a tree, or as a flat list for a client that takes no tree."""
    found = symbols(request.analysis)
    if request.client.symbol_tree:
        return [_as_tree(request.document, symbol) for symbol in found]
    return list(_flattened(request.document, found, ""))


def _as_tree(snapshot: Snapshot, symbol: Symbol) -> Payload:
    return {
        "name": symbol.name,
        "detail": symbol.detail,
        "kind": _KINDS[symbol.kind],
        "range": snapshot.range(symbol.span),
        "selectionRange": snapshot.range(symbol.name_span),
        "children": [_as_tree(snapshot, child) for child in symbol.children],
    }


def _flattened(snapshot: Snapshot, level: Sequence[Symbol], container: str) -> Iterator[Payload]:
    for symbol in level:
        yield {
            "name": symbol.name,
            "kind": _KINDS[symbol.kind],
            "location": snapshot.location(symbol.span),
            "containerName": container,
        }
        yield from _flattened(snapshot, symbol.children, symbol.name)


def folding_ranges(request: Request, params: types.FoldingRangeParams) -> list[Payload]:
    return [
        {"startLine": first, "endLine": last, "kind": "comment" if is_comment else "region"}
        for first, last, is_comment in sorted(folds(request.analysis))[: request.client.most_folds]
    ]


def semantic_tokens(request: Request, params: types.SemanticTokensParams) -> Payload:
    """Encodes each token as five numbers, with its place counted from the token before it."""
    positions = request.analysis.positions
    data: list[int] = []
    line = column = 0
    for span, role in roles(request.analysis):
        place = positions.range(span)
        start, end = place["start"], place["end"]
        lines_down = start["line"] - line
        columns_on = start["character"] if lines_down else start["character"] - column
        length = end["character"] - start["character"]
        data += [lines_down, columns_on, length, LEGEND.token_types.index(role), 0]
        line, column = start["line"], start["character"]
    return {"data": data}
