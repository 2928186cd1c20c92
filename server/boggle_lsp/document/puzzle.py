"""A puzzle with its pack's defaults, its preset and any overrides applied."""

import datetime
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, KeysView, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from propcache.api import cached_property

from boggle_lsp.base.json import JsonValue
from boggle_lsp.base.wording import clip
from boggle_lsp.document import game_doubts, kinds
from boggle_lsp.document.board.tiles import read_tiles
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.phrases import stray_numbers, with_phrases
from boggle_lsp.document.premiums import read_premiums
from boggle_lsp.document.settings import Settings, frozen, settings_for, straight_directions
from boggle_lsp.document.spans import Span, at_pointer
from boggle_lsp.document.syntax import (
    Document,
    LazyList,
    PuzzleSyntax,
    Section,
    SectionKind,
    WrittenSetting,
)
from boggle_lsp.engine.model.board import Board, shared_topology
from boggle_lsp.engine.model.language import Language, SettingFault, adapted_language, language_for
from boggle_lsp.engine.model.letters import is_word, letters_of

T = TypeVar("T")
Overrides = Mapping[str, JsonValue]  # settings by JSON key, which have passed the schema

_MOST_REPEATED = 20  # diagnostics of a pack's defaults, for one code and one key
_MOST_SHARED = 8  # results; typing a setting makes key after key


class Entry(NamedTuple):
    """A word in one of the puzzle's lists."""

    word: str  # as the tiles spell it
    spelling: str  # as it was typed, with its case, its accents, its spaces and its signs
    span: Span
    player: str | None = None
    clue: str = ""

    @property
    def name(self) -> str:
        """What to call it: a phrase as it was typed, and else the word."""
        return self.word if is_word(self.spelling) or not is_word(self.word) else self.spelling

    @property
    def as_one_word(self) -> str:
        """How to write it in a list that takes no phrases."""
        return self.spelling if self.name == self.word else self.word


