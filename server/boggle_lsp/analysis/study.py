"""The facts about one version of a document, each worked out when first asked for."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path as FilePath
from typing import Any, TypeVar

from boggle_lsp.analysis.memo import Memo
from boggle_lsp.analysis.verdicts import Verdict, judge
from boggle_lsp.analysis.vocabulary import FILE_SETTINGS, Folders, Vocabulary, load_vocabulary, places_for, searchable
from boggle_lsp.document.draft import Document
from boggle_lsp.document.parse import parse
from boggle_lsp.document.positions import Positions
from boggle_lsp.document.puzzle import Listed, Puzzle, resolve_all
from boggle_lsp.document.settings import Settings
from boggle_lsp.engine import budget, search
from boggle_lsp.engine.board import BLOCK, WILDCARD, Board, Path
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.plain import audit_witness
from boggle_lsp.engine.rules import Rules
from boggle_lsp.engine.trie import Lexicon
from boggle_lsp.wordlists.shelf import Signature, signature

T = TypeVar("T")


class _Lazy:
    """Works each fact out once, whichever thread asks first. Other facts stay available meanwhile."""

    def __init__(self) -> None:
        self._facts: dict[str, Any] = {}
        self._locks: dict[str, threading.Lock] = {}

    def once(self, name: str, compute: Callable[[], T]) -> T:
        if name not in self._facts:
            with self._locks.setdefault(name, threading.Lock()):
                if name not in self._facts:
                    self._facts[name] = compute()
        return self._facts[name]  # type: ignore[no-any-return]


class Study(_Lazy):
    """One puzzle. Its whole-board facts use the editor's budget, and are None where they cannot be had."""

    def __init__(self, puzzle: Puzzle, index: int, folders: Folders, memo: Memo) -> None:
        super().__init__()
        self.puzzle, self.index, self.folders, self.memo = puzzle, index, folders, memo

    @property
    def vocabulary(self) -> Vocabulary:
        return self.once("vocabulary", lambda: load_vocabulary(self.puzzle, self.folders))

    def finder(self, board: Board) -> search.Finder:
        return self.memo.recall(board, lambda: search.Finder(board))

    def witnesses(self, words: Sequence[str], cancel: Cancel) -> dict[str, Path]:
        """The words that were settled."""
        board, settled = self.puzzle.board, {}
        if board is None:
            return {}
        if not self.puzzle.audit:
            return self.finder(board).witnesses(filter(searchable, words), cancel)
        for word in filter(searchable, words):
            with suppress(SearchExhausted):
                settled[word] = audit_witness(board, word)
        return settled

    def judge(self, candidates: Sequence[Listed], cancel: Cancel) -> list[Verdict]:
        paths = self.witnesses([listed.word for listed in candidates], cancel)
        return judge(candidates, self.puzzle.rules, paths, self.vocabulary.knows)

    def judge_at(self, offset: int, words: Sequence[Listed], cancel: Cancel) -> list[Verdict]:
        """Judges words as entries of the list at `offset`, so that they may be shared or repeated."""
        section, under_cursor = self.puzzle.draft.section_at(offset), self.listed_at(offset)
        owner, wanted = section.player if section else None, {listed.word for listed in words}

        def bears_on_them(other: Listed) -> bool:
            if other.player != owner:
                return other.word in wanted
            return (
                under_cursor is not None
                and other.word == under_cursor.word
                and other.span.start < under_cursor.span.start
            )

        others = list(filter(bears_on_them, self.puzzle.candidates))
        return self.judge([*others, *(listed._replace(player=owner) for listed in words)], cancel)[len(others) :]

    def verdicts(self, cancel: Cancel) -> list[Verdict]:
        return self.once("verdicts", lambda: self.judge(self.puzzle.candidates, cancel))

    @property
    def open_tiles(self) -> int:
        return self.puzzle.board.tiles.count(WILDCARD) if self.puzzle.board else 0

    @property
    def unfinished(self) -> bool:
        """A board that is mostly wildcards is being built, and would spell most of any list."""
        board = self.puzzle.board
        return board is not None and 2 * self.open_tiles > len(board.tiles) - board.tiles.count(BLOCK)

    def survey(
        self, task: Callable[[Board, Rules, Lexicon, Cancel, int], T], cancel: Cancel, lexicon: Lexicon | None = None
    ) -> T | None:
        """Runs `search.solve`, `search.score` or `search.tile_use`."""
        board, rules = self.puzzle.board, self.puzzle.rules
        words = self.vocabulary.lexicon if lexicon is None else lexicon
        if board is None or not words or self.unfinished:
            return None
        work = budget.WHILE_TYPING + budget.TYPING_TILE * len(board.tiles)
        try:
            return self.memo.recall((task, board, rules, words), lambda: task(board, rules, words, cancel, work))
        except SearchExhausted:
            return None

    def listed_at(self, offset: int) -> Listed | None:
        puzzle = self.puzzle
        return next((w for w in (*puzzle.candidates, *puzzle.allowed, *puzzle.avoided) if w.span.holds(offset)), None)

    def tile_at(self, offset: int) -> int | None:
        """Between two tiles of a bare row, the cursor is on the second."""
        spans = self.puzzle.tile_spans if self.puzzle.board else []
        return max((tile for tile, span in enumerate(spans) if span.holds(offset)), default=None)

    def path_of(self, listed: Listed, cancel: Cancel) -> Path:
        """Empty where there is none to show."""
        return self.witnesses([listed.word], cancel).get(listed.word, ())


class Analysis(_Lazy):
    """A snapshot of a document. It never changes, so any thread may use it."""

    def __init__(
        self,
        text: str,
        folders: Folders = (),
        encoding: str = "utf-16",
        previous: Analysis | None = None,
        overrides: Settings | None = None,
    ) -> None:
        super().__init__()
        self.text, self.folders, self.positions = text, folders, Positions(text, encoding)
        self.memo: Memo = Memo(previous.memo if previous else None)
        self._overrides = overrides
        self.list_signatures: dict[FilePath, Signature] = {}

    @property
    def document(self) -> Document:
        return self.once("document", lambda: parse(self.text))

    @property
    def studies(self) -> list[Study]:
        return self.once("studies", self._studies)

    def _studies(self) -> list[Study]:
        puzzles = resolve_all(self.document, self._overrides)
        paths = {path for puzzle in puzzles for key in FILE_SETTINGS for path in places_for(puzzle, key, self.folders)}
        self.list_signatures = {path: signature(path) for path in paths}
        return [Study(puzzle, index, self.folders, self.memo) for index, puzzle in enumerate(puzzles)]

    def study_at(self, offset: int) -> Study:
        return self.studies[self.document.index_at(offset)]

    def lists_changed(self) -> bool:
        """Whether a word list file has changed since this snapshot first looked at it."""
        return any(signature(path) != seen for path, seen in self.list_signatures.items())
