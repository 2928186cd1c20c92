"""Reads the entries of a word list as people have them."""

import json
import re

from boggle_lsp.wordlists.entries import NAMES, Entries, Remark, spell_entries
from boggle_lsp.wordlists.files import Unreadable
from boggle_lsp.wordlists.language import Language
from boggle_lsp.wordlists.lines import from_lines


def read_entries(text: str, language: Language, *, keep_names: bool = False, hunspell: bool = False) -> Entries:
    entries = Entries()
    written, definitions = _from_json(text) or from_lines(text, entries, hunspell)
    if not keep_names:
        written = _drop_names(written, language, entries)
    spell_entries(written, language, entries)
    for word, definition in definitions.items():
        entries.definitions.setdefault(language.spell(word), " ".join(definition.split()))
    if entries.skipped.total() > max(len(entries.words), 2):
        entries.remarks.append(
            Remark(True, "Most of its entries were skipped; write one word a line, all in one case.")
        )
    return entries


def _drop_names(written: list[str], language: Language, entries: Entries) -> list[str]:
    """Capitals mark a name only in a list that also has a fair share of lower-case entries."""
    joined = "".join(written)
    if joined.islower() or joined.isupper():
        return written
    if 10 * sum(map(str.islower, written)) < len(written):
        return written
    first = int(language.nouns)  # where nouns are capitalised, only a later capital marks an abbreviation
    mostly_capitals = 2 * sum(map(str.isupper, written)) > len(written)
    kept = [w for w in written if w[first:] == w[first:].lower() or " " in w or (mostly_capitals and w.isupper())]
    entries.skipped.update([NAMES] * (len(written) - len(kept)))
    return kept


def _from_json(text: str) -> tuple[list[str], dict[str, str]] | None:
    if not re.match(r'\s*[\[{]\s*["\[\]{}]', text):
        return None
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"it starts like JSON but is not ({error})") from None
    if isinstance(value, dict) and len(value) == 1 and isinstance(inner := next(iter(value.values())), list):
        value = inner
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return [word.strip() for word in value], {}
    if isinstance(value, dict) and all(isinstance(about, str | int | float) for about in value.values()):
        return list(value), {word: about for word, about in value.items() if isinstance(about, str)}
    raise Unreadable("a JSON word list is an array of strings, or an object of words and definitions")
