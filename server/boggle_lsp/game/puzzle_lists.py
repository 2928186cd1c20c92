"""Loads the word lists that a puzzle names."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple, TypeVar

from boggle_lsp.base.files import TooLarge, Unreadable
from boggle_lsp.base.wording import clip, closest
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, replacing
from boggle_lsp.document.forms import editor_for
from boggle_lsp.document.puzzle import Entry, Puzzle
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import SectionKind
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language, languages
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.game.list_files import (
    LIST_NAMES,
    Folders,
    built_in_for,
    file_for,
    list_setting,
    namesake_warning,
)
from boggle_lsp.game.memo import Memo
from boggle_lsp.game.services import Services
from boggle_lsp.game.vocabulary import BonusRule, Vocabulary, WordSets, is_in, is_searchable
from boggle_lsp.wordlists.built_in import BUILT_IN, BuiltInList, RudeWords
from boggle_lsp.wordlists.wordlist import WordList

T = TypeVar("T")

_NEEDED_KEYS = ("dictionary", "language", "alphabet", "fold", "required")


class LoadedList(NamedTuple):
    """A word list, or None where it is unusable, and the remarks on how it was read."""

    wordlist: WordList | None
    diagnostics: tuple[Diagnostic, ...]


@dataclass
class PuzzleLists:
    """Loads word lists for one puzzle, in its language and from its folders."""

    puzzle: Puzzle
    folders: Folders
    services: Services
    memo: Memo

    @cached_property
    def built_in(self) -> BuiltInList | None:
        """The dictionary, if it is a built-in list."""
        return built_in_for(self.puzzle, "dictionary")

    @property
    def language_code(self) -> str:
        """The language of the words. It is the puzzle's, unless a built-in list says otherwise."""
        return self.built_in.language if self.built_in else self.puzzle.language.code

    def rude(self) -> RudeWords | None:
        """Returns the rude words, if the language has a list of them."""
        return self.services.rude_lists.load(self.language_code, self.puzzle.language)

    def vocabulary(self) -> Vocabulary:
        """Loads the dictionary and the required list, and applies the puzzle's own lists."""
        puzzle = self.puzzle
        for found in puzzle.diagnostics:
            if found.is_error and found.affects in _NEEDED_KEYS:
                return Vocabulary(None, ())
        if self._has_packs_vocabulary():
            settings = puzzle.settings
            key = (puzzle.language, settings.dictionary, settings.rude)
            shared = puzzle.defaults.shared(key, self._own_vocabulary)
            if not shared.diagnostics:  # those have the places of one puzzle
                return shared
        return self._own_vocabulary()

    def _has_packs_vocabulary(self) -> bool:
        """Whether it is a built-in list, to which nothing of the puzzle's own makes a change."""
        puzzle = self.puzzle
        if puzzle.settings.required != "all" or puzzle.game != "all-words" or not self.built_in:
            return False
        if puzzle.own_words("allow", "bonus"):
            return False
        return puzzle.board is not None and _is_ascii(puzzle.board)

    def _own_vocabulary(self) -> Vocabulary:
        puzzle = self.puzzle
        bank = self._listed_only(puzzle.theme_words) if puzzle.game == "word-bank" else ()
        if puzzle.settings.dictionary != "none":
            valid = self._dictionary()
        elif bank and (puzzle.is_word_find or not puzzle.players):
            valid = Vocabulary(None, bank)
        else:
            valid = Vocabulary(None, self._listed_only(puzzle.candidates))
        diagnostics = (*valid.diagnostics, *self._language_remarks())
        required = None
        if puzzle.settings.required != "all":
            required, remarks = self.load("required")
            diagnostics += remarks
            if required is None:
                return Vocabulary(None, (), diagnostics)
        promoted = self._word_sets("allow", puzzle.theme_words) if required else ()
        rule = BonusRule(required, promoted, self._word_sets("bonus"))
        hidden = self._hidden.words if self._hidden and valid.lexicon else frozenset()
        return replace(valid, diagnostics=diagnostics, bonus_rule=rule, hidden=hidden, bank=bank)

    def _listed_only(self, candidates: list[Entry]) -> Lexicon:
        """Returns some candidates with the words of `allow:` and `bonus:`, and no dictionary."""
        lexicon = self.inherited_trie("allow")
        lexicon += tuple(map(self.unhidden, self.inherited_trie("bonus", lexicon)))
        own = self._not_hidden([*candidates, *self.puzzle.own_words("bonus")])
        lexicon += self.trie_beside([*own, *self.puzzle.own_words("allow")], lexicon)
        return lexicon or (self.trie_of(()),)

    def _dictionary(self) -> Vocabulary:
        """Returns the dictionary less the hidden words, plus those of `allow:` and of a tiling."""
        puzzle = self.puzzle
        wordlist, diagnostics = self.load("dictionary")
        if wordlist is None:
            return Vocabulary(None, (), diagnostics)
        lexicon: Lexicon = (self.unhidden(wordlist.trie),)
        lexicon += self.inherited_trie("allow", lexicon)
        theme = self._not_hidden(puzzle.theme_words) if puzzle.settings.tiling else []
        lexicon += self.trie_beside([*puzzle.own_words("allow"), *theme], lexicon)
        if puzzle.board:
            diagnostics += tuple(
                foreign_tiles(puzzle.board, puzzle.tile_spans, puzzle.language, lexicon)
            )
        return Vocabulary(wordlist, lexicon, diagnostics)

    def unhidden(self, words: Trie) -> Trie:
        """Returns a list without the rude words, if the puzzle hides them."""
        hidden = self._hidden
        return self.services.combined_lists.difference(words, hidden.trie) if hidden else words

    def _not_hidden(self, words: list[Entry]) -> list[Entry]:
        hidden = self._hidden
        return [listed for listed in words if listed.word not in hidden.words] if hidden else words

    @cached_property
    def _hidden(self) -> RudeWords | None:
        return None if self.puzzle.settings.rude == "allow" else self.rude()

    def _language_remarks(self) -> Iterator[Diagnostic]:
        """Reports the settings that the puzzle's language keeps from working as they read."""
        puzzle = self.puzzle
        code = self.language_code
        if puzzle.settings.rude != "allow" and self.rude() is None:
            yield kinds.NO_RUDE_LIST.at(puzzle.place_of("rude"), language=languages()[code].name)
        if self.built_in and code not in ("en", puzzle.language.code):
            yield kinds.LANGUAGE_MISMATCH.at(
                puzzle.place_of("dictionary"),
                name=self.built_in.name,
                language=puzzle.language.name,
                code=code,
            )
        required = built_in_for(puzzle, "required")
        if required and required.language != code:
            yield kinds.FOREIGN_REQUIRED_LIST.at(
                puzzle.place_of("required"),
                affects="required",
                name=required.name,
                its_language=languages()[required.language].name,
                language=languages()[code].name,
            )

    def _word_sets(self, kind: SectionKind, more: Iterable[Entry] = ()) -> WordSets:
        """Returns the words of the lists of one kind, and some more."""
        own = frozenset(listed.word for listed in (*self.puzzle.own_words(kind), *more))
        return (*self.inherited_trie(kind), own) if own else self.inherited_trie(kind)

    def inherited_trie(self, kind: SectionKind, known: Lexicon = ()) -> Lexicon:
        """Compiles the words of a pack's defaults that `known` lacks, once for the whole pack."""
        words = self.puzzle.inherited_words(kind)
        return (
            self._for_whole_pack((kind, known), lambda: self.trie_beside(words, known))
            if words
            else ()
        )

    def _for_whole_pack(self, key: Hashable, compute: Callable[[], T]) -> T:
        return self.memo.recall((self.puzzle.defaults, self.puzzle.language, key), compute)

    def trie_beside(self, words: Iterable[Entry], known: Lexicon) -> Lexicon:
        """Returns one trie of the words that `known` lacks, or no trie if it lacks none."""
        new = [listed.word for listed in words if not is_in(listed.word, known)]
        return (self.trie_of(new),) if new else ()

    def trie_of(self, words: Iterable[str]) -> Trie:
        """Compiles words. The same words give the same object, so results can be remembered."""
        return self.services.word_lists.load_inline(
            tuple(filter(is_searchable, words)), self.puzzle.language
        ).trie

    def common_words(self) -> Trie | None:
        """Returns the everyday words, where the dictionary is a built-in English list."""
        if not (self.built_in and self.built_in.language == "en"):
            return None
        return self.services.word_lists.load_file(
            BUILT_IN["common"].path, self.puzzle.language
        ).trie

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
        if warning := namesake_warning(self.puzzle, key, self.folders):
            diagnostics.append(kinds.WORD_LIST_DOUBT.at(place, affects=key, remark=warning))
        if wordlist.skipped:
            diagnostics.append(
                kinds.ENTRIES_SKIPPED.at(place, affects=key, remark=f"{wordlist.summary()}.")
            )
        return LoadedList(wordlist, tuple(diagnostics))

    def _read(self, key: str) -> WordList:
        value = list_setting(self.puzzle, key)
        language = self.puzzle.language
        if isinstance(value, tuple):
            load = partial(self.services.word_lists.load_inline, value, language)
            return self._for_whole_pack(key, load) if self.puzzle.inherits(key) else load()
        file = file_for(self.puzzle, key, self.folders)
        wordlist = self.services.word_lists.load_file(
            file or BUILT_IN[str(value)].path, language, keep_names=key == "avoidFile"
        )
        if key != "avoidFile" and not wordlist.trie.count:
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


def _is_ascii(board: Board) -> bool:
    return "".join(board.tile_spellings).isascii()


def foreign_tiles(
    board: Board, places: Iterable[Span], language: Language, lexicon: Lexicon
) -> Iterator[Diagnostic]:
    """Warns of letters that a Latin list lacks, as a Cyrillic one can look just like its own."""
    if _is_ascii(board):
        return
    foreign = foreign_spellings(board.tile_spellings, language, lexicon)
    for spelling, place in zip(board.tile_spellings, places, strict=False):
        if spelling in foreign:
            foreign.remove(spelling)
            yield kinds.FOREIGN_TILE.at(place, tile=spelling, code_point=ord(max(spelling)))


def foreign_spellings(spellings: Iterable[str], language: Language, lexicon: Lexicon) -> set[str]:
    """Returns those of some tiles' spellings that `foreign_tiles` warns of."""
    if not all("".join(trie.alphabet).isascii() for trie in lexicon):
        return set()
    alphabet = set(languages()[language.code].alphabet)  # without what the settings add
    return {
        spelling
        for spelling in spellings
        if not spelling.isascii() and not alphabet.issuperset(letters_of(spelling))
    }
