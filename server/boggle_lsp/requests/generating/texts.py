"""Writes each generated board as a `.boggle` file: its source with other tiles, where it can."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from boggle_lsp.base.json_types import JsonObject, JsonValue
from boggle_lsp.document.board.writer import board_lines, board_value
from boggle_lsp.document.forms import editor_for
from boggle_lsp.document.json.editor import write_json
from boggle_lsp.document.model import whole_model
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import Entry, Puzzle
from boggle_lsp.document.setting_text import value_from_text, value_to_text
from boggle_lsp.document.spans import LINE_END
from boggle_lsp.document.syntax import PLAIN_SECTIONS, Document
from boggle_lsp.document.text.writer import PuzzleText
from boggle_lsp.engine.model.board import Board
from boggle_lsp.game.list_files import moved_paths
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.requests.generating.rewriting import NOTE_START, Draft, UnsafeEdit, added_words


class PuzzleWriter:
    """Holds a request's puzzle, to write it with each of its boards. They have `blank`'s shape."""

    def __init__(self, analysis: PuzzleAnalysis, blank: Board, saved_as: Path | None) -> None:
        self._puzzle = puzzle = analysis.puzzle
        moved = moved_paths(puzzle, analysis.folders, saved_as)
        self._changed_settings = {**puzzle.overrides, **moved}
        text = puzzle.document.text
        self._has_source = bool(text) and not text.isspace() and not puzzle.is_audit
        self._draft: Draft | None = None
        self.has_rewritten = False  # whether a source's layout had to be given up
        if self._has_source:
            with suppress(UnsafeEdit):
                self._draft = self._with_params(Draft.of(puzzle), blank)

    def text_with(self, board: Board) -> str:
        """Returns a file of this one puzzle, under the defaults of its pack."""
        if self._draft:
            with suppress(UnsafeEdit):
                return self._under_defaults(self._draft.text_with(board))
        self.has_rewritten = self._has_source
        return self._written_anew(board)

    def _under_defaults(self, own: str) -> str:
        """Returns the source's file with this text of the puzzle, and without the other puzzles."""
        head, tail = around_puzzles(self._puzzle.document)
        if self._puzzle.index and not head:  # no --- stays above it, so nor does that line's end
            own = LINE_END.sub("", own, count=1)
        return head + own + tail

    def _with_params(self, draft: Draft, blank: Board) -> Draft:
        """Writes in the settings and the words by which the request's puzzle differs."""
        if draft.puzzle.syntax.grid.span is None:
            draft = draft.with_board(blank)
        for key, value in self._changed_settings.items():
            draft = draft.with_setting(key, value)
        draft = draft.with_only(_spellings(self._puzzle.own_words("words"))).without_lapsed()
        for kind in PLAIN_SECTIONS:
            sections = (part for part in self._puzzle.syntax.sections if part.kind == kind)
            words = [word.text for part in sections for word in part.words]
            draft = draft.with_allowed(words) if kind == "allow" else draft.with_words(kind, words)
        return draft

    @cached_property
    def _written_anew(self) -> Callable[[Board], str]:
        """Writes the text form, unless the source is JSON or only JSON can say a setting."""
        puzzle = self._puzzle
        settings = {key: each.value for key, each in puzzle.given.items()} | self._changed_settings
        lists = {
            "words": puzzle.own_words("words"),
            "allow": puzzle.allowed,
            "bonus": puzzle.demoted,
            "avoid": puzzle.avoided,
        }
        model = {key: value for key, value in whole_model(puzzle).items() if key not in lists}
        model |= settings | {key: _spellings(words) for key, words in lists.items() if words}
        if "words" in model and puzzle.game != "all-words":
            model["words"] = _with_accents(puzzle)  # an export shows them as they are written
        source = self._under_defaults(puzzle.syntax.span.of(puzzle.document.text))
        notes = editor_for(parse(source)).notes() if self._has_source else []
        notes = [
            line for note in notes for line in note.split("\n") if not line.startswith(NOTE_START)
        ]
        # What the request added to `allow:` stands in a list that has no header.
        unwritten = (part for part in puzzle.sections("allow") if not part.header)
        new = [puzzle.language.spell(word.text) for part in unwritten for word in part.words]
        added = dict.fromkeys([*added_words(puzzle), *new])
        last_notes = [NOTE_START + ", ".join(added)] if added else []
        is_json = self._has_source and puzzle.document.form == "json"
        language = puzzle.language
        if not is_json and all(_can_be_text(key, value) for key, value in settings.items()):
            above, below = ("".join(f"# {note}\n" for note in each) for each in (notes, last_notes))
            text = PuzzleText(model)
            return lambda board: above + text.with_rows(board_lines(board, language)) + below
        comment = "\n".join(notes + last_notes)
        heading: JsonObject = {"$comment": comment} if comment else {}
        model = heading | model
        return lambda board: write_json(model | {"board": board_value(board, language)}) + "\n"


def around_puzzles(document: Document) -> tuple[str, str]:
    """Returns the text before a document's first puzzle, and that after its last."""
    first, last = document.puzzles[0].span, document.puzzles[-1].span
    return document.text[: first.start], document.text[last.end :]


def _spellings(words: Iterable[Entry]) -> list[str]:
    return list(dict.fromkeys(listed.word for listed in words))


def _with_accents(puzzle: Puzzle) -> list[str]:
    """Returns the words under `words:` in capitals, each once, and not folded as tiles are."""
    written: dict[str, str] = {}
    for section in puzzle.sections("words"):
        for token in section.words:
            written.setdefault(puzzle.language.spell(token.text), puzzle.language.upper(token.text))
    return list(written.values())


def _can_be_text(key: str, value: JsonValue) -> bool:
    text = value_to_text(value)
    return value_from_text(key, text.strip()) == value and not LINE_END.search(text)
