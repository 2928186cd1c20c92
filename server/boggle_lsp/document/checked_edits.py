"""Edits that are read back before they are offered.

The result is parsed again, and is withheld unless the intended thing is all that changed.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from propcache.api import cached_property

from boggle_lsp.base.json import JsonObject, JsonValue
from boggle_lsp.document.board.tiles import written_tiles
from boggle_lsp.document.editor import ListItem, Lists, by_label
from boggle_lsp.document.forms import editor_for
from boggle_lsp.document.parse import parse
from boggle_lsp.document.premiums import written_cells
from boggle_lsp.document.puzzle import Puzzle, resolve
from boggle_lsp.document.settings import direction_names
from boggle_lsp.document.spans import Edit, Span, apply_edits, minimal_edits
from boggle_lsp.document.syntax import GRID_KINDS, Document, GridKind, Section, SectionKind
from boggle_lsp.document.text.parser import parse_text
from boggle_lsp.engine.model.board import Board


@dataclass(frozen=True)
class _Contents:
    """What a puzzle's text says when it is parsed by itself, apart from its layout."""

    shape: tuple[str, int]  # the form, and the number of puzzles
    settings: JsonObject
    rows: list[list[str]]
    premium_grids: Mapping[GridKind, Sequence[Sequence[str]]]
    lists: Lists
    leftovers: JsonValue  # what else the form holds, which no edit means to change
    doubts: Counter[str] = field(compare=False)  # by code


