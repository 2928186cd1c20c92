from lsprotocol import types

from boggle_lsp.analysis.completion.complete import complete
from boggle_lsp.analysis.completion.offers import MOST_WORDS, Occasion
from boggle_lsp.document.schemas import Json
from boggle_lsp.lsp.request import Request, feature

_KINDS = {
    "key": types.CompletionItemKind.Property,
    "value": types.CompletionItemKind.Value,
    "word": types.CompletionItemKind.Text,
    "snippet": types.CompletionItemKind.Snippet,
}


@feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[":", '"']))
def completion(request: Request, params: types.CompletionParams) -> Json:
    offset = request.document.offset(params.position)
    trigger = params.context.trigger_kind if params.context else None
    asked = trigger != types.CompletionTriggerKind.TriggerCharacter
    offers = complete(request.analysis, Occasion(offset, asked, request.preferences.complete_words), request.cancel)
    items = [
        {
            "label": offer.label,
            "kind": _KINDS[offer.kind],
            "detail": offer.detail,
            "filterText": offer.label if offer.kind == "snippet" else offer.text.strip(": "),
            **({"insertTextFormat": types.InsertTextFormat.Snippet} if offer.kind == "snippet" else {}),
            "textEdit": {"range": request.document.range(offer.span), "newText": offer.text},
        }
        for offer in offers
        if offer.kind != "snippet" or request.client.snippets
    ]
    return {"isIncomplete": len(items) >= MOST_WORDS, "items": items}
