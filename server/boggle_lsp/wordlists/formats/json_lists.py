"""Word lists that are JSON."""

import json
import re

from boggle_lsp.base.files import Unreadable
from boggle_lsp.wordlists.formats.entries import Written

_START = re.compile(r'\s*[\[{]\s*["\[\]{}]')


def from_json(text: str) -> Written | None:
    """Reads an array of words, or an object of words and definitions. Other text gives None."""
    if not _START.match(text):
        return None
    try:
        value: object = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"it starts like JSON but is not ({error})") from None
    if isinstance(value, dict) and len(value) == 1:
        (only,) = value.values()
        if isinstance(only, list):  # as in {"words": [...]}
            value = only
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return Written([word.strip() for word in value], {})
    if isinstance(value, dict) and all(isinstance(v, str | int | float) for v in value.values()):
        definitions = {word: about for word, about in value.items() if isinstance(about, str)}
        return Written(list(value), definitions)
    raise Unreadable(
        "a JSON word list is an array of strings, or an object of words and definitions"
    )
