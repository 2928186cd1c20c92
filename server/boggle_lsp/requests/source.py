"""Finds the puzzle that a request means, and refuses it if the answer would rest on an error."""

from collections.abc import Iterable, Sequence

from propcache.api import cached_property

from boggle_lsp.base.json import JsonObject
from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.parse import parse, parse_model
from boggle_lsp.document.positions import Position, Positions
from boggle_lsp.document.puzzle import Entry, PackDefaults, resolve
from boggle_lsp.document.settings import keys_with
from boggle_lsp.document.spans import at_pointer
from boggle_lsp.document.syntax import Document
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.tile import BLOCK
from boggle_lsp.features.explanations import unsearchable_words
from boggle_lsp.game.answer_key import AnswerKey
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.memo import Memo
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.vocabulary import is_searchable
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal, bad_param, not_open, to_problem
from boggle_lsp.requests.wire_types import (
    ErrorCode,
    Problem,
    SourceParams,
    SourceReport,
    TextParams,
    WordMarks,
)

# The keys of the JSON model that each kind of request depends on.
PATH_KEYS = keys_with("paths") | {"board"}
CANDIDATE_KEYS = frozenset({"words", "players"})


class Source:
    """The puzzle of one request, with the request's settings applied.

    It is refused if it has an error in one of `used_keys`, so its board is sound.
    """

    def __init__(
        self,
        analysis: PuzzleAnalysis,
        used_keys: frozenset[str],
        positions: Positions,
        cancel: Cancel,
    ) -> None:
        self.analysis = analysis
        self.puzzle = analysis.puzzle
        self.positions = positions
        self.diagnostics = list(self.puzzle.diagnostics)  # the remarks that go with the result
        if "dictionary" in used_keys:
            self.diagnostics += analysis.vocabulary.diagnostics
        if self.diagnostics:
            if "dictionary" in used_keys:
                used_keys |= analysis.game.goal.keys_used
                if self.puzzle.settings.dictionary == "none":  # the listed words stand in for it
                    used_keys |= CANDIDATE_KEYS
            self.refuse_for(self.errors_in(used_keys))
        assert self.puzzle.board is not None, "a puzzle without a board has an error"
        self.board = self.puzzle.board
        self._cancel = cancel

    @cached_property
    def key(self) -> AnswerKey:
        return AnswerKey(self.analysis, self._cancel)

    def errors_in(self, keys: frozenset[str]) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.is_error and found.affects in keys]

    def problems(self, diagnostics: Iterable[Diagnostic]) -> list[Problem]:
        return [to_problem(diagnostic, self.positions) for diagnostic in diagnostics]

    def report(self) -> SourceReport:
        """Returns the fields that every result for a source has."""
        return {
            "puzzleCount": self.puzzle.document.puzzle_count,
            "problems": self.problems(self.diagnostics) if self.diagnostics else [],
        }

    def refuse_for(self, causes: Iterable[Diagnostic]) -> None:
        """Raises a refusal if there is any cause."""
        if causes := list(causes):
            too_large = next((cause for cause in causes if cause.kind == kinds.TOO_LARGE), None)
            first = too_large or causes[0]
            problems = self.problems(dict.fromkeys([first, *causes, *self.diagnostics]))
            raise Refusal("too-large" if too_large else "invalid-puzzle", first.message, problems)

    def marks(self, words: Sequence[str]) -> dict[str, WordMarks]:
        """Returns the marks of each bonus or rude word. The words are as the tiles spell them."""
        bonus = self.analysis.vocabulary.bonus_among(words, self.analysis.solver.backend)
        marks: dict[str, WordMarks] = {word: {"bonus": True} for word in bonus}
        if rude := self.analysis.game.rude_words:
            for word in rude.words.intersection(words):
                marks.setdefault(word, {})["rude"] = True
        return marks

    def word_param(self, written: str) -> str:
        """Returns the param `word` as the tiles spell it, or refuses it."""
        word = self.puzzle.word_for(written)
        if is_searchable(word):
            return word
        (found,) = unsearchable_words([Entry(word, written, at_pointer("/word"))])
        code: ErrorCode = "too-large" if found.kind == kinds.TOO_LARGE else "invalid-params"
        raise bad_param("/word", found.message, code)


def analysis_of(params: TextParams, context: Context) -> DocumentAnalysis:
    """Returns the open document or the text that the params name."""
    if "textDocument" not in params:
        return DocumentAnalysis(
            params.get("text", ""), context.services, context.folders, context.encoding
        )
    uri = params["textDocument"]["uri"]
    if uri not in context.documents:
        raise not_open(uri)
    return context.documents[uri]


def offset_of(position: Position, positions: Positions) -> int:
    return positions.offset(int(position["line"]), int(position["character"]))


class Pack:
    """The puzzles of a request's source, which is read once however many of them are opened."""

    def __init__(self, params: SourceParams, context: Context) -> None:
        self._overrides = params.get("settings", {})
        self._context = context
        self._opened = analysis_of(params, context) if "textDocument" in params else None
        if whole := self._opened:
            self.document, self._defaults = whole.document, whole.defaults
            self.positions, self._folders, self._memo = whole.positions, whole.folders, whole.memo
        else:
            text = params.get("text", "")
            self.document = (
                parse(text) if "text" in params else parse_model(params["puzzle"], "/puzzle")
            )
            self._defaults = PackDefaults(self.document)
            self.positions = Positions(text, context.encoding)
            self._folders, self._memo = context.folders, Memo()

    def require(self, index: int) -> None:
        """Refuses an index that has no puzzle."""
        if index >= self.document.puzzle_count:
            available = counted(self.document.puzzle_count, "puzzle")
            raise bad_param(
                "/index", f"index is {index}, but the source has {available}, counted from 0."
            )

    def open(self, index: int, used_keys: frozenset[str]) -> Source:
        """Returns one puzzle. It is refused if it has an error in one of `used_keys`."""
        self.require(index)
        whole = self._opened
        if whole and whole.document is self.document and self._overrides == (whole.overrides or {}):
            puzzle = whole.puzzle(index).puzzle
        else:
            puzzle = resolve(self.document, index, self._overrides, self._defaults)
        # The analysis is a new one, so that it has the word lists as they are now.
        analysis = PuzzleAnalysis(puzzle, self._folders, self._context.services, self._memo)
        return Source(analysis, used_keys, self.positions, self._context.cancel)


def open_source(params: SourceParams, context: Context, used_keys: frozenset[str]) -> Source:
    """Opens the puzzle that `index` picks."""
    return Pack(params, context).open(int(params.get("index", 0)), used_keys)


def open_settings(settings: JsonObject, context: Context, used_keys: frozenset[str]) -> Source:
    """Resolves the settings of a request that has no source. A board of one block stands in."""
    return open_source({"puzzle": [str(BLOCK)], "settings": settings}, context, used_keys)


def puzzle_name(document: Document, index: int) -> str:
    """Returns a name such as `Puzzle 2 (Tuesday)`. A title from the pack's defaults is left out."""
    title = document.puzzles[index].settings.get("title")
    if title and title.valid and title.value:
        return f"Puzzle {index + 1} ({clip(str(title.value))})"
    return f"Puzzle {index + 1}"
