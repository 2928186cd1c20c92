"""Completes keys, values, snippets and words."""

from lsprotocol import types

from boggle_lsp.features.completion.complete import complete
from boggle_lsp.features.completion.offers import MOST_WORDS, Occasion, Offer
from boggle_lsp.lsp.request import Request
from boggle_lsp.requests.jsonrpc import Payload

OPTIONS = types.CompletionOptions(trigger_characters=[":", '"'])

_KINDS = {
    "key": types.CompletionItemKind.Property,
    "value": types.CompletionItemKind.Value,
    "word": types.CompletionItemKind.Text,
    "snippet": types.CompletionItemKind.Snippet,
}


def completion(request: Request, params: types.CompletionParams) -> Payload:
    trigger = params.context.trigger_kind if params.context else None
    occasion = Occasion(
        request.document.offset(params.position),
        asked=trigger != types.CompletionTriggerKind.TriggerCharacter,
        answers=request.preferences.complete_words,
    )
    offers = complete(request.analysis, occasion, request.cancel)
    items = [
        _item(request, offer)
        for offer in offers
        if offer.kind != "snippet" or request.client.snippets
    ]
    return {"isIncomplete": len(items) >= MOST_WORDS, "items": items}


def _item(request: Request, offer: Offer) -> Payload:
    item: Payload = {
        "label": offer.label,
        "kind": _KINDS[offer.kind],
        "detail": offer.detail,
        "filterText": offer.text.strip(": "),
        "textEdit": {"range": request.document.range(offer.span), "newText": offer.text},
    }
    if offer.kind == "snippet":
        item |= {"filterText": offer.label, "insertTextFormat": types.InsertTextFormat.Snippet}
    return item
