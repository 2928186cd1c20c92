"""What a source says and where, before any setting is applied. Text and JSON both become this."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from boggle_lsp.document.problems import Problem
from boggle_lsp.document.schemas import Json
from boggle_lsp.document.spans import Span, Token, line_around

SectionKind = Literal["words", "player", "allow", "avoid"]
NOWHERE = Span(-1, -1)


class Setting(NamedTuple):
    value: Json
    key_span: Span
    span: Span
    valid: bool = True

    @property
    def bare(self) -> bool:
        """A title line that has no `title:` before it."""
        return self.key_span.start == self.key_span.end


@dataclass
class Section:
    kind: SectionKind
    header: Span | None
    span: Span  # in text, from the header to the last line; in JSON, the list
    player: str | None = None
    words: list[Token] = field(default_factory=list)
    reach: Span = NOWHERE  # where a cursor is in it; in text, its lines up to the next header


class Row(NamedTuple):
    tiles: list[Token]
    span: Span


@dataclass
class Grid:
    rows: list[Row] = field(default_factory=list)
    span: Span | None = None  # in JSON, the whole value
    lines: list[Span] = field(default_factory=list)  # in text, every line of it, with size and box lines
    header: Span | None = None


@dataclass
class Draft:
    span: Span
    settings: dict[str, Setting] = field(default_factory=dict)
    grid: Grid = field(default_factory=Grid)
    sections: list[Section] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def section_at(self, offset: int) -> Section | None:
        """The list that a cursor at `offset` is in."""
        return next((section for section in reversed(self.sections) if section.reach.holds(offset)), None)


@dataclass
class Document:
    text: str
    form: Literal["text", "json", "audit"]
    drafts: list[Draft]  # never empty
    defaults: Draft = field(default_factory=lambda: Draft(Span(0, 0)))  # its problems are every puzzle's
    comments: list[Span] = field(default_factory=list)

    def index_at(self, offset: int) -> int:
        """The puzzle that a cursor at `offset` is in. The indent before a puzzle belongs to it."""
        index = max(bisect_right(self.drafts, offset, key=lambda draft: draft.span.start) - 1, 0)
        if self.form != "text" and index + 1 < len(self.drafts) and offset > self.drafts[index].span.end:
            next_line = line_around(self.text, self.drafts[index + 1].span.start)
            return index + 1 if offset >= next_line.start else index
        return index

    def part_at(self, offset: int) -> Draft:
        """The puzzle or the defaults around `offset`. Between them it is an empty part."""
        parts = (self.drafts[self.index_at(offset)], self.defaults)
        return next((part for part in parts if part.span.holds(offset)), Draft(Span(offset, offset)))

    def is_vacant_at(self, offset: int) -> bool:
        """Whether `offset` is past a `---` that no puzzle follows yet."""
        end = self.drafts[self.index_at(offset)].span.end
        return self.form == "text" and offset > end and offset >= line_around(self.text, end).end
