"""Decides which form a source has, and parses it."""

import re

from boggle_lsp.base.json import JsonValue
from boggle_lsp.document import kinds
from boggle_lsp.document.board.pastes import is_braced_array
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.json.parser import JsonParser, Node
from boggle_lsp.document.json.reader import JsonDocument, read_model
from boggle_lsp.document.spans import BYTE_ORDER_MARK, Span, at_pointer
from boggle_lsp.document.syntax import NO_DEFAULTS, Document, PuzzleSyntax
from boggle_lsp.document.text.parser import parse_text

MAX_BYTES = 4 << 20

_OBJECT_START = r'(?:\[\s*+)?(\{)\s*+"[^"\r\n]*+"\s*+:'
_JSON_WITH_OBJECT = re.compile(rf"\ufeff?\s*+{_OBJECT_START}")
_BURIED_JSON = re.compile(rf"(?:[\r\n]|\*/|```json)[ \t]*+{_OBJECT_START}")


def parse(text: str, earlier: Document | None = None) -> Document:
    """Parses a source in either form. It never raises: diagnostics tell what was not read.

    An `earlier` version of the source changes nothing but the time that this takes.
    """
    if _is_too_large(text):
        return _refused(text, kinds.DOCUMENT_TOO_LARGE.at(Span(0, 0), megabytes=MAX_BYTES >> 20))
    opening = text.removeprefix(BYTE_ORDER_MARK).lstrip(" \t\r\n")[:1]
    if opening in ("{", "[") and not is_braced_array(text):
        items = earlier.items if isinstance(earlier, JsonDocument) else ()
        parser = JsonParser(text, earlier=items)
        root = parser.read_all()
        if opening == "{" or not parser.has_failed or _JSON_WITH_OBJECT.match(text):
            return read_model(root, text, parser.diagnostics, parser.pack)
    if "{" in text and (buried := _BURIED_JSON.search(text)):
        return _refused(text, kinds.BURIED_JSON.at(Span(*buried.span(1))))
    return parse_text(text, earlier if earlier and earlier.form == "text" else None)


def parse_model(model: JsonValue, pointer: str = "") -> Document:
    """Reads the JSON model as data. Its diagnostics have pointers that start with `pointer`."""
    return read_model(Node(model, at_pointer(pointer)))


def _is_too_large(text: str) -> bool:
    if len(text) <= MAX_BYTES // 4:  # no character takes more than four bytes
        return False
    return len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES


def _refused(text: str, diagnostic: Diagnostic) -> Document:
    syntax = PuzzleSyntax(Span(0, 0), diagnostics=[diagnostic])
    return Document(text, "text", lambda *_: syntax, NO_DEFAULTS)
