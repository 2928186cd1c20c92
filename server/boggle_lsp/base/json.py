"""The type of parsed JSON, safe ways to look into it, and writing it for programs and people."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

JsonValue: TypeAlias = (
    "bool | int | float | str | Sequence[JsonValue] | Mapping[str, JsonValue] | None"
)
JsonObject: TypeAlias = dict[str, JsonValue]
JsonKeys = tuple[str | int, ...]  # the keys and indices that lead to a value

_ASCII = bytes(range(128))
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")
_MOST_REPLACED = 12  # distinct characters, since each takes a pass over the whole text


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


def encode_json(value: object) -> bytes:
    """Writes a value for a program: compact, and in ASCII, which no terminal or pipe garbles."""
    body = compact_json(value)
    if body.isascii():
        return body
    signs = set(body.translate(None, _ASCII).decode())
    if len(signs) > _MOST_REPLACED:
        return _NOT_ASCII.sub(lambda run: _escaped(run[0]), body.decode()).encode()
    for sign in signs:
        body = body.replace(sign.encode(), _escaped(sign).encode())
    return body


def json_text(value: object, *, spaced: bool = True) -> str:
    """Writes a value for a person: on one line, and with its letters as they are."""
    if not spaced:
        return compact_json(value).decode()
    if isinstance(value, dict):
        members = (f"{json_text(key)}: {json_text(part)}" for key, part in value.items())
        return "{" + ", ".join(members) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(json_text, value)) + "]"
    return repr(value) if isinstance(value, float) else compact_json(value).decode()


def compact_json(value: object) -> bytes:
    """Writes a value in UTF-8, with no spaces."""
    import orjson

    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError:  # users' JSON may hold a huge integer, or a lone surrogate
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        return text.encode(errors="backslashreplace")


def _escaped(text: str) -> str:
    """Writes each UTF-16 unit of a text as an escape."""
    units = text.encode("utf-16-be", "surrogatepass").hex(" ", 2)
    return "\\u" + units.replace(" ", "\\u")
