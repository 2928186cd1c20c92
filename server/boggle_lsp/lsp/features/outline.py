"""Symbols and folds.

JOINED: Semantic tokens, by which editors colour a document.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from lsprotocol import types

from boggle_lsp.document.positions import Positions
from boggle_lsp.features.outline import Symbol, folds, symbols
from boggle_lsp.features.roles import Role, RoleSpan, roles, roles_around_puzzles, roles_in_puzzles
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.features.movable_json import json_array
from boggle_lsp.lsp.request import Request
from boggle_lsp.requests import jsonrpc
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


class _Tokens(NamedTuple):
    """Tokens on lines of their own, whose lines are counted from that of some offset."""

    first_line: int
    last_line: int
    numbers: bytes  # as JSON, without the first, which tells how far down the first token is


def semantic_tokens(request: Request, params: types.SemanticTokensParams) -> Payload:
    """Encodes each token as five numbers, with its place counted from the token before it."""
    parts = []
    line = 0
    for tokens, start in _stretches_of_tokens(request.analysis):
        if tokens:
            start_line = request.analysis.positions.line(start)
            parts += [b"%d" % (start_line + tokens.first_line - line), tokens.numbers]
            line = start_line + tokens.last_line
    return {"data": json_array(parts)}


def _stretches_of_tokens(analysis: DocumentAnalysis) -> list[tuple[_Tokens | None, int]]:
    """Returns each with its offset. In JSON, puzzles may share a line, so there is only one."""
    positions = analysis.positions
    if analysis.document.form == "json":
        return [(_encoded(roles(analysis), positions, 0), 0)]
    above, below = roles_around_puzzles(analysis.document)
    chapters = analysis.pack.per_chapter(
        semantic_tokens,
        lambda indices, start: _encoded(roles_in_puzzles(analysis, indices), positions, start),
    )
    return [
        (_encoded(above, positions, 0), 0),
        *((tokens, start) for tokens, _, start in chapters),
        (_encoded(below, positions, 0), 0),
    ]


def _encoded(tokens: list[RoleSpan], positions: Positions, offset: int) -> _Tokens | None:
    if not tokens:
        return None
    data: list[int] = []
    line = column = 0
    for span, role in tokens:
        place = positions.range(span)
        start, end = place["start"], place["end"]
        lines_down = start["line"] - line
        columns_on = start["character"] if lines_down else start["character"] - column
        length = end["character"] - start["character"]
        data += [lines_down, columns_on, length, LEGEND.token_types.index(role), 0]
        line, column = start["line"], start["character"]
    origin = positions.line(offset)
    return _Tokens(data[0] - origin, line - origin, jsonrpc.encode(data[1:])[1:-1])
