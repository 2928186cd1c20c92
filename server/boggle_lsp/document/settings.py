"""A puzzle's settings and the presets.

A setting is a property in `puzzle.schema.json` and a field of `Settings`. Its text form, its flag,
its completion and its hover all follow from those two.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Literal, TypeVar

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.base.names import camel_case, snake_case
from boggle_lsp.base.schemas import load_schema

PUZZLE_SCHEMA = "puzzle.schema.json#/$defs/puzzle"
PACK_SCHEMA = "puzzle.schema.json#/$defs/pack"
SETTINGS_SCHEMA = "puzzle.schema.json#/$defs/settings"
AUDIT_SCHEMA = "audit.schema.json"
SETTING_SCHEMAS = load_schema(SETTINGS_SCHEMA).properties
DEFAULT_DICTIONARIES = {"en": "english", "fr": "french", "de": "german", "es": "spanish"}

# What a setting can change. An error in a setting refuses only the requests that ask for this.
Effect = Literal["paths", "points", "avoiding", "nothing"]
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

    @staticmethod
    def from_json(values: Mapping[str, JsonValue]) -> "Settings":
        """Applies values that have passed the schema to the preset that they name."""
        preset = PRESETS[str(values.get("rules", "classic"))]
        if not values:
            return preset
        changes = {snake_case(key): frozen(value) for key, value in values.items()}
        return replace(preset, **changes)  # type: ignore[arg-type]  # the schema has checked them


def frozen(value: JsonValue) -> JsonValue:
    """Makes a value hashable. JSON Schema counts 3.0 as an integer, so that becomes 3."""
    if isinstance(value, dict):
        return tuple((key, frozen(member)) for key, member in value.items())
    if isinstance(value, list):
        return tuple(value) if value and isinstance(value[0], str) else tuple(map(frozen, value))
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
    )
}


def keys_with(*effects: Effect) -> frozenset[str]:
    """Returns the JSON keys of the settings that have one of these effects."""
    return frozenset(
        camel_case(setting.name)
        for setting in fields(Settings)
        if setting.metadata["effect"] in effects
    )
