"""Writes generated boards as `.boggle` files: one board's file, and several joined into a pack.

A board is written into its source, which keeps its comments and its layout. The puzzle is written
anew only if it has no text, or if the text cannot be edited safely.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from propcache.api import cached_property

from boggle_lsp.base.json import JsonObject, JsonValue
from boggle_lsp.document.board.tiles import board_lines, board_value
from boggle_lsp.document.forms import editor_for
from boggle_lsp.document.model import PuzzleText, pack_text, whole_model, write_json
from boggle_lsp.document.parse import parse
from boggle_lsp.document.premiums import premium_lines
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.setting_text import value_from_text, value_to_text
from boggle_lsp.document.spans import LINE_END, Edit, apply_edits, line_ending
from boggle_lsp.document.syntax import PLAIN_SECTIONS, SHARED_SECTIONS, Document
from boggle_lsp.engine.model.board import Board
from boggle_lsp.game.list_files import moved_paths
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.generating.draft import NOTE_START, Draft, UnsafeEdit, added_note, dropped_values

_LINE_END_SIGNS = "\r\n"


class Made(NamedTuple):
    """A generated puzzle's file, and a line that gives its totals and its seed."""

    text: str
    note: str


class PuzzleWriter:
    """Writes a request's puzzle with each of its boards, which have the shape of `blank`."""

    def __init__(
        self, analysis: PuzzleAnalysis, blank: Board, saved_as: Path | None, *, stays_in_pack: bool
    ) -> None:
        self._puzzle = puzzle = analysis.puzzle
        has_own_date = "date" in puzzle.given and not puzzle.inherits("date")
        loses_its_place = puzzle.index > 0 and not stays_in_pack
        self._date = puzzle.date if has_own_date or loses_its_place else None  # the one to write
        self._changed_settings = {
            **puzzle.overrides,
            **moved_paths(puzzle, analysis.folders, saved_as),
        }
        self._has_source = bool(puzzle.document.text.strip()) and not puzzle.document.is_read_only
        self._draft: Draft | None = None
        self.has_rewritten = False  # whether a source's layout had to be given up
        if self._has_source:
            with suppress(UnsafeEdit):
                self._draft = Draft(
                    puzzle, puzzle, blank, self._changed_settings, replaces_words=True
                )

    def text_with(self, board: Board, number: int) -> str:
        """Returns a file of this one puzzle, under the defaults of its pack.

        `number` counts the request's boards from 0. Where a date is written, each is a day later.
        """
        dated: JsonObject = {"date": str(self._date + timedelta(number))} if self._date else {}
        if self._draft:
            with suppress(UnsafeEdit):
                self._draft.change_settings(dated)
                return self._under_defaults(self._draft.text_with(board))
        self.has_rewritten = self._has_source
        has_new_values = bool(dropped_values(self._puzzle, board))
        values: JsonObject = {"values": premium_lines("values", board)} if has_new_values else {}
        return self._written_anew(board, dated | values)

    def _under_defaults(self, own: str) -> str:
        """Returns the source's file with this text of the puzzle, and without the other puzzles."""
        head, tail = _around_puzzles(self._puzzle.document)
        if self._puzzle.index and not head:  # it starts with the line end of a --- that is gone
            own = LINE_END.sub("", own, count=1)
        return head + own + tail

    @cached_property
    def _written_anew(self) -> Callable[[Board, JsonObject], str]:
        """Writes the text form, unless the source is JSON or only JSON can say a setting."""
        puzzle = self._puzzle
        settings = {key: each.value for key, each in puzzle.given.items()} | self._changed_settings
        model = {
            key: each for key, each in whole_model(puzzle).items() if key not in PLAIN_SECTIONS
        }
        model |= settings | _word_lists(puzzle)
        notes = self._users_comments()
        # What the request added to `allow:` stands in a list that has no header.
        unwritten = (part for part in puzzle.sections("allow") if not part.header)
        new = [puzzle.language.spell(word.text) for part in unwritten for word in part.words]
        added = added_note(puzzle, new)
        last_notes = [NOTE_START + added] if added else []
        is_json = self._has_source and puzzle.document.form == "json"
        language = puzzle.language
        if not is_json and all(_can_be_text(key, value) for key, value in settings.items()):
            above, below = ("".join(f"# {note}\n" for note in each) for each in (notes, last_notes))
            usual = PuzzleText(model, language)

            def as_text(board: Board, changes: JsonObject) -> str:
                text = PuzzleText(model | changes, language) if changes else usual
                return above + text.with_rows(board_lines(board, language)) + below

            return as_text
        if comment := "\n".join(notes + last_notes):
            model = {"$comment": comment, **model}
        return lambda board, changes: (
            write_json(model | changes | {"board": board_value(board, language)}) + "\n"
        )

    def _users_comments(self) -> list[str]:
        """Returns the lines of the comments in the puzzle and its defaults, but for generate's."""
        if not self._has_source:
            return []
        source = self._under_defaults(self._puzzle.syntax.span.of(self._puzzle.document.text))
        lines = (line for note in editor_for(parse(source)).notes() for line in note.split("\n"))
        return [line for line in lines if not line.startswith(NOTE_START)]


