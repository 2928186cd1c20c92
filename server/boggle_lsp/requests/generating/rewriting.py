"""Writes a generated board, and the words and settings that go with it, into a user's text.

JOINED: The theme words that generate adds to `allow:`, because the dictionary lacks them.

A comment in the puzzle names them. That tells them from the words that a user allowed, so that one
which was only a typo can be taken out again.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.base.wording import clip, either
from boggle_lsp.document import kinds
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.forms import editor_for
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import Entry, PackDefaults, Puzzle, resolve
from boggle_lsp.document.spans import Edit, apply_edits
from boggle_lsp.document.syntax import SectionKind
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

NOTE_START = "added by generate for the theme: "

_MOST_NAMED = 50  # words in one remark
_MOST_GUESSES = 2
_TWO_TYPOS_FROM = 7  # letters; two typos would turn a shorter word into almost any other


class UnsafeEdit(Exception):
    """After the edit, the text would be read as something else than was meant."""


class Draft:
    """The text of one puzzle. Each change gives a new draft, or raises `UnsafeEdit`.

    It is parsed without the rest of its pack, so a change costs only this puzzle. `frame` is what
    stands in for the rest, before it and after it.
    """

    def __init__(self, text: str, frame: tuple[str, str], defaults: PackDefaults) -> None:
        self.text = text
        self._frame = frame
        document = replace(parse(text.join(frame)), defaults=defaults.syntax)
        self.puzzle = resolve(document, defaults=defaults)
        self._edits = CheckedEdits(self.puzzle)

    @staticmethod
    def of(puzzle: Puzzle) -> Draft:
        """Returns a puzzle as its document has it, without any settings of a request."""
        span = puzzle.syntax.span
        frame = editor_for(puzzle.document).frame(span)
        return Draft(span.of(puzzle.document.text), frame, puzzle.defaults)

    def text_with(self, board: Board) -> str:
        """Returns the text with other tiles, in the board's own notation where that can hold them.

        Rows that are aligned as the formatter does it are aligned again.
        """
        edits = None if self._is_formatted else self._edits.change_tiles(board)
        return self._applied(self._edits.replace_board(board) if edits is None else edits)

    def with_board(self, board: Board) -> Draft:
        return Draft(self.text_with(board), self._frame, self.puzzle.defaults)

    def with_setting(self, key: str, value: JsonValue) -> Draft:
        given = self.puzzle.given
        if key in given and given[key].value == value:
            return self
        return self._after(self._edits.set_setting(key, value))

    def with_words(self, kind: SectionKind, words: Iterable[str]) -> Draft:
        """Adds those of `words` that the puzzle's lists of that kind lack."""
        new = self._unlisted(kind, words)
        return self._after(self._edits.add_words(kind, new)) if new else self

    def with_only(self, spellings: Collection[str]) -> Draft:
        """Removes all other words from `words:`."""
        kept = set(spellings)
        spans = {span for word, span, _ in self.puzzle.own_words("words") if word not in kept}
        return self._after(self._edits.remove_words(spans)) if spans else self

    def with_allowed(self, words: Iterable[str]) -> Draft:
        """Adds those of `words` that `allow:` lacks, and notes that generate added them."""
        new = self._unlisted("allow", words)
        if not new:
            return self
        noted = [*added_words(self.puzzle).values(), *new]
        return self._with_note(()).with_words("allow", new)._with_note(noted)

    def without_lapsed(self) -> Draft:
        """Takes out of `allow:` what generate added for words that are no longer listed."""
        lapsed = {listed.word for listed in lapsed_words(self.puzzle)}
        if not lapsed:
            return self
        noted = [text for word, text in added_words(self.puzzle).items() if word not in lapsed]
        draft = self._with_note(())
        spans = {span for word, span, _ in draft.puzzle.own_words("allow") if word in lapsed}
        return draft._after(draft._edits.take_back_words(spans))._with_note(noted)

    def _with_note(self, words: Sequence[str]) -> Draft:
        return self._after(self._edits.set_note(NOTE_START, ", ".join(words)))

    def _unlisted(self, kind: SectionKind, words: Iterable[str]) -> list[str]:
        puzzle = self.puzzle
        own = {each.word for each in puzzle.own_words(kind)}
        new: dict[str, str] = {}
        for word in words:
            spelling = puzzle.language.spell(word)
            if spelling not in own and spelling not in puzzle.inherited_spellings(kind):
                new.setdefault(spelling, word)
        return list(new.values())

    @cached_property
    def _is_formatted(self) -> bool:
        board = self.puzzle.board
        edits = self._edits.replace_board(board) if board else None
        return edits is not None and self._applied(edits) == self.text

    def _applied(self, edits: list[Edit] | None) -> str:
        if edits is None:
            raise UnsafeEdit
        before, after = self._frame
        framed = apply_edits(self.puzzle.document.text, edits)
        return framed.removeprefix(before).removesuffix(after)

    def _after(self, edits: list[Edit] | None) -> Draft:
        if edits == []:
            return self
        return Draft(self._applied(edits), self._frame, self.puzzle.defaults)


def added_words(puzzle: Puzzle) -> dict[str, str]:
    """Returns those that `allow:` still has, as the tiles spell them and as the note does."""
    allowed = {listed.word for listed in puzzle.own_words("allow")}
    if not allowed:
        return {}
    note = editor_for(puzzle.document).note(puzzle.syntax, NOTE_START)
    named = {puzzle.language.spell(text): text for text in note.replace(",", " ").split()}
    return {word: text for word, text in named.items() if word in allowed}


def lapsed_words(puzzle: Puzzle) -> list[Entry]:
    """Returns the entries of `allow:` that were added for a word which is no longer listed."""
    lapsed = added_words(puzzle).keys() - puzzle.theme_spellings
    lapsed -= {listed.word for listed in puzzle.own_words("bonus")}
    return [listed for listed in puzzle.own_words("allow") if listed.word in lapsed]


def allow_remarks(
    analysis: PuzzleAnalysis, added: Sequence[Entry], lapsed: Sequence[Entry]
) -> Iterator[Diagnostic]:
    """Says what `allow:` gains, each with the nearest real word, and what it loses."""

    def with_guess(word: str) -> str:
        guesses = [clip(guess) for guess in _nearest_words(analysis, word)]
        return f"{clip(word)} (did you mean {either(guesses)}?)" if guesses else clip(word)

    if added:
        yield kinds.ADDED_TO_ALLOW.at(added[0].span, words=_names(added, with_guess))
    if lapsed:
        yield kinds.REMOVED_FROM_ALLOW.at(lapsed[0].span, words=_names(lapsed, clip))


def _names(listed: Iterable[Entry], name: Callable[[str], str]) -> str:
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