class PackDefaults:
    """What the puzzles of one document inherit, worked out once for all of them."""

    def __init__(self, document: Document) -> None:
        self.syntax = document.defaults
        self._listed: dict[tuple[SectionKind, Language], list[Entry]] = {}

    @cached_property
    def values(self) -> dict[str, JsonValue]:
        """The settings, in a form that can be hashed."""
        return {key: frozen(setting.value) for key, setting in self.syntax.settings.items()}

    @cached_property
    def _shared(self) -> Callable[[Hashable], list[Any]]:
        """Gives the list that holds a key's result, which is empty until that is known."""
        return lru_cache(_MOST_SHARED)(lambda key: [])

    def shared(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Returns a result that holds for every puzzle with that key, and that no file affects."""
        results: list[T] = self._shared(key)
        if not results:
            results.append(compute())
        return results[0]

    def diagnostics_for(self, index: int) -> list[Diagnostic]:
        """Returns the defaults' diagnostics. If there are many, later puzzles repeat only a few."""
        return self._sample if index else self.syntax.diagnostics

    @cached_property
    def _sample(self) -> list[Diagnostic]:
        seen: Counter[tuple[str, str]] = Counter()
        sample = []
        for diagnostic in self.syntax.diagnostics:
            seen[diagnostic.code, diagnostic.affects] += 1
            if seen[diagnostic.code, diagnostic.affects] <= _MOST_REPEATED:
                sample.append(diagnostic)
        return sample

    def listed(self, kind: SectionKind, language: Language) -> list[Entry]:
        """Returns the words of its lists of one kind. The caller must not change the list."""
        if (kind, language) not in self._listed:
            self._listed[kind, language] = _listed_words(self.syntax, language, kind)
        return self._listed[kind, language]


def _listed_words(syntax: PuzzleSyntax, language: Language, *wanted: SectionKind) -> list[Entry]:
    spell, spell_entry = language.spell, language.spell_entry
    return [
        Entry(spell_entry(text) if is_entry else spell(text), text, span, section.player)
        for section in syntax.sections
        if section.kind in wanted
        for text, span, is_entry, _, _ in section.words
    ]


def _first_of_each(entries: Iterable[Entry]) -> dict[str, Entry]:
    first: dict[str, Entry] = {}
    for entry in entries:
        first.setdefault(entry.word, entry)
    return first


@dataclass(eq=False)  # it is never changed, but a frozen one would be slow to make
class Puzzle:
    """A board with its settings and its lists of words, and the way back to where each stands."""

    document: Document
    index: int
    syntax: PuzzleSyntax  # as it is read under the settings in force
    defaults: PackDefaults
    overrides: Overrides
    given: dict[str, WrittenSetting]  # the valid settings that were written, inherited or passed
    settings: Settings
    game_settings: Settings  # without the title and the like; equal ones are mostly one object
    language: Language  # with `alphabet` and `fold` applied
    board: Board | None  # None while it is malformed
    diagnostics: tuple[Diagnostic, ...]

    @cached_property
    def tile_spans(self) -> Sequence[Span]:
        """Where each tile of a sound board is written. Only the rows asked for are looked at."""
        rows = self.syntax.grid.rows
        width = self.board.topology.width if self.board else 0
        return LazyList(len(rows) * width, lambda at: rows[at // width].tiles[at % width].span)

    @cached_property
    def anchor(self) -> Span:
        """Where to say something about the board as a whole."""
        grid = self.syntax.grid
        if grid.header or grid.rows:
            return grid.header or grid.rows[0].span
        return self.syntax.span._replace(end=self.syntax.span.start)

    def place_of(self, key: str) -> Span:
        """Returns where a setting's value is written, or else the anchor."""
        return self.given[key].span if key in self.given else self.anchor

    def inherits(self, key: str) -> bool:
        """Whether the setting in force is the one in the pack's defaults."""
        return key in self.given and self.given[key] is self.defaults.syntax.settings.get(key)

    @property
    def date(self) -> datetime.date | None:
        """Its own date, or the day after that of the puzzle before it, so it depends on those.

        A date in the defaults is the first puzzle's. So is an override, which replaces all others.
        """
        dated = () if "date" in self.overrides else self.document.indices_with("date")
        start, written = 0, self.settings.date
        if so_far := bisect_right(dated, self.index):
            start = dated[so_far - 1]
            written = str(self.document.puzzles[start].settings["date"].value)
        if not written:
            return None
        return datetime.date.fromisoformat(written) + datetime.timedelta(self.index - start)

    def with_settings(self, changes: Overrides) -> "Puzzle":
        """Returns the puzzle as it would be with some settings changed."""
        return resolve(self.document, self.index, {**self.overrides, **changes}, self.defaults)

    def sections(self, *wanted: SectionKind) -> list[Section]:
        """Returns its lists of the wanted kinds, those of the defaults first."""
        both = (*self.document.defaults.sections, *self.syntax.sections)
        return [section for section in both if section.kind in wanted]

    def own_words(self, *wanted: SectionKind) -> list[Entry]:
        """Returns the words of its lists of the wanted kinds, without those that it inherits."""
        if not self.syntax.sections:
            return []
        listed = _listed_words(self.syntax, self.language, *wanted)
        return list(map(self._with_clue, listed)) if "words" in wanted and self.clues else listed

    @cached_property
    def clues(self) -> dict[str, str]:
        """The clue of each theme word that has one."""
        spell = self.language.spell_entry
        return {spell(entry): clue for entry, clue in self.syntax.all_clues}

    def _with_clue(self, entry: Entry) -> Entry:
        clue = self.clues.get(entry.word) if entry.player is None else None
        return entry._replace(clue=clue) if clue else entry

    def read(self, syntax: PuzzleSyntax) -> PuzzleSyntax:
        """Joins the phrases in another version of this puzzle, as its game and its board do."""
        if not self.settings.seeks_theme:
            return syntax
        return with_phrases(syntax, self.board, self.language, self.settings)[0]

    def inherited_words(self, kind: SectionKind) -> list[Entry]:
        """Returns the words that the pack's defaults list. All its puzzles share the result."""
        return self.defaults.listed(kind, self.language) if self.defaults.syntax.sections else []

    def all_words(self, *wanted: SectionKind) -> list[Entry]:
        """Returns the words of each kind in turn, those that it inherits before its own."""
        lists = (self.inherited_words(kind) + self.own_words(kind) for kind in wanted)
        return list(chain.from_iterable(lists))

    def inherited_set(self, kind: SectionKind) -> frozenset[str]:
        """Returns the words that the pack's defaults list, as a set."""
        words = self.inherited_words(kind)
        key = (kind, self.language)
        return self.defaults.shared(key, lambda: frozenset(listed.word for listed in words))

    @cached_property
    def candidates(self) -> list[Entry]:
        """The words to judge: the spangram, those under `words:` and those of the players."""
        listed = self.own_words("words", "player")
        spangram = self.spangram
        theme = (each.word for each in listed if each.player is None)
        return [spangram, *listed] if spangram and spangram.word not in theme else listed

    @cached_property
    def spangram(self) -> Entry | None:
        """The word that must touch two opposite sides."""
        typed = self.settings.spangram
        if not typed:
            return None
        word = self.language.spell_entry(typed)
        return self._with_clue(Entry(word, typed, self.place_of("spangram")))

    def word_for(self, typed: str) -> str:
        """Spells a word that a request asks about. It may be a phrase where listed words may."""
        word = self.language.spell(typed.strip())
        if word.isalpha():
            return word
        joined = self.language.spell_entry(typed)
        return joined if self.settings.seeks_theme or joined in self.theme else word

    @property
    def theme_words(self) -> list[Entry]:
        """The candidates that belong to no player."""
        return [listed for listed in self.candidates if listed.player is None]

    @cached_property
    def theme_entries(self) -> dict[str, Entry]:
        """The first entry of each theme word, in file order."""
        return _first_of_each(self.theme_words)

    @property
    def theme(self) -> KeysView[str]:
        """Each theme word once, as the tiles spell it."""
        return self.theme_entries.keys()

    @cached_property
    def secret_entries(self) -> dict[str, Entry]:
        """The secret words of a word bank: those under `bonus:` that the bank does not have."""
        is_bank = self.settings.seeks_theme and self.theme and not self.settings.tiling
        bonus = self.all_words("bonus") if is_bank else []
        return _first_of_each(entry for entry in bonus if entry.word not in self.theme)

    @cached_property
    def laid_entries(self) -> dict[str, Entry]:
        """The words that have a place on the board: the theme words, and then the secret ones."""
        return self.theme_entries | self.secret_entries

    @cached_property
    def message_words(self) -> list[str]:
        """The words of the hidden message as the tiles spell them, without their signs."""
        spelled = self.language.spell(self.settings.message).split()
        words = ("".join(filter(is_word, letters_of(each))) for each in spelled)
        return list(filter(None, words))

    @property
    def players(self) -> list[str]:
        """The players' names in file order, each once."""
        names = (section.player for section in self.sections("player"))
        return list(dict.fromkeys(name for name in names if name is not None))

    @property
    def is_played(self) -> bool:
        """Whether a player has written a word, whose score depends on these tiles."""
        return any(section.words for section in self.sections("player")) and self.has_letters

    @property
    def allows_rude_words(self) -> bool:
        """Whether `rude: allow` is written. A preset's default is not enough."""
        return "rude" in self.given and self.settings.rude == "allow"

    @property
    def has_letters(self) -> bool:
        """Whether it has a board on which some tile is neither open nor a block."""
        return self.board is not None and any(tile.letters for tile in self.board.tiles)

    @cached_property
    def _uses_capitals(self) -> bool:
        sections = self.sections("words", "player")
        sample = [word.text for section in sections for word in section.words[:5]]
        return bool(sample) and all(map(str.isupper, sample))

    def in_users_case(self, word: str) -> str:
        """Writes a word in capitals where the puzzle's words are, and else in lower case."""
        lower = self.language.lower(word)
        return word if self._uses_capitals or self.language.spell(lower) != word else lower


def resolve(
    document: Document,
    index: int = 0,
    overrides: Overrides | None = None,
    defaults: PackDefaults | None = None,
) -> Puzzle:
    """Applies the settings to one puzzle of a document, and reads its tiles by them."""
    overrides = overrides or {}
    syntax = document.puzzle_under(index, overrides)
    defaults = defaults or PackDefaults(document)
    given: dict[str, WrittenSetting] = {}
    values: dict[str, JsonValue] = {}
    inherited = document.defaults.settings
    for key, setting in (inherited | syntax.settings).items():
        if setting.valid:
            given[key] = setting
            values[key] = defaults.values[key] if setting is inherited.get(key) else setting.value
    for key, value in overrides.items():
        place = _place_of_override(key)
        given[key] = WrittenSetting(value, place, place)
        values[key] = value
    settings, game_settings = settings_for(values)
    diagnostics = []
    if document.defaults.diagnostics or syntax.diagnostics:
        replaced = {*overrides, *syntax.settings}
        diagnostics += _unless_replaced(defaults.diagnostics_for(index), replaced)
        diagnostics += _unless_replaced(syntax.diagnostics, {*overrides})
    language = adapted_language(settings.language, settings.alphabet, settings.fold)
    if isinstance(language, SettingFault):
        key, cause = language
        diagnostics.append(
            kinds.UNUSABLE_LETTERS.at(given[key].span, affects=key, name=key, cause=cause)
        )
        language = language_for(settings.language)
    if language.code != "en":
        diagnostics += game_doubts.language_doubts(settings, given, language, document.quote)
    board, remarks = board_of(syntax, document.text, settings, language)
    if board:
        remarks += game_doubts.nothing_to_multiply(settings, given, syntax, board)
        remarks += game_doubts.multipliers_read_as_tiles(settings, syntax)
    elif unread := game_doubts.unread_special_tiles(document, index, settings, language):
        remarks = unread + [remark for remark in remarks if remark.kind != kinds.INVALID_TILE]
    if settings.seeks_theme:
        syntax, doubts = with_phrases(syntax, board, language, settings)
        remarks += doubts
        if document.form == "text":
            remarks += stray_numbers(syntax, document.text)
    if syntax.clues:
        remarks += _stray_clues(syntax, settings, language)
    remarks += game_doubts.crossed_bounds(settings, given, document)
    found = (*diagnostics, *remarks, *game_doubts.setting_doubts(settings, given, language))
    return Puzzle(
        document,
        index,
        syntax,
        defaults,
        overrides,
        given,
        settings,
        game_settings,
        language,
        board,
        found,
    )


def _stray_clues(
    syntax: PuzzleSyntax, settings: Settings, language: Language
) -> Iterator[Diagnostic]:
    listed = {entry.word for entry in _listed_words(syntax, language, "words")}
    listed.add(language.spell_entry(settings.spangram or ""))
    for entry, clue in syntax.clues.items():
        if language.spell_entry(entry) not in listed:
            yield kinds.STRAY_CLUE.at(clue.span, entry=clip(entry))


@cache
def _place_of_override(key: str) -> Span:
    return at_pointer(f"/settings/{key}")


def board_of(
    syntax: PuzzleSyntax, text: str, settings: Settings, language: Language
) -> tuple[Board | None, list[Diagnostic]]:
    """Returns the board with its premiums and directions, unless it is malformed."""
    grid = syntax.grid
    tiles, remarks = read_tiles(grid, text, language, settings.q, settings.special_tiles)
    board = None
    if tiles and not (remarks and any(remark.is_error for remark in remarks)):
        shape = len(grid.texts[0]), len(grid.texts), settings.neighbors, settings.wrap
        board = Board(shared_topology(*shape), tiles)
    if not (syntax.premium_grids or settings.straight):
        return board, remarks
    premiums, faults = read_premiums(syntax.premium_grids, board.topology if board else None, text)
    if board and (premiums or settings.straight):
        board = replace(board, premiums=premiums, straight=straight_directions(settings))
    return board, [*remarks, *faults]


def resolve_all(document: Document, overrides: Overrides | None = None) -> list[Puzzle]:
    defaults = PackDefaults(document)
    return [resolve(document, index, overrides, defaults) for index in range(document.puzzle_count)]


def _unless_replaced(diagnostics: list[Diagnostic], replaced: set[str]) -> list[Diagnostic]:
    """Returns a part's diagnostics, but for those on values of settings that no longer count."""
    on_values = (kinds.INVALID_SETTING, kinds.READ_AS_EXERCISE)
    return [
        diagnostic
        for diagnostic in diagnostics
        if not (diagnostic.kind in on_values and diagnostic.affects in replaced)
    ]