def _around_puzzles(document: Document) -> tuple[str, str]:
    """Returns the text before a document's first puzzle, and that after its last."""
    first, last = document.puzzles[0].span, document.puzzles[-1].span
    return document.text[: first.start], document.text[last.end :]


def _word_lists(puzzle: Puzzle) -> JsonObject:
    """Returns the lists that have any words, with each word once.

    The words are as the tiles spell them, but for phrases and those that an export shows.
    """
    is_shown = puzzle.settings.seeks_theme
    theme: dict[str, str] = {}
    for entry in puzzle.own_words("words"):
        theme.setdefault(entry.word, entry.spelling if is_shown else entry.name)
    lists = {"words": list(theme.values())}
    for kind in SHARED_SECTIONS:
        shown = puzzle.secret_entries if kind == "bonus" else {}
        words = dict.fromkeys(entry.word for entry in puzzle.all_words(kind))
        lists[kind] = [shown[word].as_one_word if word in shown else word for word in words]
    return {kind: words for kind, words in lists.items() if words}


def _can_be_text(key: str, value: JsonValue) -> bool:
    text = value_to_text(value)
    return value_from_text(key, text.strip()) == value and not LINE_END.search(text)


def new_file(boards: Sequence[Made]) -> str:
    """Joins puzzles that have no defaults, each under its note, in the form that they have."""
    if not boards or parse(boards[0].text).form == "text":
        return pack_text([f"# {made.note}\n{made.text}" for made in boards])
    models = list(map(_noted_model, boards))
    return write_json(models[0] if len(models) == 1 else {"puzzles": models}) + "\n"


def one_puzzle(boards: Sequence[Made]) -> str:
    """Returns the file of one puzzle, or a pack of its several boards under any defaults."""
    if len(boards) < 2:
        return "".join(made.text for made in boards)
    document = parse(boards[0].text)
    is_a_pack = document.defaults.span.end > 0
    if document.form == "json" and not is_a_pack:
        return new_file(boards)
    return filled_pack(document, {0: boards})


def filled_pack(document: Document, boards: Mapping[int, Sequence[Made]]) -> str:
    """Returns the document with each puzzle replaced by the boards that its index has, if any."""
    edits = [
        Edit(document.puzzles[index].span, _in_the_place_of(document, index, made))
        for index, made in boards.items()
        if made
    ]
    return apply_edits(document.text, edits)


def _in_the_place_of(document: Document, index: int, boards: Sequence[Made]) -> str:
    """Returns one puzzle's boards without their defaults. Where it has several, each has a note."""
    parts = [_own_part(made.text, document) for made in boards]
    newline = line_ending(document.text)
    if document.form == "json":
        return f",{newline}".join(parts)
    if len(parts) > 1:
        noted = (
            f"# {made.note}{newline}{part.strip(_LINE_END_SIGNS)}{newline}"
            for made, part in zip(boards, parts, strict=True)
        )
        parts = [f"{newline}---{newline}{newline}".join(noted)]
    start = document.puzzles[index].span.start
    separators_end = LINE_END.match(document.text, start) if start else None
    return (separators_end[0] if separators_end else "") + parts[0]


def _own_part(text: str, pack: Document) -> str:
    """Returns a file of one puzzle without the pack's defaults and the line of their `---`."""
    head, tail = _around_puzzles(pack)
    if not (text.startswith(head) and text.endswith(tail)):  # it was written anew, with no defaults
        return text.strip() if pack.form == "json" else text
    own = text[len(head) : len(text) - len(tail)]
    return LINE_END.sub("", own, count=1) if pack.form == "text" and head else own


def _noted_model(made: Made) -> JsonObject:
    """Returns the model of a puzzle in JSON, with its note before any comment that it has."""
    model = json.loads(made.text)
    members: JsonObject = model if isinstance(model, dict) else {"board": model}
    comments = [made.note, *([str(members.pop("$comment"))] if "$comment" in members else [])]
    return {"$comment": "\n".join(comments)} | members
