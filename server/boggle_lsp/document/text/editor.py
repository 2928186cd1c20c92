"""Edits to the text form."""

import re
from collections.abc import Collection, Iterator, Sequence

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.base.names import kebab_case
from boggle_lsp.base.wording import clip
from boggle_lsp.document.diagnostic import Fix
from boggle_lsp.document.editor import Editor
from boggle_lsp.document.puzzle import ListedWord, Puzzle
from boggle_lsp.document.setting_text import value_to_text
from boggle_lsp.document.spans import Edit, Span, Token, insertion, line_around, lines_around
from boggle_lsp.document.syntax import Section, SectionKind
from boggle_lsp.document.text.board_edits import replace_board, with_ending
from boggle_lsp.document.text.formatter import format_text
from boggle_lsp.document.text.writer import document_text
from boggle_lsp.engine.model.board import Board

_ONLY_LIST_MARKS = re.compile(r"[\s,;\-*+•◦‣·–—\"'0-9.)]*(\[[ xX]\]\s*)?")


class TextEditor(Editor):
    """The editor of the text form, which keeps comments and the layout of lists."""

    form_name = "text"
    quote = ""

    def key_name(self, key: str) -> str:
        return kebab_case(key)

    def replace_board(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        return replace_board(puzzle, board)

    def set_setting(self, puzzle: Puzzle, key: str, value: JsonValue) -> list[Edit]:
        syntax = puzzle.syntax
        if key in syntax.settings:
            return [Edit(syntax.settings[key].span, value_to_text(value))]
        board_start = (syntax.grid.header or syntax.grid.span or puzzle.anchor).start
        start = min([board_start, *(other.key_span.start for other in syntax.settings.values())])
        line = f"{kebab_case(key)}: {value_to_text(value)}{self.newline}"
        if start == board_start:
            line += self.newline
        return [insertion(line_around(self.text, start).start, line)]

    def make_player(self, listed: ListedWord) -> list[Fix]:
        """A name with signs in it, such as `O'Neil:`, is no key, so it was read as a word."""
        line = line_around(self.text, listed.span.start)
        header = self.text[line.start : listed.span.end].lstrip()
        if not (header.endswith(":") and header.count(":") == 1 and header[0].isalpha()):
            return []
        return [
            Fix(
                f"Change to player {clip(header)}",
                (insertion(listed.span.end - len(header), "player "),),
            )
        ]

    def formattings(self, indent: str) -> Iterator[str]:
        yield format_text(self.document, add_words_header=False)
        yield format_text(self.document, add_words_header=True)

    def notes(self) -> list[str]:
        return [span.of(self.text)[1:].strip() for span in self.document.comments]

    def write(self, notes: Sequence[str]) -> str:
        return document_text(self.document, notes)

    def _append_words(self, puzzle: Puzzle, section: Section, words: Sequence[str]) -> list[Edit]:
        return [self._lines_after(section.span.end, words)]

    def _start_list(self, puzzle: Puzzle, kind: SectionKind, words: Sequence[str]) -> list[Edit]:
        span = puzzle.syntax.span
        last_written = span.start + len(span.of(self.text).rstrip())
        return [self._lines_after(last_written, ["", f"{kind}:", *words])]

    def _lines_after(self, offset: int, lines: Sequence[str]) -> Edit:
        return insertion(line_around(self.text, offset).end, self.newline.join(["", *lines]))

    def _remove_words(
        self, puzzle: Puzzle, section: Section, spans: Collection[Span]
    ) -> list[Edit]:
        by_line: dict[Span, list[Token]] = {}
        lines = lines_around(self.text, (word.span for word in section.words))
        for word, line in zip(section.words, lines, strict=True):
            by_line.setdefault(line, []).append(word)
        return [
            edit
            for line, words in by_line.items()
            for edit in self._remove_from_line(line, words, spans)
        ]

    def _remove_from_line(
        self, line: Span, words: Sequence[Token], spans: Collection[Span]
    ) -> list[Edit]:
        first_kept = next((at for at, word in enumerate(words) if word.span not in spans), None)
        if first_kept is None:
            stretch = words[0].span.to(words[-1].span)
            remainder = self.text[line.start : stretch.start] + self.text[stretch.end : line.end]
            is_left_empty = _ONLY_LIST_MARKS.fullmatch(remainder)
            return [Edit(with_ending(self.text, line) if is_left_empty else stretch, "")]
        # Words ahead of the first kept one go with the separator after them; the others go with
        # the one before.
        removed = [Span(words[0].span.start, words[first_kept].span.start)] if first_kept else []
        for at in range(first_kept + 1, len(words)):
            if words[at].span in spans:
                removed.append(Span(words[at - 1].span.end, words[at].span.end))
        return [Edit(span, "") for span in removed]

    def _movable_spans(self, section: Section) -> list[Span]:
        """Where each word has a line to itself, it takes its comment along."""
        spans = [word.span for word in section.words]
        lines = list(lines_around(self.text, spans))
        if len(set(lines)) < len(lines):
            return spans
        return [span.to(line) for span, line in zip(spans, lines, strict=True)]
