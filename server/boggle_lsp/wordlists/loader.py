"""Loads word lists, and holds the few that were used last."""

import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from boggle_lsp.base.files import FileSignature, Unreadable, file_signature
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.wordlists.cache import WordListCache
from boggle_lsp.wordlists.definitions import Definitions
from boggle_lsp.wordlists.final_letters import final_letter_doubts
from boggle_lsp.wordlists.formats.entries import Entries
from boggle_lsp.wordlists.hunspell.files import files_behind
from boggle_lsp.wordlists.progress import Display, Report, shown_if_slow, stage, unreported
from boggle_lsp.wordlists.recent import Recent
from boggle_lsp.wordlists.source import read_source
from boggle_lsp.wordlists.wordlist import WordList

# The shares of a compile's time at which the words have been read, and sorted.
_READING = 0.7
_SORTED = 0.85


class _ListFile(NamedTuple):
    """A file, and the way that it is to be read."""

    path: Path
    language: Language
    keep_names: bool


@dataclass
class _HeldList:
    """What was loaded from one file, with the means to tell whether it is still good."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    outcome: WordList | Unreadable | None = None  # a refusal is kept too, as it can take seconds
    key: str = ""
    # Those of its files, or None until they are too old to change unnoticed.
    signatures: list[FileSignature | None] | None = None


class WordListLoader:
    """Turns files and written words into word lists. Any number of threads may share it."""

    def __init__(self, solver: Solver, cache: WordListCache) -> None:
        self.display: Display | None = None  # where a slow compile shows its progress
        self._solver = solver
        self._cache = cache
        self._files: Recent[_HeldList] = Recent()
        self._turns: Recent[threading.Lock] = Recent()
        self._inline: Recent[WordList] = Recent()

    def load_file(self, path: Path, language: Language, *, keep_names: bool = False) -> WordList:
        """Returns the list as it is on disk now, or raises `Unreadable`."""
        file = _ListFile(path, language, keep_names)
        held = self._files.get(file, _HeldList)
        with held.lock:
            signatures = [file_signature(each) for each in files_behind(path)]
            if held.outcome is None or signatures != held.signatures:
                now = time.time_ns()
                is_settled = any(signatures) and all(
                    each.is_settled(now) for each in signatures if each
                )
                held.key, held.outcome = self._load(file, held)
                held.signatures = signatures if is_settled else None
            if isinstance(held.outcome, Unreadable):
                raise held.outcome.with_traceback(None)
            return held.outcome

    def load_inline(self, words: tuple[str, ...], language: Language) -> WordList:
        """Returns the list of some words written in a puzzle, none of which is taken for a name.

        The same words give the same object, so that results for it can be remembered.
        """

        def compile_words() -> WordList:
            entries = Entries()
            entries.add([word.strip() for word in words], language)
            return self._compile(entries, language)

        return self._inline.get((words, language), compile_words)

    def _load(self, file: _ListFile, held: _HeldList) -> tuple[str, WordList | Unreadable]:
        """Returns the key of a list's content, and the list from memory, the cache or its files."""
        source = read_source(file.path)
        key = source.key(file.language, file.keep_names)
        if held.outcome and key == held.key:
            return key, held.outcome
        if cached := self._cache.fetch(key):
            return key, cached
        # Typing a setting can ask for one large list in several spellings. They take turns, so
        # that their memory does not add up.
        turn = self._turns.get(file.path, threading.Lock)
        with turn, shown_if_slow(self.display, f"Compiling {file.path.name}") as report:
            try:
                entries = source.take_entries(
                    file.language, keep_names=file.keep_names, report=stage(report, 0, _READING)
                )
            except Unreadable as refusal:
                refusal.__context__ = None  # its frames hold all that was read
                return key, refusal
            wordlist = self._compile(entries, file.language, stage(report, _READING, _SORTED))
            if source.is_worth_caching:
                self._cache.store(key, wordlist)
        return key, wordlist

    def _compile(
        self, entries: Entries, language: Language, report: Report = unreported
    ) -> WordList:
        try:
            trie = self._solver.build_trie(entries.take_words(report))
        except ValueError as error:
            raise Unreadable(str(error)) from None
        definitions = Definitions(entries.definitions)
        remarks = (*entries.remarks, *final_letter_doubts(trie.alphabet, language))
        return WordList(trie, dict(entries.skipped), remarks, definitions)