class CheckedEdits:
    """Makes edits to one puzzle. Each method returns None where its edit is not safe."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._editor = editor_for(puzzle.document)
        self._span = puzzle.syntax.span
        self._text = self._span.of(puzzle.document.text)

    def replace_board(self, board: Board) -> list[Edit] | None:
        """Changes the tiles only. The puzzle keeps its values, multipliers and directions."""
        rows = written_tiles(board, self._puzzle.language)
        edits = self._editor.replace_board(self._puzzle, board)
        return self._checked(edits, replace(self._before, rows=rows))

    def change_tiles(self, board: Board) -> list[Edit] | None:
        """Writes only the tiles in which `board` differs, so that the rows keep their notation."""
        puzzle = self._puzzle
        if puzzle.board is None:
            return None
        rows = [list(row) for row in self._before.rows]
        if [len(row) for row in rows] != [board.topology.width] * board.topology.height:
            return None
        written = written_tiles(board, puzzle.language)
        edits = []
        for index, (old, new) in enumerate(zip(puzzle.board.tiles, board.tiles, strict=True)):
            if old != new:
                row, column = board.topology.position(index)
                rows[row][column] = written[row][column]
                edits.append(Edit(puzzle.tile_spans[index], written[row][column]))
        return self._checked(edits, replace(self._before, rows=rows))

    def turn_board(self, board: Board) -> list[Edit] | None:
        """Writes the board turned or mirrored, with its values, multipliers and directions."""
        puzzle = self._puzzle
        carried = (*GRID_KINDS, "straight")
        if any(found.casts_doubt and found.affects in carried for found in puzzle.diagnostics):
            return None
        grids = {kind: written_cells(kind, board) for kind in puzzle.syntax.premium_grids}
        rows = written_tiles(board, puzzle.language)
        intended = replace(self._before, rows=rows, premium_grids=grids)
        edits = []
        if puzzle.board and set(board.straight or ()) != set(puzzle.board.straight or ()):
            names = direction_names(board.straight or ())
            edits += self._editor.set_setting(puzzle, "straight", names)
            intended = replace(intended, settings=intended.settings | {"straight": names})
        edits += self._editor.replace_board(puzzle, board)
        edits += self._editor.replace_premiums(puzzle, board)
        return self._checked(edits, intended)

    def set_setting(self, key: str, value: JsonValue) -> list[Edit] | None:
        edits = self._editor.set_setting(self._puzzle, key, value)
        may_have_phrases = self._puzzle.settings.seeks_theme
        if may_have_phrases and (board := self._puzzle.with_settings({key: value}).board):
            edits += self._editor.keep_entries(self._puzzle, board)
        settings = self._before.settings | {key: value}
        return self._checked(edits, replace(self._before, settings=settings))

    def add_words(
        self, kind: SectionKind, words: Sequence[str], section: Section | None = None
    ) -> list[Edit] | None:
        """Appends words to `section`, or else to the last list of that kind, or starts one."""
        sections = self._puzzle.syntax.sections
        target = section or next((part for part in reversed(sections) if part.kind == kind), None)
        added = [ListItem(word) for word in words]
        lists = self._lists(lambda part, entries: entries + added if part is target else entries)
        if target is None:
            edits = self._editor.start_list(self._puzzle, kind, words)
            return self._with_lists(edits, by_label([*lists.items(), (kind, added)]))
        return self._with_lists(self._editor.append_words(target, words), lists)

    def remove_words(self, spans: Collection[Span]) -> list[Edit] | None:
        """Removes the words that stand at `spans`."""
        edits = []
        for section in self._puzzle.syntax.sections:
            if any(word.span in spans for word in section.words):
                edits += self._editor.remove_words(section, spans)
        lists = self._lists(lambda _, entries: [each for each in entries if each.span not in spans])
        return self._with_lists(edits, lists)

    def take_back_words(self, spans: Collection[Span]) -> list[Edit] | None:
        """Undoes `add_words`: where the words are all of the last list, its header goes too."""
        *_, last = self._puzzle.syntax.sections
        if {word.span for word in last.words} == set(spans):
            lists = self._lists(lambda part, entries: [] if part is last else entries)
            if edits := self._with_lists(self._editor.remove_last_list(self._puzzle), lists):
                return edits
        return self.remove_words(spans)

    def set_note(self, start: str, rest: str) -> list[Edit] | None:
        """Writes the comment that has this start, or with no `rest` removes it."""
        edits = self._editor.set_note(self._puzzle, start, rest)
        if not edits:
            return []
        comments = self._read(self._edited(edits)).leftovers
        return self._checked(edits, replace(self._before, leftovers=comments))

    def move_word(self, spans: Collection[Span], kind: SectionKind, word: str) -> list[Edit] | None:
        """Removes the entries at `spans`, and adds a word to the list of another kind."""
        removals = self.remove_words(spans)
        if removals is None:
            return None
        # The new entry may belong just where the old one stood, so it is added to the result.
        shorter = self._resolved(removals)
        additions = CheckedEdits(shorter).add_words(kind, [word])
        if additions is None:
            return None
        edits = minimal_edits(self._text, apply_edits(shorter.document.text, additions))
        return _shifted(edits, self._span.start)

    def set_clues(self, clues: Mapping[str, str]) -> list[Edit] | None:
        """Gives clues to listed words, which are named as the tiles spell them."""
        puzzle = self._puzzle
        edits = self._editor.set_clues(puzzle, clues)
        after = self._resolved(edits)
        is_right = after.clues == puzzle.clues | dict(clues) and after.theme == puzzle.theme
        return edits if is_right and after.board == puzzle.board else None

    def change_word(self, span: Span, text: str) -> list[Edit] | None:
        """Writes `text` in the place of the word at `span`."""

        def changed(_: Section, entries: list[ListItem]) -> list[ListItem]:
            return [replace(each, word=text) if each.span == span else each for each in entries]

        return self._with_lists([Edit(span, text)], self._lists(changed))

    def quote(self, span: Span) -> list[Edit] | None:
        """Puts quotes around a word such as `don't`, so that it is an entry in any game."""
        text = self._puzzle.document.text
        edits = [Edit(span, f'"{span.of(text)}"')]
        sections = self._puzzle.sections("words") if self._puzzle.document.form == "text" else []
        is_listed = any(word.span == span for section in sections for word in section.words)
        return self._with_lists(edits, self._before.lists) if is_listed else None

    def split_phrase(self, span: Span) -> list[Edit] | None:
        """Puts commas between the words of a phrase that has no quotes."""
        words = span.of(self._puzzle.document.text).split()
        listed = (word for part in self._puzzle.sections("words") for word in part.words)
        if any(word.span == span and word.surrounded for word in listed):
            return None

        def split(_: Section, entries: list[ListItem]) -> list[ListItem]:
            return [
                replace(each, word=word)
                for each in entries
                for word in (words if each.span == span else [each.word])
            ]

        return self._with_lists([Edit(span, ", ".join(words))], self._lists(split))

    def sort_words(self) -> list[Edit] | None:
        """Sorts each list. A word takes its checkbox, its number and its comment along."""
        spell = self._puzzle.language.spell_entry
        sections = self._puzzle.syntax.sections
        edits = [edit for section in sections for edit in self._editor.sort_words(section, spell)]
        if not edits:
            return []
        lists = self._lists(lambda _, entries: sorted(entries, key=lambda entry: spell(entry.word)))
        return self._with_lists(edits, lists)

    @cached_property
    def _before(self) -> _Contents:
        return self._read(self._text)

    @cached_property
    def _entries(self) -> list[tuple[Section, list[ListItem]]]:
        return [(part, self._editor.entries(part)) for part in self._puzzle.syntax.sections]

    def _lists(self, change: Callable[[Section, list[ListItem]], list[ListItem]]) -> Lists:
        """Returns the puzzle's lists as they should be after a change to each section."""
        return by_label((part.label, change(part, entries)) for part, entries in self._entries)

    def _with_lists(self, edits: list[Edit], lists: Lists) -> list[Edit] | None:
        return self._checked(edits, replace(self._before, lists=lists))

    def _checked(self, edits: list[Edit], intended: _Contents) -> list[Edit] | None:
        """Returns the edits if they give `intended`, with a `words:` header if they need one."""
        if self._puzzle.document.is_read_only:
            return None
        if self._gives(edits, intended):
            return edits
        headers = self._editor.add_missing_headers(self._puzzle.syntax)
        if headers and self._gives([*headers, *edits], intended):
            return [*headers, *edits]
        return None

    def _gives(self, edits: Sequence[Edit], intended: _Contents) -> bool:
        start, end, _ = self._span
        if not all(start <= span.start and span.end <= end for span, _ in edits):
            return False
        after = self._read(self._edited(edits))
        return after == intended and after.doubts <= self._before.doubts

    def _edited(self, edits: Sequence[Edit]) -> str:
        """Returns the puzzle's own text after edits to its document."""
        return apply_edits(self._text, _shifted(edits, -self._span.start))

    def _resolved(self, edits: Sequence[Edit]) -> Puzzle:
        """Returns the edited puzzle as a document of its own, under the same settings."""
        settings = {key: setting.value for key, setting in self._puzzle.given.items()}
        return resolve(self._parse(self._edited(edits)), 0, settings)

    def _parse(self, text: str) -> Document:
        """Parses the puzzle without the rest of its pack, so that an edit costs only its puzzle."""
        is_later_text = self._puzzle.document.form == "text" and self._span.start > 0
        return parse_text(text) if is_later_text else parse(text)

    def _read(self, text: str) -> _Contents:
        document = self._parse(text)
        special_tiles = self._puzzle.settings.special_tiles
        syntax = self._puzzle.read(document.puzzle_as(0, special_tiles=special_tiles))
        diagnostics = (*document.defaults.diagnostics, *syntax.diagnostics)
        editor = editor_for(document)
        return _Contents(
            (document.form, document.puzzle_count),
            syntax.setting_values,
            list(map(list, syntax.grid.texts)),
            {kind: grid.texts for kind, grid in syntax.premium_grids.items()},
            editor.lists(syntax),
            editor.leftovers(syntax),
            Counter(found.code for found in diagnostics if found.casts_doubt),
        )


def _shifted(edits: Sequence[Edit], by: int) -> list[Edit]:
    return [Edit(Span(span.start + by, span.end + by), text) for span, text in edits]
