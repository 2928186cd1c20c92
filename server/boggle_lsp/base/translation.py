"""Puts the text of the sheet and the page into a player's language.

A message is its English text. Each other language has one gettext catalogue in `translations`,
which serves Python, the templates and the page's scripts.
"""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

CATALOGUES = Path(__file__).with_name("translations")


class Translator:
    """Writes messages, numbers and lists in one language. Callers name it `tr`."""

    def __init__(self, code: str) -> None:
        self.code = code  # for a `lang` attribute
        self.forms: dict[str, list[str]] = {}  # each message's translations, for the page's scripts
        self._catalogue = NullTranslations()
        if code != "en":
            import polib

            entries = polib.pofile(str(CATALOGUES / f"{code}.po"), encoding="utf-8")
            self._catalogue = GNUTranslations(BytesIO(entries.to_binary()))
            for entry in entries.translated_entries():
                self.forms[entry.msgid] = list(entry.msgstr_plural.values()) or [entry.msgstr]

    def __call__(self, message: str, plural: str = "", /, **values: str | float) -> str:
        """Translates a message, and fills in the `values`, if any. `count` picks the plural."""
        if plural:
            text = self._catalogue.ngettext(message, plural, int(values["count"]))
        else:
            text = self._catalogue.gettext(message)
        written = {
            name: value if isinstance(value, str) else self.number(value)
            for name, value in values.items()
        }
        return text.format_map(written) if values else text

    def number(self, value: float) -> str:
        """Writes a number with the language's thousands separator and decimal mark."""
        tr = self
        thousands, decimal = re.findall(r"\D", tr("12,345.6"))
        english = f"{value:,}" if isinstance(value, int) else f"{value:,g}"
        return english.translate({ord(","): thousands, ord("."): decimal})

    def either(self, choices: Iterable[str]) -> str:
        """Joins one or more choices as a sentence does: "a, b or c"."""
        tr = self
        *others, last = choices
        joined = tr("{others} or {last}", others=", ".join(others), last=last) if others else last
        # Spanish says "u" for "o" before that sound, which a catalogue cannot express.
        return re.sub(" o (?=H?O)", " u ", joined) if self.code == "es" else joined

    def all_of(self, items: Iterable[str]) -> str:
        """Joins one or more items as a sentence does: "a, b and c"."""
        tr = self
        *others, last = items
        return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


ENGLISH = Translator("en")


@cache
def translator_for(code: str) -> Translator:
    """Returns a language's translator, or the English one if it has no catalogue."""
    return Translator(code) if code in {path.stem for path in CATALOGUES.glob("*.po")} else ENGLISH
