"""Loads word lists, and holds the few that were used last."""

import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from boggle_lsp.base.encoding import decode
from boggle_lsp.base.files import FileSignature, Unreadable, file_signature, read_regular
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.wordlists.cache import WordListCache, cache_key
from boggle_lsp.wordlists.definitions import Definitions
from boggle_lsp.wordlists.formats.compressed import unpacked
from boggle_lsp.wordlists.formats.entries import Entries
from boggle_lsp.wordlists.formats.reading import read_entries
from boggle_lsp.wordlists.recent import Recent
from boggle_lsp.wordlists.wordlist import WordList

MAX_BYTES = 128 << 20

_CACHED_FROM = 20_000  # characters; a smaller list compiles as fast as it is fetched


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


class WordListLoader:
    """Turns files and written words into word lists. Any number of threads may share it."""

    def __init__(self, solver: Solver, cache: WordListCache) -> None:
        self._solver = solver
        self._cache = cache
        self._files: Recent[_HeldList] = Recent()
        self._inline: Recent[WordList] = Recent()

    def load_file(self, path: Path, language: Language, *, keep_names: bool = False) -> WordList:
        """Returns the list as it is on disk now, or raises `Unreadable`."""
        file = _ListFile(path, language, keep_names)
        held = self._files.get(file, _HeldList)
        with held.lock:
            source = file_signature(path)
            if held.wordlist and source and source == held.source:
                return held.wordlist
            is_settled = source is not None and source.is_settled(time.time_ns())
            held.key, held.wordlist = self._load(file, held)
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

    def _load(self, file: _ListFile, held: _HeldList) -> tuple[str, WordList]:
        """Returns the key of a file's content, and its list from memory, the cache or the file."""
        data = read_regular(file.path, MAX_BYTES)
        key = cache_key(data, file.language, file.keep_names, file.is_hunspell)
        if held.wordlist and key == held.key:
            return key, held.wordlist
        if cached := self._cache.fetch(key):
            return key, cached

        # Each form of a long list is dropped before the next but one is made, to spare memory.
        text, encoding, _ = decode(unpacked(data, MAX_BYTES))
        del data
        is_worth_caching = len(text) >= _CACHED_FROM
        entries = read_entries(
            text,
            file.language,
            keep_names=file.keep_names,
            hunspell=file.is_hunspell,
            encoding=encoding,
        )
        del text
        wordlist = self._compile(entries)
        if is_worth_caching:
            self._cache.store(key, wordlist)
        return key, wordlist

    def _compile(self, entries: Entries) -> WordList:
        try:
            trie = self._solver.build_trie(entries.take_words())
        except ValueError as error:
            raise Unreadable(str(error)) from None
        definitions = Definitions(entries.definitions)
        return WordList(trie, dict(entries.skipped), tuple(entries.remarks), definitions)
