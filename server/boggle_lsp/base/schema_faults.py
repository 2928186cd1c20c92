"""Validates a value against a schema, and rewords what is wrong for people."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from boggle_lsp.base.json import JsonKeys, JsonValue, json_text
from boggle_lsp.base.schemas import Schema, load_schema
from boggle_lsp.base.wording import clip, either

if TYPE_CHECKING:
    from jsonschema.exceptions import ValidationError
    from jsonschema.protocols import Validator

_TYPE_WORDS = {
    "string": "text",
    "boolean": "true or false",
    "integer": "a whole number",
    "array": "a list",
    "object": "an object",
}
_WORD_LISTS = ("words", "allow", "bonus", "avoid", "dictionary", "required")
_LONG_LISTS = {*_WORD_LISTS, "boards", "board", "players"}
_SOURCES = ("text", "puzzle")  # their contents are judged by the document's parser
_FREE_TEXTS = ("title", "author", "clue")  # any text will do, and each puzzle has its own
_LONGEST_REMEMBERED = 2000  # characters of a skeleton

# What a value "must be", where its schema's type and bounds would say too little. The phrases are
# not in the schemas, since strict validators refuse a keyword that they do not know.
EXPECTED_BY_TITLE = {
    "AuditRows": "a list of 1 to 5 rows",
    "AuditRow": "1 to 5 capital letters, A to Z",
    "AuditWord": "1 to 16 capital letters, A to Z",
    "GenerateDiceList": "a list of 1 to 400 dice, each a string or a list of faces",
    "DiceList": "a list of 1 to 400 dice, each a string or a list of faces",
    "TimeLimit": "a number of seconds above 0, up to a week",
    "TouchedTiles": "a list of one or more tile numbers",
    "PointsByLength": "a list of points by length, each from 0 to 1,000,000, such as [0,0,1,1,2]",
    "OtherLanguage": "another language's code, such as cy",
    "Alphabet": 'letters in one text of up to 1,000 characters, such as "Á É Ő"',
    "Fold": (
        "up to 256 different spellings, each with its letters, such as Ä=AE J=I (in JSON an object)"
    ),
    "PuzzleDate": "a day of the calendar, as year-month-day, such as 2027-03-01",
    "FoldedLetters": "up to three letters",
    "ValuesByLetter": (
        "letters with values from 0 to 1,000,000, such as A=1 B=4 (in JSON an object)"
    ),
    "LengthFactors": "a list of numbers by length, each from 0 to 1,000, such as [1,1,1,1,1.5,2]",
    "LengthFactor": "a number from 0 to 1,000",
    "Directions": "a list of directions out of n ne e se s sw w nw",
    "WrittenRow": "a row: a string, or a list of tiles",
    "WrittenTile": "a tile, written as a string",
    "Grid": "a list of rows, or one string",
    "WrittenBoard": "a list of rows, or one string",
    "GridRow": "a row: a string, or a list of cells",
    "Players": "an object of names and word lists",
    "PackPuzzles": "a list of one or more puzzles",
    "BoardsToScore": "a list of strings",
    **dict.fromkeys(("Word", "WordToDraw", "MeantWord", "Spangram"), "a word"),
    **dict.fromkeys(("DictionaryPath", "RequiredListPath"), "a file's path"),
    **dict.fromkeys(("AvoidFile", "AllowFile", "BonusFile"), "a file's path"),
}


class SchemaFault(NamedTuple):
    """One way in which a value breaks its schema."""

    kind: Literal["unknown-key", "missing-key", "wrong-combination", "wrong-value"]
    keys: JsonKeys
    expected: str = ""  # it completes the words "must be"
    choices: tuple[str, ...] = ()  # the keys or values that are allowed there

    @property
    def field_name(self) -> str:
        """Its place as a program would write it, such as `settings.words[0]`."""
        steps = (f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.keys)
        return clip("".join(steps).removeprefix("."), 60)


@dataclass(frozen=True)
class _Skeleton:
    """A value without the parts that need no validation, in a form that a cache can look up."""

    value: JsonValue = field(compare=False)
    key: str


def find_faults(value: JsonValue, reference: str) -> tuple[SchemaFault, ...]:
    """Returns all that is wrong with `value`, by the schema that `reference` names.

    Answers are remembered, since most edits and requests repeat a skeleton.
    """
    if isinstance(value, dict):
        value = value | {key: "" for key in _FREE_TEXTS if isinstance(value.get(key), str)}
    reduced = _skeleton(value)
    skeleton = _Skeleton(reduced, repr(reduced))
    if len(skeleton.key) < _LONGEST_REMEMBERED:
        return _validate(skeleton, reference)
    return _validate.__wrapped__(skeleton, reference)


def shown(value: JsonValue) -> str:
    """Writes a value briefly, for a message."""
    return clip(json_text(value))


def _skeleton(value: JsonValue, in_long_list: bool = False) -> JsonValue:
    """Empties the lists that rightly hold only strings, since jsonschema is slow by the item."""
    if isinstance(value, dict):
        return {
            key: type(part)()
            if key in _SOURCES and not in_long_list
            else _skeleton(part, in_long_list or key in _LONG_LISTS)
            for key, part in value.items()
        }
    if isinstance(value, float) and math.isnan(value):
        return None  # it comes only from Python, and would pass every bound
    if not isinstance(value, list | tuple):
        return value
    if in_long_list and set(map(type, value)) == {str}:
        return []
    return [_skeleton(part, in_long_list) for part in value]


@cache
def _validator(reference: str) -> Validator:
    from jsonschema import Draft202012Validator, FormatChecker

    keywords = load_schema(reference).keywords
    return Draft202012Validator(keywords, format_checker=FormatChecker(["date"]))


@lru_cache(maxsize=256)
def _validate(skeleton: _Skeleton, reference: str) -> tuple[SchemaFault, ...]:
    errors = _validator(reference).iter_errors(skeleton.value)
    return tuple(dict.fromkeys(fault for error in errors for fault in _faults_of(error)))


def _faults_of(error: ValidationError) -> Iterator[SchemaFault]:
    keys: JsonKeys = tuple(error.absolute_path)
    schema = Schema(error.schema if isinstance(error.schema, dict) else {})
    given = error.instance if isinstance(error.instance, dict) else {}
    if error.validator == "additionalProperties":
        known = tuple(schema.properties)
        for key in given:
            if key not in known:
                yield SchemaFault("unknown-key", (*keys, key), choices=known)
    elif error.validator == "required":
        for key in schema.required:
            if key not in given:
                yield SchemaFault("missing-key", (*keys, key))
    elif error.validator in ("oneOf", "anyOf") and schema.properties:
        yield SchemaFault("wrong-combination", keys)
    else:
        yield SchemaFault("wrong-value", keys, _expectation(schema), tuple(schema.choices))


def _expectation(schema: Schema) -> str:
    """Says what a value must be, in words that follow "must be"."""
    keywords = schema.keywords
    if schema.title in EXPECTED_BY_TITLE:
        return EXPECTED_BY_TITLE[schema.title]
    if schema.types == ["array"] and schema.title and keywords.get("items") == {"type": "string"}:
        return "a list of words"
    if "enum" in keywords or (schema.alternatives and not schema.types):
        others = [
            _expectation(part) for part in schema.alternatives if "const" not in part.keywords
        ]
        return either([*schema.choices, *others])
    if schema.types == ["integer"] and "minimum" in keywords:
        upper = f"to {keywords['maximum']:,}" if "maximum" in keywords else "up"
        return f"a whole number from {keywords['minimum']} {upper}"
    return either(_TYPE_WORDS.get(name, name) for name in schema.types or ["object"])
