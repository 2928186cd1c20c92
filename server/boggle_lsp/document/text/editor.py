"""Edits to the text form.

JOINED:
Finds what belongs to each word of a list in the text form, so that edits keep them together.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.base.schemas import kebab_case
from boggle_lsp.base.wording import clip
from boggle_lsp.document.contents import ListItem
from boggle_lsp.document.diagnostic import Fix
from boggle_lsp.document.editor import Editor, item_removals
from boggle_lsp.document.puzzle import Entry, Puzzle
from boggle_lsp.document.setting_text import setting_to_text
from boggle_lsp.document.spans import Edit, Span, Token, insertion, line_around, lines_around
from boggle_lsp.document.syntax import PuzzleSyntax, Section, SectionKind
from boggle_lsp.document.text.board_edits import (
    format_text,
    replace_board,
    replace_premiums,
    with_ending,
)
from boggle_lsp.document.text.writer import document_text
from boggle_lsp.engine.model.board import Board

_ONLY_LIST_MARKS = re.compile(r"[\s,;\-*+•◦‣·–—\"'0-9.()]*+(?:\[[ xX]\][\s,;\"'0-9()]*+)?")
_COMMENT_OR_NUMBERING = re.compile(r"#[^\r\n]*|(?<![^\r\n:])[ \t]*+[0-9]++\)")
_PAIRS = ("()", "[]", "{}", '""', "“”", "«»")
_PAIRED_MARK = re.compile(r'[()\[\]{}"“”«»]')


# A bullet, or a list's own numbering, belongs to the line rather than to the word.
_BULLET = re.compile(r"\s*+(?:[-*+•◦‣·–—]|[0-9]++[.)])?\s*+")
_MARK = re.compile(r"\[[ xX]\]|[0-9]++")
_LEADING_MARKS = re.compile(r"(?:(?:\[[ xX]\]|[0-9]++)\s*+){0,8}+")
_CLOSING_PUNCTUATION = re.compile(r"(?:\s*+[,;\"'`”’»)\]}])*+")


class TextEditor(Editor):
    """The editor of the text form, which keeps comments and the layout of lists."""

    form_name = "text"
    quote = ""

    def key_name(self, key: str) -> str:
        return kebab_case(key)

    def replace_board(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        return replace_board(puzzle, board)

    def replace_premiums(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        return replace_premiums(puzzle, board)

    def set_setting(self, puzzle: Puzzle, key: str, value: JsonValue) -> list[Edit]:
        syntax = puzzle.syntax
        if key in syntax.settings:
            return [Edit(syntax.settings[key].span, setting_to_text(key, value))]
        board_start = (syntax.grid.header or syntax.grid.span or puzzle.anchor).start
        start = min([board_start, *(other.key_span.start for other in syntax.settings.values())])
        line = f"{kebab_case(key)}: {setting_to_text(key, value)}{self.newline}"
        if start == board_start:
            line += self.newline
        return [insertion(line_around(self.text, start).start, line)]

    def make_player(self, listed: Entry) -> list[Fix]:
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

    def entries(self, section: Section) -> list[ListItem]:
        return [
            ListItem(placed.word.text, placed.marks(self.text), placed.comment_start(self.text))
            for placed in placed_words(self.text, section)
        ]

    def add_missing_headers(self, syntax: PuzzleSyntax) -> list[Edit]:
        headerless = (section for section in syntax.sections if section.header is None)
        return [insertion(section.span.start, f"words:{self.newline}") for section in headerless]

    def append_words(self, section: Section, words: Sequence[str]) -> list[Edit]:
        return [self._lines_after(section.span.end, words)]

    def start_list(self, puzzle: Puzzle, kind: SectionKind, words: Sequence[str]) -> list[Edit]:
        last_written = self._last_written(puzzle.syntax.span)
        return [self._lines_after(last_written, ["", f"{kind}:", *words])]

    def remove_last_list(self, puzzle: Puzzle) -> list[Edit]:
        section = puzzle.syntax.sections[-1]
        above = self._last_written(Span(puzzle.syntax.span.start, section.span.start))
        return [Edit(Span(line_around(self.text, above).end, section.span.end), "")]

    def note(self, syntax: PuzzleSyntax, start: str) -> str:
        comment = self._note_span(syntax, start)
        return comment.of(self.text).partition(start)[2] if comment else ""

    def set_note(self, puzzle: Puzzle, start: str, rest: str) -> list[Edit]:
        written = f"# {start}{rest}" if rest else ""
        comment = self._note_span(puzzle.syntax, start)
        if comment is None:
            return (
                [self._lines_after(self._last_written(puzzle.syntax.span), [written])]
                if rest
                else []
            )
        if not rest and comment == line_around(self.text, comment.start):
            comment = self._whole_line(comment, ends_text=comment.end == len(self.text))
        return [Edit(comment, written)]

    def frame(self, puzzle: Span) -> tuple[str, str]:
        return "---" if puzzle.start else "", ""

    def _note_span(self, syntax: PuzzleSyntax, start: str) -> Span | None:
        own = (span for span in syntax.comments if syntax.span.holds(span.start))
        return next((span for span in own if self.text.startswith(f"# {start}", span.start)), None)

    def _last_written(self, span: Span) -> int:
        return span.start + len(span.of(self.text).rstrip())

    def _whole_line(self, line: Span, *, ends_text: bool) -> Span:
        """Extends a line over its line end, or over the one before in a text with no last one."""
        if not ends_text:
            return with_ending(self.text, line)
        ending = 2 if self.text.endswith("\r\n", 0, line.start) else 1
        return Span(max(line.start - ending, 0), line.end)

    def _lines_after(self, offset: int, lines: Sequence[str]) -> Edit:
        return insertion(line_around(self.text, offset).end, self.newline.join(["", *lines]))

    def remove_words(self, section: Section, spans: Collection[Span]) -> list[Edit]:
        edits = []
        ends_text = line_around(self.text, section.span.end).end == len(self.text)
        for line, on_line in groupby(
            placed_words(self.text, section), key=lambda placed: placed.line
        ):
            words = [placed.word.span for placed in on_line]
            is_removed = [span in spans for span in words]
            if all(is_removed):
                edits.append(self._empty_line(line, words[0].to(words[-1]), ends_text))
            else:
                edits += item_removals(words, is_removed)
        return edits

    def _empty_line(self, line: Span, words: Span, ends_text: bool) -> Edit:
        """Removes all the words of a line, and the line too if it holds nothing else of note."""
        if _ONLY_LIST_MARKS.fullmatch(
            self.text[line.start : words.start] + self.text[words.end : line.end]
        ):
            return Edit(self._whole_line(line, ends_text=ends_text), "")
        around = (
            self.text[max(words.start - 1, 0) : words.start] + self.text[words.end : words.end + 1]
        )
        return Edit(
            Span(words.start - 1, words.end + 1) if around in ('""', "''", "()") else words, ""
        )

    def _leftovers(self, syntax: PuzzleSyntax) -> JsonValue:
        """These are the comments, and the brackets and quotes of the lists that have no partner."""
        lists = "".join(
            _COMMENT_OR_NUMBERING.sub("", section.span.of(self.text)) for section in syntax.sections
        )
        return [sorted(self.notes()), _unmatched(lists)]

    def _movable_spans(self, section: Section) -> list[list[Span]]:
        """Where each word has a line to itself, all that is said about it moves along."""
        words = list(placed_words(self.text, section))
        if len({placed.line for placed in words}) < len(words):
            return [[placed.word.span] for placed in words]
        return [[placed.before, placed.word.span, placed.remarks(self.text)] for placed in words]


def _unmatched(text: str) -> str:
    """Returns the brackets and double quotes of `text` that are not one of a pair."""
    open_marks: list[str] = []
    for mark in _PAIRED_MARK.findall(text):
        if open_marks and open_marks[-1] + mark in _PAIRS:
            open_marks.pop()
        else:
            open_marks.append(mark)
    return "".join(open_marks)


class PlacedWord(NamedTuple):
    """A word, and the stretches of its line that say something about it."""

    word: Token
    line: Span
    before: Span  # a checkbox or a number at the start of the line
    after: Span  # up to the next word or the comment, where there may be a number such as points
    comment: Span

    def marks(self, text: str) -> tuple[str, ...]:
        """Returns its checkboxes and numbers."""
        before, after = self.before, self.after
        return (
            *_MARK.findall(text, before.start, before.end),
            *_MARK.findall(text, after.start, after.end),
        )

    def comment_start(self, text: str) -> str:
        """Returns enough of its line's comment to tell it from others."""
        return text[self.comment.start : min(self.comment.end, self.comment.start + 200)].strip()

    def remarks(self, text: str) -> Span:
        """Returns the rest of its line, past any quote, comma or bracket that closes it."""
        punctuation = _CLOSING_PUNCTUATION.match(text, self.after.start, self.after.end)
        assert punctuation, "the pattern matches the empty string"
        return Span(punctuation.end(), self.line.end)


def placed_words(text: str, section: Section) -> Iterator[PlacedWord]:
    """Yields each word of a list with its surroundings."""
    lines = lines_around(text, (word.span for word in section.words))
    for line, pairs in groupby(zip(lines, section.words, strict=True), key=lambda pair: pair[0]):
        words = [word for _, word in pairs]
        start = max(line.start, section.header.end if section.header else 0)
        before = _leading_marks(text, Span(start, words[0].span.start))
        hash_at = text.find("#", words[-1].span.end, line.end)
        comment = Span(line.end if hash_at < 0 else hash_at, line.end)
        ends = [*(word.span.start for word in words[1:]), comment.start]
        for word, end in zip(words, ends, strict=True):
            yield PlacedWord(word, line, before, Span(word.span.end, end), comment)


def _leading_marks(text: str, lead: Span) -> Span:
    bullet = _BULLET.match(text, lead.start, lead.end)
    marks = _LEADING_MARKS.match(text, bullet.end() if bullet else lead.start, lead.end)
    assert marks, "the pattern matches the empty string"
    return Span(*marks.span())
