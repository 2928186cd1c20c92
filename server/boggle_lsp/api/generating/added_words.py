"""The theme words that generate adds to `allow:`, because the dictionary lacks them.

A comment in the puzzle names them. That tells them from the words that a user allowed, so that one
which was only a typo can be taken out again.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.base.wording import clip, either
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.editors import editor_for
from boggle_lsp.document.puzzle import ListedWord, Puzzle
from boggle_lsp.engine.model.letters import letters_of

NOTE_START = "added by generate for the theme: "

_MOST_NAMED = 50  # words in one remark
_MOST_GUESSES = 2
_TWO_TYPOS_FROM = 7  # letters; two typos would turn a shorter word into almost any other


def added_words(puzzle: Puzzle) -> dict[str, str]:
    """Returns those that `allow:` still has, as the tiles spell them and as the note does."""
    allowed = {listed.word for listed in puzzle.own_words("allow")}
    if not allowed:
        return {}
    note = editor_for(puzzle.document).note(puzzle.syntax, NOTE_START)
    named = {puzzle.language.spell(text): text for text in note.replace(",", " ").split()}
    return {word: text for word, text in named.items() if word in allowed}


def lapsed_words(puzzle: Puzzle) -> list[ListedWord]:
    """Returns the entries of `allow:` that were added for a word which is no longer listed."""
    lapsed = added_words(puzzle).keys() - puzzle.theme_spellings
    lapsed -= {listed.word for listed in puzzle.own_words("bonus")}
    return [listed for listed in puzzle.own_words("allow") if listed.word in lapsed]


def allow_remarks(
    analysis: PuzzleAnalysis, added: Sequence[ListedWord], lapsed: Sequence[ListedWord]
) -> Iterator[Diagnostic]:
    """Says what `allow:` gains, each with the nearest real word, and what it loses."""

    def with_guess(word: str) -> str:
        guesses = [clip(guess) for guess in _nearest_words(analysis, word)]
        return f"{clip(word)} (did you mean {either(guesses)}?)" if guesses else clip(word)

    if added:
        yield kinds.ADDED_TO_ALLOW.at(added[0].span, words=_names(added, with_guess))
    if lapsed:
        yield kinds.REMOVED_FROM_ALLOW.at(lapsed[0].span, words=_names(lapsed, clip))


def _names(listed: Iterable[ListedWord], name: Callable[[str], str]) -> str:
    words = list(dict.fromkeys(each.word for each in listed))
    names = list(map(name, words[:_MOST_NAMED]))
    if rest := len(words) - len(names):
        names.append(f"{rest:,} more")
    return either(names, "and")


def _nearest_words(analysis: PuzzleAnalysis, word: str) -> list[str]:
    """Returns the likeliest of the dictionary's words that the fewest typos part from `word`."""
    rude = analysis.lists.rude()
    common = analysis.lists.common_words() or ()
    letters = letters_of(word)

    def likelihood(other: str) -> tuple[bool, bool]:
        return set(other) == set(word), other in common  # most typos swap or double a letter

    for typos in (1, 2) if len(letters) >= _TWO_TYPOS_FROM else (1,):
        near = set(analysis.vocabulary.lexicon[0].near(letters, typos))
        if near := near - rude.words if rude else near:
            best = max(map(likelihood, near))
            return sorted(other for other in near if likelihood(other) == best)[:_MOST_GUESSES]
    return []
