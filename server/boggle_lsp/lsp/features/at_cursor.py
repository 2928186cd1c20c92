"""What an editor asks about one place: highlights, definitions, references, hover, completion."""

import re

from lsprotocol import types

from boggle_lsp.features.completion import complete
from boggle_lsp.features.completion.offers import MOST_WORDS, Offer
from boggle_lsp.features.hover import Card, hover
from boggle_lsp.features.navigation import path_spans, references
from boggle_lsp.lsp.request import Request
from boggle_lsp.requests.jsonrpc import Payload

COMPLETION_OPTIONS = types.CompletionOptions(trigger_characters=[":", '"'])

_OFFER_KINDS = {
    "key": types.CompletionItemKind.Property,
    "value": types.CompletionItemKind.Value,
    "word": types.CompletionItemKind.Text,
    "snippet": types.CompletionItemKind.Snippet,
}
# All that can open markup anywhere, and what would start a list or turn an address into a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>&~#!$@()]|:(?=\S)|\.(?=[^\W\d])|^[-+=|]|(?<=\d)\.(?= )")
_LOOK_UP = "Look it up in Wiktionary"


def highlight(request: Request, params: types.DocumentHighlightParams) -> list[Payload]:
    """Highlights a word's tiles, and the word too, or VS Code would drop them at once."""
    cursor = request.cursor(params.position)
    tiles = path_spans(cursor)
    listed = cursor.analysis.listed_at(cursor.offset)
    spans = [*tiles, listed.span] if tiles and listed else []
    return [
        {"range": request.document.range(span), "kind": types.DocumentHighlightKind.Read}
        for span in spans
    ]


def definition(request: Request, params: types.DefinitionParams) -> Payload | None:
    """Leads from a word to its first tile."""
    tiles = path_spans(request.cursor(params.position))
    return request.document.location(tiles[0]) if tiles else None


def find_references(request: Request, params: types.ReferenceParams) -> list[Payload]:
    spans = references(request.cursor(params.position))
    return [request.document.location(span) for span in spans]


def hover_at(request: Request, params: types.HoverParams) -> Payload | None:
    card = hover(request.cursor(params.position))
    if card is None:
        return None
    if request.client.markdown:
        contents = {"kind": "markdown", "value": _as_markdown(card)}
    else:
        contents = {"kind": "plaintext", "value": _as_plain_text(card)}
    return {"contents": contents, "range": request.document.range(card.span)}


def escape_markdown(text: str) -> str:
    """Keeps a user's text from being shown as markup or as a link."""
    return _MARKUP.sub(r"\\\g<0>", text)


def _as_markdown(card: Card) -> str:
    blocks = [f"**{escape_markdown(card.heading)}**"]
    if card.drawing:  # it needs no escaping, as tiles hold no backticks
        blocks.append("\n".join(["```text", *card.drawing, "```"]))
    blocks += map(escape_markdown, card.paragraphs)
    if card.look_up_at:
        blocks.append(f"[{_LOOK_UP}]({card.look_up_at})")
    return "\n\n".join(blocks)


def _as_plain_text(card: Card) -> str:
    blocks = [card.heading, "\n".join(card.drawing), *card.paragraphs]
    if card.look_up_at:
        blocks.append(f"{_LOOK_UP}: {card.look_up_at}")
    return "\n\n".join(filter(None, blocks))


def completion(request: Request, params: types.CompletionParams) -> Payload:
    trigger = params.context.trigger_kind if params.context else None
    asked = trigger != types.CompletionTriggerKind.TriggerCharacter
    items = [
        _completion_item(request, offer)
        for offer in complete(request.cursor(params.position, asked=asked))
        if offer.kind != "snippet" or request.client.snippets
    ]
    return {"isIncomplete": len(items) >= MOST_WORDS, "items": items}


def _completion_item(request: Request, offer: Offer) -> Payload:
    item: Payload = {
        "label": offer.label,
        "kind": _OFFER_KINDS[offer.kind],
        "detail": offer.detail,
        "filterText": offer.text.strip(": "),
        "textEdit": {"range": request.document.range(offer.span), "newText": offer.text},
    }
    if offer.kind == "snippet":
        item |= {"filterText": offer.label, "insertTextFormat": types.InsertTextFormat.Snippet}
    return item
