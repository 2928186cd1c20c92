"""What a source says and where, before any setting is applied. Text and JSON both become this."""

import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from propcache.api import cached_property

from boggle_lsp.base.json import JsonObject, JsonValue
from boggle_lsp.base.schemas import kebab_case
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.settings import allows_special_tiles
from boggle_lsp.document.spans import Span, Token

SectionKind = Literal["words", "player", "allow", "bonus", "avoid"]
SHARED_SECTIONS: tuple[SectionKind, ...] = ("allow", "bonus", "avoid")  # a pack may have these
PLAIN_SECTIONS: tuple[SectionKind, ...] = ("words", *SHARED_SECTIONS)  # those that have no owner
GridKind = Literal["values", "multipliers"]
GRID_KINDS: tuple[GridKind, ...] = ("values", "multipliers")

_NOWHERE = Span(-1, -1)
T = TypeVar("T")


class WrittenSetting(NamedTuple):
    """A setting's value, with the places of its key and of the value."""

    value: JsonValue
    key_span: Span
    span: Span
    valid: bool = True

    @property
    def has_no_key(self) -> bool:
        """Whether it is a title line with no `title:` before it, or the rules of an exercise."""
        return self.key_span.start == self.key_span.end


class Word(NamedTuple):
    """A word or a phrase in a list, as it is written."""

    text: str
    span: Span
    is_entry: bool = False  # whether its spaces and signs are left out of the word that is played
    clue: Token | None = None  # in text
    surrounded: Span | None = None  # in text, with its quotes and its clue

    @property
    def extent(self) -> Span:
        """All that moves with it, or goes with it."""
        return self.surrounded or self.span


@dataclass
class Section:
    """A list of words: the candidates, a player's words, or those to allow, demote or avoid."""

    kind: SectionKind
    header: Span | None
    span: Span  # in text, from the header to the last line; in JSON, the list
    player: str | None = None
    words: list[Word] = field(default_factory=list)
    reach: Span = _NOWHERE  # where a cursor is in it; in text, its lines up to the next header
    phrases: list[Word] = field(default_factory=list)  # runs of `words` that may be one entry

    @property
    def label(self) -> str:
        """Its header without the colon, such as `words` or `player Ann`."""
        return self.kind if self.player is None else f"player {self.player}"


@dataclass
class Row:
    """One row of tiles or of cells, as they are written."""

    texts: list[str]
    span: Span
    # Most boards get no remark, so the places of their tiles are found only on demand.
    find_tiles: Callable[[], list[Token]] = field(compare=False, repr=False)

    @classmethod
    def of(cls, tiles: list[Token], span: Span | None = None) -> "Row":
        """Makes a row of tiles whose places are known. By default it spans them."""
        span = span or tiles[0].span.to(tiles[-1].span)
        return cls([tile.text for tile in tiles], span, lambda: tiles)

    @cached_property
    def tiles(self) -> list[Token]:
        return self.find_tiles()


@dataclass
class Grid:
    """A board, or its values or multipliers, as written. It may be uneven or invalid."""

    rows: list[Row] = field(default_factory=list)
    span: Span | None = None  # in JSON, the whole value
    lines: list[Span] = field(default_factory=list)  # in text, with any size line and box lines
    header: Span | None = None

    @cached_property
    def texts(self) -> Sequence[Sequence[str]]:
        """The tiles of each row, without their places."""
        return [row.texts for row in self.rows]

    @classmethod
    def on_lines(cls, rows: list[Row], lines: list[Span], header: Span | None = None) -> "Grid":
        """Makes a grid of the text form, which spans its lines."""
        return cls(rows, lines[0].to(lines[-1]) if lines else None, lines, header)


@dataclass
class PuzzleSyntax:
    """One puzzle as it is written, or the defaults of a pack."""

    span: Span
    settings: dict[str, WrittenSetting] = field(default_factory=dict)
    grid: Grid = field(default_factory=Grid)
    sections: list[Section] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    premium_grids: dict[GridKind, Grid] = field(default_factory=dict)
    comments: list[Span] = field(default_factory=list)  # with those of empty parts just above it
    clues: dict[str, Token] = field(default_factory=dict)  # in JSON: each, at its entry's key

    @property
    def all_clues(self) -> list[tuple[str, str]]:
        """Each entry that has a clue, as it is written, with that clue."""
        beside = [
            (word.text, word.clue) for part in self.sections for word in part.words if word.clue
        ]
        return [(entry, clue.text) for entry, clue in (*beside, *self.clues.items()) if clue.text]

    @property
    def setting_values(self) -> JsonObject:
        return {key: setting.value for key, setting in self.settings.items()}

    def section_at(self, offset: int) -> Section | None:
        """Returns the list that a cursor at `offset` is in."""
        return next((part for part in reversed(self.sections) if part.reach.holds(offset)), None)


NO_DEFAULTS = PuzzleSyntax(Span(0, 0))  # shared by the documents that have none


