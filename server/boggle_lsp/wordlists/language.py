"""Letter case and accent folding, by language. The facts are in `data/languages.toml`."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"

INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufe0f\ufeff"  # these come along in pasted text
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_NOT_ASCII = re.compile("[^\0-\x7f]")
_LOOSE_ACCENTS = re.compile("(?<=[A-Z\u00c0-\u024f\u1e00-\u1eff])[\u0300-\u036f]+")


def visible(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", text)


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    alphabet: str
    nouns: bool = False
    uppers: Mapping[str, str] = field(default_factory=dict, compare=False)
    folds: Mapping[str, str] = field(default_factory=dict, compare=False)

    def upper(self, text: str) -> str:
        """Composed and in capitals, with every accent kept."""
        text = unicodedata.normalize("NFC", visible(text))
        for small, capital in self.uppers.items():
            text = text.replace(small, capital)
        return unicodedata.normalize("NFC", text.upper())

    def lower(self, text: str) -> str:
        for small, capital in self.uppers.items():
            text = text.replace(capital, small)
        return text.lower()

    def spell(self, text: str) -> str:
        """As the tiles spell it. It works on a whole word list at once, too."""
        if text.isascii() and not self.uppers:
            return text.upper()
        text = self.upper(text)
        for character in set(_NOT_ASCII.findall(text)).difference(self.alphabet):
            text = text.replace(character, self._fold(character))
        return _LOOSE_ACCENTS.sub("", text)

    def _fold(self, character: str) -> str:
        if character in self.folds:
            return self.folds[character]
        bare = unicodedata.normalize("NFKD", character)
        if character.isalpha() and bare[0].isascii():  # accents of other scripts make different letters
            return "".join(filter(str.isalpha, bare)).upper()
        return character


@cache
def languages() -> dict[str, Language]:
    table = tomllib.loads((DATA / "languages.toml").read_text(encoding="utf-8"))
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
