"""Writes a generated board, and the words and settings that go with it, into a user's text."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from boggle_lsp.api.generating.added_words import NOTE_START, added_words, lapsed_words
from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.editors import editor_for
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import PackDefaults, Puzzle, resolve
from boggle_lsp.document.spans import Edit, apply_edits
from boggle_lsp.document.syntax import SectionKind
from boggle_lsp.engine.model.board import Board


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
