"""Decides whether `ice cream` under `words:`, with no quotes, is one entry or two.

It is one where the listed words are a bank or a tiling, unless the board shows that it is two.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from boggle_lsp.document.syntax import PuzzleSyntax, Section, Word
from boggle_lsp.engine.backends.selection import choose_backend
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.engine.search.one_word import WordFinder

_backend = cache(choose_backend)


def with_phrases(syntax: PuzzleSyntax, board: Board | None, language: Language) -> PuzzleSyntax:
    """Returns a puzzle in which each phrase has taken the place of its words."""
    if not any(section.phrases for section in syntax.sections):
        return syntax
    apart = laid_apart(syntax, board, language)
    sections = [_joined(section, lambda phrase: phrase not in apart) for section in syntax.sections]
    return replace(syntax, sections=sections)


def laid_apart(syntax: PuzzleSyntax, board: Board | None, language: Language) -> set[Word]:
    """Returns the phrases that a board lacks, though its fixed tiles spell each of their words.

    A line such as `cat - dog` has no phrase to look for, so there the words are enough.
    """
    if board is None or not board.letter_counts:
        return set()
    parts = {
        phrase: [language.spell(word.text) for word in section.words[place]]
        for section in syntax.sections
        for phrase, place in phrase_places(section)
        if place.stop - place.start > 1
    }
    words = [word for each in parts.values() for word in each]
    found = words_on(board.without_wildcards(), words)
    suspects = [phrase for phrase, each in parts.items() if all(map(found.get, each))]
    whole = {phrase: language.spell_entry(phrase.text) for phrase in suspects}
    found = words_on(board, list(whole.values()))
    return {phrase for phrase in suspects if phrase.clue or found.get(whole[phrase]) is False}


def words_on(board: Board, words: Sequence[str]) -> dict[str, bool]:
    """Tells whether each word has a path. One whose search ran out of budget is left out."""
    searchable = [word for word in words if is_word(word) and len(word) <= MAX_WORD_LETTERS]
    paths = WordFinder(_backend(), board).witnesses(searchable, Cancel()) if searchable else {}
    return dict.fromkeys({*words} - {*searchable}, False) | {
        word: bool(path) for word, path in paths.items()
    }


def phrase_places(section: Section) -> Iterator[tuple[Word, slice]]:
    """Yields each phrase of a list that is not yet joined, with the place of its words there."""
    starts = [word.span.start for word in section.words] if section.phrases else []
    for phrase in section.phrases:
        start, end, _ = phrase.extent
        yield phrase, slice(bisect_left(starts, start), bisect_left(starts, end))


def _joined(section: Section, is_one_entry: Callable[[Word], bool]) -> Section:
    words: list[Word] = []
    done = 0
    for phrase, place in phrase_places(section):
        if is_one_entry(phrase):
            words += [*section.words[done : place.start], phrase]
            done = place.stop
    return replace(section, words=words + section.words[done:], phrases=[])
