"""The type of parsed JSON, and safe ways to look into it."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

JsonValue: TypeAlias = (
    "bool | int | float | str | Sequence[JsonValue] | Mapping[str, JsonValue] | None"
)
JsonObject: TypeAlias = dict[str, JsonValue]
JsonKeys = tuple[str | int, ...]  # the keys and indices that lead to a value


def as_object(value: JsonValue) -> JsonObject:
    """Returns an object as it is, and an empty one for any other value."""
    return value if isinstance(value, dict) else {}


def as_list(value: JsonValue) -> list[JsonValue]:
    """Returns a list as it is, and an empty one for any other value."""
    return value if isinstance(value, list) else []


def dig(value: JsonValue, dotted_keys: str) -> JsonValue:
    """Follows keys such as `textDocument.uri`. The result is None where one is missing."""
    for key in dotted_keys.split("."):
        value = as_object(value).get(key)
    return value


def value_at(value: JsonValue, keys: JsonKeys) -> JsonValue:
    """Follows keys and indices that are known to be there."""
    for key in keys:
        value = as_list(value)[key] if isinstance(key, int) else as_object(value)[key]
    return value


def json_pointer(keys: JsonKeys) -> str:
    """Writes keys as a JSON pointer, such as `/words/0`."""
    return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)
