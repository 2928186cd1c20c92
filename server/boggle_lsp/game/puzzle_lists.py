"""Loads the word lists that a puzzle names, and joins them with the words that it lists."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial, reduce
from typing import NamedTuple, TypeVar

from propcache.api import cached_property

from boggle_lsp.base.files import FileWatch, TooLarge, Unreadable
from boggle_lsp.base.wording import clip, closest
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, replacing
from boggle_lsp.document.puzzle import Entry, Puzzle
from boggle_lsp.document.settings import WRITTEN_OUT
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import SectionKind
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language, language_for
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.game.game import Game, Services
from boggle_lsp.game.list_files import (
    FILE_SETTINGS,
    LIST_NAMES,
    REVIEW_FILES,
    Folders,
    file_for,
    list_files,
    list_setting,
    namesake_warning,
)
from boggle_lsp.game.memo import Memo
from boggle_lsp.game.vocabulary import BonusWords, Vocabulary, WordSets, is_in, is_searchable
from boggle_lsp.wordlists.built_in import BUILT_IN
from boggle_lsp.wordlists.wordlist import Remark, WordList

T = TypeVar("T")

_ACCENTED = ("de", "es", "fr")  # the languages whose words get their accents back
_NEEDED_KEYS = ("dictionary", "language", "alphabet", "fold", "required", *REVIEW_FILES.values())


class LoadedList(NamedTuple):
    """A word list, or None where it is unusable, and the remarks on how it was read."""

    wordlist: WordList | None
    diagnostics: list[Diagnostic]


class _Kept:
    """Holds a game's latest vocabulary, with a watch on the files that it came from."""

    latest: tuple[FileWatch, Vocabulary] | None = None


@lru_cache(maxsize=4)
def _kept_for(game: Game, folders: Folders, names_dictionary: bool, names_required: bool) -> _Kept:
    """Returns one holder for equal arguments. Only a list that is named can have a namesake."""
    return _Kept()


