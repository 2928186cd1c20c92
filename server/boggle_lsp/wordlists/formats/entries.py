"""The entries of a word list, with a count of those that are not words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word

# The reasons for skipping an entry. Each follows a number in the summary of a list.
NAMES = "names and abbreviations"
PUNCTUATED = "with hyphens, apostrophes or other signs"
PHRASES = "titles and phrases"
TOO_LONG = f"of over {MAX_WORD_LETTERS} letters"


class Remark(NamedTuple):
    """A sentence on how a list was read. With `doubt`, the reading may well be wrong."""

    doubt: bool
    message: str


class Written(NamedTuple):
    """A list's entries and their definitions, spelled as the file has them."""

    entries: list[str]
    definitions: dict[str, str]


@dataclass
class Entries:
    """Collects what is learned while one list is read."""

    words: list[str] = field(default_factory=list)  # as the tiles spell them; they may repeat
    definitions: dict[str, str] = field(default_factory=dict)
    skipped: Counter[str] = field(default_factory=Counter)
    remarks: list[Remark] = field(default_factory=list)

    def doubt(self, message: str) -> None:
        """Adds a remark that the reading may be wrong."""
        self.remarks.append(Remark(True, message))

    def add(self, written: Sequence[str], language: Language) -> None:
        """Adds the entries that are words, and counts the others."""
        words = language.spell("\n".join(written)).split("\n") if written else []
        if len(words) != len(written):  # some entry holds a line end
            words = [language.spell(entry) for entry in written]
        if not _all_plain_words(words):
            others = [word for word in words if not is_word(word)]
            self.skipped.update(PHRASES if " " in other else PUNCTUATED for other in others)
            words = [word for word in words if is_word(word)]
            self.skipped.update(TOO_LONG for word in words if len(word) > MAX_WORD_LETTERS)
            words = [word for word in words if len(word) <= MAX_WORD_LETTERS]
        self.words += words


def _all_plain_words(words: list[str]) -> bool:
    """Whether nothing needs skipping. Most lists pass, and this is far quicker than a loop."""
    if "" in words or not "".join(words).isalpha():
        return False
    return max(map(len, words)) <= MAX_WORD_LETTERS
