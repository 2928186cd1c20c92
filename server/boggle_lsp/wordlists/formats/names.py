"""Tells names and abbreviations from words, by how the whole list uses capitals."""

from dataclasses import dataclass

from boggle_lsp.engine.model.language import Language
from boggle_lsp.wordlists.formats.entries import NAMES, Entries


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