@dataclass
class PuzzleLists:
    """Loads word lists for one puzzle, in its language and from its folders."""

    puzzle: Puzzle
    game: Game
    folders: Folders
    services: Services
    memo: Memo

    def vocabulary(self) -> Vocabulary:
        """Returns the words that are valid in the puzzle, by its lists as they are on disk now."""
        puzzle = self.puzzle
        for found in puzzle.diagnostics:
            if found.is_error and found.affects in _NEEDED_KEYS:
                return Vocabulary(None, ())
        vocabulary = self._load_vocabulary() if self._adds_words() else self._game_vocabulary()
        board = puzzle.board
        if board and vocabulary.wordlist and not board.text.isascii():
            foreign = foreign_tiles(board, puzzle.tile_spans, puzzle.language, vocabulary.lexicon)
            return replace(vocabulary, diagnostics=[*vocabulary.diagnostics, *foreign])
        return vocabulary

    def _adds_words(self) -> bool:
        """Whether any word that is written in the puzzle, or in its pack, changes what is valid."""
        puzzle = self.puzzle
        settings = puzzle.game_settings
        if WRITTEN_OUT in (settings.dictionary, settings.required):
            return True
        for section in (*puzzle.defaults.syntax.sections, *puzzle.syntax.sections):
            if section.kind in ("allow", "bonus"):
                return True
        heeds_candidates = (
            self.game.goal.seeks_theme
            or settings.dictionary == "none"
            or settings.required != "all"
        )
        return heeds_candidates and bool(puzzle.candidates)

    def _game_vocabulary(self) -> Vocabulary:
        """Returns the vocabulary that the game's other puzzles have, unless a file has changed.

        One with remarks is not kept, as those have places in one puzzle. Nor is one from the home
        folder, which a program can change without touching a file.
        """
        given = self.puzzle.given
        kept = _kept_for(self.game, self.folders, "dictionary" in given, "required" in given)
        if (latest := kept.latest) and not latest[0].has_changed():
            return latest[1]
        watch = FileWatch(list_files(self.puzzle, self.folders))
        vocabulary = self._load_vocabulary()
        is_at_home = any(str(list_setting(self.puzzle, key))[:1] == "~" for key in FILE_SETTINGS)
        can_keep = watch.is_reliable and not vocabulary.diagnostics and not is_at_home
        kept.latest = (watch, vocabulary) if can_keep else None
        return vocabulary

    def _load_vocabulary(self) -> Vocabulary:
        """Loads the dictionary and the required list, and applies the puzzle's own lists."""
        puzzle = self.puzzle
        diagnostics = [found for each in self._reviews.values() for found in each.diagnostics]
        if not all(each.wordlist for each in self._reviews.values()):
            return Vocabulary(None, (), diagnostics)
        in_bank = self.game.goal.bank(puzzle)
        bank = self._listed_only(in_bank) if in_bank else ()
        # Where words bend, `dictionary: none` means that the players judge their own words.
        players_bank = bank if puzzle.settings.straight else ()
        dictionary = required = None
        if puzzle.settings.dictionary != "none":
            dictionary, remarks = self.load("dictionary")
            diagnostics += remarks
            lexicon = self._with_listed(dictionary.trie) if dictionary else ()
        elif players_bank or (bank and not puzzle.players):
            lexicon = bank
        else:
            lexicon = self._listed_only(puzzle.candidates)
        diagnostics += self._language_remarks()
        if puzzle.settings.required != "all":
            required, remarks = self.load("required")
            diagnostics += remarks
            if required is None:
                return Vocabulary(None, (), diagnostics)
        promoted = self._word_sets("allow", puzzle.theme_words) if required else ()
        bonus = BonusWords(required, promoted, self._word_sets("bonus"))
        rude = self.game.hidden_words
        hidden = rude.words if rude and lexicon else frozenset()
        return Vocabulary(dictionary, lexicon, diagnostics, bonus, hidden, bank, players_bank)

    def _listed_only(self, candidates: list[Entry]) -> Lexicon:
        """Returns some candidates with the words of `allow:` and `bonus:`, and no dictionary."""
        lexicon = self.inherited_trie("allow")
        lexicon += tuple(map(self.game.without_hidden, self.inherited_trie("bonus", lexicon)))
        own = self._not_hidden([*candidates, *self.puzzle.own_words("bonus")])
        lexicon += self._trie_beside([*own, *self.puzzle.own_words("allow")], lexicon)
        return lexicon or (self._trie_of(()),)

    def _with_listed(self, dictionary: Trie) -> Lexicon:
        """Returns the dictionary less the hidden words, plus those of `allow:` and of a tiling."""
        lexicon: Lexicon = (self.game.without_hidden(dictionary),)
        lexicon += self.inherited_trie("allow", lexicon)
        theme = self._not_hidden(self.game.goal.tiled_words(self.puzzle))
        return lexicon + self._trie_beside([*self.puzzle.own_words("allow"), *theme], lexicon)

    def _not_hidden(self, entries: list[Entry]) -> list[Entry]:
        hidden = self.game.hidden_words
        return [entry for entry in entries if entry.word not in hidden.words] if hidden else entries

    def required_lexicon(self, vocabulary: Vocabulary) -> Lexicon:
        """Returns all the required words as a lexicon of their own, for work on many boards.

        For one board, `AnswerKey` finds every word and drops the bonus words, which is quicker.
        """
        puzzle = self.puzzle
        lexicon = vocabulary.lexicon
        if vocabulary.bonus.required is not None:
            lexicon = (self.required_in_dictionary(vocabulary),)
            lexicon += self.inherited_trie("allow", lexicon)
            listed = (*puzzle.theme_words, *puzzle.own_words("allow"))
            valid = [entry for entry in listed if is_in(entry.word, vocabulary.lexicon)]
            lexicon += self._trie_beside(valid, lexicon)
        for bonus in self.inherited_trie("bonus"):
            lexicon = tuple(self.services.word_lists.difference(trie, bonus) for trie in lexicon)
        own_bonus = [entry.word for entry in puzzle.own_words("bonus")]
        return tuple(trie.without(own_bonus) for trie in lexicon)

    def required_in_dictionary(self, vocabulary: Vocabulary) -> Trie:
        """Returns the dictionary's required words, as they are before the puzzle's own lists."""
        dictionary = vocabulary.lexicon[0]
        required = vocabulary.bonus.required
        game = self.game
        if required is None:
            return dictionary
        if game.dictionary and game.required:  # of two built-in lists, one mostly holds the other
            if game.dictionary.holds(game.required):
                return game.without_hidden(required.trie)
            if game.required.holds(game.dictionary):
                return dictionary
        return self.services.word_lists.intersection(dictionary, required.trie)

    def accented(self, words: Collection[str]) -> dict[str, str]:
        """Returns the words that have accents under `allow:` or `bonus:`, or in the dictionary."""
        puzzle, built_in = self.puzzle, self.game.dictionary
        if not words or self.game.language_code not in _ACCENTED:
            return {}
        file = built_in.path if built_in else file_for(puzzle, "dictionary", self.folders)
        reviews = (file_for(puzzle, key, self.folders) for key in REVIEW_FILES.values())
        listed = tuple(entry.spelling for entry in puzzle.all_words("allow", "bonus"))
        accented: dict[str, str] = {}
        for source in (file or puzzle.settings.dictionary, *reviews, listed):
            if source and not isinstance(source, str):  # that is `dictionary: none`
                with suppress(Unreadable):  # the file has gone since its words were read
                    accented |= self.services.word_lists.accented(source, puzzle.language, words)
        return accented

    def _language_remarks(self) -> Iterator[Diagnostic]:
        """Reports the settings that the puzzle's language keeps from working as they read."""
        puzzle = self.puzzle
        code = self.game.language_code
        if puzzle.settings.rude != "allow" and self.game.rude_words is None:
            yield kinds.NO_RUDE_LIST.at(puzzle.place_of("rude"), language=language_for(code).name)
        if self.game.dictionary and code not in ("en", puzzle.language.code):
            yield kinds.LANGUAGE_MISMATCH.at(
                puzzle.place_of("dictionary"),
                name=self.game.dictionary.name,
                language=puzzle.language.name,
                code=code,
            )
        required = self.game.required
        if required and required.language != code:
            yield kinds.FOREIGN_REQUIRED_LIST.at(
                puzzle.place_of("required"),
                affects="required",
                name=required.name,
                its_language=language_for(required.language).name,
                language=language_for(code).name,
            )

    def _word_sets(self, kind: SectionKind, more: Iterable[Entry] = ()) -> WordSets:
        """Returns the words of the lists of one kind, and some more."""
        own = frozenset(listed.word for listed in (*self.puzzle.own_words(kind), *more))
        return (*self.inherited_trie(kind), own) if own else self.inherited_trie(kind)

    def inherited_trie(self, kind: SectionKind, known: Lexicon = ()) -> Lexicon:
        """Compiles the words that `known` lacks, of a pack's defaults and of any `review`.

        That is done once for the whole pack.
        """
        lexicon: Lexicon = ()
        if words := self.puzzle.inherited_words(kind):
            lexicon = self._for_whole_pack((kind, known), lambda: self._trie_beside(words, known))
        for reviewed in self.review(kind):
            subtract = partial(
                reduce, self.services.word_lists.difference, known + lexicon, reviewed
            )
            new = self._for_whole_pack((reviewed, known, lexicon), subtract)
            lexicon += (new,) if new.count else ()
        return lexicon

    def review(self, kind: SectionKind) -> Lexicon:
        """Returns the words of `allowFile` or `bonusFile`, if the puzzle has such a file."""
        loaded = self._reviews.get(kind)
        return (loaded.wordlist.trie,) if loaded and loaded.wordlist else ()

    @cached_property
    def _reviews(self) -> dict[str, LoadedList]:
        settings = self.puzzle.settings
        return {kind: self.load(key) for kind, key in REVIEW_FILES.items() if settings.get(key)}

    def _for_whole_pack(self, key: Hashable, compute: Callable[[], T]) -> T:
        return self.memo.recall((self.puzzle.defaults, self.puzzle.language, key), compute)

    def _trie_beside(self, words: Iterable[Entry], known: Lexicon) -> Lexicon:
        """Returns one trie of the words that `known` lacks, or no trie if it lacks none."""
        new = [listed.word for listed in words if not is_in(listed.word, known)]
        return (self._trie_of(new),) if new else ()

    def _trie_of(self, words: Iterable[str]) -> Trie:
        """Compiles words. The same words give the same object, so results can be remembered."""
        return self.services.word_lists.load_inline(
            tuple(filter(is_searchable, words)), self.puzzle.language
        ).trie

    def load(self, key: str) -> LoadedList:
        """Loads the list that the setting `key` gives."""
        place = self.puzzle.place_of(key)
        try:
            wordlist = self._read(key)
        except Unreadable as error:
            return LoadedList(None, [self._unreadable(key, place, error)])
        remarks = list(wordlist.remarks)
        if warning := namesake_warning(self.puzzle, key, self.folders):
            remarks.append(Remark(doubt=True, message=warning))
        if wordlist.skipped:
            remarks.append(Remark(doubt=False, message=f"{wordlist.summary()}."))
        diagnostics = []
        for doubt, message in remarks:
            kind = kinds.WORD_LIST_DOUBT if doubt else kinds.ENTRIES_SKIPPED
            diagnostics.append(kind.at(place, affects=key, remark=message))
        return LoadedList(wordlist, diagnostics)

    def _read(self, key: str) -> WordList:
        value = list_setting(self.puzzle, key)
        language = self.puzzle.language
        if isinstance(value, tuple):
            load = partial(self.services.word_lists.load_inline, value, language)
            return self._for_whole_pack(key, load) if self.puzzle.inherits(key) else load()
        # A file that acts as a section, such as `avoid:`, may have names, or be empty.
        is_section = key == "avoidFile" or key in REVIEW_FILES.values()
        if file := file_for(self.puzzle, key, self.folders):
            wordlist = self.services.word_lists.load_file(file, language, keep_names=is_section)
        else:
            wordlist = self.game.word_list(BUILT_IN[str(value)])
        if not (is_section or wordlist.trie.count):
            raise Unreadable(f"it holds no words ({wordlist.summary()})")
        return wordlist

    def _unreadable(self, key: str, place: Span, error: Unreadable) -> Diagnostic:
        name = str(list_setting(self.puzzle, key))
        may_be_misspelt_name = "." not in name and name not in LIST_NAMES[key]
        guess = closest(name, LIST_NAMES[key]) if may_be_misspelt_name else None
        quote = self.puzzle.document.quote
        fixes = [replacing(place, f"{quote}{guess}{quote}", sure=True)] if guess else []
        is_too_large = isinstance(error, TooLarge)
        kind = kinds.WORD_LIST_TOO_LARGE if is_too_large else kinds.DICTIONARY_UNREADABLE
        return kind.at(place, affects=key, fixes=fixes, name=clip(name, 200), cause=error)


def foreign_tiles(
    board: Board, places: Iterable[Span], language: Language, lexicon: Lexicon
) -> Iterator[Diagnostic]:
    """Warns of letters that a Latin list lacks, as a Cyrillic one can look just like its own."""
    foreign = foreign_spellings(board.tile_spellings, language, lexicon)
    for spelling, place in zip(board.tile_spellings, places, strict=False):
        if spelling in foreign:
            foreign.remove(spelling)
            yield kinds.FOREIGN_TILE.at(place, tile=spelling, code_point=ord(max(spelling)))


def foreign_spellings(spellings: Iterable[str], language: Language, lexicon: Lexicon) -> set[str]:
    """Returns those of some tiles' spellings that `foreign_tiles` warns of."""
    if not all("".join(trie.alphabet).isascii() for trie in lexicon):
        return set()
    alphabet = set(language_for(language.code).alphabet)  # without what the settings add
    return {
        spelling
        for spelling in spellings
        if not spelling.isascii() and not alphabet.issuperset(letters_of(spelling))
    }
