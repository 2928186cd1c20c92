"""The entries of a word list, with a count of those that are not words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from boggle_lsp.engine.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.wordlists.language import Language

NAMES = "names and abbreviations"
PUNCTUATED = "with hyphens, apostrophes or other signs"
PHRASES = "titles and phrases"
TOO_LONG = f"of over {MAX_WORD_LETTERS} letters"


class Remark(NamedTuple):
    doubt: bool
    message: str


@dataclass
class Entries:
    words: list[str] = field(default_factory=list)  # as the tiles spell them; may repeat
    definitions: dict[str, str] = field(default_factory=dict)
    skipped: Counter[str] = field(default_factory=Counter)
    remarks: list[Remark] = field(default_factory=list)


def spell_entries(written: Sequence[str], language: Language, entries: Entries) -> None:
    """Adds the entries that are words, and counts the others."""
    joined = "\n".join(written)
    words = language.spell(joined).split("\n") if written else []
    if len(words) != len(written):
        words = [language.spell(entry) for entry in written]
    if "" in words or not "".join(words).isalpha() or max(map(len, words), default=0) > MAX_WORD_LETTERS:
        entries.skipped.update(PHRASES if " " in word else PUNCTUATED for word in words if not is_word(word))
        words = [word for word in words if is_word(word)]
        entries.skipped.update(TOO_LONG for word in words if len(word) > MAX_WORD_LETTERS)
        words = [word for word in words if len(word) <= MAX_WORD_LETTERS]
    entries.words += words
