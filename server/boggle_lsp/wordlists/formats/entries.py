"""The entries of a word list, with a count of those that are not words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from boggle_lsp.engine.budget import Progress
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.engine.trie import drain
from boggle_lsp.wordlists.wordlist import Remark, pack_definitions

# The reasons for skipping an entry. Each follows a number in the summary of a list.
_NAMES = "names and abbreviations"
_PUNCTUATED = "with hyphens, apostrophes or other signs"
PHRASES = "titles and phrases"
_TOO_LONG = f"of over {MAX_WORD_LETTERS} letters"
_MISSING = "rows without a word"

# Longer entries are never spelled, as composing a long run of accents takes quadratic time.
_LONGEST_WRITTEN = 4 * MAX_WORD_LETTERS


class Written(NamedTuple):
    """Some of a list's entries, spelled as the file has them."""

    block: str  # one or more entries, one a line
    sources: Sequence[str] = ()  # the line that each entry comes from, unless it is all of that
    definitions: Sequence[tuple[str, str]] = ()  # entries, each with what the list says about it


@dataclass
class Entries:
    """Collects what is learned while one list is read.

    Words are held as blocks of lines, since a string for each would take ten times the memory.
    """

    language: Language
    keep_names: bool = False
    skips_names: bool = False  # `add_list` finds out
    blocks: list[str] = field(default_factory=list)  # as the tiles spell them; words may repeat
    count: int = 0  # of the words in `blocks`
    definitions: bytearray = field(default_factory=bytearray)  # as `Definitions` holds them
    skipped: Counter[str] = field(default_factory=Counter)
    remarks: list[Remark] = field(default_factory=list)

    def doubt(self, message: str) -> None:
        """Adds a remark that the reading may be wrong."""
        self.remarks.append(Remark(True, message))

    def add(self, written: Sequence[str]) -> None:
        """Adds the entries that are words, and counts the others."""
        if max(map(len, written), default=0) > _LONGEST_WRITTEN:
            short = [entry for entry in written if len(entry) <= _LONGEST_WRITTEN]
            self.skipped[_TOO_LONG] += len(written) - len(short)
            written = short
        words = self._spell_each(written)
        reasons = [_reason_to_skip(word) for word in words]
        self.skipped.update(filter(None, reasons))
        words = [word for word, reason in zip(words, reasons, strict=True) if not reason]
        if words:
            self.blocks.append("\n".join(words))
            self.count += len(words)

    def add_list(self, blocks: list[str], report: Progress) -> None:
        """Adds a whole list, in blocks of one entry a line, and empties `blocks` as it goes.

        Capitals mark names and abbreviations if at least a tenth of the list is in lower case.
        """
        total = sum(block.count("\n") + 1 for block in blocks)
        lower, upper = _count_cases(blocks, report)
        self.skips_names = not self.keep_names and 10 * lower >= total
        mostly_capitals = 2 * upper > total
        for block in drain(blocks, report):
            if not self.skips_names or block == block.lower():
                self._add_block(block)
                continue
            listed = block.split("\n")
            kept = [entry for entry in listed if not self._is_name(entry, mostly_capitals)]
            if len(kept) < len(listed):
                self.skipped[_NAMES] += len(listed) - len(kept)
            if kept:
                self._add_block("\n".join(kept))

    def define(self, definitions: Sequence[tuple[str, str]]) -> None:
        """Adds what a list says about some entries."""
        words = self._spell_each([entry[:_LONGEST_WRITTEN] for entry, _ in definitions])
        self.definitions += pack_definitions(words, definitions)

    def take_words(self, report: Progress) -> Iterator[str]:
        """Gives out the words, once. Each block's memory is released as soon as it is read."""
        return chain.from_iterable(block.split("\n") for block in drain(self.blocks, report))

    def _is_name(self, entry: str, mostly_capitals: bool) -> bool:
        """Whether an entry is a name or an abbreviation, in a list whose capitals mark them."""
        # Where nouns are capitalised, only a later capital marks an abbreviation.
        marking = entry[1:] if self.language.nouns else entry
        if marking == marking.lower() or " " in entry:
            return False
        return not (mostly_capitals and entry.isupper())

    def _add_block(self, block: str) -> None:
        """Adds entries that are one a line. If they are all words, they are never split."""
        if is_plain_block(block) and is_plain_block(spelled := self.language.spell(block)):
            self.blocks.append(spelled)
            self.count += spelled.count("\n") + 1
        else:
            self.add(block.split("\n"))

    def _spell_each(self, written: Sequence[str]) -> list[str]:
        words = self.language.spell("\n".join(written)).split("\n")
        if len(words) != len(written):  # some entry holds a line end, or there is none
            return [self.language.spell(entry) for entry in written]
        return words


@dataclass
class AccentedEntries(Entries):
    """Collects no words, but the spellings that the tiles lose: it defines ETE as ÉTÉ.

    Of several spellings, it takes the one that the tiles show, or else the first. So COTE stays as
    it is beside côte, and gets no definition.
    """

    accented: dict[str, str] = field(default_factory=dict)

    def add(self, written: Sequence[str]) -> None:
        written = [each for each in written if len(each) <= _LONGEST_WRITTEN and "\n" not in each]
        # A capital ẞ keeps Maße apart from Masse, in lower case too.
        spellings = self.language.upper("\n".join(written).replace("ß", "ẞ")).split("\n")
        plain = []
        for word, spelling in zip(self._spell_each(written), spellings, strict=False):
            if word == spelling:
                plain.append(word)
            else:
                self.accented.setdefault(word, spelling)
        self.blocks.append("\n".join(plain))

    def define(self, definitions: Sequence[tuple[str, str]]) -> None:
        """Drops the list's own definitions."""

    def take_words(self, report: Progress) -> Iterator[str]:
        for word in super().take_words(report):
            self.accented.pop(word, None)
        self.definitions += pack_definitions(self.accented, self.accented.items())
        return iter(())

    def _add_block(self, block: str) -> None:
        self.add(block.split("\n"))


def _count_cases(blocks: list[str], report: Progress) -> tuple[int, int]:
    """Counts the entries that are in lower case, and those that are in capitals."""
    lower = upper = 0
    for block in blocks:
        report(0.0)
        has_lower_case = block != block.upper()
        has_capitals = block != block.lower()
        if has_lower_case and has_capitals:
            entries = block.split("\n")
            lower += sum(map(str.islower, entries))
            upper += sum(map(str.isupper, entries))
        elif has_lower_case:
            lower += block.count("\n") + 1
        elif has_capitals:
            upper += block.count("\n") + 1
    return lower, upper


def is_plain_block(block: str) -> bool:
    """Whether each line of a block is one short word. This is far quicker than a loop over them."""
    if "\n\n" in block or block.startswith("\n") or block.endswith("\n"):
        return False
    step = MAX_WORD_LETTERS // 2  # a word that is too long covers a whole step
    if any("\n" not in block[at : at + step] for at in range(0, len(block) - step + 1, step)):
        return False
    if block.isascii():  # bytes are tested several times as fast
        return block.encode().translate(None, b"\n").isalpha()
    return block.replace("\n", "").isalpha()


def _reason_to_skip(word: str) -> str | None:
    if is_word(word):
        return _TOO_LONG if len(word) > MAX_WORD_LETTERS else None
    if not word:
        return _MISSING
    return PHRASES if " " in word else _PUNCTUATED
