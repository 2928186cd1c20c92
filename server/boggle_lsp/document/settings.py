"""A puzzle's settings, the presets, and the scoring and directions that they give.

A setting is a property in `puzzle.schema.json`. Its text form, its flag, its completion and its
hover all follow from that. It has a field in `Settings` unless only a rule reads it.
"""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, NamedTuple, cast

from boggle_lsp.base.json import JsonValue, as_object
from boggle_lsp.base.schema_faults import SchemaFault, find_faults
from boggle_lsp.base.schemas import camel_case, load_schema
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.language_codes import code_in
from boggle_lsp.engine.model.scoring import SCORINGS, LetterValues, Scoring, WordRules, named_values
from boggle_lsp.engine.model.topology import COMPASS, Direction

PUZZLE_SCHEMA = "puzzle.schema.json#/$defs/puzzle"
PACK_SCHEMA = "puzzle.schema.json#/$defs/pack"
SETTINGS_SCHEMA = "puzzle.schema.json#/$defs/settings"
AUDIT_SCHEMA = "audit.schema.json"
SETTING_SCHEMAS = load_schema(SETTINGS_SCHEMA).properties
DEFAULT_DICTIONARIES = {"en": "english", "fr": "french", "de": "german", "es": "spanish"}

_CREDITS = ("title", "author", "clue")

# What a setting can change. An error in a setting refuses only the requests that ask for this.
# A setting that is not listed here changes only the layout of the board.
Effect = Literal["paths", "points", "avoiding", "layout", "targets", "nothing"]
_EFFECTS: dict[Effect, tuple[str, ...]] = {
    "nothing": (*_CREDITS, "date", "bank", "letterCase", "largePrint", "keyFiller"),
    "paths": (
        "rules",
        "neighbors",
        "wrap",
        "q",
        "language",
        "alphabet",
        "fold",
        "specialTiles",
        "straight",
    ),
    "points": (
        "minLetters",
        "scoring",
        "dictionary",
        "required",
        "allowFile",
        "bonusFile",
        "rude",
        "letterValues",
        "lengthFactor",
        "sharedWords",
        "tiling",
        "spangram",
    ),
    "avoiding": ("avoidFile",),
    "targets": (
        "minWords",
        "maxWords",
        "minScore",
        "maxScore",
        "useEveryTile",
        "minLongest",
        "maxPlurals",
        "noRepeats",
        "dice",
        "seed",
    ),
}


class Settings(NamedTuple):
    """The value of every setting. The defaults are those of the classic game."""

    title: str = ""
    rules: str = "classic"
    min_letters: int = 3
    neighbors: int = 8
    wrap: bool = False
    q: str = "qu"
    scoring: str | tuple[int, ...] = "classic"
    dictionary: str | tuple[str, ...] = "english"
    required: str | tuple[str, ...] = "all"
    rude: str = "allow"
    language: str = "en"
    alphabet: str = ""
    fold: tuple[tuple[str, str], ...] = ()
    avoid_file: str | None = None
    allow_file: str | None = None
    bonus_file: str | None = None
    letter_values: str | tuple[tuple[str, int], ...] = "none"
    length_factor: tuple[float, ...] = (1,)
    shared_words: str = "cancel"
    special_tiles: bool = False
    straight: bool | tuple[str, ...] = False
    tiling: bool = False
    spangram: str | None = None
    dice: str | tuple[str | tuple[str, ...], ...] | None = None
    seed: int | None = None
    author: str = ""
    date: str = ""  # as it is written or inherited; `Puzzle.date` is the puzzle's own day
    clue: str = ""
    message: str = ""
    shape: str = "none"
    bank: str = "words"
    letter_case: str = "upper"
    large_print: bool = False
    key_filler: bool = False
    of_rules: tuple[tuple[str, JsonValue], ...] = ()  # by JSON key: those that only a rule reads

    @property
    def seeks_theme(self) -> bool:
        """Whether any listed words are a bank or a tiling."""
        return self.tiling or bool(self.straight) or self.dictionary == "none"

    def get(self, key: str) -> JsonValue:
        """Returns a setting by its JSON key, or None for a rule's setting that is not set."""
        if key in _FIELD_NAMES:
            return cast(JsonValue, getattr(self, _FIELD_NAMES[key]))
        return dict(self.of_rules).get(key)

    def number(self, key: str) -> int | None:
        """Returns a setting that is a whole number, or None if it is not set."""
        value = self.get(key)
        return value if isinstance(value, int) else None


_FIELD_NAMES = {camel_case(name): name for name in Settings._fields}


_OF_ONE_PUZZLE = (*_CREDITS, "date", "dice", "seed")
# A game knows only that there is a spangram or a message, or that a list is written out.
_SOME_TEXT = "?"
WRITTEN_OUT = ()


def settings_for(values: Mapping[str, JsonValue]) -> tuple[Settings, Settings]:
    """Returns a puzzle's settings, and then its game's, from values that have passed the schema.

    A game's settings lack what differs from one puzzle to the next, and are worked out only once.
    """
    of_game = []
    own: dict[str, Any] = {}
    for key, written in values.items():
        value = written if isinstance(written, str) else frozen(written)
        if key in _OF_ONE_PUZZLE:
            own[key] = value
            continue
        if key == "language":
            value = code_in(str(value))
        elif key in ("spangram", "message") and value:
            own[key], value = value, _SOME_TEXT
        elif isinstance(value, tuple) and key in ("dictionary", "required"):
            own[key], value = value, WRITTEN_OUT
        of_game.append((key, value))
    game = _on_preset(tuple(of_game))
    return game._replace(**own) if own else game, game


