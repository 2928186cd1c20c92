from lsprotocol import types

from boggle_lsp.analysis.navigation import path_spans, references
from boggle_lsp.analysis.vocabulary import FILE_SETTINGS, file_for
from boggle_lsp.document.schemas import Json
from boggle_lsp.document.spans import Span
from boggle_lsp.lsp.request import Request, feature


def _location(request: Request, span: Span) -> Json:
    return {"uri": request.document.uri, "range": request.document.range(span)}


@feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT)
def highlight(request: Request, params: types.DocumentHighlightParams) -> Json:
    """The word too, since VS Code drops its highlights once the cursor is outside them all."""
    offset = request.document.offset(params.position)
    tiles = path_spans(request.analysis, offset, request.cancel)
    listed = request.analysis.study_at(offset).listed_at(offset)
    spans = [*tiles, listed.span] if tiles and listed else []
    return [{"range": request.document.range(span), "kind": types.DocumentHighlightKind.Read} for span in spans]


@feature(types.TEXT_DOCUMENT_DEFINITION)
def definition(request: Request, params: types.DefinitionParams) -> Json:
    tiles = path_spans(request.analysis, request.document.offset(params.position), request.cancel)
    return _location(request, tiles[0]) if tiles else None


@feature(types.TEXT_DOCUMENT_REFERENCES)
def find_references(request: Request, params: types.ReferenceParams) -> Json:
    spans = references(request.analysis, request.document.offset(params.position), request.cancel)
    return [_location(request, span) for span in spans]


@feature(types.TEXT_DOCUMENT_DOCUMENT_LINK)
def links(request: Request, params: types.DocumentLinkParams) -> Json:
    quote = int(request.analysis.document.form != "text")
    targets = {
        study.puzzle.place_of(key): file_for(study.puzzle, key, study.folders)
        for study in request.analysis.studies
        for key in FILE_SETTINGS
    }
    tooltip = {"tooltip": "Open the word list"} if request.client.link_tooltips else {}
    return [
        {
            "range": request.document.range(Span(span.start + quote, span.end - quote)),
            "target": path.as_uri(),
            **tooltip,
        }
        for span, path in targets.items()
        if path and str(path).isprintable()
    ]
