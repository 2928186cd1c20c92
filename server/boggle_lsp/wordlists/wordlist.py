"""A word list ready for use, with the story of how it was read."""

import mmap
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from boggle_lsp.engine.trie import Trie
from boggle_lsp.wordlists.entries import Entries, Remark
from boggle_lsp.wordlists.files import Unreadable


@dataclass(frozen=True, eq=False)
class WordList:
    trie: Trie
    skipped: Mapping[str, int] = field(default_factory=dict)  # entries, by the reason
    remarks: tuple[Remark, ...] = ()
    glossary: bytes | mmap.mmap = b""  # from `glossary_start`: a line end, a word, a tab, its definition, and so on
    glossary_start: int = 0
    mapped_from: Path | None = None

    @classmethod
    def compile(cls, entries: Entries) -> "WordList":
        try:
            trie = Trie.build(entries.words)
        except ValueError as error:
            raise Unreadable(str(error)) from None
        glossary = "".join(f"\n{word}\t{definition}" for word, definition in entries.definitions.items())
        return cls(trie, dict(entries.skipped), tuple(entries.remarks), glossary.encode(errors="replace"))

    def definition(self, word: str) -> str | None:
        key = f"\n{word}\t".encode(errors="replace")
        if (start := self.glossary.find(key, self.glossary_start)) < 0:
            return None
        end = self.glossary.find(b"\n", start + 1)
        return self.glossary[start + len(key) : end if end >= 0 else None].decode()

    def summary(self) -> str:
        read = f"{self.trie.count:,} {'word' if self.trie.count == 1 else 'words'} read"
        reasons = "; ".join(f"{count:,} {reason}" for reason, count in self.skipped.items())
        return f"{read}, {sum(self.skipped.values()):,} skipped" + (f" ({reasons})" if reasons else "")
