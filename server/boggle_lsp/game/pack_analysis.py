"""The puzzles of one version of a document. Those that an edit left alone keep their results.

JOINED: What passes from one version of a document to the next.

None of it holds a puzzle's syntax or the whole text, so it keeps no old version alive.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from boggle_lsp.base.files import FileSignature, file_signature
from boggle_lsp.document.puzzle import Overrides, PackDefaults, Puzzle, resolve
from boggle_lsp.document.syntax import Document
from boggle_lsp.game.list_files import FILE_SETTINGS, Folders, places_for
from boggle_lsp.game.memo import LazyFacts, Memo, PuzzleMemo
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.services import Services
from boggle_lsp.wordlists.source import files_behind

Signatures = dict[Path, FileSignature | None]


T = TypeVar("T")

_CHAPTER = 16  # puzzles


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


class Surroundings(NamedTuple):
    """What a puzzle's results depend on, apart from the document and the word lists."""

    services: Services
    folders: Folders
    overrides: Overrides | None


class PackAnalysis(LazyFacts):
    """The puzzles of a document, be it one or many. Each is read when it is first asked for."""

    def __init__(
        self,
        document: Document,
        surroundings: Surroundings,
        memo: Memo,
        earlier: PackAnalysis | None,
    ) -> None:
        super().__init__()
        self.document = document
        self._surroundings = surroundings
        self._memo = memo
        self._lists_seen: dict[frozenset[Path], ListsSeen] = {}
        self.defaults: PackDefaults = (
            earlier.defaults
            if earlier and earlier.defaults.syntax is document.defaults
            else PackDefaults(document)
        )
        self._starts = document.puzzle_starts or [0]
        self._chapters: list[Chapter] = self._take_over(earlier)

    def puzzle(self, index: int) -> PuzzleAnalysis:
        return self.once(index, lambda: self._analyse(index))

    def per_puzzle(
        self, name: Hashable, compute: Callable[[PuzzleAnalysis], T], among: range | None = None
    ) -> list[tuple[T, int]]:
        """Returns a result for each puzzle, and how far the puzzle has moved since it was computed.

        A result may depend on the puzzle, its index and the defaults, but on no other puzzle. It
        outlives this version, so it must be plain data.
        """

        def result(index: int) -> tuple[T, int]:
            start = self._starts[index]
            value, start_then = self._results_of(index).once(
                name, lambda: (compute(self.puzzle(index)), start)
            )
            return value, start - start_then

        return [result(index) for index in among or range(len(self._starts))]

    def per_chapter(
        self, name: Hashable, compute: Callable[[range, int], T]
    ) -> list[tuple[T, int, int]]:
        """Is like `per_puzzle`, and also gives the offset at which each chapter starts now.

        `compute` is given the indices of a chapter's puzzles, and that offset.
        """

        def result(chapter: Chapter, first: int) -> tuple[T, int, int]:
            start = self._starts[first]
            value, start_then = chapter.once(
                name, lambda: (compute(range(first, first + len(chapter.puzzles)), start), start)
            )
            return value, start - start_then, start

        return [result(chapter, at * _CHAPTER) for at, chapter in enumerate(self._chapters)]

    def list_signatures(self) -> Signatures:
        """Returns the files that the results so far depend on, as they were before any reading."""
        return {file: each for seen in self._lists() for file, each in seen.signatures.items()}

    def lists_changed(self) -> bool:
        """Whether a word list has changed, come or gone since a puzzle first looked at it."""
        return any(seen.has_changed() for seen in self._lists())

    def _lists(self) -> set[ListsSeen]:
        return {seen for chapter in self._chapters for seen in chapter.lists()}

    def _results_of(self, index: int) -> PuzzleResults:
        return self._chapters[index // _CHAPTER].puzzles[index % _CHAPTER]

    def _analyse(self, index: int) -> PuzzleAnalysis:
        services, folders, overrides = self._surroundings
        puzzle = resolve(self.document, index, overrides, self.defaults)
        results = self._results_of(index)
        results.lists = results.lists or self._look_at_lists(puzzle)
        return PuzzleAnalysis(puzzle, folders, services, PuzzleMemo(self._memo, results.memo))

    def _look_at_lists(self, puzzle: Puzzle) -> ListsSeen:
        files = frozenset(
            file
            for key in FILE_SETTINGS
            for place in places_for(puzzle, key, self._surroundings.folders)
            for file in files_behind(place)
        )
        if files not in self._lists_seen:
            self._lists_seen[files] = ListsSeen(files)
        return self._lists_seen[files]

    def _take_over(self, earlier: PackAnalysis | None) -> list[Chapter]:
        """Keeps the results that still hold. Of the others, it keeps what searches found."""
        excerpts = self.document.excerpts or [""] * len(self._starts)  # JSON has none
        old_chapters = earlier._chapters if earlier else []
        old_count = len(earlier._starts) if earlier else 0
        keeps_any = earlier is not None and self._reads_puzzles_like(earlier)
        stale = self._review_lists(earlier._lists() if earlier else set())
        # A puzzle that was added or removed has given those after it other indices.
        renumbered = {}
        if old_count != len(excerpts):
            renumbered = {each.excerpt: each for old in old_chapters for each in old.puzzles}

        def results_for(index: int, excerpt: str) -> PuzzleResults:
            old = earlier._results_of(index) if earlier and index < old_count else None
            if keeps_any and old and old.excerpt == excerpt and old.lists not in stale:
                return old
            return PuzzleResults(excerpt, renumbered.get(excerpt, old))

        def chapter_for(number: int, own: Sequence[str]) -> Chapter:
            if keeps_any and number < len(old_chapters):
                old = old_chapters[number]
                if old.excerpts == own and stale.isdisjoint(old.lists()):
                    return old
            return Chapter(own, [results_for(*each) for each in enumerate(own, number * _CHAPTER)])

        return [
            chapter_for(number, excerpts[first : first + _CHAPTER])
            for number, first in enumerate(range(0, len(excerpts), _CHAPTER))
        ]

    def _reads_puzzles_like(self, earlier: PackAnalysis) -> bool:
        """Whether a puzzle with the same excerpt, index and word lists has the same results."""
        names_boards_alike = (len(self._starts) > 1) == (len(earlier._starts) > 1)
        return (
            bool(self.document.excerpts)
            and self.defaults is earlier.defaults
            and self._surroundings == earlier._surroundings
            and not self._surroundings.overrides
            and names_boards_alike
        )

    def _review_lists(self, lists: set[ListsSeen]) -> set[ListsSeen]:
        """Returns those that may have changed, and keeps the others for more puzzles to share."""
        stale = {seen for seen in lists if not seen.is_settled or seen.has_changed()}
        self._lists_seen = {frozenset(seen.signatures): seen for seen in lists - stale}
        return stale