@lru_cache(maxsize=64)
def _on_preset(pairs: tuple[tuple[str, Any], ...]) -> Settings:
    """Applies values to the preset that they name. Another language replaces its English lists."""
    values = dict(pairs)
    preset = PRESETS[values.get("rules", "classic")]
    if (language := values.get("language", "en")) != "en":
        preset = preset._replace(required="all")
        if preset.dictionary != "none" and language in DEFAULT_DICTIONARIES:
            preset = preset._replace(dictionary=DEFAULT_DICTIONARIES[language])
    fields = {_FIELD_NAMES[key]: value for key, value in pairs if key in _FIELD_NAMES}
    of_rules = dict(preset.of_rules) | {key: values[key] for key in values.keys() - _FIELD_NAMES}
    return preset._replace(**fields, of_rules=tuple(sorted(of_rules.items())))


def frozen(value: JsonValue) -> JsonValue:
    """Makes a value hashable. JSON Schema counts 3.0 as an integer, so that becomes 3."""
    if isinstance(value, dict):
        return tuple((key, frozen(member)) for key, member in value.items())
    if isinstance(value, list):
        is_words = set(map(type, value)) == {str}  # these may be very many
        return tuple(value) if is_words else tuple(map(frozen, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value


_LIKE_RUZZLE = Settings(min_letters=2, q="q", shared_words="keep")
PRESETS = {
    preset.rules: preset
    for preset in (
        Settings(),
        Settings(rules="big", min_letters=4),
        Settings(rules="super-big", min_letters=4, scoring="super-big"),
        Settings(rules="word-hunt", q="q", scoring="word-hunt"),
        Settings(
            rules="word-search", min_letters=1, neighbors=4, q="q", scoring=(1,), dictionary="none"
        ),
        _LIKE_RUZZLE._replace(rules="ruzzle", scoring="ruzzle", letter_values="ruzzle"),
        _LIKE_RUZZLE._replace(rules="word-blitz", scoring="word-blitz", letter_values="word-blitz"),
        Settings(
            rules="wordament",
            q="q",
            scoring=(0,),
            letter_values="wordament",
            length_factor=(1, 1, 1, 1, 1.5, 2, 2, 2.5),
            special_tiles=True,
            shared_words="keep",
        ),
        Settings(
            rules="squaredle",
            min_letters=4,
            q="q",
            scoring="squaredle",
            required="common",
            rude="hide",
        ),
        Settings(
            rules="strands",
            min_letters=4,
            q="q",
            scoring=(1,),
            tiling=True,
            of_rules=(("once", True),),
            rude="hide",
        ),
        Settings(
            rules="word-find",
            min_letters=2,
            q="q",
            scoring=(1,),
            straight=True,
            of_rules=(("once", True),),
            dictionary="none",
            rude="avoid",
        ),
    )
}


def allows_special_tiles(values: Mapping[str, JsonValue]) -> bool:
    """Whether valid settings switch special tiles on, which decides how a board is read."""
    if "specialTiles" in values:
        return bool(values["specialTiles"])
    return "rules" in values and PRESETS[str(values["rules"])].special_tiles


def puzzle_faults(model: JsonValue) -> Sequence[SchemaFault]:
    """Checks a puzzle by its schema, unless it is only rows, words and free texts, all strings.

    Most puzzles are, and loading the validator takes a third of the time of a small command.
    """
    members = as_object(model)
    is_text = "board" in members and all(map(_is_text, members, members.values()))
    return () if is_text else find_faults(model, PUZZLE_SCHEMA)


def _is_text(key: str, value: JsonValue) -> bool:
    if isinstance(value, list):
        return key in ("board", "words") and {str}.issuperset(map(type, value))
    return isinstance(value, str) and key in _CREDITS


def keys_with(*effects: Effect) -> frozenset[str]:
    """Returns the JSON keys of the settings that have one of these effects."""
    effect_of = {key: effect for effect, keys in _EFFECTS.items() for key in keys}
    return frozenset(key for key in SETTING_SCHEMAS if effect_of.get(key, "layout") in effects)


BOUND_KEYS = {"words": ("minWords", "maxWords"), "score": ("minScore", "maxScore")}  # by measure
# An error in one of these may change a board's words or their points.
SCORING_KEYS = keys_with("paths", "points") | {"board", "allow", "bonus", "values", "multipliers"}


def word_rules_for(settings: Settings, language: Language) -> WordRules:
    """Returns which words count, and how they score."""
    table = settings.scoring
    by_length = SCORINGS[table].by_length if isinstance(table, str) else table
    # The decimal that was written, and not the nearest float, so that 1.1 times 10 is 11.
    factors = tuple(Fraction(str(factor)) for factor in settings.length_factor)
    scoring = Scoring(by_length, _letter_values(settings, language), factors)
    return WordRules(settings.min_letters, scoring)


def _letter_values(settings: Settings, language: Language) -> LetterValues | None:
    given = settings.letter_values
    if isinstance(given, str):
        return None if given == "none" else named_values(given, language.code)
    return tuple((language.spell(letter), value) for letter, value in given)


def straight_directions(settings: Settings) -> tuple[Direction, ...] | None:
    """Returns the directions that words run in, or None where paths may bend."""
    if settings.straight is False:
        return None
    names = COMPASS if settings.straight is True else settings.straight
    return tuple(direction for name, direction in COMPASS.items() if name in names)


def direction_names(directions: Collection[Direction]) -> list[str]:
    """Writes directions as the setting `straight` lists them."""
    return [name for name, direction in COMPASS.items() if direction in directions]
