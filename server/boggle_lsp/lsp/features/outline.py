from collections.abc import Iterator, Sequence

from lsprotocol import types

from boggle_lsp.analysis.outline import Symbol, folds, roles, symbols
from boggle_lsp.document.schemas import Json
from boggle_lsp.lsp.request import Request, feature

_ROLES = ["property", "keyword", "string", "number", "type", "operator", "variable", "comment"]
_KINDS = {
    "puzzle": types.SymbolKind.Module,
    "setting": types.SymbolKind.Property,
    "board": types.SymbolKind.Class,
    "list": types.SymbolKind.Array,
    "word": types.SymbolKind.String,
}


@feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def document_symbols(request: Request, params: types.DocumentSymbolParams) -> Json:
    place = request.document.range

    def tree(symbol: Symbol) -> Json:
        return {
            "name": symbol.name,
            "detail": symbol.detail,
            "kind": _KINDS[symbol.kind],
            "range": place(symbol.span),
            "selectionRange": place(symbol.name_span),
            "children": [tree(child) for child in symbol.children],
        }

    def flat(level: Sequence[Symbol], container: str) -> Iterator[Json]:
        for symbol in level:
            location = {"uri": request.document.uri, "range": place(symbol.span)}
            yield {"name": symbol.name, "kind": _KINDS[symbol.kind], "location": location, "containerName": container}
            yield from flat(symbol.children, symbol.name)

    found = symbols(request.analysis)
    return [tree(symbol) for symbol in found] if request.client.symbol_tree else list(flat(found, ""))


@feature(types.TEXT_DOCUMENT_FOLDING_RANGE)
def folding_ranges(request: Request, params: types.FoldingRangeParams) -> Json:
    most = request.client.most_folds
    return [
        {"startLine": first, "endLine": last, "kind": "comment" if comment else "region"}
        for first, last, comment in sorted(folds(request.analysis))[: most if isinstance(most, int) else None]
    ]


@feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, types.SemanticTokensLegend(_ROLES, []))
def semantic_tokens(request: Request, params: types.SemanticTokensParams) -> Json:
    data: list[int] = []
    line = column = 0
    for span, role in roles(request.analysis):
        start, end = request.document.range(span).values()
        moved = start["character"] - (column if start["line"] == line else 0)
        data += [start["line"] - line, moved, end["character"] - start["character"], _ROLES.index(role), 0]
        line, column = start["line"], start["character"]
    return {"data": data}
