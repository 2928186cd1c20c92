from lsprotocol import types

from boggle_lsp.document.formatting import format_document
from boggle_lsp.document.schemas import Json
from boggle_lsp.document.spans import Edit, Span
from boggle_lsp.lsp.request import Request, feature


@feature(types.TEXT_DOCUMENT_FORMATTING)
def formatting(request: Request, params: types.DocumentFormattingParams) -> Json:
    text = request.analysis.text
    formatted = format_document(request.analysis.document)
    return [] if formatted is None or formatted == text else request.text_edits([Edit(Span(0, len(text)), formatted)])
