"""Reads one puzzle in the text form, line by line: its settings, its board and its lists."""

import re
from dataclasses import replace
from itertools import zip_longest

from boggle_lsp.base.schemas import kebab_case
from boggle_lsp.base.wording import clip, closest
from boggle_lsp.document import kinds, misspellings
from boggle_lsp.document.board.among_words import HEADING, holds_a_grid
from boggle_lsp.document.board.edges import MOST_ROW_LINES
from boggle_lsp.document.board.notations import COMMAS, Line, letter_case
from boggle_lsp.document.board.pastes import declaration_end, is_lone_declaration
from boggle_lsp.document.board.reader import read_board
from boggle_lsp.document.board.titles import title_of
from boggle_lsp.document.diagnostic import Diagnostic, Fix, replacing
from boggle_lsp.document.setting_text import key_for, value_from_text
from boggle_lsp.document.settings import SETTING_SCHEMAS, puzzle_faults
from boggle_lsp.document.spans import Span, Token, content_start, insertion, line_around
from boggle_lsp.document.syntax import (
    GRID_KINDS,
    PLAIN_SECTIONS,
    PuzzleSyntax,
    Section,
    SectionKind,
    Word,
    WrittenSetting,
)
from boggle_lsp.document.text import doubts, lists
from boggle_lsp.document.text.doubts import ListLine
from boggle_lsp.document.text.premium_grids import OpenGrid
from boggle_lsp.engine.model.language import INVISIBLE

# The start of a line that is a setting or a header, up to its colon.
KEYED = re.compile(
    rf"[\s{INVISIBLE}]*+"
    r"(?:(?P<player>player)\s++(?!=)(?P<name>[^:\s]++(?:\s++[^:\s]++)*+)"
    r"|(?P<key>[^\W\d_](?:[-\w ]{0,60}\w)?))\s*+:",
    re.IGNORECASE,
)
_KEYS_BY_NAME = {
    kebab_case(key): key for key in (*SETTING_SCHEMAS, "board", *GRID_KINDS, *PLAIN_SECTIONS)
}
_LINE = re.compile(r"([^\r\n]*+)\r?\n?")
_FIRST_BELOW = re.compile(r"[\W\d]*+(\w++)")
_PROSE = re.compile(r"^__|^https?:| \w++[.!?]$")  # a blank to fill in, an address or a sentence
_BRACKET = re.compile(r"[\[{]")
_BLANK = re.compile(rf"[\s{COMMAS}{INVISIBLE}]*")


