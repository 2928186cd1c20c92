"""Loads the word lists that a puzzle names."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from boggle_lsp.analysis.list_files import LIST_NAMES, Folders, file_for, list_setting
from boggle_lsp.analysis.memo import Memo
from boggle_lsp.base.files import TooLarge, Unreadable
from boggle_lsp.base.wording import clip, closest
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, replacing
from boggle_lsp.document.editors import editor_for
from boggle_lsp.document.puzzle import ListedWord, Puzzle
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import SectionKind
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word, letters_of
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.wordlists.built_in import BUILT_IN
from boggle_lsp.wordlists.loader import WordListLoader
from boggle_lsp.wordlists.wordlist import WordList

T = TypeVar("T")


def is_searchable(word: str) -> bool:
    """Whether a word is letters only, and short enough to search for."""
    return is_word(word) and len(letters_of(word)) <= MAX_WORD_LETTERS


@dataclass(frozen=True)
class Vocabulary:
    """The words that count in one puzzle."""

    wordlist: WordList | None  # None with `dictionary: none`, and where the list is unusable
    lexicon: Lexicon  # what solving searches; empty where the list is unusable
    diagnostics: tuple[Diagnostic, ...] = ()

    def knows(self, word: str) -> bool | None:
        """Whether the dictionary or `allow:` has a word. It is None where there is no list."""
        if self.wordlist is None:
            return None
        return any(word in trie for trie in self.lexicon)


class LoadedList(NamedTuple):
    """A word list, or None where it is unusable, and the remarks on how it was read."""

    wordlist: WordList | None
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class PuzzleLists:
    """Loads word lists for one puzzle, in its language and from its folders."""

    puzzle: Puzzle
    folders: Folders
    loader: WordListLoader
    memo: Memo

    def vocabulary(self) -> Vocabulary:
        """Loads the dictionary and adds `allow:`. With no dictionary, the listed words count."""
        puzzle = self.puzzle
        if any(
            found.is_error and found.affects in ("dictionary", "language")
            for found in puzzle.diagnostics
        ):
            return Vocabulary(None, ())
        if puzzle.settings.dictionary == "none":
            shared = self.inherited_trie("allow")
            own = self._trie_beside(puzzle.own_words("words", "player", "allow"), shared)
            return Vocabulary(None, shared + own or (self.trie_of(()),))
        wordlist, diagnostics = self.load("dictionary")
        if wordlist is None:
            return Vocabulary(None, (), diagnostics)
        lexicon: Lexicon = (wordlist.trie,)
        lexicon += self.inherited_trie("allow", lexicon)
        lexicon += self._trie_beside(puzzle.own_words("allow"), lexicon)
        if puzzle.board:
            diagnostics += tuple(
                foreign_tiles(puzzle.board, puzzle.tile_spans, puzzle.language, lexicon)
            )
        return Vocabulary(wordlist, lexicon, diagnostics)

    def inherited_trie(self, kind: SectionKind, known: Lexicon = ()) -> Lexicon:
        """Compiles the words of a pack's defaults that `known` lacks, once for the whole pack."""
        words = self.puzzle.inherited_words(kind)
        return (
            self._for_whole_pack((kind, known), lambda: self._trie_beside(words, known))
            if words
            else ()
        )

    def _for_whole_pack(self, key: Hashable, compute: Callable[[], T]) -> T:
        return self.memo.recall((self.puzzle.defaults, self.puzzle.language, key), compute)

    def _trie_beside(self, words: Iterable[ListedWord], known: Lexicon) -> Lexicon:
        """Returns one trie of the words that `known` lacks, or no trie if it lacks none."""
        new = [listed.word for listed in words if not any(listed.word in trie for trie in known)]
        return (self.trie_of(new),) if new else ()

    def trie_of(self, words: Iterable[str]) -> Trie:
        """Compiles words. The same words give the same object, so results can be remembered."""
        return self.loader.load_inline(
            tuple(filter(is_searchable, words)), self.puzzle.language
        ).trie

    def common_words(self) -> Trie | None:
        """Returns the everyday words, where the puzzle's list tells them apart."""
        name = self.puzzle.settings.dictionary
        if not (isinstance(name, str) and name in BUILT_IN):
            return None
        return self.loader.load_file(BUILT_IN["common"].path, self.puzzle.language).trie

    def load(self, key: str) -> LoadedList:
        """Loads the list that the setting `key` gives."""
        place = self.puzzle.place_of(key)
        try:
            wordlist = self._read(key)
        except Unreadable as error:
            return LoadedList(None, (self._unreadable(key, place, error),))
        diagnostics = [
            (kinds.WORD_LIST_DOUBT if doubt else kinds.ENTRIES_SKIPPED).at(
                place, affects=key, remark=message
            )
            for doubt, message in wordlist.remarks
        ]
        if wordlist.skipped:
            diagnostics.append(
                kinds.ENTRIES_SKIPPED.at(place, affects=key, remark=f"{wordlist.summary()}.")
            )
        return LoadedList(wordlist, tuple(diagnostics))

    def _read(self, key: str) -> WordList:
        value = list_setting(self.puzzle, key)
        language = self.puzzle.language
        if isinstance(value, tuple):
            load = partial(self.loader.load_inline, value, language)
            return self._for_whole_pack(key, load) if self.puzzle.inherits(key) else load()
        file = file_for(self.puzzle, key, self.folders)
        wordlist = self.loader.load_file(
            file or BUILT_IN[str(value)].path, language, keep_names=key == "avoidFile"
        )
        if key == "dictionary" and not wordlist.trie.count:
            raise Unreadable(f"it holds no words ({wordlist.summary()})")
        return wordlist

    def _unreadable(self, key: str, place: Span, error: Unreadable) -> Diagnostic:
        name = str(list_setting(self.puzzle, key))
        may_be_misspelt_name = "." not in name and name not in LIST_NAMES[key]
        guess = closest(name, LIST_NAMES[key]) if may_be_misspelt_name else None
        quote = editor_for(self.puzzle.document).quote
        fixes = [replacing(place, f"{quote}{guess}{quote}", sure=True)] if guess else []
        kind = (
            kinds.WORD_LIST_TOO_LARGE
            if isinstance(error, TooLarge)
            else kinds.DICTIONARY_UNREADABLE
        )
        return kind.at(place, affects=key, fixes=fixes, name=clip(name, 200), cause=error)


def foreign_tiles(
    board: Board, places: Iterable[Span], language: Language, lexicon: Lexicon
) -> Iterator[Diagnostic]:
    """Warns of letters that a Latin list lacks, as a Cyrillic one can look just like its own."""
    spellings = [tile.spelling for tile in board.tiles]
    if "".join(spellings).isascii() or not all(
        "".join(trie.alphabet).isascii() for trie in lexicon
    ):
        return
    alphabet = set(language.alphabet)
    reported = set()
    for spelling, place in zip(spellings, places, strict=False):
        if (
            not spelling.isascii()
            and not alphabet.issuperset(spelling)
            and spelling not in reported
        ):
            reported.add(spelling)
            yield kinds.FOREIGN_TILE.at(place, tile=spelling, code_point=ord(max(spelling)))
