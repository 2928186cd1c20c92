"""Letter case and accent folding, by language. The facts are in `languages.toml`."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

_FACTS = Path(__file__).with_name("languages.toml")

# These come along in pasted text.
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufe0e\ufe0f\ufeff"
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_ASCII = frozenset(map(chr, range(128)))
# Composing sorts a letter's marks in quadratic time. No real letter has this many, and Unicode's
# stream-safe format ends such a run with a grapheme joiner.
_MANY_MARKS = re.compile(r"[^\0-\u02ff\w]{30}")
_LOOSE_ACCENTS = re.compile("(?<=[A-Z\u00c0-\u024f\u1e00-\u1eff])[\u0300-\u036f]+")


def visible(text: str) -> str:
    """Removes the characters that take no room, such as soft hyphens and direction marks."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


@dataclass(frozen=True)
class Language:
    """A language says how its written words are spelled in tiles."""

    code: str
    name: str
    alphabet: str
    nouns: bool = False  # whether ordinary nouns start with a capital
    uppers: Mapping[str, str] = field(default_factory=dict, compare=False)
    folds: Mapping[str, str] = field(default_factory=dict, compare=False)

    def upper(self, text: str) -> str:
        """Returns text composed and in capitals, with every accent kept."""
        if not text.isascii():
            stream_safe = _MANY_MARKS.sub("\\g<0>\N{COMBINING GRAPHEME JOINER}", visible(text))
            text = unicodedata.normalize("NFC", stream_safe)
        for small, capital in self.uppers.items():
            text = text.replace(small, capital)
        return unicodedata.normalize("NFC", text.upper())

    def lower(self, text: str) -> str:
        """Returns text in lower case, by the language's own pairs of letters."""
        for small, capital in self.uppers.items():
            text = text.replace(capital, small)
        # Unicode's own small İ is an i with a second dot above it.
        return text.replace("İ", "i").lower()

    def spell(self, text: str) -> str:
        """Returns text as the tiles spell it. It works on a whole word list at once, too."""
        if text.isascii() and not self.uppers:
            return text.upper()
        text = self.upper(text)
        for character in set(text).difference(_ASCII, self.alphabet):
            text = text.replace(character, self._fold(character))
        return _LOOSE_ACCENTS.sub("", text)

    def _fold(self, character: str) -> str:
        if character in self.folds:
            return self.folds[character]
        bare = unicodedata.normalize("NFKD", character)
        # In other scripts than Latin, an accent makes a different letter.
        if character.isalpha() and bare[0].isascii():
            return "".join(filter(str.isalpha, bare)).upper()
        return character


@cache
def languages() -> dict[str, Language]:
    """Returns every known language by its code."""
    table = tomllib.loads(_FACTS.read_text(encoding="utf-8"))
    shared = table.pop("every")["fold"]
    return {
        code: Language(
            code,
            row["name"],
            row["alphabet"],
            row.get("nouns", False),
            row.get("upper", {}),
            shared | row.get("fold", {}),
        )
        for code, row in table.items()
    }
