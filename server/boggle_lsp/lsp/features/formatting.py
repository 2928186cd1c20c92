"""Formats a document."""

from lsprotocol import types

from boggle_lsp.api.jsonrpc import Payload
from boggle_lsp.document.differences import minimal_edits
from boggle_lsp.document.formatting import format_document
from boggle_lsp.lsp.request import Request

_WIDEST_INDENT = 16


def formatting(request: Request, params: types.DocumentFormattingParams) -> list[Payload]:
    """Returns edits for only what changes. JSON gets the client's own indent."""
    options = params.options
    indent = " " * min(options.tab_size, _WIDEST_INDENT) if options.insert_spaces else "\t"
    formatted = format_document(request.analysis.document, indent)
    return (
        []
        if formatted is None
        else request.text_edits(minimal_edits(request.analysis.text, formatted))
    )
