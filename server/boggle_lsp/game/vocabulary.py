"""Which words count in a puzzle, which are a bonus, and which are rude."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

from propcache.api import cached_property

from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word, letters_of, letters_of_each
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.wordlists.wordlist import WordList


def is_searchable(word: str) -> bool:
    """Whether a word is letters only, and short enough to search for."""
    if word.isalpha():
        return len(word) <= MAX_WORD_LETTERS
    return is_word(word) and len(letters_of(word)) <= MAX_WORD_LETTERS


def are_searchable(words: Sequence[str]) -> bool:
    """Whether all of some words are plainly searchable, which is quicker to tell at once."""
    letters = "".join(words)
    are_short = len(letters) <= MAX_WORD_LETTERS or max(map(len, words)) <= MAX_WORD_LETTERS
    return are_short and letters.isalpha() and all(words)


# Words in several parts, so that the puzzles of a pack can share the part that they inherit.
WordSets = tuple[Trie | frozenset[str], ...]


def is_in(word: str, parts: WordSets) -> bool:
    """Whether any of some tries or sets has a word."""
    return any(word in part for part in parts)


def words_in(words: Sequence[str], parts: WordSets, backend: Backend | None = None) -> set[str]:
    """Returns the words for which `is_in` holds. For many words, a backend saves much time."""
    found: set[str] = set()
    for part in parts:
        if backend and isinstance(part, Trie):
            found.update(compress(words, backend.word_ends(part, letters_of_each(words))))
        else:
            found.update(filter(part.__contains__, words))
    return found


@dataclass(frozen=True)
class BonusWords:
    """Tells a puzzle's bonus words from its required ones."""

    required: WordList | None = None  # None where the whole dictionary is required
    promoted: WordSets = ()  # under `words:` and `allow:`, and required whatever that list says
    demoted: WordSets = ()  # under `bonus:`, which outranks all else

    @cached_property
    def applies(self) -> bool:
        """Whether any word can be a bonus word."""
        return self.required is not None or bool(self.demoted)

    def among(self, words: Sequence[str], backend: Backend | None = None) -> set[str]:
        """Returns the bonus words among some words of the lexicon."""
        bonus = words_in(words, self.demoted, backend)
        if self.required is not None:
            bonus |= set(words) - words_in(words, (self.required.trie, *self.promoted), backend)
        return bonus


@dataclass(frozen=True)
class Vocabulary:
    """The words that are valid in one puzzle."""

    wordlist: WordList | None  # None with `dictionary: none`, and where the list is unusable
    lexicon: Lexicon  # what solving searches; empty where a list is unusable
    diagnostics: Sequence[Diagnostic] = ()
    bonus: BonusWords = BonusWords()
    hidden: frozenset[str] = frozenset()  # rude words, which are no words unless under `allow:`
    bank: Lexicon = ()  # the words of a word bank, if any, with those of `allow:` and `bonus:`
    players_bank: Lexicon = ()  # the same, if no other word scores in a player's list

    @property
    def noun(self) -> str:
        """What messages call a word that counts."""
        return "required word" if self.bonus.applies else "word"

    def knows(self, word: str) -> bool | None:
        """Whether a word is valid here. It is None where there is no list to tell."""
        if self.wordlist is None and not self.is_hidden(word):
            return None
        return is_in(word, self.lexicon)

    def knows_each(self, words: Sequence[str], backend: Backend) -> Sequence[bool | None]:
        """Does what `knows` does for many words, in far less time."""
        if self.wordlist is None or not self.lexicon:
            return list(map(self.knows, words))
        return list(map(words_in(words, self.lexicon, backend).__contains__, words))

    def is_bonus(self, word: str) -> bool:
        return bool(self.bonus_among([word]))

    def bonus_among(self, words: Sequence[str], backend: Backend | None = None) -> set[str]:
        """Returns the words that are valid but not required."""
        if not self.bonus.applies:
            return set()
        return self.bonus.among(list(words_in(words, self.lexicon, backend)), backend)

    def is_hidden(self, word: str) -> bool:
        """Whether a word is left out because it is rude."""
        return word in self.hidden and not is_in(word, self.lexicon)
