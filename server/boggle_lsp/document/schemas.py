"""The JSON Schemas, and their errors reworded for people."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from boggle_lsp.document.problems import clip, either

if TYPE_CHECKING:
    from jsonschema.exceptions import ValidationError
    from jsonschema.protocols import Validator

Json = Any
Keys = tuple[str | int, ...]

_PACKAGE = Path(__file__).resolve().parent.parent
FOLDER = next(folder for folder in (_PACKAGE / "schemas", _PACKAGE.parent.parent / "schemas") if folder.is_dir())

_TYPES = {
    "string": "text",
    "boolean": "true or false",
    "integer": "a whole number",
    "array": "a list",
    "object": "an object",
}
_BULK = {"words", "allow", "avoid", "dictionary", "boards", "board", "players"}


class Fault(NamedTuple):
    kind: str  # "unknown" or "missing" for a key, "choice" for a rule about several keys, else "value"
    keys: Keys
    expected: str = ""
    choices: tuple[str, ...] = ()


@cache
def load(name: str) -> Json:
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


def lookup(reference: str, base: str = "") -> Json:
    """The schema that a `$ref` in the file `base` names."""
    name, _, pointer = reference.partition("#")
    schema = load(name or base)
    for key in pointer.split("/")[1:]:
        schema = schema[key]
    return schema


def _inlined(schema: Json, base: str) -> Json:
    """The schemas have no cycles, and jsonschema takes longer to follow a reference than to check a value."""
    if isinstance(schema, list):
        return [_inlined(part, base) for part in schema]
    if not isinstance(schema, dict):
        return schema
    own = {key: _inlined(part, base) for key, part in schema.items() if key not in ("$ref", "$defs", "$id")}
    if isinstance(own.get("$schema"), str):  # the dialect; as a property's name it holds a schema
        del own["$schema"]
    if "$ref" not in schema:
        return own
    return _inlined(lookup(schema["$ref"], base), schema["$ref"].partition("#")[0] or base) | own


@cache
def resolved(reference: str) -> Json:
    """A schema with its references replaced by what they name."""
    return _inlined({"$ref": reference}, "")


@cache
def _validator(reference: str) -> Validator:
    from jsonschema import Draft202012Validator

    return Draft202012Validator(resolved(reference))


def choices(schema: Json) -> dict[str, str]:
    """The listed values of a schema as they are written in text, each with its description."""
    listed = dict.fromkeys(schema.get("enum", ()), "")
    listed |= {part["const"]: part.get("description", "") for part in schema.get("anyOf", ()) if "const" in part}
    return {value if isinstance(value, str) else json.dumps(value): about for value, about in listed.items()}


def expectation(schema: Json) -> str:
    """What a value must be, to follow "must be"."""
    if "title" in schema and "properties" not in schema:
        return str(schema["title"])
    if "enum" in schema or ("anyOf" in schema and "type" not in schema):
        return either([*choices(schema), *(expectation(p) for p in schema.get("anyOf", ()) if "const" not in p)])
    if schema.get("type") == "integer" and "minimum" in schema:
        bound = f"to {schema['maximum']:,}" if "maximum" in schema else "up"
        return f"a whole number from {schema['minimum']} {bound}"
    types = schema.get("type", "object")
    return either(_TYPES.get(name, name) for name in ([types] if isinstance(types, str) else types))


def shown(value: Json) -> str:
    return clip(json.dumps(value, ensure_ascii=False))


def pointer(keys: Keys) -> str:
    return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)


def field_name(keys: Keys) -> str:
    return clip("".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys).removeprefix("."), 60)


def faults(value: Json, reference: str) -> tuple[Fault, ...]:
    """What is wrong with `value`. Answers are remembered, since most edits and requests repeat a skeleton."""
    skeleton = json.dumps(_skeleton(value))
    return (_faults if len(skeleton) < 2000 else _faults.__wrapped__)(skeleton, reference)


def _skeleton(value: Json, bulk: bool = False) -> Json:
    """Empties the lists that the schemas want only to be strings, where they are: jsonschema is slow by the item."""
    if isinstance(value, dict):
        return {
            key: type(part)() if key in ("text", "puzzle") and not bulk else _skeleton(part, bulk or key in _BULK)
            for key, part in value.items()
        }
    if not isinstance(value, list):
        return value
    return [] if bulk and set(map(type, value)) == {str} else [_skeleton(part, bulk) for part in value]


@lru_cache(maxsize=256)
def _faults(skeleton: str, reference: str) -> tuple[Fault, ...]:
    errors = _validator(reference).iter_errors(json.loads(skeleton))
    return tuple(dict.fromkeys(fault for error in errors for fault in _reword(error)))


def _reword(error: ValidationError) -> Iterator[Fault]:
    keys: Keys = tuple(error.absolute_path)
    schema: Json = error.schema
    instance: Json = error.instance
    if error.validator == "additionalProperties":
        known = tuple(schema["properties"])
        yield from (Fault("unknown", (*keys, key), choices=known) for key in instance if key not in known)
    elif error.validator == "required":
        yield from (Fault("missing", (*keys, key)) for key in schema["required"] if key not in instance)
    elif error.validator in ("oneOf", "anyOf") and "properties" in schema:
        yield Fault("choice", keys)
    else:
        yield Fault("value", keys, expectation(schema), tuple(choices(schema)))
