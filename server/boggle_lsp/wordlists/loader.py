"""Loads and combines word lists, and keeps the few that were used last in memory."""

import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import ParamSpec, TypeVar

from cachetools import LRUCache, cached

from boggle_lsp.base.files import FileSignature, Unreadable, file_signature
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie
from boggle_lsp.wordlists.cache import WordListCache
from boggle_lsp.wordlists.formats.entries import Entries
from boggle_lsp.wordlists.progress import Display, Report, shown_if_slow, stage, unreported
from boggle_lsp.wordlists.source import files_behind, read_source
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
    lock: threading.Lock = field(default_factory=threading.Lock)
    outcome: WordList | Unreadable | None = None  # a refusal is kept too, as it can take seconds
    key: str = ""  # the hash of the content that gave the outcome
    # Those of its files, or None until they are too old to change unnoticed.
    signatures: list[FileSignature | None] | None = None


class WordListLoader:
    """Turns files and written words into word lists. Any number of threads may share it."""

    def __init__(self, solver: Solver, cache: WordListCache) -> None:
        self.display: Display | None = None  # where a slow compile shows its progress
        self._solver = solver
        self._cache = cache
        self._file = _with_cache(_ListFile)
        self._compile_lock = _with_cache(lambda path: threading.Lock())
        # The same words give the same object, so that results for it can be cached.
        self.load_inline = _with_cache(self._compile_inline)

    def load_file(self, path: Path, language: Language, *, keep_names: bool = False) -> WordList:
        """Returns the list as it is on disk now, or raises `Unreadable`."""
        file = self._file(path, language, keep_names)
        with file.lock:
            signatures = [file_signature(each) for each in files_behind(path)]
            if file.outcome is None or signatures != file.signatures:
                now = time.time_ns()
                is_settled = any(signatures) and all(
                    each.is_settled(now) for each in signatures if each
                )
                file.key, file.outcome = self._load(file)
                file.signatures = signatures if is_settled else None
            if isinstance(file.outcome, Unreadable):
                raise file.outcome.with_traceback(None)
            return file.outcome

    def _load(self, file: _ListFile) -> tuple[str, WordList | Unreadable]:
        """Returns the key of a list's content, and the list from memory, the cache or its files."""
        source = read_source(file.path)
        key = source.key(file.language, file.keep_names)
        if file.outcome and key == file.key:
            return key, file.outcome
        if stored := self._cache.fetch(key):
            return key, stored
        # Typing a setting can ask for one large list in several spellings. They take turns, so
        # that their memory does not add up.
        title = f"Compiling {file.path.name}"
        with self._compile_lock(file.path), shown_if_slow(self.display, title) as report:
            entries = Entries(file.language, keep_names=file.keep_names)
            try:
                source.read_into(entries, stage(report, 0, _READING))
            except Unreadable as refusal:
                refusal.__context__ = None  # its frames hold all that was read
                return key, refusal
            wordlist = self._compile(entries, stage(report, _READING, _SORTED))
            if source.is_worth_caching:
                self._cache.store(key, wordlist)
        return key, wordlist

    def _compile_inline(self, words: tuple[str, ...], language: Language) -> WordList:
        """Returns the list of some words written in a puzzle, none of which is taken for a name."""
        entries = Entries(language)
        entries.add([word.strip() for word in words])
        return self._compile(entries, unreported)

    def _compile(self, entries: Entries, report: Report) -> WordList:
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


class CombinedLists:
    """Combines tries, and caches the last results so that the puzzles of a pack share them."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self.difference = _with_cache(self._difference)
        self.intersection = _with_cache(self._intersection)

    def _difference(self, words: Trie, unwanted: Trie) -> Trie:
        """Returns the words that `unwanted` lacks. It is meant for when either list is short."""
        return words.without(_in_both(words, unwanted))

    def _intersection(self, one: Trie, other: Trie) -> Trie:
        return self._solver.build_trie(_in_both(one, other))


def _in_both(one: Trie, other: Trie) -> Iterator[str]:
    smaller, larger = sorted((one, other), key=lambda trie: trie.count)
    return (word for word in smaller if word in larger)
