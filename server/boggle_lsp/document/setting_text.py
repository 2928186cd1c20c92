"""Settings as they are written in the text form and in flags. The schemas say how to read them."""

import json
import re
from contextlib import suppress

from boggle_lsp.base.json import JsonValue, as_list, json_text
from boggle_lsp.base.schemas import Schema
from boggle_lsp.document.settings import SETTING_SCHEMAS

_KEY_BY_LETTERS = {key.lower(): key for key in SETTING_SCHEMAS}
_FREE_TEXT = {
    key
    for key, schema in SETTING_SCHEMAS.items()
    if schema.keywords.keys() - {"maxLength"} == {"description", "type"} and schema.takes("string")
}
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_INTEGER = re.compile("-?[0-9]{1,30}")
_DECIMAL = re.compile(r"-?[0-9]{1,9}+(?:\.[0-9]{1,30}+)?+|\.[0-9]{1,30}+")
# A list that is far longer than any setting takes stays text, which is refused much sooner.
_NUMBERS = re.compile(r"\[?\s*+-?[0-9]{1,9}+(?:[\s,]++-?[0-9]{1,9}+){0,1000}+[\s,]*+\]?")
_LONGEST_LIST = 20_000  # characters
_PAIR = re.compile(r"([^\s,;=]++)\s*+=(?:\s*+([^\s,;=]++)(?!\s*+=)|(?![^\s,;]))[\s,;]*+")
_PAIRS = re.compile(f"(?>{_PAIR.pattern}){{0,1000}}")
_ITEM = re.compile(r"[^\s,;\[\]\"']+")
_LISTS_OF_NAMES = ("straight", "dice")  # other settings take a path where these take a list


def key_for(written: str) -> str | None:
    """Returns the JSON key of a setting's name, whatever its case, hyphens and spaces."""
    return _KEY_BY_LETTERS.get(re.sub(r"[-_\s]", "", written).lower())


def value_from_text(key: str, written: str) -> JsonValue:
    """Returns the JSON value that a setting's text stands for. The schema judges it afterwards."""
    schema = SETTING_SCHEMAS[key]
    if key in _FREE_TEXT:
        return written
    is_quoted = len(written) > 1 and written[0] == written[-1] and written[0] in "\"'"
    if is_quoted:
        written = written[1:-1]
    if schema.title == "Percentage":
        written = written.removesuffix("%").rstrip()
    lower = written.lower()
    if lower in _BOOLEANS and schema.takes("boolean"):
        return _BOOLEANS[lower]
    if _INTEGER.fullmatch(written) and schema.takes("integer"):
        return int(written)
    if lower in schema.choices:
        return lower
    forms = (_collection(key, form, written) for form in (schema, *schema.alternatives))
    return next((value for value in forms if value is not None), written)


def _collection(key: str, schema: Schema, written: str) -> JsonValue:
    """Reads the list or the object that a schema takes, or returns None."""
    items = schema.part("items")
    if schema.part("additionalProperties").takes("integer"):
        return _valued_letters(written)
    if schema.types == ["object"]:
        return _pairs(written)
    if items.takes("integer") and _NUMBERS.fullmatch(written):
        return [int(number) for number in re.findall("-?[0-9]+", written)]
    if len(written) > _LONGEST_LIST:
        return None
    if items.takes("number"):
        return _decimals(written)
    if schema.types == ["array"] and key in _LISTS_OF_NAMES:
        return _choices(written, items) if items.choices else _dice(written)
    return None


def _pairs(written: str) -> dict[str, str] | None:
    """Reads `Ä=AE Ö=OE`, or returns None for other text, and where a key has two values."""
    if not _PAIRS.fullmatch(written):
        return None
    pairs = _PAIR.findall(written)
    by_key = dict(pairs)
    return by_key if len(by_key) == len(set(pairs)) else None


def _valued_letters(written: str) -> dict[str, int] | None:
    """Reads `A=1 B=4`."""
    pairs = _pairs(written)
    if not pairs or not all(map(_INTEGER.fullmatch, pairs.values())):
        return None
    return {letter: int(value) for letter, value in pairs.items()}


def _decimals(written: str) -> list[float] | None:
    """Reads `1 1.5 2`. Where spaces or semicolons separate, `1,5` is one number or a slip."""
    has_decimal_comma = re.search("[0-9],[0-9]", written) and re.search(r"[0-9]\s+[0-9]|;", written)
    numbers = _ITEM.findall(written)
    if has_decimal_comma or not numbers or not all(map(_DECIMAL.fullmatch, numbers)):
        return None
    return [float(number) if "." in number else int(number) for number in numbers]


def _choices(written: str, schema: Schema) -> list[str] | None:
    """Reads `e s se`."""
    names = _ITEM.findall(written.lower())
    return names if names and all(name in schema.choices for name in names) else None


def _dice(written: str) -> JsonValue:
    """Reads `AAEEGN ABBJOO An|Er|He`, or a JSON list. One word alone is the name of a set."""
    if written.startswith("["):
        with suppress(ValueError, RecursionError):
            listed: list[JsonValue] = json.loads(written)
            faces = (face for die in listed for face in (as_list(die) or [die]))
            return listed if all(isinstance(face, str) for face in faces) else None
    dice = _ITEM.findall(written)
    has_comment = "#" in written
    is_a_name = "-".join(dice).lower() in SETTING_SCHEMAS["dice"].choices
    return dice if len(dice) > 1 and not (has_comment or is_a_name) else None


def setting_to_text(key: str, value: JsonValue) -> str:
    """Writes a value as people do, which is without brackets for directions and dice."""
    if key in _LISTS_OF_NAMES and isinstance(value, list):
        spaced = " ".join(map(str, value))
        if value_from_text(key, spaced) == value:
            return spaced
    return value_to_text(value)


def value_to_text(value: JsonValue) -> str:
    """Writes a value as it may stand after any setting's colon."""
    if isinstance(value, dict):
        return " ".join(f"{key}={value_to_text(member)}" for key, member in value.items())
    if isinstance(value, str):
        return value
    return json_text(value, spaced=False)
