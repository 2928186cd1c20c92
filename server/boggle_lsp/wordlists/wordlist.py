"""A word list ready for use."""

from collections.abc import Mapping
from dataclasses import dataclass

from boggle_lsp.base.wording import counted
from boggle_lsp.engine.trie import Trie
from boggle_lsp.wordlists.definitions import Definitions
from boggle_lsp.wordlists.formats.entries import Remark


@dataclass(frozen=True, eq=False)
class WordList:
    """The words of a list and their definitions, with an account of how the list was read."""

    trie: Trie
    skipped: Mapping[str, int]  # the number of entries left out, by the reason
    remarks: tuple[Remark, ...]
    definitions: Definitions

    def summary(self) -> str:
        """Says how many words were read, and how many entries were skipped and why."""
        counts = f"{counted(self.trie.count, 'word')} read, {sum(self.skipped.values()):,} skipped"
        reasons = "; ".join(f"{count:,} {reason}" for reason, count in self.skipped.items())
        return f"{counts} ({reasons})" if reasons else counts
