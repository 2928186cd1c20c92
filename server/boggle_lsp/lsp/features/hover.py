"""Shows a card as Markdown or as plain text."""

import re

from lsprotocol import types

from boggle_lsp.analysis.features.card import Card
from boggle_lsp.analysis.features.hover import hover
from boggle_lsp.api.jsonrpc import Payload
from boggle_lsp.lsp.request import Request

# All that can open markup anywhere, and what would start a list or turn an address into a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>&~#!$@()]|:(?=\S)|\.(?=[^\W\d])|^[-+=|]|(?<=\d)\.(?= )")
_LOOK_UP = "Look it up in Wiktionary"


def hover_at(request: Request, params: types.HoverParams) -> Payload | None:
    offset = request.document.offset(params.position)
    card = hover(
        request.analysis, offset, request.cancel, show_totals=request.preferences.show_totals
    )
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
