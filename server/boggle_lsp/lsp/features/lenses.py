"""Shows verdicts as code lenses, and points as inlay hints."""

from collections.abc import Callable, Iterable
from functools import cache

from lsprotocol import types

from boggle_lsp.document.positions import Positions
from boggle_lsp.features.lenses import Lens, lenses, pack_lenses, points_hints
from boggle_lsp.lsp.features.commands import SHOW_BOARD, SHOW_WORD
from boggle_lsp.lsp.features.movable_json import MovableJson, json_array
from boggle_lsp.lsp.request import Request
from boggle_lsp.requests import jsonrpc
from boggle_lsp.requests.jsonrpc import Encoded, Payload


def code_lenses(request: Request, params: types.CodeLensParams) -> Encoded:
    """Returns every lens complete, since Neovim does not ask again for a placeholder."""
    analysis = request.analysis
    uri = request.document.uri
    show_totals = request.preferences.show_totals
    title_of = cache(_title)  # many words have the same verdict

    def as_json(found: Iterable[Lens], start: int) -> MovableJson:
        items = [_code_lens(lens, uri, analysis.positions, title_of) for lens in found]
        return MovableJson(items, analysis, start)

    def of_chapter(indices: range, start: int) -> MovableJson:
        found = lenses(analysis, request.cancel, show_totals=show_totals, among=indices)
        return as_json(found, start)

    chapters = analysis.pack.per_chapter((code_lenses, uri, show_totals), of_chapter)
    top = as_json(pack_lenses(analysis, request.cancel), 0).at(analysis, 0)
    return json_array([top, *(json.at(analysis, start) for json, _, start in chapters)])


def _title(title: str) -> Encoded:
    """Encodes a title by itself, which is quicker than escaping its signs in the whole reply."""
    return Encoded(jsonrpc.encode(title.replace("$(", "$ (")))  # VS Code would draw an icon


def _code_lens(
    lens: Lens, uri: str, positions: Positions, title_of: Callable[[str], Encoded]
) -> Payload:
    span, title, index, word, tooltip = lens
    place = positions.range(span)
    argument: Payload = {"uri": uri, "index": index}
    if word is not None:
        argument["word"] = word
        argument["position"] = place["start"]
    command: Payload = {
        "title": title_of(title),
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
