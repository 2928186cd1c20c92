import re

from lsprotocol import types

from boggle_lsp.analysis.hover import Card, hover
from boggle_lsp.document.schemas import Json
from boggle_lsp.lsp.request import Request, feature

# All that can open markup anywhere, and what would start a list or turn an address into a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>&~#!$@()]|:(?=\S)|\.(?=[^\W\d])|^[-+=|]|(?<=\d)\.(?= )")


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _markdown(card: Card) -> str:
    drawing = ["\n".join(["```text", *card.drawing, "```"])] if card.drawing else []  # tiles hold no backticks
    return "\n\n".join([f"**{escape(card.heading)}**", *drawing, *map(escape, card.paragraphs)])


def _plain(card: Card) -> str:
    return "\n\n".join(filter(None, [card.heading, "\n".join(card.drawing), *card.paragraphs]))


@feature(types.TEXT_DOCUMENT_HOVER)
def hover_at(request: Request, params: types.HoverParams) -> Json:
    offset = request.document.offset(params.position)
    if (card := hover(request.analysis, offset, request.preferences.show_totals, request.cancel)) is None:
        return None
    kind, value = ("markdown", _markdown(card)) if request.client.markdown else ("plaintext", _plain(card))
    return {"contents": {"kind": kind, "value": value}, "range": request.document.range(card.span)}
