"""Shows verdicts as code lenses, and points as inlay hints."""

from lsprotocol import types

from boggle_lsp.analysis.features.inlay_hints import points_hints
from boggle_lsp.analysis.features.lenses import Lens, lenses
from boggle_lsp.api.jsonrpc import Payload
from boggle_lsp.lsp.features.commands import SHOW_BOARD, SHOW_WORD
from boggle_lsp.lsp.request import Request


def code_lenses(request: Request, params: types.CodeLensParams) -> list[Payload]:
    """Returns every lens complete, since Neovim does not ask again for a placeholder."""
    found = lenses(request.analysis, request.cancel, show_totals=request.preferences.show_totals)
    return [_code_lens(request, lens) for lens in found]


def _code_lens(request: Request, lens: Lens) -> Payload:
    place = request.document.range(lens.span)
    argument: Payload = {"uri": request.document.uri, "index": lens.puzzle_index}
    if lens.word is not None:
        argument |= {"word": lens.word, "position": place["start"]}
    command: Payload = {
        "title": lens.title.replace("$(", "$ ("),  # VS Code would draw an icon
        "command": SHOW_BOARD if lens.word is None else SHOW_WORD,
        "arguments": [argument],
    }
    if lens.tooltip:
        command["tooltip"] = lens.tooltip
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
