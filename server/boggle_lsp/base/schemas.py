"""Loads the JSON Schemas, from which settings, flags and completions are derived.

A key has three spellings: `minLetters` in JSON, `min-letters` in text, and `min_letters` in Python.
"""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources

from propcache.api import cached_property

from boggle_lsp.base.json import JsonObject, JsonValue, as_list, as_object, value_at

_TYPE_NAMES: dict[type, str] = {bool: "boolean", int: "integer", str: "string"}


@dataclass(frozen=True, eq=False)
class Schema:
    """A JSON Schema whose references have been replaced by what they name."""

    keywords: JsonObject

    @property
    def title(self) -> str:
        """The name of its type, such as `SolvedWord`. It is empty where it has none."""
        return str(self.keywords.get("title", ""))

    @property
    def description(self) -> str:
        return str(self.keywords.get("description", ""))

    @cached_property
    def properties(self) -> dict[str, Schema]:
        members = as_object(self.keywords.get("properties"))
        return {key: Schema(as_object(member)) for key, member in members.items()}

    @cached_property
    def required(self) -> list[str]:
        return [str(key) for key in as_list(self.keywords.get("required"))]

    @cached_property
    def alternatives(self) -> list[Schema]:
        """The schemas under `anyOf`."""
        return [Schema(as_object(part)) for part in as_list(self.keywords.get("anyOf"))]

    @cached_property
    def types(self) -> list[str]:
        """The names under `type`."""
        named = self.keywords.get("type")
        return [named] if isinstance(named, str) else [str(name) for name in as_list(named)]

    def part(self, keyword: str) -> Schema:
        """Returns the schema under a keyword such as `items`. It is empty where there is none."""
        return Schema(as_object(self.keywords.get(keyword)))

    @cached_property
    def _constants(self) -> list[tuple[JsonValue, str]]:
        """The values that it lists, each with its description."""
        listed = [(value, "") for value in as_list(self.keywords.get("enum"))]
        for part in self.alternatives:
            if "const" in part.keywords:
                listed.append((part.keywords["const"], part.description))
        return listed

    @cached_property
    def choices(self) -> dict[str, str]:
        """The values that it lists as they are written in text, each with its description."""
        return {
            value if isinstance(value, str) else str(value).lower(): about
            for value, about in self._constants
        }

    def takes(self, type_name: str) -> bool:
        """Whether it names this JSON type or lists a value of it, itself or in an alternative."""
        return type_name in self._types_taken

    @cached_property
    def _types_taken(self) -> set[str | None]:
        constant_types = {_TYPE_NAMES.get(type(value)) for value, _ in self._constants}
        return constant_types.union(self.types, *(part._types_taken for part in self.alternatives))


@cache
def load_file(name: str) -> JsonObject:
    """Reads one file of the `schemas` folder as it is."""
    return as_object(json.loads(resources.files("boggle_lsp.schemas").joinpath(name).read_bytes()))


@cache
def load_schema(reference: str) -> Schema:
    """Returns the schema that a reference such as `puzzle.schema.json#/$defs/pack` names."""
    return Schema(as_object(inlined({"$ref": reference}, "")))


def inlined(schema: JsonValue, file: str) -> JsonValue:
    """Replaces each reference, since jsonschema takes longer to follow one than to check a value.

    The schemas have no cycles. `file` is the one that `schema` comes from.
    """
    if isinstance(schema, list):
        return [inlined(part, file) for part in schema]
    if not isinstance(schema, dict):
        return schema
    own = {
        key: inlined(part, file)
        for key, part in schema.items()
        if key not in ("$ref", "$defs", "$id")
    }
    if isinstance(own.get("$schema"), str):  # the dialect; as a property's name it holds a schema
        del own["$schema"]
    if "$ref" not in schema:
        return own
    named_file, _, pointer = str(schema["$ref"]).partition("#")
    file = named_file or file
    target = value_at(load_file(file), tuple(pointer.split("/")[1:]))
    return as_object(inlined(target, file)) | own


@lru_cache(maxsize=256)
def kebab_case(camel: str) -> str:
    """Turns `minLetters` into `min-letters`."""
    return re.sub("[A-Z]", lambda capital: "-" + capital[0].lower(), camel)


@lru_cache(maxsize=256)
def camel_case(snake: str) -> str:
    """Turns `min_letters` into `minLetters`."""
    return re.sub("_(.)", lambda initial: initial[1].upper(), snake)
