"""Decides whether `ice cream` under `words:`, with no quotes, is one entry or two.

It is one where the listed words are a bank or a tiling, unless the board shows that it is two.
"""

import re
from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, replacing
from boggle_lsp.document.settings import Settings
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import PuzzleSyntax, Section, Word
from boggle_lsp.engine.backends.selection import choose_backend
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.engine.search.one_word import WordFinder

_DIGIT = re.compile("[0-9]")
_NUMBER = re.compile(r"(?<![^\s,;])[0-9]++(?![^\s,;])")

_backend = cache(choose_backend)


def with_phrases(
    syntax: PuzzleSyntax, board: Board | None, language: Language, settings: Settings
) -> tuple[PuzzleSyntax, list[Diagnostic]]:
    """Returns a puzzle in which each phrase has taken the place of its words, and any doubts."""
    if not any(section.phrases for section in syntax.sections):
        return syntax, []
    apart = laid_apart(syntax, board, language, settings)
    sections = [_joined(section, apart) for section in syntax.sections]
    doubts = [
        kinds.READ_AS_SEVERAL.at(
            phrase.span,
            fixes=[
                replacing(phrase.span, f'"{phrase.text}"', "Put it in quotes, as one entry"),
                replacing(phrase.span, ", ".join(phrase.text.split()), "Put commas between them"),
            ],
            phrase=clip(phrase.text),
        )
        for phrase, is_in_doubt in apart.items()
        if is_in_doubt
    ]
    return replace(syntax, sections=sections), doubts


def laid_apart(
    syntax: PuzzleSyntax, board: Board | None, language: Language, settings: Settings
) -> dict[Word, bool]:
    """Returns the phrases that a board shows to be several words, and whether that is in doubt.

    Its fixed tiles spell most of such a phrase's words, and not the whole. A line such as
    `cat - dog` has no whole to look for. Winding words often meet by chance, so the whole proves
    nothing in a tiling, or beside a line that does hold several words.
    """
    parts = {
        phrase: [language.spell(word.text) for word in section.words[place]]
        for section in syntax.sections
        for phrase, place in phrase_places(section)
        if place.stop - place.start > 1
    }
    if not parts or board is None or not board.letter_counts:
        return {}
    fixed = words_on(board.without_wildcards(), list(chain(*parts.values())))
    whole = {
        phrase: language.spell_entry(phrase.text)
        for phrase, words in parts.items()
        if (missing := sum(not fixed.get(word) for word in words)) == 0
        or (not phrase.clue and 2 * missing < len(words))
    }
    found = words_on(board, list(whole.values()))
    apart = {
        phrase: False for phrase, word in whole.items() if phrase.clue or found.get(word) is False
    }
    has_spaced_words = any(not phrase.clue for phrase in apart)
    if settings.tiling or (has_spaced_words and board.straight is None):
        for phrase in whole:
            if phrase not in apart and min(map(len, parts[phrase])) >= settings.min_letters:
                apart[phrase] = True
    return apart


def stray_numbers(syntax: PuzzleSyntax, text: str) -> Iterator[Diagnostic]:
    """Warns of the 11 of `Apollo 11`. Numbers beside most entries are numbering or points."""
    for section in syntax.sections:
        if section.kind != "words" or not _DIGIT.search(text, *section.span[:2]):
            continue
        starts = {word.extent.start for word in section.words}
        ends = {word.extent.end for word in section.words if not word.clue}
        numbers = [Span(*found.span()) for found in _NUMBER.finditer(text, *section.span[:2])]
        before = [span for span in numbers if span.end + 1 in starts and text[span.end] == " "]
        after = [span for span in numbers if span.start - 1 in ends and text[span.start - 1] == " "]
        is_numbered = any(len(side) > max(len(section.words) // 2, 1) for side in (before, after))
        for span in () if is_numbered else sorted({*before, *after}):
            fix = replacing(span, "", "Remove the number")
            yield kinds.NUMBER_IN_ENTRY.at(span, fixes=[fix], number=clip(span.of(text)))


def words_on(board: Board, words: Sequence[str]) -> dict[str, bool]:
    """Tells whether each word has a path. One whose search ran out of budget is left out."""
    searchable = [word for word in words if is_word(word) and len(word) <= MAX_WORD_LETTERS]
    paths = WordFinder(_backend(), board).witnesses(searchable, Cancel()) if searchable else {}
    unsearchable = dict.fromkeys({*words} - {*searchable}, False)
    return unsearchable | {word: bool(path) for word, path in paths.items()}


def phrase_places(section: Section) -> Iterator[tuple[Word, slice]]:
    """Yields each phrase of a list that is not yet joined, with the place of its words there."""
    starts = [word.span.start for word in section.words] if section.phrases else []
    for phrase in section.phrases:
        start, end, _ = phrase.extent
        yield phrase, slice(bisect_left(starts, start), bisect_left(starts, end))


def _joined(section: Section, apart: Container[Word]) -> Section:
    words: list[Word] = []
    done = 0
    for phrase, place in phrase_places(section):
        if phrase not in apart:
            words += [*section.words[done : place.start], phrase]
            done = place.stop
    return replace(section, words=words + section.words[done:], phrases=[])
