"""What a source says and where, before any setting is applied. Text and JSON both become this."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from boggle_lsp.document.problems import Problem
from boggle_lsp.document.schemas import Json
from boggle_lsp.document.spans import Span, Token

SectionKind = Literal["words", "player", "allow", "avoid"]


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


@dataclass
class Document:
    text: str
    form: Literal["text", "json", "audit"]
    drafts: list[Draft]  # never empty
    defaults: Draft = field(default_factory=lambda: Draft(Span(0, 0)))  # its problems are every puzzle's
    comments: list[Span] = field(default_factory=list)

    def index_at(self, offset: int) -> int:
        return max((at for at, draft in enumerate(self.drafts) if draft.span.start <= offset), default=0)
