from lsprotocol import types

from boggle_lsp.analysis.completion import MOST_WORDS, complete
from boggle_lsp.document.schemas import Json
from boggle_lsp.lsp.request import Request, feature

_KINDS = {
    "key": types.CompletionItemKind.Property,
    "value": types.CompletionItemKind.Value,
    "word": types.CompletionItemKind.Text,
}


@feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[":", '"']))
def completion(request: Request, params: types.CompletionParams) -> Json:
    offset = request.document.offset(params.position)
    offers = complete(request.analysis, offset, request.preferences.complete_words, request.cancel)
    items = [
        {
            "label": offer.label,
            "kind": _KINDS[offer.kind],
            "detail": offer.detail,
            "filterText": offer.text.strip(": "),
            "textEdit": {"range": request.document.range(offer.span), "newText": offer.text},
        }
        for offer in offers
    ]
    return {"isIncomplete": len(items) >= MOST_WORDS, "items": items}
