"""Edits to the JSON form."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from boggle_lsp.base.json import JsonObject, JsonValue, as_list, as_object, json_text
from boggle_lsp.document import kinds
from boggle_lsp.document.board.tiles import board_value
from boggle_lsp.document.editor import Editor, item_removals
from boggle_lsp.document.json.parser import Node, parse_json
from boggle_lsp.document.model import premium_model, write_json
from boggle_lsp.document.premiums import premium_lines
from boggle_lsp.document.puzzle import Puzzle, resolve_all
from boggle_lsp.document.spans import LINE_END, Edit, Span, insertion, line_around
from boggle_lsp.document.syntax import PLAIN_SECTIONS, PuzzleSyntax, Section, SectionKind
from boggle_lsp.engine.model.board import Board

_FIRST_INDENT = re.compile(r"[\r\n]([ \t]++)\S")


class JsonEditor(Editor):
    """The editor of the JSON form. Where the syntax is broken, it rewrites and adds no value."""

    def replace_board(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        rows = board_value(board, puzzle.language)
        if span := puzzle.syntax.grid.span:
            return self._replace(span, rows)
        return self._add_member(puzzle, "board", rows)

    def replace_premiums(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        return [
            edit
            for kind, grid in puzzle.syntax.premium_grids.items()
            if grid.span
            for edit in self._replace(grid.span, premium_lines(kind, board))
        ]

    def set_setting(self, puzzle: Puzzle, key: str, value: JsonValue) -> list[Edit]:
        if setting := puzzle.syntax.settings.get(key):
            return [Edit(setting.span, json_text(value))]
        return self._add_member(puzzle, key, value)

    def formattings(self, indent: str) -> Iterator[str]:
        model = self._value_in().value
        grids = [
            {"board": board_value(puzzle.board, puzzle.language), **premium_model(puzzle)}
            for puzzle in resolve_all(self.document)
            if puzzle.board
        ]
        if isinstance(model, dict):
            for holder, own in zip(as_list(model.get("puzzles", [model])), grids, strict=False):
                if "board" in as_object(holder):  # an audit record keeps its rows as they are
                    as_object(holder).update(own)
        else:
            model = grids[0]["board"]
        yield write_json(model, indent) + "\n"

    def notes(self) -> list[str]:
        root = as_object(self._value_in().value)
        holders = [root, *map(as_object, as_list(root.get("puzzles")))]
        comments = [str(holder["$comment"]) for holder in holders if "$comment" in holder]
        return comments + [
            f"$schema: {holder['$schema']}" for holder in holders if "$schema" in holder
        ]

    def start_list(self, puzzle: Puzzle, kind: SectionKind, words: Sequence[str]) -> list[Edit]:
        return self._add_member(puzzle, kind, list(words))

    def set_clues(self, puzzle: Puzzle, clues: Mapping[str, str]) -> list[Edit]:
        spell = puzzle.language.spell_entry
        kept = {entry: clue for entry, clue in puzzle.syntax.all_clues if spell(entry) not in clues}
        merged = kept | {puzzle.theme_entries[word].spelling: clue for word, clue in clues.items()}
        return self._set_member(puzzle, "clues", merged)

    def remove_last_list(self, puzzle: Puzzle) -> list[Edit]:
        return self._remove_member(puzzle.syntax, puzzle.syntax.sections[-1].kind)

    def note(self, syntax: PuzzleSyntax, start: str) -> str:
        lines = self._comment_lines(syntax)
        return next((line.removeprefix(start) for line in lines if line.startswith(start)), "")

    def set_note(self, puzzle: Puzzle, start: str, rest: str) -> list[Edit]:
        before = self._comment_lines(puzzle.syntax)
        lines = [line for line in before if not line.startswith(start)]
        lines += [start + rest] if rest else []
        if lines == before:
            return []
        if not lines:
            return self._remove_member(puzzle.syntax, "$comment")
        return self._set_member(puzzle, "$comment", "\n".join(lines))

    def frame(self, puzzle: Span) -> tuple[str, str]:
        if self.document.defaults.span.end == 0:
            return self.text[: puzzle.start], self.text[puzzle.end :]
        if not LINE_END.search(puzzle.of(self.text)):
            return '{"puzzles": [', "]}"
        key = f'{self.newline}{self._indent}"puzzles"'
        return f"{{{key}: [{self.newline}{self._margin_at(puzzle.start)}", "]}"

    def _members(self, syntax: PuzzleSyntax) -> dict[str | int, Node]:
        """Returns a puzzle's members, if it is an object."""
        node = self._value_in(syntax.span)
        return node.members if isinstance(node.value, dict) else {}

    def _comment_lines(self, syntax: PuzzleSyntax) -> list[str]:
        comment = self._members(syntax).get("$comment")
        return comment.value.split("\n") if comment and isinstance(comment.value, str) else []

    def _set_member(self, puzzle: Puzzle, key: str, value: JsonValue) -> list[Edit]:
        member = self._members(puzzle.syntax).get(key)
        return self._replace(member.span, value) if member else self._add_member(puzzle, key, value)

    def _remove_member(self, syntax: PuzzleSyntax, key: str) -> list[Edit]:
        members = self._members(syntax)
        if self._is_broken or key not in members or len(members) == 1:
            return []
        spans = [(node.key or node).span.to(node.span) for node in members.values()]
        return item_removals(spans, [name == key for name in members])

    def append_words(self, section: Section, words: Sequence[str]) -> list[Edit]:
        items = [item.span for item in self._value_in(section.span)]
        if self._is_broken or not items:
            return self._replace(section.span, list(words))
        is_on_one_line = not LINE_END.search(self.text, section.span.start, items[-1].start)
        gap = " " if is_on_one_line else self.newline + self._margin_at(items[-1].start)
        added = "".join(f",{gap}{json_text(word)}" for word in words)
        return [insertion(items[-1].end, added)]

    def remove_words(self, section: Section, spans: Collection[Span]) -> list[Edit]:
        items = [item.span for item in self._value_in(section.span)]
        is_removed = [Span(item.start + 1, item.end - 1) in spans for item in items]
        if self._is_broken or all(is_removed):
            return self._replace(section.span, [])
        return item_removals(items, is_removed)

    def leftovers(self, syntax: PuzzleSyntax) -> JsonValue:
        """These are the other keys, and the items of the lists that are not strings."""
        leftovers: JsonObject = {}
        for key, value in as_object(self._value_in().value).items():
            if key == "players" and isinstance(value, dict):
                leftovers[key] = [_without_strings(words) for words in value.values()]
            elif key in PLAIN_SECTIONS:
                leftovers[key] = _without_strings(value)
            elif key not in ("board", *syntax.premium_grids, *syntax.settings):
                leftovers[key] = value
        return {key: value for key, value in leftovers.items() if value != []}

    def _value_in(self, span: Span | None = None) -> Node:
        """Parses the value in a span, or the whole document."""
        return parse_json(self.text, span)[0]

    @property
    def _indent(self) -> str:
        indented = _FIRST_INDENT.search(self.text)
        return indented[1] if indented else "  "

    @property
    def _is_broken(self) -> bool:
        return any(found.kind == kinds.INVALID_JSON for found in self.document.defaults.diagnostics)

    def _margin_at(self, offset: int) -> str:
        line = line_around(self.text, offset).of(self.text)
        return line[: len(line) - len(line.lstrip())]

    def _replace(self, span: Span, value: JsonValue) -> list[Edit]:
        """Rewrites a value with the file's own indent. One that is on one line stays so."""
        if self._is_broken:
            return []
        if not LINE_END.search(span.of(self.text)):
            return [Edit(span, json_text(value))]
        written = write_json(value, self._indent, self._margin_at(span.start))
        return [Edit(span, written.replace("\n", self.newline))]

    def _add_member(self, puzzle: Puzzle, key: str, value: JsonValue) -> list[Edit]:
        """Adds a last member to the puzzle. A bare list of rows becomes an object first."""
        if self._is_broken:
            return []
        span = puzzle.syntax.span
        written = span.of(self.text)
        member = f"{json_text(key)}: {json_text(value)}"
        if written.startswith("["):
            return [insertion(span.start, '{"board": '), insertion(span.end, f", {member}}}")]
        members = written.removesuffix("}").rstrip().removesuffix(",")
        keys = [setting.key_span for setting in puzzle.syntax.settings.values()]
        keys += [section.header for section in puzzle.syntax.sections if section.header]
        sibling = puzzle.syntax.grid.header or next(iter(keys), puzzle.anchor)
        gap = self.newline + self._margin_at(sibling.start) if LINE_END.search(written) else " "
        added = member if members == "{" else f",{gap}{member}"
        return [insertion(span.start + len(members), added)]


def _without_strings(value: JsonValue) -> JsonValue:
    if isinstance(value, list):
        return [item for item in value if not isinstance(item, str)]
    return value
