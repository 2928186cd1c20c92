"""Reads the `#key:value` lines at the top of a text file for Anki, and the HTML of its fields."""

import html
import re
from collections.abc import Iterable
from itertools import takewhile

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_SPECIAL_COLUMNS = ("guid", "notetype", "deck", "tags")
_KEYS = {"separator", "html", "columns", *(f"{name} column" for name in _SPECIAL_COLUMNS)}
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*+>", re.IGNORECASE)
_UNSEEN = re.compile(r"</?[a-z][^<>]*+>|\[sound:[^\[\]]*+\]", re.IGNORECASE)


class AnkiHeader:
    """What a file says about its own layout. It is false where the file says nothing."""

    def __init__(self, lines: Iterable[str]) -> None:
        top = takewhile(lambda line: line.startswith("#"), lines)
        pairs = (line[1:].partition(":") for line in top)
        self._values = {name: value for key, _, value in pairs if (name := key.lower()) in _KEYS}

    def __bool__(self) -> bool:
        return bool(self._values)

    @property
    def separator(self) -> str | None:
        """The character between fields, which the file gives by name or as it is."""
        written = self._values.get("separator", "")
        literal = (written.strip(" ") or written)[:1]
        name = re.match("[a-z]*", written.strip().lower())
        return _SEPARATORS.get(name[0]) if name and name[0] else literal or None

    def headings(self, separator: str, width: int) -> list[str]:
        """Names each column. One that holds no field of the note is named for what it holds."""
        names = dict(enumerate(self._values.get("columns", "").split(separator), 1))
        special = {
            self._values.get(f"{name} column", "").strip(): name for name in _SPECIAL_COLUMNS
        }
        return [special.get(str(at), names.get(at, "").strip()) for at in range(1, width + 1)]

    def text_of(self, field: str) -> str:
        """Returns a field as its card shows it."""
        if not self._values.get("html", "").strip().lower().startswith("true"):
            return field
        return html.unescape(_UNSEEN.sub("", _BREAK.sub("\n", field))).strip()
