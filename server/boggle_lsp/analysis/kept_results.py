"""What passes from one version of a document to the next.

None of it holds a puzzle's syntax or the whole text, so it keeps no old version alive.
"""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from boggle_lsp.analysis.memo import LazyFacts, Memo
from boggle_lsp.base.files import FileSignature, file_signature

Signatures = dict[Path, FileSignature | None]


class ListsSeen:
    """The files that a puzzle's word lists may be in, as they were before any was read."""

    def __init__(self, files: Iterable[Path]) -> None:
        self.signatures: Signatures = {file: file_signature(file) for file in files}
        now = time.time_ns()
        # A file that is very new could change again and keep its signature.
        self.is_settled = all(seen.is_settled(now) for seen in self.signatures.values() if seen)

    def has_changed(self) -> bool:
        return any(file_signature(file) != seen for file, seen in self.signatures.items())


class PuzzleResults(LazyFacts):
    """What is known of one puzzle. It takes over the search results of the one that it replaces."""

    def __init__(self, excerpt: str, replaced: PuzzleResults | None) -> None:
        super().__init__()
        self.excerpt = excerpt
        self.memo: Memo = Memo(replaced.memo if replaced else None, versions_kept=1)
        self.lists: ListsSeen | None = None  # None until the puzzle has been read


class Chapter(LazyFacts):
    """What is known of a few puzzles in a row, so that an edit need not even visit the others."""

    def __init__(self, excerpts: Sequence[str], puzzles: list[PuzzleResults]) -> None:
        super().__init__()
        self.excerpts = excerpts
        self.puzzles = puzzles
        self._final_lists: set[ListsSeen] | None = None

    def lists(self) -> set[ListsSeen]:
        """Returns what its puzzles have seen of their word lists so far."""
        if self._final_lists:
            return self._final_lists
        each = {puzzle.lists for puzzle in self.puzzles}
        seen = set(filter(None, each))
        if None not in each:
            self._final_lists = seen
        return seen