class Part:
    """Reads the stretch between two `---` lines, and keeps its lines for later warnings."""

    def __init__(self, text: str, span: Span, special_tiles: bool) -> None:
        self.syntax = PuzzleSyntax(span)
        self.first_line: Span | None = None  # the first that is neither blank nor a comment
        self.board_lines: list[Line] = []  # with any title, and any words that have no header
        self._list_lines: list[tuple[Section, Span]] = []
        self._has_too_many_rows = False
        self._text = text
        self._commented: list[tuple[Line, int]] = []  # each with the offset of its first #
        self._special_tiles = special_tiles
        self._section: Section | None = None
        self._open_grid: OpenGrid | None = None
        self._after_gap = False
        start = span.start or content_start(text)
        if _BRACKET.search(text, start, span.end):
            self._read_any_exercise(start, span.end)
        else:
            self._read_to_end(start, span.end)
        self._set_reaches()
        self._report(*misspellings.similar_players(self.syntax.sections, can_merge=True))
        self._check_settings()

    def _read_any_exercise(self, start: int, end: int) -> None:
        """Reads the lines around the words and the remarks of an exercise, if it is one."""
        # Its patterns take a while to compile.
        from boggle_lsp.document.text.exercises import exercise_pieces, finish_exercise

        pieces = exercise_pieces(self._text, start, end)
        for piece in pieces:
            self._read_lines(start, piece.span.start)
            if piece.words:
                self.syntax.sections.append(piece.words)
                self._section = piece.words if self.board_lines else None
            start = piece.span.end
        self._read_to_end(start, end)
        self._report(*finish_exercise(self.syntax, self._text, pieces))

    def _read_to_end(self, start: int, end: int) -> None:
        self._read_lines(start, end)
        self._close_grid()
        self._read_board()

    def _read_lines(self, start: int, end: int) -> None:
        while start < end:
            if self._section and not self._open_grid:
                start = self._read_lone_words(self._section, start, end)
            elif self._has_too_many_rows and self._section is None:  # more rows are of no use
                start = _next_line_with_key(self._text, start, end)
            line = _LINE.match(self._text, start, end)
            assert line, "a line may be empty"
            if line[1]:
                self._read_line(Span(start, line.end(1)))
            else:
                self._after_gap = True
            start = line.end()

    def _read_line(self, line: Span) -> None:
        heading = HEADING.match(self._text, line.start, line.end)
        if heading and self._starts_words(heading):
            self._read_heading(heading, line)
            return
        keyed = KEYED.match(self._text, line.start, line.end)
        is_in_clue = keyed and self._section and " - " in (keyed["key"] or "")
        if keyed is None or is_in_clue or self._is_declaration(keyed, line):
            self._read_content(line.start, line)
            return
        self._close_grid()
        self.first_line = self.first_line or line
        key = (keyed["key"] or "").lower()
        header = Span(keyed.start("player" if keyed["player"] else "key"), keyed.end())
        if keyed["player"]:
            self._start_section("player", header, keyed["name"])
        elif key == "board":
            self._start_board(header)
        elif key in GRID_KINDS:
            self._open_grid = OpenGrid(key, header, [])
            self._after_gap = False
        elif key in PLAIN_SECTIONS:
            self._start_section(key, header)
        else:
            name = Token(keyed["key"], Span(*keyed.span("key")))
            self._read_setting(name, Span(keyed.end(), line.end))
            self._after_gap = True
            return
        self._read_content(keyed.end(), line)

    def _starts_words(self, heading: re.Match[str]) -> bool:
        """Whether a line such as `Word Bank` is a heading here, and neither a title nor words."""
        name = heading["name"]
        if heading["colon"]:
            return True
        if name.islower() or self._open_grid:
            return False
        if self._section:
            return self._section.kind == "words" and not self._section.words and " " in name
        if " " not in name:  # `WORDS` is a word too, unless it stands out above a list
            first = _FIRST_BELOW.match(self._text, heading.endpos, self.syntax.span.end)
            if not (first and self._after_gap) or letter_case(name) == letter_case(first[1]):
                return False
        return holds_a_grid(self.board_lines)

    def _read_heading(self, heading: re.Match[str], line: Span) -> None:
        self._close_grid()
        self.first_line = self.first_line or line
        header = Span(heading.start("name"), heading.end())
        self._start_section("words", header)
        if not heading["colon"]:
            fix = replacing(line, "words:")
            self._report(kinds.READ_AS_HEADING.at(header, fixes=[fix], heading=heading["name"]))
        self._read_content(heading.end(), line)

    def _read_lone_words(self, section: Section, start: int, end: int) -> int:
        """Takes the commonest lines of a list at once, and returns where the others go on."""
        words = []
        while (line := _LINE.match(self._text, start, end)) and line[1].isalpha():
            words.append(Word(line[1], Span(start, line.end(1))))
            start = line.end()
        if words:
            section.words += words
            section.span = section.span.to(words[-1].span)
            room = max(MOST_ROW_LINES - len(self._list_lines), 0)
            self._list_lines += [(section, word.span) for word in words[:room]]
            self._after_gap = False
        return start

    @property
    def is_marked_as_puzzle(self) -> bool:
        """Whether it has `board:`, or words to judge, as a pack's defaults or title never do."""
        has_candidates = any(part.kind in ("words", "player") for part in self.syntax.sections)
        return has_candidates or self.syntax.grid.header is not None

    def list_lines(self) -> list[ListLine]:
        """Returns the first lines below the headers of lists."""
        return [
            (section, Line(self._text, start, end, special_tiles=self._special_tiles))
            for section, (start, end, _) in self._list_lines
        ]

    def _is_declaration(self, keyed: re.Match[str], line: Span) -> bool:
        """Whether the colon belongs to code, as in `const board: string[][] = [`."""
        if self._section or "=" not in line.of(self._text):
            return False
        has_array = declaration_end(self._text, line.start, line.end) > line.start
        if not (has_array or is_lone_declaration(line.of(self._text))):
            return False
        key = (keyed["key"] or "").lower()
        is_setting = key_for(key) not in (None, "dice")  # programs give that name to a board
        is_grid = key in GRID_KINDS and bool(self.board_lines)
        return not (keyed["player"] or key in PLAIN_SECTIONS or is_setting or is_grid)

    def _read_content(self, start: int, whole: Span) -> None:
        """Takes the rest of a line as words, or keeps it for the board or a grid."""
        comment = self._text.find("#", start, whole.end)
        if comment >= 0 and self._section and self._section.kind == "words":
            past_clue = lists.comment_start(self._text, Span(start, whole.end))
            comment = self._text.find("#", past_clue, whole.end)
        if comment >= 0:
            self.syntax.comments.append(Span(comment, whole.end))
            if self._section is None or self._open_grid:
                line = Line(self._text, start, whole.end, special_tiles=self._special_tiles)
                self._commented.append((line, comment))
        end = whole.end if comment < 0 else comment
        if _BLANK.fullmatch(self._text, start, end):
            is_header_of_grid = self._open_grid is not None and start > whole.start
            self._after_gap |= comment < 0 and not is_header_of_grid
            return
        line = Line(self._text, start, end, Span, self._after_gap, self._special_tiles)
        self.first_line = self.first_line or whole
        self._after_gap = False
        if self._open_grid:
            self._open_grid.lines.append(line)
        else:
            self._add_line(line, follows_header=start > whole.start)

    def _add_line(self, line: Line, *, follows_header: bool = False) -> None:
        if section := self._section:
            lists.add_line(section, self._text, line.span, follows_header=follows_header)
            may_be_row = section.words and not (follows_header or section.words[-1].clue)
            if may_be_row and len(self._list_lines) < MOST_ROW_LINES:
                self._list_lines.append((section, line.span))
            return
        self.board_lines.append(line)
        if len(self.board_lines) == MOST_ROW_LINES:
            diagnostics = read_board(self.board_lines).diagnostics
            self._has_too_many_rows = any(
                found.kind == kinds.TOO_LARGE or found.kind is kinds.LIST_WITHOUT_BOARD
                for found in diagnostics
            )

    def _close_grid(self) -> None:
        """Ends a grid. Later lines are the board, or else go on with what stood above the grid."""
        if self._open_grid is None:
            return
        kind, header, _ = self._open_grid
        grid, rest = self._open_grid.split(self.board_lines)
        self._open_grid = None
        if kind in self.syntax.premium_grids:
            self._report(kinds.DUPLICATE_SETTING.at(header, affects=kind, name=kind))
        self.syntax.premium_grids[kind] = grid
        if rest:
            rest[0].after_gap = True
            self._section = self._section if self.board_lines else None
        for line in rest:
            self._add_line(line)

    def _start_section(self, kind: SectionKind, header: Span, player: str | None = None) -> None:
        self._section = Section(kind, header, header, player)
        self.syntax.sections.append(self._section)

    def _start_board(self, header: Span) -> None:
        above = self.board_lines
        is_second = self.syntax.grid.header is not None
        if len(above) == 1 and not is_second and not above[0].has_single_tiles:
            title = title_of(above.pop())
            self._set_title(title)
            self._report(kinds.READ_AS_TITLE.at(title.span, title=clip(title.text)))
        elif above or is_second:
            self._report(kinds.EXTRA_BOARD.at(header))
        self.syntax.grid.header = header
        self._section = None
        self._after_gap = True

    def _read_setting(self, name: Token, after_colon: Span) -> None:
        key = key_for(name.text)
        if key is None:
            self._report(self._unknown_key(name, after_colon))
            return
        if key in self.syntax.settings:
            self._report(kinds.DUPLICATE_SETTING.at(name.span, affects=key, name=clip(name.text)))
        span = after_colon.stripped(self._text)
        written = span.of(self._text)
        self.syntax.settings[key] = WrittenSetting(value_from_text(key, written), name.span, span)

    def _unknown_key(self, name: Token, after_colon: Span) -> Diagnostic:
        if name.text.lower() == "player":
            return kinds.NAMELESS_PLAYER.at(name.span)
        has_board = self.board_lines or self.syntax.grid.header
        if not has_board and misspellings.is_board_synonym(name.text):
            return misspellings.misnamed_board(name.text, name.span)
        value = after_colon.of(self._text).strip()
        is_prose = bool(_PROSE.search(value))
        word, *others = name.text.split()
        if others and closest(word, ["player"]) and not is_prose:
            span = Span(name.span.start, name.span.start + len(word))
            fix = replacing(span, "player", sure=True)
            return kinds.MISSPELT_PLAYER.at(span, fixes=[fix], written=clip(word))
        may_be_player = bool(self.board_lines or self._section) and not is_prose
        affects = "words" if self._section else "board"
        error = misspellings.unknown_setting(
            name.text, name.span, _KEYS_BY_NAME, affects=affects, may_be_player=may_be_player
        )
        first: list[Fix] = []
        last: list[Fix] = []
        if value and self._section and self._section.kind == "words":
            colon = Span(name.span.end, after_colon.start)
            as_clue = replacing(colon, " =", "Make it a word with a clue")
            (first if name.text.islower() or is_prose else last).append(as_clue)
        if is_prose:
            comment = Fix("Make it a comment", (insertion(name.span.start, "# "),))
            first.insert(0 if len(name.text.split()) > 2 else len(first), comment)
        elif may_be_player and not value:
            last.append(replacing(name.span, "words", "Change to words:"))
        return replace(error, fixes=(*first, *error.fixes, *last))

    def _set_title(self, title: Token) -> None:
        if "title" in self.syntax.settings:
            self._report(kinds.SECOND_TITLE.at(title.span, title=clip(title.text)))
        else:
            no_key = Span(title.span.start, title.span.start)
            self.syntax.settings["title"] = WrittenSetting(title.text, no_key, title.span)

    def _report(self, *diagnostics: Diagnostic) -> None:
        self.syntax.diagnostics += diagnostics

    def _read_board(self) -> None:
        syntax = self.syntax
        reading = read_board(self.board_lines)
        reading.grid.header = syntax.grid.header
        syntax.grid = reading.grid
        syntax.diagnostics += reading.diagnostics
        syntax.diagnostics += doubts.hashes_in_rows(syntax.grid, self._commented)
        syntax.diagnostics += doubts.empty_rows(syntax.grid, self._text)
        if reading.title:
            self._set_title(reading.title)
        if reading.rest:
            headerless = Section("words", None, reading.rest[0].span)
            for line in reading.rest:
                lists.add_line(headerless, self._text, line.span)
            syntax.sections.append(headerless)
            syntax.sections.sort(key=lambda section: section.span.start)

    def _set_reaches(self) -> None:
        """Lets each list reach from its first line to the next header, blank lines included."""
        syntax = self.syntax
        for section, following in zip_longest(syntax.sections, syntax.sections[1:]):
            start = line_around(self._text, section.span.start).start
            headers = [following.span if following else None, syntax.grid.header]
            later = [header.start for header in headers if header and header.start > start]
            end = line_around(self._text, min(later)).start - 1 if later else syntax.span.end
            section.reach = Span(start, end)

    def _check_settings(self) -> None:
        settings = self.syntax.settings
        for fault in puzzle_faults(self.syntax.setting_values | {"board": []}):
            key = str(fault.keys[0])
            setting = settings[key] = settings[key]._replace(valid=False)
            is_empty = setting.span.start == setting.span.end
            span = setting.key_span if is_empty else setting.span
            error = misspellings.invalid_setting(fault, kebab_case(key), setting.value, span, str)
            self._report(error)


def _next_line_with_key(text: str, start: int, end: int) -> int:
    """Skips to the next line that may be a setting or a header, or else to the end."""
    colon = text.find(":", start, end)
    if colon < 0:
        return end
    return max(start, *(text.rfind(ending, start, colon) + 1 for ending in "\r\n"))
