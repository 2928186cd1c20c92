"""Settings as they are written in the text form and in flags. The schemas say how to read them."""

import json
import re

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.document.settings import SETTING_SCHEMAS

_KEY_BY_LETTERS = {key.lower(): key for key in SETTING_SCHEMAS}
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_INTEGER = re.compile("-?[0-9]{1,30}")
# A list that is far longer than any setting takes stays text, which is refused much sooner.
_NUMBERS = re.compile(r"\[?\s*+-?[0-9]{1,9}+(?:[\s,]++-?[0-9]{1,9}+){0,1000}+[\s,]*+\]?")
_PAIR = re.compile(r"([^\s,;=]++)\s*+=(?:\s*+([^\s,;=]++)(?!\s*+=)|(?![^\s,;]))[\s,;]*+")
_PAIRS = re.compile(f"(?:{_PAIR.pattern}){{0,1000}}+")


def key_for(written: str) -> str | None:
    """Returns the JSON key of a setting's name, whatever its case, hyphens and spaces."""
    return _KEY_BY_LETTERS.get(re.sub(r"[-_\s]", "", written).lower())


def value_from_text(key: str, written: str) -> JsonValue:
    """Returns the JSON value that a setting's text stands for. The schema judges it afterwards."""
    schema = SETTING_SCHEMAS[key]
    is_free_text = schema.keywords.keys() == {"description", "type"} and schema.takes("string")
    if is_free_text:
        return written
    is_quoted = len(written) > 1 and written[0] == written[-1] and written[0] in "\"'"
    if is_quoted:
        written = written[1:-1]
    if schema.takes("object") and (pairs := _pairs(written)) is not None:
        return pairs
    lower = written.lower()
    if lower in _BOOLEANS and schema.takes("boolean"):
        return _BOOLEANS[lower]
    if _INTEGER.fullmatch(written) and schema.takes("integer"):
        return int(written)
    takes_numbers = any(
        part.part("items").takes("integer") for part in (schema, *schema.alternatives)
    )
    if takes_numbers and _NUMBERS.fullmatch(written):
        return [int(number) for number in re.findall("-?[0-9]+", written)]
    return lower if lower in schema.choices else written


def _pairs(written: str) -> dict[str, str] | None:
    """Reads `Ä=AE Ö=OE`, or returns None for other text, and where a key has two values."""
    if not _PAIRS.fullmatch(written):
        return None
    pairs = _PAIR.findall(written)
    by_key = dict(pairs)
    return by_key if len(by_key) == len(set(pairs)) else None


def value_to_text(value: JsonValue) -> str:
    """Writes a value as it stands after a setting's colon."""
    if isinstance(value, dict):
        return " ".join(f"{key}={value_to_text(member)}" for key, member in value.items())
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
