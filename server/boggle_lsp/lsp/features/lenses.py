"""Shows verdicts as code lenses, and points as inlay hints."""

from lsprotocol import types

from boggle_lsp.features.lenses import Lens, lenses, pack_lenses, points_hints
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.features.commands import SHOW_BOARD, SHOW_WORD
from boggle_lsp.lsp.request import Request
from boggle_lsp.requests.jsonrpc import Payload


def code_lenses(request: Request, params: types.CodeLensParams) -> list[Payload]:
    """Returns every lens complete, since Neovim does not ask again for a placeholder."""
    analysis, cancel = request.analysis, request.cancel
    of_puzzles = lenses(analysis, cancel, show_totals=request.preferences.show_totals)
    found = (*pack_lenses(analysis, cancel), *of_puzzles)
    return [_code_lens(lens, request.document) for lens in found]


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
