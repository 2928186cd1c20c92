"""Loads and combines word lists, and keeps the few that were used last in memory."""

import threading
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import ParamSpec, TypeVar

from cachetools import LRUCache, cached

from boggle_lsp.base.files import FileWatch, Unreadable
from boggle_lsp.engine.budget import Progress, no_progress
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie
from boggle_lsp.wordlists.cache import WordListCache
from boggle_lsp.wordlists.formats.entries import AccentedEntries, Entries
from boggle_lsp.wordlists.progress import Display, shown_if_slow, stage
from boggle_lsp.wordlists.source import ListSource, files_behind
from boggle_lsp.wordlists.wordlist import Definitions, WordList

P = ParamSpec("P")
T = TypeVar("T")

HELD = 8  # values in each cache

# The shares of a compile's time at which the words have been read, and sorted.
_READING = 0.7
_SORTED = 0.85

_FINAL_LETTERS = frozenset("ךםןףץ")


def _with_cache(function: Callable[P, T]) -> Callable[P, T]:
    """Caches a function's last results. Threads that compute one at once all get the same."""
    return cached(LRUCache(HELD), lock=threading.Lock())(function)


@dataclass
class _ListFile:
    """A file and the way to read it, with what was last loaded from it."""

    path: Path
    language: Language
    keep_names: bool
    collector: type[Entries]
    lock: threading.Lock = field(default_factory=threading.Lock)
    outcome: WordList | Unreadable | None = None  # a refusal is kept too, as it can take seconds
    key: str = ""  # the hash of the content that gave the outcome
    watch: FileWatch | None = None  # on the files that gave the outcome


class WordListLoader:
    """Makes word lists of files, written words and other lists. Threads may share it."""

    def __init__(self, solver: Solver, cache: WordListCache) -> None:
        self.display: Display | None = None  # where a slow compile shows its progress
        self._solver = solver
        self._cache = cache
        self._file = _with_cache(_ListFile)
        self._compile_lock = _with_cache(lambda path: threading.Lock())
        # The same words give the same object, so that results for it can be cached.
        self.load_inline = _with_cache(self._compile_inline)
        self.difference = _with_cache(_difference)
        self.intersection = _with_cache(self._intersection)

    def load_file(self, path: Path, language: Language, *, keep_names: bool = False) -> WordList:
        """Returns the list as it is on disk now, or raises `Unreadable`."""
        return self._current(self._file(path, language, keep_names, Entries))

    def accented(
        self, source: Path | tuple[str, ...], language: Language, words: Collection[str]
    ) -> dict[str, str]:
        """Returns how a file or some written words spell each of `words` that has lost an accent.

        This is compiled and cached apart from the list's words, so that only exports pay for it.
        """
        if isinstance(source, Path):
            spellings = self._current(self._file(source, language, False, AccentedEntries))
        else:
            spellings = self.load_inline(source, language, AccentedEntries)
        return {word: each[word] for word, each in spellings.definitions.of(words).items()}

    def _current(self, file: _ListFile) -> WordList:
        with file.lock:
            is_current = file.watch and file.watch.is_reliable and not file.watch.has_changed()
            if file.outcome is None or not is_current:
                watch = FileWatch(files_behind(file.path))
                file.key, file.outcome = self._load(file)
                file.watch = watch
            if isinstance(file.outcome, Unreadable):
                raise file.outcome.with_traceback(None)
            return file.outcome

    def _load(self, file: _ListFile) -> tuple[str, WordList | Unreadable]:
        """Returns the key of a list's content, and the list from memory, the cache or its files."""
        source = ListSource(file.path)
        key = source.key(file.language, file.keep_names, file.collector.__name__)
        if file.outcome and key == file.key:
            return key, file.outcome
        if stored := self._cache.fetch(key):
            return key, stored
        # Typing a setting can ask for one large list in several spellings. They take turns, so
        # that their memory does not add up.
        title = f"Compiling {file.path.name}"
        with self._compile_lock(file.path), shown_if_slow(self.display, title) as report:
            entries = file.collector(file.language, keep_names=file.keep_names)
            try:
                source.read_into(entries, stage(report, 0, _READING))
            except Unreadable as refusal:
                refusal.__context__ = None  # its frames hold all that was read
                return key, refusal
            wordlist = self._compile(entries, stage(report, _READING, _SORTED))
            if source.is_worth_caching:
                self._cache.store(key, wordlist)
        return key, wordlist

    def _compile_inline(
        self, words: tuple[str, ...], language: Language, collector: type[Entries] = Entries
    ) -> WordList:
        """Returns the list of some words written in a puzzle, none of which is taken for a name."""
        entries = collector(language)
        entries.add([word.strip() for word in words])
        return self._compile(entries, no_progress)

    def _compile(self, entries: Entries, report: Progress) -> WordList:
        try:
            trie = self._solver.build_trie(entries.take_words(report))
        except ValueError as error:
            raise Unreadable(str(error)) from None
        if finals := _FINAL_LETTERS.intersection(trie.alphabet) - set(entries.language.alphabet):
            entries.doubt(
                f"It has Hebrew final letters such as {min(finals)}, which the usual tiles do not "
                "match. Set language to he, or list them in alphabet to keep them apart."
            )
        definitions = Definitions(entries.definitions)
        return WordList(trie, dict(entries.skipped), tuple(entries.remarks), definitions)

    def _intersection(self, one: Trie, other: Trie) -> Trie:
        return self._solver.build_trie(_in_both(one, other))


def _difference(words: Trie, unwanted: Trie) -> Trie:
    """Returns the words that `unwanted` lacks. It is meant for when either list is short."""
    return words.without(_in_both(words, unwanted))


def _in_both(one: Trie, other: Trie) -> Iterator[str]:
    smaller, larger = sorted((one, other), key=lambda trie: trie.count)
    return (word for word in smaller if word in larger)
