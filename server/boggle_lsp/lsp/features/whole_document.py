"""What an editor asks about a whole document: lenses, hints, links, symbols, folds and tokens."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from lsprotocol import types

from boggle_lsp.document.positions import Positions
from boggle_lsp.document.spans import Span
from boggle_lsp.features.lenses import Lens, pack_lens, points_hints, puzzle_lenses
from boggle_lsp.features.navigation import word_list_links
from boggle_lsp.features.outline import (
    Symbol,
    TokenType,
    default_symbols,
    folds,
    puzzle_symbols,
    symbols,
    typed_tokens,
)
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.features.commands import SHOW_BOARD, SHOW_WORD
from boggle_lsp.lsp.request import Request
from boggle_lsp.requests.jsonrpc import Payload

_SYMBOL_KINDS = {
    "puzzle": types.SymbolKind.Module,
    "setting": types.SymbolKind.Property,
    "board": types.SymbolKind.Class,
    "list": types.SymbolKind.Array,
    "word": types.SymbolKind.String,
}
LEGEND = types.SemanticTokensLegend(token_types=list(get_args(TokenType)), token_modifiers=[])


def code_lenses(request: Request, params: types.CodeLensParams) -> list[Payload]:
    """Returns every lens complete, since Neovim does not ask again for a placeholder."""
    analysis, snapshot, totals = request.analysis, request.document, request.preferences.show_totals
    own = analysis.placed(
        (code_lenses, snapshot.uri, totals),
        puzzle_lenses(analysis, request.cancel, show_totals=totals),
        lambda lens, shift: _code_lens(lens.moved(shift), snapshot),
    )
    return [_code_lens(lens, snapshot) for lens in pack_lens(analysis, request.cancel)] + own


def _code_lens(lens: Lens, snapshot: Snapshot) -> Payload:
    span, title, index, word, tooltip = lens
    place = snapshot.range(span)
    argument: Payload = {"uri": snapshot.uri, "index": index}
    if word is not None:
        argument["word"] = word
        argument["position"] = place["start"]
    command: Payload = {
        "title": title.replace("$(", "$ ("),  # VS Code would draw an icon
        "command": SHOW_BOARD if word is None else SHOW_WORD,
        "arguments": [argument],
    }
    if tooltip:
        command["tooltip"] = tooltip
    return {"range": place, "command": command}


def inlay_hints(request: Request, params: types.InlayHintParams) -> list[Payload]:
    if not request.preferences.points_hints:
        return []
    hints = points_hints(request.analysis, request.document.span(params.range), request.cancel)
    position = request.analysis.positions.position
    return [
        {"position": position(offset), "label": label, "paddingLeft": True}
        for offset, label in hints
    ]


def links(request: Request, params: types.DocumentLinkParams) -> list[Payload]:
    """Makes the path of each word list a link."""
    tooltip = {"tooltip": "Open the word list"} if request.client.link_tooltips else {}
    return [
        {"range": request.document.range(span), "target": file.as_uri(), **tooltip}
        for span, file in word_list_links(request.analysis).items()
    ]


def document_symbols(request: Request, params: types.DocumentSymbolParams) -> list[Payload]:
    """Returns the outline as a tree, or as a flat list for a client that takes no tree."""
    analysis, snapshot = request.analysis, request.document
    if not request.client.symbol_tree:
        return list(_flattened(snapshot, symbols(analysis), ""))
    own = analysis.placed(
        document_symbols,
        puzzle_symbols(analysis),
        lambda symbol, shift: _as_tree(snapshot, symbol.moved(shift)),
    )
    return [_as_tree(snapshot, symbol) for symbol in default_symbols(analysis.document)] + own


def _as_tree(snapshot: Snapshot, symbol: Symbol) -> Payload:
    return {
        "name": symbol.name,
        "detail": symbol.detail,
        "kind": _SYMBOL_KINDS[symbol.kind],
        "range": snapshot.range(symbol.span),
        "selectionRange": snapshot.range(symbol.name_span),
        "children": [_as_tree(snapshot, child) for child in symbol.children],
    }


def _flattened(snapshot: Snapshot, level: Sequence[Symbol], container: str) -> Iterator[Payload]:
    for symbol in level:
        yield {
            "name": symbol.name,
            "kind": _SYMBOL_KINDS[symbol.kind],
            "location": snapshot.location(symbol.span),
            "containerName": container,
        }
        yield from _flattened(snapshot, symbol.children, symbol.name)


def folding_ranges(request: Request, params: types.FoldingRangeParams) -> list[Payload]:
    return [
        {"startLine": first, "endLine": last, "kind": "comment" if is_comment else "region"}
        for first, last, is_comment in sorted(folds(request.analysis))[: request.client.most_folds]
    ]


class _TokenRun(NamedTuple):
    """Encoded tokens, less the first one's place, so that they hold wherever they are moved."""

    first: int  # the offset of the first token
    last: int
    numbers: list[int]


def semantic_tokens(request: Request, params: types.SemanticTokensParams) -> Payload:
    """Encodes each token as five numbers, with its place counted from the token before it."""
    document, positions = request.analysis.document, request.analysis.positions

    def of_puzzle(subject: PuzzleAnalysis) -> _TokenRun | None:
        tokens = typed_tokens(subject.puzzle.syntax, document.text)
        runs = [_token_run(*token, positions) for token in tokens]
        return _TokenRun(runs[0].first, runs[-1].last, _join(runs, positions)[2:]) if runs else None

    runs = [_token_run(*each, positions) for each in typed_tokens(document.defaults, document.text)]
    runs += [_token_run(span, "comment", positions) for span in document.last_comments]
    for run, shift in request.analysis.per_puzzle("tokens", of_puzzle):
        if run:
            distance = shift.distance if shift else 0
            runs.append(_TokenRun(run.first + distance, run.last + distance, run.numbers))
    return {"data": _join(sorted(runs), positions)}


def _token_run(span: Span, token_type: TokenType, positions: Positions) -> _TokenRun:
    numbers = [positions.width(span.start, span.end), LEGEND.token_types.index(token_type), 0]
    return _TokenRun(span.start, span.start, numbers)


def _join(runs: list[_TokenRun], positions: Positions) -> list[int]:
    data: list[int] = []
    previous = positions.position(0)
    for first, last, numbers in runs:
        place = positions.position(first)
        lines_down = place["line"] - previous["line"]
        columns_on = place["character"] - (0 if lines_down else previous["character"])
        data += [lines_down, columns_on, *numbers]
        previous = place if first == last else positions.position(last)
    return data
