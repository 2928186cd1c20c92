from lsprotocol import types

from boggle_lsp.analysis.lenses import Lens, lenses, points_text
from boggle_lsp.document.schemas import Json
from boggle_lsp.lsp.features.commands import SHOW_BOARD, SHOW_WORD
from boggle_lsp.lsp.request import Request, feature


@feature(types.TEXT_DOCUMENT_CODE_LENS)
def code_lenses(request: Request, params: types.CodeLensParams) -> Json:
    """Always final: Neovim does not ask again for a placeholder."""
    return [
        _code_lens(request, lens) for lens in lenses(request.analysis, request.preferences.show_totals, request.cancel)
    ]


def _code_lens(request: Request, lens: Lens) -> Json:
    place = request.document.range(lens.span)
    argument: Json = {"uri": request.document.uri, "index": lens.puzzle}
    if lens.word is not None:
        argument |= {"word": lens.word, "position": place["start"]}
    command = {
        "title": lens.title.replace("$(", "$ ("),  # VS Code would draw an icon
        "command": SHOW_BOARD if lens.word is None else SHOW_WORD,
        "arguments": [argument],
    }
    return {"range": place, "command": command | {"tooltip": lens.tooltip} if lens.tooltip else command}


@feature(types.TEXT_DOCUMENT_INLAY_HINT)
def inlay_hints(request: Request, params: types.InlayHintParams) -> Json:
    wanted, position = request.document.span(params.range), request.analysis.positions.position
    quoted = request.analysis.document.form != "text"
    return [
        {
            "position": position(verdict.listed.span.end + quoted),
            "label": points_text(verdict.points),
            "paddingLeft": True,
        }
        for study in (request.analysis.studies if request.preferences.points_hints else ())
        if study.puzzle.draft.span.touches(wanted) and study.vocabulary.lexicon
        for verdict in study.verdicts(request.cancel)
        if verdict.points and verdict.listed.span.touches(wanted)
    ]
