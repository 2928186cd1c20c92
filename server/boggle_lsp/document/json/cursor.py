"""Works out what a cursor is on in JSON that may be half typed."""

import re
from typing import NamedTuple

from boggle_lsp.document.json.parser import TOKEN
from boggle_lsp.document.spans import Span


class JsonCursor(NamedTuple):
    """A cursor's place in the structure."""

    keys: list[str]  # those that lead there
    wants_key: bool
    in_list: bool
    token: Span  # the one being written


def cursor_in_json(text: str, offset: int) -> JsonCursor:
    """Follows the tokens up to `offset`. What comes after it may be broken."""
    keys: list[str] = []  # one for each open bracket, empty for a list
    openers: list[str] = []
    wants_key = False
    token_span = Span(offset, offset)
    for match in TOKEN.finditer(text):
        token = match[0]
        if match.start() >= offset:
            break
        if token in ("{", "["):
            openers.append(token)
            keys.append("")
            wants_key = token == "{"
        elif token in ("}", "]"):
            del openers[-1:], keys[-1:]
            wants_key = False
        elif token in (",", ":"):
            wants_key = token == "," and openers[-1:] == ["{"]
        elif match.end() >= offset:
            # In `"c, "dog"` the quote that seems to close the string opens the next one.
            ends_in_quote = len(token) > 1 and token.endswith('"')
            is_closed = ends_in_quote and not re.search(r"[,:]\s*.$", text[offset : match.end()])
            token_span = Span(match.start(), match.end() if is_closed else offset)
        elif wants_key:
            keys[-1] = token.strip('"')
    leading = keys[:-1] if wants_key else keys
    return JsonCursor([key for key in leading if key], wants_key, openers[-1:] == ["["], token_span)
