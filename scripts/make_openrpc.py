"""Writes schemas/openrpc.json from the JSON Schemas beside it.

The OpenRPC tools look for a referenced file in the working folder, so the document refers only to
its own components. Their code generators name a schema with no title after its hash, and make `any`
of one with no `type`. So each schema is restated with a title and one type, and accepts the same
values as before.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from boggle_lsp.base.json import JsonKeys, JsonObject, JsonValue, as_list, as_object, value_at
from boggle_lsp.base.schemas import load_file
from boggle_lsp.requests.dispatch import METHODS
from boggle_lsp.requests.jsonrpc import INVALID_PARAMS
from boggle_lsp.version import VERSION

DOCUMENT = Path(__file__).resolve().parent.parent / "schemas/openrpc.json"

_LONGEST_LINE = 120
_FILE_KEYWORDS = ("$schema", "$id", "$defs")
_TYPE_OF_VALUE: dict[type, str] = {bool: "boolean", int: "integer", str: "string"}
_KEYWORDS_OF_TYPE = {
    "array": ("items", "minItems", "maxItems"),
    "integer": ("minimum", "maximum"),
    "object": ("properties", "required", "additionalProperties", "maxProperties"),
    "string": ("minLength", "maxLength"),
}
_NAME_ENDINGS = {"items": "Item", "additionalProperties": "Value"}

# The `puzzle` param takes any object or list, and leaves its faults to the document's parser. These
# alternatives add nothing to that, but give the generators the model's types.
_SOURCE_MODEL = "SourceModel"
_MODEL_FORMS = ("puzzle", "pack", "rows")


class Place(NamedTuple):
    """Where a schema stands in the files."""

    file: str
    keys: JsonKeys = ()

    @property
    def keywords(self) -> JsonObject:
        return as_object(value_at(load_file(self.file), self.keys))

    def below(self, *keys: str | int) -> "Place":
        return Place(self.file, (*self.keys, *keys))

    @property
    def target(self) -> "Place":
        """The place that its `$ref` names."""
        file, _, pointer = str(self.keywords["$ref"]).partition("#")
        return Place(file or self.file, tuple(pointer.split("/")[1:]))

    @property
    def name(self) -> str:
        """Its title, or else a name after its parent, such as `SolveResultScore`."""
        if "title" in self.keywords:
            return str(self.keywords["title"])
        *above, last = self.keys
        if above and above[-1] in ("properties", "anyOf", "oneOf"):
            ending = self.keywords["const"] if isinstance(last, int) else last
            return Place(self.file, tuple(above[:-1])).name + _pascal_case(str(ending))
        return Place(self.file, tuple(above)).name + _NAME_ENDINGS.get(str(last), "")


class Components:
    """Restates schemas for the document, and collects those that others refer to."""

    def __init__(self) -> None:
        self.schemas: JsonObject = {}

    def reference(self, place: Place) -> JsonObject:
        """Makes a schema a component, and returns a reference to it."""
        while place.keywords.keys() == {"$ref"}:
            place = place.target
        if place.name not in self.schemas:
            self.schemas[place.name] = self._restated(place)
        return {"$ref": f"#/components/schemas/{place.name}"}

    def part(self, place: Place) -> JsonObject:
        """Returns what stands for a schema inside another: a reference, or the schema itself."""
        is_shared = "title" in place.keywords or place.keywords.keys() == {"$ref"}
        return self.reference(place) if is_shared else self._restated(place)

    def _restated(self, place: Place) -> JsonObject:
        schema = _with_one_type({"title": place.name} | self._keywords(place))
        if place.name == _SOURCE_MODEL:
            forms = [Place("puzzle.schema.json", ("$defs", form)) for form in _MODEL_FORMS]
            schema["anyOf"] = [*map(self.reference, forms), *as_list(schema["anyOf"])]
        return schema

    def _keywords(self, place: Place) -> JsonObject:
        """Returns all but the title. OpenRPC allows nothing beside a `$ref`, so it is followed."""
        keywords = self._keywords(place.target) if "$ref" in place.keywords else {}
        for keyword, value in place.keywords.items():
            below = place.below(keyword)
            if keyword == "properties":
                keywords[keyword] = {key: self.part(below.below(key)) for key in as_object(value)}
            elif keyword in ("anyOf", "oneOf"):
                indices = range(len(as_list(value)))
                keywords[keyword] = [self.part(below.below(index)) for index in indices]
            elif keyword in _NAME_ENDINGS and isinstance(value, dict):
                keywords[keyword] = self.part(below)
            elif keyword not in ("title", "$ref", *_FILE_KEYWORDS):
                keywords[keyword] = value
        return keywords


def _with_one_type(schema: JsonObject) -> JsonObject:
    """Adds the type that listed values imply, and turns several types into alternatives."""
    title = schema["title"]
    listed = [schema["const"]] if "const" in schema else as_list(schema.get("enum"))
    alternatives: list[JsonValue] = []
    rest = dict(schema)
    if None in listed:
        del rest["enum"]
        others = [value for value in listed if value is not None]
        alternatives.append(_with_one_type({"title": f"{title}Name", "enum": others}))
        alternatives.append({"title": f"{title}Null", "type": "null"})
    elif listed:
        (type_name,) = {_TYPE_OF_VALUE[type(value)] for value in listed}
        return schema | {"type": type_name}
    elif isinstance(schema.get("type"), list):
        for name in map(str, as_list(rest.pop("type"))):
            own = {key: rest.pop(key) for key in _KEYWORDS_OF_TYPE.get(name, ()) if key in rest}
            alternatives.append({"title": f"{title}{name.title()}", "type": name} | own)
    return rest | {"anyOf": alternatives} if alternatives else schema


def _pascal_case(text: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z0-9]+", text))


def _params(place: Place) -> Iterator[tuple[str, Place, bool]]:
    """Yields each param's name and place, and whether every form of the params requires it."""
    if "$ref" in place.keywords:
        place = place.target
    required = as_list(place.keywords.get("required"))
    for name in as_object(place.keywords.get("properties")):
        if not name.startswith("$"):
            yield name, place.below("properties", name), name in required
    for form in ("else", "then"):
        if form in place.keywords:
            yield from ((name, part, False) for name, part, _ in _params(place.below(form)))


