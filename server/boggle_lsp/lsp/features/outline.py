"""Symbols and folds."""

from collections.abc import Iterator, Sequence

from lsprotocol import types

from boggle_lsp.analysis.features.outline import Symbol, folds, symbols
from boggle_lsp.api.jsonrpc import Payload
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.request import Request

_KINDS = {
    "puzzle": types.SymbolKind.Module,
    "setting": types.SymbolKind.Property,
    "board": types.SymbolKind.Class,
    "list": types.SymbolKind.Array,
    "word": types.SymbolKind.String,
}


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
        location = {"uri": snapshot.uri, "range": snapshot.range(symbol.span)}
        yield {
            "name": symbol.name,
            "kind": _KINDS[symbol.kind],
            "location": location,
            "containerName": container,
        }
        yield from _flattened(snapshot, symbol.children, symbol.name)


def folding_ranges(request: Request, params: types.FoldingRangeParams) -> list[Payload]:
    return [
        {"startLine": first, "endLine": last, "kind": "comment" if is_comment else "region"}
        for first, last, is_comment in sorted(folds(request.analysis))[: request.client.most_folds]
    ]
