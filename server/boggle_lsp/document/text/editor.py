"""Edits to the text form. A word keeps what stands beside it: a checkbox, points or a comment."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from boggle_lsp.base.json import JsonValue
from boggle_lsp.base.schemas import kebab_case
from boggle_lsp.document.board.tiles import board_lines
from boggle_lsp.document.editor import Editor, ListItem, item_removals
from boggle_lsp.document.phrases import laid_apart, phrase_places
from boggle_lsp.document.premiums import premium_lines
from boggle_lsp.document.puzzle import Puzzle, resolve_all
from boggle_lsp.document.setting_text import setting_to_text, value_from_text
from boggle_lsp.document.spans import (
    BYTE_ORDER_MARK,
    LINE_END,
    Edit,
    Span,
    apply_edits,
    insertion,
    line_around,
    with_ending,
)
from boggle_lsp.document.syntax import Grid, PuzzleSyntax, Section, SectionKind, Word
from boggle_lsp.document.text.lists import PICTURE, entry_text
from boggle_lsp.engine.model.board import Board

_ONLY_LIST_MARKS = re.compile(
    rf"(?:\s*+[A-Za-z][.)])?(?:[\s,;\-*+•◦‣·–—\"'0-9.()]|{PICTURE})*+(?:\[[ xX]\][\s,;\"'0-9()]*+)?"
)
_COMMENT_OR_NUMBERING = re.compile(r"#[^\r\n]*|(?<![^\r\n:])[ \t]*+(?:[0-9]++|[A-Za-z])\)")
_PAIRS = ("()", "[]", "{}", '""', "“”", "«»")
_PAIRED_MARK = re.compile(r'[()\[\]{}"“”«»]')
# A bullet, or a list's own numbering, belongs to the line rather than to the word.
_BULLET = re.compile(r"\s*+(?:[-*+•◦‣·–—]|[0-9]++[.)]|[A-Za-z][.)])?\s*+")
_MARK = re.compile(rf"\[[ xX]\]|[0-9]++|{PICTURE}")
_LEADING_MARKS = re.compile(rf"(?:(?:{_MARK.pattern})\s*+){{0,8}}+")
_CLOSING_PUNCTUATION = re.compile(r"(?:\s*+[,;\"'`”’»)\]}])*+")


class _PlacedWord(NamedTuple):
    """A word, and the stretches of its line that say something about it."""

    item: ListItem
    line: Span
    before: Span  # a checkbox or a number at the start of the line
    word: Span  # with its quotes and its clue
    after: Span  # up to the next word or the comment, where there may be a number such as points


class TextEditor(Editor):
    """The editor of the text form, which keeps comments and the layout of lists."""

    def replace_board(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        grid = puzzle.syntax.grid
        lines = board_lines(board, puzzle.language)
        if grid.span is None:
            return [self._insert_board(puzzle.syntax, lines)]
        edits = self._mark_bare_title(puzzle.syntax)
        return edits + self._replace_rows(grid, lines, board.topology.height)

    def replace_premiums(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        edits = []
        for kind, grid in puzzle.syntax.premium_grids.items():
            edits += self._replace_rows(grid, premium_lines(kind, board), board.topology.height)
        return edits

    def _insert_board(self, syntax: PuzzleSyntax, lines: Sequence[str]) -> Edit:
        """Inserts a board under its header, or else above the grids and lists, set apart."""
        if syntax.grid.header:
            return self._lines_after(syntax.grid.header, lines)
        block = self.newline.join(lines) + self.newline
        starts = [section.span.start for section in syntax.sections]
        starts += [grid.header.start for grid in syntax.premium_grids.values() if grid.header]
        offset = syntax.span.end
        if starts:
            offset = line_around(self.text, min(starts)).start
            block += self.newline
        above = self.text[:offset].strip(BYTE_ORDER_MARK)
        is_set_apart = not above or above.endswith(self.newline * 2)
        return insertion(offset, block if is_set_apart else self.newline + block)

    def _mark_bare_title(self, syntax: PuzzleSyntax) -> list[Edit]:
        """Puts `title:` before a bare title, which might be read as a row above another board."""
        title = syntax.settings.get("title")
        if title is None or not title.has_no_key:
            return []
        line = line_around(self.text, title.span.start)
        comment = self.text.find("#", line.start, line.end)
        if comment < 0:
            return [Edit(line, f"title: {title.value}")]
        return [Edit(Span(line.start, comment), f"title: {title.value}{self.newline}")]

    def _replace_rows(self, grid: Grid, lines: Sequence[str], height: int) -> list[Edit]:
        """Puts new lines in the places of the old rows, and removes size lines and box lines."""
        text = self.text
        contents = self._share_out(grid, lines, height)
        edits = []
        previous_end = None
        for span in grid.lines:
            line = with_ending(text, line_around(text, span.start))
            if previous_end is not None and not text[previous_end : line.start].strip(" \t\r\n,;"):
                edits.append(Edit(Span(previous_end, line.start), ""))
            previous_end = line.end
            edits.append(self._rewrite_line(span, line, contents.get(span)))
        return [edit for edit in edits if edit.span.of(text) != edit.text]

    def _share_out(self, grid: Grid, lines: Sequence[str], height: int) -> dict[Span, str]:
        """Gives each old line that held a row a new one. The first takes any that are left over."""
        text = self.text
        row_ends = {line_around(text, row.span.start).end for row in grid.rows}
        holders = [span for span in grid.lines if line_around(text, span.start).end in row_ends]
        holders = holders[:height] or grid.lines[:1]  # there may be only brackets or box lines
        on_first = len(lines) - len(holders) + 1
        contents = [self.newline.join(lines[:on_first]), *lines[on_first:]]
        return dict(zip(holders, contents, strict=True))

    def _rewrite_line(self, span: Span, line: Span, content: str | None) -> Edit:
        """Replaces the board's part of a line with `content`, or removes it. A comment stays."""
        has_comment = self.text.startswith("#", span.end)
        follows_header = span.start > line.start
        if content is not None:
            before = self.newline if follows_header else ""
            return Edit(span, before + content + ("  " if has_comment else ""))
        if has_comment or follows_header:
            return Edit(span, " " if has_comment and follows_header else "")
        return Edit(line, "")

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

    def formattings(self, indent: str) -> Iterator[str]:
        """Words below a tidied board can look like more rows, so a second try adds `words:`."""
        parts = (self.document.defaults, *self.document.puzzles)
        edits = [edit for syntax in parts for edit in _tidy_keys(self.text, syntax)]
        for puzzle in resolve_all(self.document):
            if puzzle.board:
                edits += self.replace_board(puzzle, puzzle.board)
                edits += self.replace_premiums(puzzle, puzzle.board)
        yield _tidy_lines(apply_edits(self.text, edits))
        headers = [edit for syntax in parts for edit in self.add_missing_headers(syntax)]
        yield _tidy_lines(apply_edits(self.text, headers + edits))

    def notes(self) -> list[str]:
        return [span.of(self.text).removeprefix("#").strip() for span in self.document.comments]

    def entries(self, section: Section) -> list[ListItem]:
        return [placed.item for placed in _placed_words(self.text, section)]

    def add_missing_headers(self, syntax: PuzzleSyntax) -> list[Edit]:
        headerless = (section for section in syntax.sections if section.header is None)
        return [insertion(section.span.start, f"words:{self.newline}") for section in headerless]

    def append_words(self, section: Section, words: Sequence[str]) -> list[Edit]:
        return [self._lines_after(section.span, _list_lines(section.kind, words))]

    def start_list(self, puzzle: Puzzle, kind: SectionKind, words: Sequence[str]) -> list[Edit]:
        return [self._lines_after(puzzle.syntax.span, ["", f"{kind}:", *_list_lines(kind, words)])]

    def set_clues(self, puzzle: Puzzle, clues: Mapping[str, str]) -> list[Edit]:
        """A clue runs to the end of its line, so the next word there moves to a new one."""
        edits = []
        for section in puzzle.sections("words"):
            for words in _words_by_line(self.text, section).values():
                for word, following in zip_longest(words, words[1:]):
                    if clue := clues.get(puzzle.language.spell_entry(word.text)):
                        end = following.extent.start if following else word.extent.end
                        written = entry_text(word.text, clue) + (self.newline if following else "")
                        edits.append(Edit(Span(word.extent.start, end), written))
        return edits

    def keep_entries(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        if not puzzle.settings.seeks_theme:
            return []
        syntax = puzzle.document.puzzle_under(puzzle.index, puzzle.overrides)  # not yet joined
        before = laid_apart(syntax, puzzle.board, puzzle.language, puzzle.settings)
        after = laid_apart(syntax, board, puzzle.language, puzzle.settings)
        edits = []
        for section in syntax.sections if before != after else ():
            for phrase, place in phrase_places(section):
                if phrase in before and phrase not in after:
                    edits += [insertion(word.span.end, ",") for word in section.words[place][:-1]]
                elif phrase in after and phrase not in before:
                    clue = phrase.clue.text if phrase.clue else ""
                    edits.append(Edit(phrase.extent, entry_text(phrase.text, clue)))
        return edits

    def sort_words(self, section: Section, key: Callable[[str], str]) -> list[Edit]:
        """A phrase gets quotes if it moves to a line on which spaces separate words."""
        edits = super().sort_words(section, key)
        phrases = {word.text for word in section.words if _is_bare_phrase(word)}
        spaced = {
            word.extent
            for line, words in _words_by_line(self.text, section).items()
            if (len(words) > 1 or _is_on_header(section, line)) and "," not in line.of(self.text)
            for word in words
        }
        return [
            Edit(span, entry_text(text) if text in phrases and span in spaced else text)
            for span, text in edits
        ]

    def remove_last_list(self, puzzle: Puzzle) -> list[Edit]:
        section = puzzle.syntax.sections[-1]
        above = self._last_line_end(Span(puzzle.syntax.span.start, section.span.start))
        return [Edit(Span(above, section.span.end), "")]

    def note(self, syntax: PuzzleSyntax, start: str) -> str:
        comment = self._note_span(syntax, start)
        return comment.of(self.text).partition(start)[2] if comment else ""

    def set_note(self, puzzle: Puzzle, start: str, rest: str) -> list[Edit]:
        written = f"# {start}{rest}" if rest else ""
        comment = self._note_span(puzzle.syntax, start)
        if comment is None:
            return [self._lines_after(puzzle.syntax.span, [written])] if rest else []
        if not rest and comment == line_around(self.text, comment.start):
            comment = self._whole_line(comment, ends_text=comment.end == len(self.text))
        return [Edit(comment, written)]

    def frame(self, puzzle: Span) -> tuple[str, str]:
        return "---" if puzzle.start else "", ""

    def _note_span(self, syntax: PuzzleSyntax, start: str) -> Span | None:
        own = (span for span in syntax.comments if syntax.span.holds(span.start))
        return next((span for span in own if self.text.startswith(f"# {start}", span.start)), None)

    def _last_line_end(self, span: Span) -> int:
        """Returns the end of the last line of a span that is not blank."""
        return line_around(self.text, span.start + len(span.of(self.text).rstrip())).end

    def _whole_line(self, line: Span, *, ends_text: bool) -> Span:
        """Extends a line over its line end, or over the one before in a text with no last one."""
        if not ends_text:
            return with_ending(self.text, line)
        ending = 2 if self.text.endswith("\r\n", 0, line.start) else 1
        return Span(max(line.start - ending, 0), line.end)

    def _lines_after(self, span: Span, lines: Sequence[str]) -> Edit:
        return insertion(self._last_line_end(span), self.newline.join(["", *lines]))

    def remove_words(self, section: Section, spans: Collection[Span]) -> list[Edit]:
        edits = []
        ends_text = line_around(self.text, section.span.end).end == len(self.text)
        for line, on_line in _words_by_line(self.text, section).items():
            words = [word.extent for word in on_line]
            is_removed = [word.span in spans for word in on_line]
            if all(is_removed):
                edits.append(self._empty_line(line, words[0].to(words[-1]), ends_text))
            else:
                edits += item_removals(words, is_removed)
                kept, *others = (word for word in on_line if word.span not in spans)
                loses_its_comma = any(is_removed) and not others and _is_on_header(section, line)
                if loses_its_comma and _is_bare_phrase(kept):
                    edits.append(Edit(kept.span, entry_text(kept.text)))
        return edits

    def _empty_line(self, line: Span, words: Span, ends_text: bool) -> Edit:
        """Removes all the words of a line, and the line too if it holds nothing else of note."""
        before, after = self.text[line.start : words.start], self.text[words.end : line.end]
        if _ONLY_LIST_MARKS.fullmatch(before + after):
            return Edit(self._whole_line(line, ends_text=ends_text), "")
        is_wrapped = before[-1:] + after[:1] in ('""', "''", "()")
        return Edit(Span(words.start - 1, words.end + 1) if is_wrapped else words, "")

    def leftovers(self, syntax: PuzzleSyntax) -> JsonValue:
        """These are the comments, and the brackets and quotes of the lists that have no partner."""
        lists = "".join(
            _COMMENT_OR_NUMBERING.sub("", section.span.of(self.text)) for section in syntax.sections
        )
        return [sorted(self.notes()), _unmatched(lists)]

    def _movable_spans(self, section: Section) -> list[list[Span]]:
        """Where each word has a line to itself, all that is said about it moves along."""
        words = list(_placed_words(self.text, section))
        if len({placed.line for placed in words}) < len(words):
            return [[placed.word] for placed in words]
        return [
            [before, word, Span(_skip(_CLOSING_PUNCTUATION, self.text, after), line.end)]
            for _, line, before, word, after in words
        ]


def _list_lines(kind: SectionKind, words: Sequence[str]) -> Sequence[str]:
    return list(map(entry_text, words)) if kind == "words" else words


def _is_bare_phrase(word: Word) -> bool:
    return word.surrounded is None and len(word.text.split()) > 1


def _is_on_header(section: Section, line: Span) -> bool:
    return section.header is not None and line.holds(section.header.end)


def _tidy_keys(text: str, syntax: PuzzleSyntax) -> Iterator[Edit]:
    """Writes each setting and each header in its canonical spelling."""
    for key, setting in syntax.settings.items():
        if setting.has_no_key:  # `replace_board` marks a bare title
            continue
        value = setting_to_text(key, setting.value)
        needs_its_quotes = value_from_text(key, value) != setting.value or value != value.strip()
        if needs_its_quotes:
            value = setting.span.of(text)
        yield Edit(line_around(text, setting.span.start), f"{kebab_case(key)}: {value}")
    headers = [(section.header, section.label) for section in syntax.sections]
    headers += [(grid.header, kind) for kind, grid in syntax.premium_grids.items()]
    for header, name in headers:
        if header:
            yield Edit(line_around(text, header.start).to(header), f"{name}:")


def _tidy_lines(text: str) -> str:
    """Ends each line with LF alone, and leaves no more than one blank line in a row."""
    lines = LINE_END.split(text.removeprefix(BYTE_ORDER_MARK))
    trimmed = "\n".join(line.rstrip() for line in lines)
    return re.sub("\n{3,}", "\n\n", trimmed).strip("\n") + "\n"


def _unmatched(text: str) -> str:
    """Returns the brackets and double quotes of `text` that are not one of a pair."""
    open_marks: list[str] = []
    for mark in _PAIRED_MARK.findall(text):
        if open_marks and open_marks[-1] + mark in _PAIRS:
            open_marks.pop()
        else:
            open_marks.append(mark)
    return "".join(open_marks)


def _words_by_line(text: str, section: Section) -> dict[Span, list[Word]]:
    by_line: dict[Span, list[Word]] = {}
    line = None
    for word in section.words:
        if not (line and line.holds(word.span.start)):  # a long line is measured only once
            line = line_around(text, word.span.start)
        by_line.setdefault(line, []).append(word)
    return by_line


def _placed_words(text: str, section: Section) -> Iterator[_PlacedWord]:
    for line, words in _words_by_line(text, section).items():
        start = max(line.start, section.header.end if section.header else 0)
        start = _skip(_BULLET, text, Span(start, words[0].extent.start))
        before = Span(start, _skip(_LEADING_MARKS, text, Span(start, words[0].extent.start)))
        hash_at = text.find("#", words[-1].extent.end, line.end)
        comment_start = line.end if hash_at < 0 else hash_at
        comment = text[comment_start : line.end][:200].strip()  # enough to tell it from others
        ends = [*(word.extent.start for word in words[1:]), comment_start]
        for word, end in zip(words, ends, strict=True):
            after = Span(word.extent.end, end)
            marks = _MARK.findall(before.of(text)) + _MARK.findall(after.of(text))
            clue = word.clue.text if word.clue else ""
            item = ListItem(word.text, word.span, tuple(marks), comment, clue)
            yield _PlacedWord(item, line, before, word.extent, after)


def _skip(pattern: re.Pattern[str], text: str, span: Span) -> int:
    """Returns the offset past what `pattern` matches at the start of `span`."""
    match = pattern.match(text, span.start, span.end)
    return match.end() if match else span.start