@dataclass
class Document:
    """A parsed source: one puzzle or more, and the defaults that they share."""

    text: str
    form: Literal["text", "json"]
    # Reads the puzzle at an index, with special tiles or without. A request may pick either.
    read_puzzle: Callable[[int, bool], PuzzleSyntax]
    defaults: PuzzleSyntax
    last_comments: Sequence[Span] = ()  # those of empty parts at the end
    is_read_only: bool = False  # whether its form is too strict to take any edit
    puzzle_starts: Sequence[int] = (0,)  # where a cursor enters each puzzle; never empty
    vacancies: Sequence[Span] = ()  # the parts after a --- that are empty
    # A puzzle reads the same as long as its own excerpt does, and the defaults around
    # `puzzles_span`. An excerpt is None where that does not hold.
    puzzles_span: Span | None = None  # None where there are no defaults
    excerpts: Sequence[str | None] = ()
    syntax_errors: Collection[Diagnostic] = ()  # the defaults' diagnostics that may lie anywhere
    head: str = ""  # in a text pack, all up to the end of the part that may be the defaults
    _read: dict[tuple[int, bool], PuzzleSyntax] = field(default_factory=dict, init=False)
    _indices_with: dict[str, list[int]] = field(default_factory=dict, init=False)

    @property
    def puzzles(self) -> "LazyList[PuzzleSyntax]":
        """The puzzles as their own settings have them read, each when it is first asked for."""
        return LazyList(len(self.puzzle_starts), self.puzzle_under)

    @property
    def puzzle_count(self) -> int:
        return len(self.puzzle_starts)

    def indices_with(self, key: str) -> list[int]:
        """Returns the puzzles that have a valid setting of their own, and reads few others."""
        if key not in self._indices_with:
            may_have = re.compile(r"[-_\s]*".join(key) + r"|\\u", re.IGNORECASE).search
            excerpts = self.excerpts or [None] * self.puzzle_count
            likely = (at for at, text in enumerate(excerpts) if text is None or may_have(text))
            settings = ((index, self.puzzles[index].settings.get(key)) for index in likely)
            self._indices_with[key] = [index for index, each in settings if each and each.valid]
        return self._indices_with[key]

    @property
    def comments(self) -> list[Span]:
        """Every comment, in file order."""
        parts = (self.defaults, *self.puzzles)
        return [*(span for part in parts for span in part.comments), *self.last_comments]

    @property
    def quote(self) -> str:
        """What stands on either side of a word or a path."""
        return '"' if self.form == "json" else ""

    def key_name(self, key: str) -> str:
        """Writes a setting's JSON key as this form spells it."""
        return key if self.form == "json" else kebab_case(key)

    def puzzle_under(self, index: int, overrides: Mapping[str, JsonValue] = {}) -> PuzzleSyntax:
        """Returns a puzzle, with special tiles if its settings and `overrides` switch them on.

        Its settings are known only once it is read, so a puzzle with special tiles is read twice.
        """
        syntax = self.puzzle_as(index, special_tiles=False)
        if written := self.defaults.settings | syntax.settings:
            valid = {key: setting.value for key, setting in written.items() if setting.valid}
            overrides = {**valid, **overrides}
        return self.puzzle_as(index, special_tiles=allows_special_tiles(overrides))

    def puzzle_as(self, index: int, *, special_tiles: bool) -> PuzzleSyntax:
        """Returns a puzzle as it is read under that setting, whatever its own settings say."""
        key = (index, special_tiles)
        # Two threads may both read it, but they get the same object.
        return self._read.get(key) or self._read.setdefault(
            key, self.read_puzzle(index, special_tiles)
        )

    def index_at(self, offset: int) -> int:
        """Returns the index of the puzzle that a cursor at `offset` is in, or else is after."""
        return max(bisect_right(self.puzzle_starts, offset) - 1, 0)

    def part_at(self, offset: int) -> PuzzleSyntax:
        """Returns the puzzle or the defaults around `offset`, or else an empty part."""
        parts = (self.puzzles[self.index_at(offset)], self.defaults)
        empty = PuzzleSyntax(Span(offset, offset))
        return next((part for part in parts if part.span.holds(offset)), empty)

    def is_vacant_at(self, offset: int) -> bool:
        """Whether `offset` is past a `---` that no puzzle follows yet."""
        return any(span.holds(offset) for span in self.vacancies)


class LazyList(Sequence[T]):
    """A sequence that calls `make(index)` whenever an item is asked for."""

    def __init__(self, length: int, make: Callable[[int], T]) -> None:
        self._indices = range(length)
        self._make = make

    def __len__(self) -> int:
        return len(self._indices)

    def __iter__(self) -> Iterator[T]:
        return map(self._make, self._indices)

    def __getitem__(self, index: int) -> T:  # type: ignore[override]  # it takes no slice
        return self._make(self._indices[index])
