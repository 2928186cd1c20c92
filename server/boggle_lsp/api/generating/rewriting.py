"""Writes a generated board, and the words and settings that go with it, into a user's text."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cached_property

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.document.spans import Edit, apply_edits
from boggle_lsp.document.syntax import SectionKind
from boggle_lsp.engine.model.board import Board


class UnsafeEdit(Exception):
    """After the edit, the text would be read as something else than was meant."""


class Draft:
    """One puzzle of a text. Each change gives a new draft, or raises `UnsafeEdit`."""

    def __init__(self, text: str, index: int = 0) -> None:
        self.text = text
        self.puzzle = resolve(parse(text), index)
        self._edits = CheckedEdits(self.puzzle)

    def text_with(self, board: Board) -> str:
        """Returns the text with other tiles, in the board's own notation where that can hold them.

        Rows that are aligned as the formatter does it are aligned again.
        """
        edits = None if self._is_formatted else self._edits.change_tiles(board)
        return self._applied(self._edits.replace_board(board) if edits is None else edits)

    def with_board(self, board: Board) -> Draft:
        return self._as(self.text_with(board))

    def with_setting(self, key: str, value: JsonValue) -> Draft:
        given = self.puzzle.given
        if key in given and given[key].value == value:
            return self
        return self._as(self._applied(self._edits.set_setting(key, value)))

    def with_words(self, kind: SectionKind, words: Iterable[str]) -> Draft:
        """Adds those of `words` that the puzzle's lists of that kind lack."""
        puzzle = self.puzzle
        listed = {each.word for each in (*puzzle.inherited_words(kind), *puzzle.own_words(kind))}
        new: dict[str, str] = {}
        for word in words:
            if (spelling := puzzle.language.spell(word)) not in listed:
                new.setdefault(spelling, word)
        if not new:
            return self
        return self._as(self._applied(self._edits.add_words(kind, list(new.values()))))

    def with_only(self, spellings: Collection[str]) -> Draft:
        """Removes all other words from `words:`."""
        kept = set(spellings)
        spans = {span for word, span, _ in self.puzzle.own_words("words") if word not in kept}
        return self._as(self._applied(self._edits.remove_words(spans))) if spans else self

    @cached_property
    def _is_formatted(self) -> bool:
        board = self.puzzle.board
        edits = self._edits.replace_board(board) if board else None
        return edits is not None and apply_edits(self.text, edits) == self.text

    def _applied(self, edits: list[Edit] | None) -> str:
        if edits is None:
            raise UnsafeEdit
        return apply_edits(self.text, edits)

    def _as(self, text: str) -> Draft:
        return Draft(text, self.puzzle.index)