def _method(method: str, components: Components) -> JsonObject:
    stem = method.removeprefix("boggle/")
    params = Place(f"{stem}.params.schema.json")
    described: dict[str, JsonObject] = {}
    for name, place, is_required in _params(params):
        if name not in described:
            # The generators take a param as required unless it says that it is not.
            schema = components.part(place)
            described[name] = {"name": name, "required": is_required, "schema": schema}
    required_first = sorted(described.values(), key=lambda param: not param["required"])
    result = components.reference(Place(f"{stem}.result.schema.json"))
    return {
        "name": method,
        "summary": params.keywords["description"],
        "paramStructure": "by-name",
        "params": required_first,
        "result": {"name": "result", "schema": result},
        "errors": [{"$ref": "#/components/errors/refused"}],
    }


def document() -> JsonObject:
    components = Components()
    methods = [_method(method, components) for method in METHODS]
    components.reference(Place("error.schema.json"))
    refused = "The input was refused; data follows the schema ErrorData."
    return {
        "openrpc": "1.3.2",
        "info": {
            "title": "boggle-lsp",
            "version": VERSION,
            "description": "Served over LSP and by `boggle-lsp rpc`. "
            "A source is exactly one of textDocument, text and puzzle.",
            "license": {"name": "MIT"},
        },
        "methods": methods,
        "components": {
            "errors": {"refused": {"code": INVALID_PARAMS, "message": refused}},
            "schemas": dict(sorted(components.schemas.items())),
        },
    }


def _laid_out(value: JsonValue, indent: str = "", label: str = "") -> str:
    """Writes JSON with each value on one line where it fits."""
    line = indent + label + json.dumps(value, ensure_ascii=False)
    if len(line) < _LONGEST_LINE or not isinstance(value, dict | list):
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        opening, closing = "{}"
        parts = [_laid_out(part, inner, f"{json.dumps(key)}: ") for key, part in value.items()]
    else:
        opening, closing = "[]"
        parts = [_laid_out(part, inner) for part in value]
    return "\n".join([indent + label + opening, ",\n".join(parts), indent + closing])


def document_text() -> str:
    return _laid_out(document()) + "\n"


if __name__ == "__main__":
    DOCUMENT.write_text(document_text(), encoding="utf-8", newline="\n")
