"""The text form. A bad line costs only that line."""

import re
from dataclasses import replace
from itertools import pairwise, zip_longest

from boggle_lsp.document import schemas, settings, text_doubts
from boggle_lsp.document.board_text import read_board
from boggle_lsp.document.draft import Document, Draft, Section, SectionKind, Setting
from boggle_lsp.document.notations import COMMAS, WRAPPERS, Line, mostly_single
from boggle_lsp.document.players import similar_players
from boggle_lsp.document.problems import Fix, Problem, clip, closest, replacing
from boggle_lsp.document.spans import Span, Token, insertion, line_around, line_spans
from boggle_lsp.document.titles import title_of
from boggle_lsp.wordlists.language import INVISIBLE

SECTIONS: tuple[SectionKind, ...] = ("words", "allow", "avoid")

KEYED = re.compile(rf"[\s{INVISIBLE}]*(?:(player)\s+([^:]*[^:\s])|([^\W\d_](?:[-\w ]{{0,60}}\w)?))\s*:", re.IGNORECASE)
_NAMES = {settings.kebab(key): key for key in (*settings.SCHEMAS, "board", *SECTIONS)}
_BLANK = re.compile(rf"[\s{COMMAS}{INVISIBLE}]*")
_SEPARATOR = re.compile(rf"[\s{INVISIBLE}]*---[\s{COMMAS}]*")
_WORD = re.compile(rf"[^\s{COMMAS}|]+")
_BULLET = re.compile(r"\s*(?:[-*+•◦‣·–—]\s*(?:\[[ xX]\])?|[0-9]+[.)])")
_IGNORED = re.compile(r"[-*+•◦‣·–—]|[0-9]+[.):]?|")


def parse_text(text: str) -> Document:
    document = Document(text, "text", [])
    parts = [_Part(document, 0)]
    for span in line_spans(text):
        if _SEPARATOR.fullmatch(text, span.start, span.end):
            parts[-1].draft.span = Span(parts[-1].draft.span.start, span.start)
            parts.append(_Part(document, span.end, separator=span))
        else:
            parts[-1].read(span)
    for part in parts:
        part.finish()
    for before, after in pairwise(parts):
        assert after.separator is not None
        for part, row in ((before, -1), (after, 0)):
            part.draft.problems += text_doubts.separator_as_row(part.draft, row, after.separator, text)
    drafts = [part.draft for part in parts if part.first]
    head = next((part for part in parts if part.first), parts[0])
    if len(drafts) > 1 and not _has_candidates(head.draft):
        head.draft.problems += text_doubts.title_as_board(head.lead, head.draft, drafts[1])
        if not head.lead and not head.draft.grid.header:
            document.defaults = drafts.pop(0)
    document.drafts = drafts or [parts[0].draft]
    for part in parts:
        refused = any(problem.code == "too-large" for problem in part.draft.problems)
        if (
            part.draft is not document.defaults
            and not (part.draft.grid.rows or refused)
            and (part.first or part is head)
        ):
            message = "There is no board. Write its rows, one a line, above the words."
            part.draft.problems.append(Problem("missing-board", message, part.first or Span(0, 0)))
    return document


def _has_candidates(draft: Draft) -> bool:
    return any(section.kind in ("words", "player") for section in draft.sections)


