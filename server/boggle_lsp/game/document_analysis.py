"""One version of a document, and the cache that keeps each puzzle's results across edits.

An edit costs the puzzle that it touches, plus a quick pass over the others. The new text is cut
into puzzles afresh. A puzzle whose excerpt is unchanged is not read again: its diagnostics, lenses,
symbols and tokens come from the cache, through `per_puzzle`. What depends on several puzzles, such
as the players' totals, is put together anew from those.

Some changes cost more, although `Memo` may still spare them their searches:

- An edit to the defaults, or a change of workspace folders, renews every puzzle.
- Adding or removing a puzzle renews those after it, as messages and lenses hold a puzzle's number.
- A word list that changes on disk renews the puzzles that name it, at each edit until the file is
  old enough for its signature to be trusted.
- The defaults of a JSON pack are read at each edit. An unclosed bracket renews all that follows.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Protocol, TypeVar

from propcache.api import cached_property

from boggle_lsp.base.files import FileWatch
from boggle_lsp.document.parse import parse
from boggle_lsp.document.positions import Positions
from boggle_lsp.document.puzzle import Overrides, PackDefaults, resolve
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import Document, LazyList
from boggle_lsp.game.game import Services
from boggle_lsp.game.list_files import Folders, list_files
from boggle_lsp.game.memo import LazyFacts, Memo
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

T = TypeVar("T")
Written = TypeVar("Written")


class _PuzzleResults(LazyFacts):
    """The results for one puzzle, shared by all the versions in which it is unchanged."""

    def __init__(self, excerpt: str | None) -> None:
        super().__init__()
        self.excerpt = excerpt  # None if the results must not be reused
        self.word_lists: FileWatch | None = None  # None until the puzzle has been read
        self.placed: dict[Hashable, tuple[object, list[Any]]] = {}  # each with where it stood


@dataclass(frozen=True)
class Shift:
    """How the places in a cached result have moved since it was computed."""

    distance: int  # of the puzzle itself
    puzzles_span: Span  # as it was then; the defaults lie around it
    growth: int  # of that span

    def of(self, span: Span) -> Span:
        """Returns where a span is now. Overrides and the defaults above the puzzles stay put."""
        start, end, pointer = span
        if start < self.puzzles_span.start or pointer:
            return span
        by = self.growth if start > self.puzzles_span.end else self.distance
        return Span(start + by, end + by)


class PerPuzzle(Protocol):
    """Gives a result for each puzzle of a pack, as `DocumentAnalysis.per_puzzle` does."""

    def __call__(
        self, name: Hashable, compute: Callable[[PuzzleAnalysis], T], /
    ) -> Sequence[tuple[T, Shift | None]]: ...


class _Cache:
    """A parsed version, with the results for each puzzle. It reuses those of `earlier` that hold.

    `context` is all that results depend on, apart from the document and the word lists.
    """

    def __init__(self, document: Document, context: object, earlier: _Cache | None) -> None:
        self.document = document
        if earlier and earlier.defaults.syntax is document.defaults:
            self.defaults: PackDefaults = earlier.defaults
        else:
            self.defaults = PackDefaults(document)
        is_pack = document.puzzle_count > 1  # messages then name a board by its number
        self.puzzles_span = document.puzzles_span or Span(0, len(document.text))
        start, end, _ = self.puzzles_span
        around = document.text[:start], document.text[end:]
        # A syntax error withholds the remarks on the defaults below it, which changes their number.
        remark_count = len(document.defaults.diagnostics) - len(document.syntax_errors)
        self._key = (context, document.form, around, remark_count, is_pack)
        self._watches: dict[frozenset[Path], FileWatch] = {}
        self.puzzles: list[_PuzzleResults] = []
        reusable = self._take_over(earlier) if earlier and earlier._key == self._key else {}
        for index, excerpt in enumerate(document.excerpts or [None] * document.puzzle_count):
            self.puzzles.append(reusable.get((index, excerpt)) or _PuzzleResults(excerpt))

    def _take_over(self, earlier: _Cache) -> dict[tuple[int, str | None], _PuzzleResults]:
        """Keeps the watches on unchanged lists, and returns their puzzles by index and excerpt."""
        valid = {each for each in earlier.watches() if each.is_reliable and not each.has_changed()}
        self._watches = {watch.files: watch for watch in valid}
        return {
            (index, results.excerpt): results
            for index, results in enumerate(earlier.puzzles)
            if results.excerpt is not None and results.word_lists in valid
        }

    def watch(self, files: frozenset[Path]) -> FileWatch:
        """Returns a watch on word lists. Puzzles that name the same files share one."""
        if files not in self._watches:
            self._watches[files] = FileWatch(files)
        return self._watches[files]

    def watches(self) -> set[FileWatch]:
        """Returns the watches of the puzzles that have been read."""
        return {results.word_lists for results in self.puzzles if results.word_lists}


class DocumentAnalysis(LazyFacts):
    """One text and all that follows from it. It never changes, so any thread may use it.

    Given the `previous` version, it reuses that one's results. This changes no answer.
    """

    def __init__(
        self,
        text: str,
        services: Services,
        folders: Folders = (),
        encoding: str = "utf-16",
        *,
        previous: DocumentAnalysis | None = None,
        overrides: Overrides | None = None,
    ) -> None:
        super().__init__()
        self.text = text
        self.services = services
        self.folders = folders
        self.positions = Positions(text, encoding)
        self.memo: Memo = Memo(previous.memo if previous else None)
        self.overrides = overrides
        # The previous version's cache, until this version is parsed.
        self._latest_cache: _Cache | None = previous._latest_cache if previous else None

    @cached_property
    def _cache(self) -> _Cache:
        return self.once("cache", self._parse)

    def _parse(self) -> _Cache:
        earlier = self._latest_cache
        document = parse(self.text, earlier.document if earlier else None)
        context = (self.services, self.folders, self.overrides)
        self._latest_cache = _Cache(document, context, earlier)
        return self._latest_cache

    @property
    def document(self) -> Document:
        return self._cache.document

    @property
    def defaults(self) -> PackDefaults:
        return self._cache.defaults

    @property
    def puzzles(self) -> LazyList[PuzzleAnalysis]:
        """The puzzles, each of which is read when it is first asked for."""
        return LazyList(self.document.puzzle_count, self.puzzle)

    def puzzle_at(self, offset: int) -> PuzzleAnalysis:
        return self.puzzle(self.document.index_at(offset))

    def puzzle(self, index: int) -> PuzzleAnalysis:
        return self.once(index, self._analyse, index)

    def _analyse(self, index: int) -> PuzzleAnalysis:
        puzzle = resolve(self.document, index, self.overrides, self.defaults)
        results = self._cache.puzzles[index]
        results.word_lists = results.word_lists or self._cache.watch(
            list_files(puzzle, self.folders)
        )
        return PuzzleAnalysis(puzzle, self.folders, self.services, self.memo)

    def per_puzzle(
        self, name: Hashable, compute: Callable[[PuzzleAnalysis], T]
    ) -> list[tuple[T, Shift | None]]:
        """Returns a cached result for each puzzle, and how its places have moved, if they have.

        A result keeps the offsets that it was computed with. It may depend on its puzzle, the index
        and the defaults, but on no other puzzle. It must be plain data, or it would keep an old
        version alive.
        """
        now = self._cache.puzzles_span

        def first_time(index: int, start: int) -> tuple[T, int, Span]:
            return compute(self.puzzle(index)), start, now

        @cache
        def shift(distance: int, then: Span) -> Shift | None:
            has_moved = distance or (self._has_defaults_below and then != now)
            return Shift(distance, then, now.end - then.end) if has_moved else None

        found = []
        for index, start in enumerate(self.document.puzzle_starts):
            value, start_then, then = self._cache.puzzles[index].once(
                name, first_time, index, start
            )
            found.append((value, shift(start - start_then, then)))
        return found

    def placed(
        self,
        name: Hashable,
        results: list[tuple[list[T], Shift | None]],
        write: Callable[[T, Shift | None], Written],
    ) -> list[Written]:
        """Writes each item of what `per_puzzle` gave in a form that has lines and columns.

        That form is cached too, for as long as its puzzle starts at the same line and column. So
        typing within a line rewrites only one puzzle's items. Nobody may change them.
        """
        position = self.positions.position
        below = position(self._cache.puzzles_span.end) if self._has_defaults_below else None
        puzzles = zip(self._cache.puzzles, self.document.puzzle_starts, results, strict=True)
        written: list[Written] = []
        for puzzle, start, (items, shift) in puzzles:
            place = (position(start), below)
            kept = puzzle.placed.get(name)
            if kept is None or kept[0] != place:
                kept = puzzle.placed[name] = (place, [write(item, shift) for item in items])
            written += kept[1]
        return written

    @cached_property
    def _has_defaults_below(self) -> bool:
        """Whether more follows the puzzles than the brace that closes a JSON pack."""
        return bool(self.text[self._cache.puzzles_span.end :].strip(" \t\r\n}"))

    def list_watches(self) -> set[FileWatch]:
        """Returns the watches on the word lists that the results so far depend on."""
        return self._cache.watches() if "cache" in self._facts else set()

    def lists_changed(self) -> bool:
        """Whether a word list has changed, come or gone since a puzzle first looked at it."""
        return any(watch.has_changed() for watch in self.list_watches())
