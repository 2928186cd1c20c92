"""Loads word lists, and holds the few that were used last.

JOINED: Word lists that are made from two others.
JOINED: Notices a Hebrew list that is played without its final letters folded.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from boggle_lsp.base.files import FileSignature, Unreadable, file_signature
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie
from boggle_lsp.wordlists.cache import WordListCache
from boggle_lsp.wordlists.definitions import Definitions
from boggle_lsp.wordlists.formats.entries import Entries, Remark
from boggle_lsp.wordlists.progress import Display, Report, shown_if_slow, stage, unreported
from boggle_lsp.wordlists.recent import Recent
from boggle_lsp.wordlists.source import files_behind, read_source
from boggle_lsp.wordlists.wordlist import WordList

# The shares of a compile's time at which the words have been read, and sorted.
_READING = 0.7
_SORTED = 0.85


_FINAL_LETTERS = frozenset("ךםןףץ")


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


class CombinedLists:
    """Combines tries, and holds the last results so that the puzzles of a pack share them."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._held: Recent[Trie] = Recent()

    def difference(self, words: Trie, unwanted: Trie) -> Trie:
        """Returns the words that `unwanted` lacks. It is meant for when either list is short."""

        def build() -> Trie:
            return words.without(_in_both(words, unwanted))

        return self._held.get(("difference", words, unwanted), build)

    def intersection(self, one: Trie, other: Trie) -> Trie:
        """Returns the words that are in both."""

        def build() -> Trie:
            return self._solver.build_trie(_in_both(one, other))

        return self._held.get(("intersection", one, other), build)


def _in_both(one: Trie, other: Trie) -> Iterator[str]:
    smaller, larger = sorted((one, other), key=lambda trie: trie.count)
    return (word for word in smaller if word in larger)


def final_letter_doubts(letters: Iterable[str], language: Language) -> list[Remark]:
    """Warns if the letters of a compiled list hold a final one that no setting asked to keep."""
    unfolded = _FINAL_LETTERS.intersection(letters).difference(language.alphabet)
    if not unfolded:
        return []
    message = (
        f"It has Hebrew final letters such as {min(unfolded)}, which the usual tiles do not match. "
        "Set language to he, or list them in alphabet to keep them apart."
    )
    return [Remark(True, message)]
