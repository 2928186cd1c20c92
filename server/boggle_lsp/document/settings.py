"""A puzzle's settings and the presets.

A setting is a property in `puzzle.schema.json` and a field of `Settings`. Its text form, its flag,
its completion and its hover all follow from those two.

JOINED: Turns a puzzle's settings into the engine's rules.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from fractions import Fraction
from functools import lru_cache
from typing import Literal, TypeVar

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.base.schemas import camel_case, load_schema, snake_case
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letter_values import LetterValues, named_values
from boggle_lsp.engine.model.scoring import SCORINGS, Scoring, WordRules
from boggle_lsp.engine.model.topology import COMPASS, Direction

PUZZLE_SCHEMA = "puzzle.schema.json#/$defs/puzzle"
PACK_SCHEMA = "puzzle.schema.json#/$defs/pack"
SETTINGS_SCHEMA = "puzzle.schema.json#/$defs/settings"
AUDIT_SCHEMA = "audit.schema.json"
SETTING_SCHEMAS = load_schema(SETTINGS_SCHEMA).properties
DEFAULT_DICTIONARIES = {"en": "english", "fr": "french", "de": "german", "es": "spanish"}

# What a setting can change. An error in a setting refuses only the requests that ask for this.
Effect = Literal["paths", "points", "avoiding", "layout", "targets", "nothing"]
T = TypeVar("T")


def _setting(default: T, effect: Effect) -> T:
    return field(default=default, metadata={"effect": effect})


@dataclass(frozen=True)
class Settings:
    """The value of every setting. The defaults are those of the classic game."""

    title: str = _setting("", "nothing")
    rules: str = _setting("classic", "paths")
    min_letters: int = _setting(3, "points")
    neighbors: int = _setting(8, "paths")
    wrap: bool = _setting(False, "paths")
    q: str = _setting("qu", "paths")
    scoring: str | tuple[int, ...] = _setting("classic", "points")
    dictionary: str | tuple[str, ...] = _setting("english", "points")
    required: str | tuple[str, ...] = _setting("all", "points")
    rude: str = _setting("allow", "points")
    language: str = _setting("en", "paths")
    alphabet: str = _setting("", "paths")
    fold: tuple[tuple[str, str], ...] = _setting((), "paths")
    avoid_file: str | None = _setting(None, "avoiding")
    letter_values: str | tuple[tuple[str, int], ...] = _setting("none", "points")
    length_factor: tuple[float, ...] = _setting((1,), "points")
    shared_words: str = _setting("cancel", "points")
    special_tiles: bool = _setting(False, "paths")
    straight: bool | tuple[str, ...] = _setting(False, "paths")
    once: bool = _setting(False, "layout")
    tiling: bool = _setting(False, "points")
    spangram: str | None = _setting(None, "points")
    min_words: int | None = _setting(None, "targets")
    max_words: int | None = _setting(None, "targets")
    min_score: int | None = _setting(None, "targets")
    max_score: int | None = _setting(None, "targets")
    use_every_tile: bool = _setting(False, "targets")
    dice: str | tuple[str | tuple[str, ...], ...] | None = _setting(None, "targets")
    seed: int | None = _setting(None, "targets")
    author: str = _setting("", "nothing")
    clue: str = _setting("", "nothing")

    @staticmethod
    def from_json(values: Mapping[str, JsonValue]) -> "Settings":
        """Applies values that have passed the schema to the preset that they name."""
        preset = PRESETS[str(values.get("rules", "classic"))]
        if not values:
            return preset
        changes = {snake_case(key): frozen(value) for key, value in values.items()}
        settings = object.__new__(Settings)  # `replace` takes five times as long for so many fields
        vars(settings).update(vars(preset), **changes)
        return settings


def frozen(value: JsonValue) -> JsonValue:
    """Makes a value hashable. JSON Schema counts 3.0 as an integer, so that becomes 3."""
    if isinstance(value, dict):
        return tuple((key, frozen(member)) for key, member in value.items())
    if isinstance(value, list):
        is_words = set(map(type, value)) == {str}  # these may be very many
        return tuple(value) if is_words else tuple(map(frozen, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value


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
        Settings(
            rules="ruzzle",
            min_letters=2,
            q="q",
            scoring="ruzzle",
            letter_values="ruzzle",
            shared_words="keep",
        ),
        Settings(
            rules="word-blitz",
            min_letters=2,
            q="q",
            scoring="word-blitz",
            letter_values="word-blitz",
            shared_words="keep",
        ),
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
            rules="strands", min_letters=4, q="q", scoring=(1,), tiling=True, once=True, rude="hide"
        ),
        Settings(
            rules="word-find",
            min_letters=2,
            q="q",
            scoring=(1,),
            straight=True,
            once=True,
            dictionary="none",
            rude="avoid",
        ),
    )
}


def allows_special_tiles(values: Mapping[str, JsonValue]) -> bool:
    """Whether valid settings switch special tiles on, which decides how a board is read."""
    preset = PRESETS[str(values.get("rules", "classic"))]
    return bool(values.get("specialTiles", preset.special_tiles))


def keys_with(*effects: Effect) -> frozenset[str]:
    """Returns the JSON keys of the settings that have one of these effects."""
    return frozenset(
        camel_case(setting.name)
        for setting in fields(Settings)
        if setting.metadata["effect"] in effects
    )


def word_rules_for(settings: Settings, language: Language) -> WordRules:
    """Returns which words count, and how they score. The puzzles of a pack mostly share these."""
    values = _letter_values(settings, language)
    return _rules(settings.min_letters, settings.scoring, values, settings.length_factor)


@lru_cache(maxsize=16)
def _rules(
    min_letters: int,
    table: str | tuple[int, ...],
    letter_values: LetterValues | None,
    length_factors: tuple[float, ...],
) -> WordRules:
    by_length = SCORINGS[table].by_length if isinstance(table, str) else table
    # The decimal that was written, and not the nearest float, so that 1.1 times 10 is 11.
    factors = tuple(Fraction(str(factor)) for factor in length_factors)
    return WordRules(min_letters, Scoring(by_length, letter_values, factors))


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
