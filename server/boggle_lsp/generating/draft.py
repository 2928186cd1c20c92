"""Edits a user's puzzle for generate: its tiles, and the words and settings that go with them.

A theme word that the dictionary lacks is added to `allow:`, and a comment in the puzzle names it.
The comment tells these words from those that the user allowed. So when such a word leaves the
theme, as a corrected typo does, the next fill can take it out of `allow:` again.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.base.wording import clip, either
from boggle_lsp.document import kinds
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.forms import editor_for
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import Entry, Overrides, PackDefaults, Puzzle, resolve
from boggle_lsp.document.spans import Edit, apply_edits
from boggle_lsp.document.syntax import SectionKind
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

NOTE_START = "added by generate for the theme: "

# A new `allow:` comes last, where a later fill can remove it again with its header.
_LIST_ORDER: tuple[SectionKind, ...] = ("words", "bonus", "avoid", "allow")
_MOST_NAMED = 50  # words in one remark
_MOST_GUESSES = 2
_TWO_TYPOS_FROM = 7  # letters; two typos would turn a shorter word into almost any other


class UnsafeEdit(Exception):
    """After the edit, the text would be read as something else than was meant."""


class Draft:
    """The text of one puzzle. Each change gives a new draft, or raises `UnsafeEdit`.

    It is parsed without the rest of its pack, so that a change costs only this puzzle. `frame` is
    the text to put before and after it, so that it is still read as part of a pack.
    """

    def __init__(self, text: str, frame: tuple[str, str], defaults: PackDefaults) -> None:
        self.text = text
        self._frame = frame
        document = replace(parse(text.join(frame)), defaults=defaults.syntax)
        self.puzzle = resolve(document, defaults=defaults)
        self._edits = CheckedEdits(self.puzzle)

    @staticmethod
    def of(puzzle: Puzzle) -> Draft:
        """Starts from a puzzle as it is written, without the settings of any request."""
        span = puzzle.syntax.span
        frame = editor_for(puzzle.document).frame(span)
        return Draft(span.of(puzzle.document.text), frame, puzzle.defaults)

    def text_with(self, board: Board) -> str:
        """Returns the text with other tiles, in the board's own notation where that can hold them.

        Rows that are aligned as the formatter does it are aligned again.
        """
        edits = None if self._is_formatted else self._edits.change_tiles(board)
        return self._applied(self._edits.replace_board(board) if edits is None else edits)

    def with_request(
        self, request: Puzzle, blank: Board, settings: Overrides, *, replaces_words: bool
    ) -> Draft:
        """Writes in `settings` and the words of `request`, and `blank` if there is no board.

        With `replaces_words`, the words that `request` does not list are removed from `words:`.
        """
        draft = self
        if self.puzzle.syntax.grid.span is None:
            draft = Draft(self.text_with(blank), self._frame, self.puzzle.defaults)
        for key, value in settings.items():
            draft = draft._with_setting(key, value)
        if replaces_words:
            draft = draft._with_only({listed.word for listed in request.own_words("words")})
        draft = draft._without_lapsed()
        for kind in _LIST_ORDER:
            sections = (part for part in request.syntax.sections if part.kind == kind)
            if new := draft._unlisted(
                kind, [word.text for part in sections for word in part.words]
            ):
                draft = (
                    draft._with_allowed(new) if kind == "allow" else draft._with_words(kind, new)
                )
        return draft

    def _with_setting(self, key: str, value: JsonValue) -> Draft:
        given = self.puzzle.given
        if key in given and given[key].value == value:
            return self
        return self._after(self._edits.set_setting(key, value))

    def _with_words(self, kind: SectionKind, words: Sequence[str]) -> Draft:
        return self._after(self._edits.add_words(kind, words))

    def _with_only(self, kept: Set[str]) -> Draft:
        spans = {each.span for each in self.puzzle.own_words("words") if each.word not in kept}
        return self._after(self._edits.remove_words(spans)) if spans else self

    def _with_allowed(self, words: Sequence[str]) -> Draft:
        """Adds words to `allow:`, and to the comment, which moves to stay below them."""
        note = added_note(self.puzzle, words)
        return self._with_note("")._with_words("allow", words)._with_note(note)

    def _without_lapsed(self) -> Draft:
        """Takes out of `allow:` what generate added for words that are no longer listed."""
        lapsed = {listed.word for listed in lapsed_words(self.puzzle)}
        if not lapsed:
            return self
        note = added_note(self.puzzle, without=lapsed)
        draft = self._with_note("")
        spans = {each.span for each in draft.puzzle.own_words("allow") if each.word in lapsed}
        return draft._after(draft._edits.take_back_words(spans))._with_note(note)

    def _with_note(self, note: str) -> Draft:
        return self._after(self._edits.set_note(NOTE_START, note))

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


def added_note(puzzle: Puzzle, new: Iterable[str] = (), without: Container[str] = ()) -> str:
    """Returns the comment's text after `NOTE_START`, with some words added or left out."""
    kept = [text for word, text in _added_words(puzzle).items() if word not in without]
    return ", ".join(dict.fromkeys([*kept, *new]))


def _added_words(puzzle: Puzzle) -> dict[str, str]:
    """Maps each word that the comment names, and `allow:` still has, to its form in the comment."""
    allowed = {listed.word for listed in puzzle.own_words("allow")}
    if not allowed:
        return {}
    note = editor_for(puzzle.document).note(puzzle.syntax, NOTE_START)
    named = {puzzle.language.spell(text): text for text in note.replace(",", " ").split()}
    return {word: text for word, text in named.items() if word in allowed}


def lapsed_words(puzzle: Puzzle) -> list[Entry]:
    """Returns the entries of `allow:` that were added for a word which is no longer listed."""
    lapsed = _added_words(puzzle).keys() - puzzle.theme_spellings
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
    """Returns the dictionary's words that `word` is most likely a typo for."""
    rude = analysis.game.rude_words
    common = analysis.game.common_words or ()
    letters = letters_of(word)

    def likelihood(other: str) -> tuple[bool, bool]:
        return set(other) == set(word), other in common  # most typos swap or double a letter

    for typos in (1, 2) if len(letters) >= _TWO_TYPOS_FROM else (1,):
        near = set(analysis.vocabulary.lexicon[0].near(letters, typos))
        if near := near - rude.words if rude else near:
            best = max(map(likelihood, near))
            return sorted(other for other in near if likelihood(other) == best)[:_MOST_GUESSES]
    return []