class _Part:
    """The lines of one puzzle."""

    def __init__(self, document: Document, start: int, separator: Span | None = None) -> None:
        self.document, self.text, self.separator = document, document.text, separator
        self.draft = Draft(Span(start, len(self.text)))
        self.first: Span | None = None  # the first line that says anything
        self.lead: list[Line] = []  # the board, with any title and any words that have no header
        self._hashed: list[tuple[Line, int]] = []
        self._section: Section | None = None
        self._gap = False

    def read(self, span: Span) -> None:
        start = span.start
        if keyed := KEYED.match(self.text, span.start, span.end):
            self.first = self.first or span
            if not self._header(keyed):
                self._setting(keyed, span.end)
                self._gap = True
                return
            start = keyed.end()
        end = self.text.find("#", start, span.end)
        if end >= 0:
            self.document.comments.append(Span(end, span.end))
            if self._section is None:
                self._hashed.append((Line(self.text, start, span.end), end))
        line = Line(self.text, start, span.end if end < 0 else end, after_gap=self._gap)
        if _BLANK.fullmatch(self.text, line.start, line.end):
            self._gap |= end < 0
            return
        self.first, self._gap = self.first or span, False
        if self._section is None:
            self.lead.append(line)
        else:
            _add_words(self._section, line)

    def _header(self, keyed: re.Match[str]) -> bool:
        name = "player" if keyed[1] else keyed[3].lower()
        span = Span(keyed.start(1 if keyed[1] else 3), keyed.end())
        if name == "board":
            if len(self.lead) == 1 and self.draft.grid.header is None and not mostly_single(self.lead[0].tokens):
                title = title_of(self.lead.pop())
                self._title(title)
                self.draft.problems.append(
                    Problem("read-as-title", f"“{clip(title.text)}” was read as the title.", title.span, "title")
                )
            elif self.lead or self.draft.grid.header:
                self.draft.problems.append(
                    Problem("extra-board", "A puzzle has one board; put --- between puzzles.", span)
                )
            self.draft.grid.header, self._section, self._gap = span, None, True
            return True
        kind = "player" if keyed[1] else next((kind for kind in SECTIONS if kind == name), None)
        if kind is not None:
            self._section = Section(kind, span, span, keyed[2])
            self.draft.sections.append(self._section)
        return kind is not None

    def _setting(self, keyed: re.Match[str], end: int) -> None:
        key_span, raw = Span(*keyed.span(3)), self.text[keyed.end() : end]
        if (key := settings.key_for(keyed[3])) is None:
            self.draft.problems.append(self._unknown(keyed[3], key_span))
            return
        if key in self.draft.settings:
            self.draft.problems.append(settings.duplicate_setting(keyed[3], key_span, key))
        start = end - len(raw.lstrip())
        span = Span(start, start + len(raw.strip()))
        self.draft.settings[key] = Setting(settings.value_from_text(key, raw.strip()), key_span, span)

    def _unknown(self, written: str, span: Span) -> Problem:
        first, *name = written.split()
        if written.lower() == "player":
            return Problem("unknown-setting", "A player needs a name, as in “player Ann:”.", span)
        if name and closest(first, ["player"]):
            span = Span(span.start, span.start + len(first))
            message = f"There is no section “{clip(first)}”; did you mean player?"
            return Problem("unknown-setting", message, span, "players", replacing(span, "player", sure=True))
        problem = settings.unknown_setting(written, span, _NAMES, "words" if self._section else "board")
        return _as_player(problem, written) if self.lead or self._section else problem

    def _title(self, title: Token) -> None:
        if "title" in self.draft.settings:
            message = f"“{clip(title.text)}” was skipped: it is not a row, and the puzzle has a title."
            self.draft.problems.append(Problem("ambiguous-row", message, title.span))
        else:
            self.draft.settings["title"] = Setting(title.text, Span(title.span.start, title.span.start), title.span)

    def _set_reaches(self) -> None:
        """A list reaches from its first line to the next header, blank lines included."""
        draft = self.draft
        for section, following in zip_longest(draft.sections, draft.sections[1:]):
            start = line_around(self.text, section.span.start).start
            stops = [following.span if following else None, draft.grid.header]
            ends = [line_around(self.text, stop.start).start - 1 for stop in stops if stop and stop.start > start]
            section.reach = Span(start, min(ends, default=draft.span.end))

    def finish(self) -> None:
        draft, board = self.draft, read_board(self.lead)
        board.grid.header = draft.grid.header
        draft.grid = board.grid
        draft.problems += board.problems
        draft.problems += text_doubts.hashes_in_rows(draft.grid, self._hashed)
        draft.problems += text_doubts.empty_rows(draft.grid, self.text)
        if board.title:
            self._title(board.title)
        if board.rest:
            draft.sections.append(Section("words", None, board.rest[0].span))
            for line in board.rest:
                _add_words(draft.sections[-1], line)
            draft.sections.sort(key=lambda section: section.span.start)
        self._set_reaches()
        draft.problems += similar_players(draft.sections, in_text=True)
        model: schemas.Json = {key: setting.value for key, setting in draft.settings.items()} | {"board": []}
        for fault in schemas.faults(model, settings.PUZZLE):
            key = str(fault.keys[0])
            setting = draft.settings[key] = draft.settings[key]._replace(valid=False)
            span = setting.span if setting.span.end > setting.span.start else setting.key_span
            draft.problems.append(settings.invalid_setting(fault, settings.kebab(key), setting.value, span, str))


def _as_player(problem: Problem, name: str) -> Problem:
    """Below the board, an unknown key is most often a player's name."""
    message = f"{problem.message} For a player's words, write “player {clip(name)}:”."
    edits = (insertion(problem.span.start, "player "),)
    as_player = Fix(f"Change to player {clip(name)}:", edits, sure=not problem.fixes)
    as_setting = [fix._replace(sure=False) for fix in problem.fixes]
    return replace(problem, message=message, fixes=(*as_setting, as_player))


def _add_words(section: Section, line: Line) -> None:
    text = line.source
    bullet = _BULLET.match(text, line.start, line.end)
    for match in _WORD.finditer(text, bullet.end() if bullet else line.start, line.end):
        word, start = match[0], match.start()
        if not word.isalpha():
            start += len(word) - len(word.lstrip(WRAPPERS + INVISIBLE))
            word = word.strip(WRAPPERS + INVISIBLE)
            if _IGNORED.fullmatch(word) or word == "```":
                continue
        section.words.append(Token(word, Span(start, start + len(word))))
    section.span = Span(section.span.start, line.start + len(line.text.rstrip()))
