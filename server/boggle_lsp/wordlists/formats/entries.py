"""The entries of a word list, with a count of those that are not words.

JOINED: Tells names and abbreviations from words, by how the whole list uses capitals.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.wordlists.definitions import pack_definitions
from boggle_lsp.wordlists.progress import Report, unreported

# The reasons for skipping an entry. Each follows a number in the summary of a list.
NAMES = "names and abbreviations"
PUNCTUATED = "with hyphens, apostrophes or other signs"
PHRASES = "titles and phrases"
TOO_LONG = f"of over {MAX_WORD_LETTERS} letters"
MISSING = "rows without a word"

# Longer entries are never spelled, as composing a long run of accents takes quadratic time.
_LONGEST_WRITTEN = 4 * MAX_WORD_LETTERS


class Remark(NamedTuple):
    """A sentence on how a list was read. With `doubt`, the reading may well be wrong."""

    doubt: bool
    message: str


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

    blocks: list[str] = field(default_factory=list)  # as the tiles spell them; words may repeat
    count: int = 0  # of the words in `blocks`
    definitions: bytearray = field(default_factory=bytearray)  # as `Definitions` holds them
    skipped: Counter[str] = field(default_factory=Counter)
    remarks: list[Remark] = field(default_factory=list)

    def doubt(self, message: str) -> None:
        """Adds a remark that the reading may be wrong."""
        self.remarks.append(Remark(True, message))

    def add(self, written: Sequence[str], language: Language) -> None:
        """Adds the entries that are words, and counts the others."""
        if max(map(len, written), default=0) > _LONGEST_WRITTEN:
            short = [entry for entry in written if len(entry) <= _LONGEST_WRITTEN]
            self.skipped[TOO_LONG] += len(written) - len(short)
            written = short
        words = _spell_each(written, language)
        reasons = [_reason_to_skip(word) for word in words]
        self.skipped.update(filter(None, reasons))
        words = [word for word, reason in zip(words, reasons, strict=True) if not reason]
        if words:
            self.blocks.append("\n".join(words))
            self.count += len(words)

    def add_block(self, block: str, language: Language) -> None:
        """Adds entries that are one a line. If they are all words, they are never split."""
        if is_plain_block(block) and is_plain_block(spelled := language.spell(block)):
            self.blocks.append(spelled)
            self.count += spelled.count("\n") + 1
        else:
            self.add(block.split("\n"), language)

    def define(self, definitions: Sequence[tuple[str, str]], language: Language) -> None:
        """Adds what a list says about some entries."""
        words = _spell_each([entry[:_LONGEST_WRITTEN] for entry, _ in definitions], language)
        self.definitions += pack_definitions(words, definitions)

    def take_words(self, report: Report = unreported) -> Iterator[str]:
        """Gives out the words, once. Each block's memory is released as soon as it is read."""
        return chain.from_iterable(block.split("\n") for block in drain(self.blocks, report))


def drain(blocks: list[str], report: Report) -> Iterator[str]:
    """Empties a list from its start, so that each block is released once it has been used."""
    count = len(blocks)
    blocks.reverse()
    for done in range(count):
        report(done / count)
        yield blocks.pop()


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


def _spell_each(written: Sequence[str], language: Language) -> list[str]:
    words = language.spell("\n".join(written)).split("\n")
    if len(words) != len(written):  # some entry holds a line end, or there is none
        return [language.spell(entry) for entry in written]
    return words


def _reason_to_skip(word: str) -> str | None:
    if is_word(word):
        return TOO_LONG if len(word) > MAX_WORD_LETTERS else None
    if not word:
        return MISSING
    return PHRASES if " " in word else PUNCTUATED


@dataclass
class Capitals:
    """Counts how the entries of a list are written."""

    entries: int = 0
    in_lower_case: int = 0
    in_capitals: int = 0

    def note(self, block: str) -> None:
        """Counts the entries of a block, which has one a line."""
        count = block.count("\n") + 1
        self.entries += count
        has_lower_case = block != block.upper()
        has_capitals = block != block.lower()
        if has_lower_case and has_capitals:
            entries = block.split("\n")
            self.in_lower_case += sum(map(str.islower, entries))
            self.in_capitals += sum(map(str.isupper, entries))
        elif has_lower_case:
            self.in_lower_case += count
        elif has_capitals:
            self.in_capitals += count

    @property
    def mark_names(self) -> bool:
        """Whether capitals mean anything, which takes a fair share of lower-case entries."""
        return 10 * self.in_lower_case >= self.entries

    def may_have_names(self, block: str) -> bool:
        """Whether a block needs looking through for names."""
        return self.mark_names and block != block.lower()

    def without_names(self, entries: list[str], language: Language) -> list[str]:
        """Leaves out names and abbreviations, in a list whose capitals mark them."""
        # Where nouns are capitalised, only a later capital marks an abbreviation.
        first = 1 if language.nouns else 0
        mostly_capitals = 2 * self.in_capitals > self.entries

        def is_name(entry: str) -> bool:
            if entry[first:] == entry[first:].lower():
                return False
            is_phrase = " " in entry
            follows_the_list = mostly_capitals and entry.isupper()
            return not is_phrase and not follows_the_list

        return [entry for entry in entries if not is_name(entry)]


def add_block(
    entries: Entries, block: str, capitals: Capitals, language: Language, *, keep_names: bool
) -> None:
    """Adds a block's entries, less its names unless they are kept. `capitals` has seen them all."""
    if keep_names or not capitals.may_have_names(block):
        entries.add_block(block, language)
        return
    listed = block.split("\n")
    kept = capitals.without_names(listed, language)
    if len(kept) < len(listed):
        entries.skipped[NAMES] += len(listed) - len(kept)
    if kept:
        entries.add_block("\n".join(kept), language)
