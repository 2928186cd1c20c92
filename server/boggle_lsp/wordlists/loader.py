"""Loads word lists, and holds the few that were used last."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from boggle_lsp.base.files import FileSignature, Unreadable, file_signature, read_regular
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.wordlists.cache import WordListCache, cache_key
from boggle_lsp.wordlists.definitions import Definitions
from boggle_lsp.wordlists.formats.compressed import unpacked
from boggle_lsp.wordlists.formats.entries import Entries
from boggle_lsp.wordlists.formats.reading import read_entries
from boggle_lsp.wordlists.wordlist import WordList

MAX_BYTES = 128 << 20
HELD = 8
BUILT_IN = {
    name: Path(__file__).parent / "data" / f"{name}.txt.gz" for name in ("english", "common")
}

_CACHED_FROM = 20_000  # bytes; a smaller list compiles faster than it maps

T = TypeVar("T")


class _Recent(Generic[T]):
    """Holds the `HELD` values that were used last. Any number of threads may share it."""

    def __init__(self) -> None:
        self._values: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """Returns the value for a key. `make` runs outside the lock, since it may be slow."""
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
                return self._values[key]
        made = make()
        with self._lock:
            value = self._values.setdefault(key, made)
            if len(self._values) > HELD:
                self._values.popitem(last=False)
            return value


class _ListFile(NamedTuple):
    """A file, and the way that it is to be read."""

    path: Path
    language: Language
    keep_names: bool

    @property
    def is_hunspell(self) -> bool:
        return self.path.suffix == ".dic"


@dataclass
class _HeldList:
    """What was loaded from one file, with the means to tell whether it is still good."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    wordlist: WordList | None = None
    key: str = ""
    source: FileSignature | None = None  # None until the file is too old to change unnoticed
    mapping: FileSignature | None = None  # of the cache file that `wordlist` is mapped from


class WordListLoader:
    """Turns files and written words into word lists. Any number of threads may share it."""

    def __init__(self, solver: Solver, cache: WordListCache) -> None:
        self._solver = solver
        self._cache = cache
        self._files: _Recent[_HeldList] = _Recent()
        self._inline: _Recent[WordList] = _Recent()

    def load_file(self, path: Path, language: Language, *, keep_names: bool = False) -> WordList:
        """Returns the list as it is on disk now, or raises `Unreadable`."""
        file = _ListFile(path, language, keep_names)
        held = self._files.get(file, _HeldList)
        with held.lock:
            if held.wordlist and file_signature(held.wordlist.mapped_from) != held.mapping:
                held.wordlist = None  # the cache file was written to under the mapping
            source = file_signature(path)
            if held.wordlist and source and source == held.source:
                return held.wordlist
            is_settled = source is not None and source.is_settled(time.time_ns())
            data = read_regular(path, MAX_BYTES)
            key = cache_key(data, language, keep_names, file.is_hunspell)
            if held.wordlist is None or key != held.key:
                held.wordlist = self._cache.fetch(key) or self._compile_file(file, data, key)
                held.key = key
                held.mapping = file_signature(held.wordlist.mapped_from)
            held.source = source if is_settled else None
            return held.wordlist

    def load_inline(self, words: tuple[str, ...], language: Language) -> WordList:
        """Returns the list of some words written in a puzzle, none of which is taken for a name.

        The same words give the same object, so that results for it can be remembered.
        """

        def compile_words() -> WordList:
            entries = Entries()
            entries.add([word.strip() for word in words], language)
            return self._compile(entries)

        return self._inline.get((words, language), compile_words)

    def _compile_file(self, file: _ListFile, data: bytes, key: str) -> WordList:
        data = unpacked(data, MAX_BYTES)
        entries = read_entries(
            data, file.language, keep_names=file.keep_names, hunspell=file.is_hunspell
        )
        wordlist = self._compile(entries)
        if len(data) >= _CACHED_FROM:
            self._cache.store(key, wordlist)
        return wordlist

    def _compile(self, entries: Entries) -> WordList:
        try:
            trie = self._solver.build_trie(entries.words)
        except ValueError as error:
            raise Unreadable(str(error)) from None
        definitions = Definitions.pack(entries.definitions)
        return WordList(trie, dict(entries.skipped), tuple(entries.remarks), definitions)
