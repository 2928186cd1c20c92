"""Settings: their names, their presets, and their schema errors as problems."""

import json
import re
from collections.abc import Callable
from typing import Any

from boggle_lsp.document import schemas
from boggle_lsp.document.problems import Problem, clip, closest, replacing
from boggle_lsp.document.schemas import Fault, Json
from boggle_lsp.document.spans import Span

Settings = dict[str, Any]

PUZZLE = "puzzle.schema.json#/$defs/puzzle"
PACK = "puzzle.schema.json#/$defs/pack"
SETTINGS = "puzzle.schema.json#/$defs/settings"
AUDIT = "audit.schema.json"
SCHEMAS: dict[str, Json] = schemas.lookup(SETTINGS)["properties"]

_CLASSIC: Settings = {
    "minLetters": 3,
    "neighbors": 8,
    "wrap": False,
    "q": "qu",
    "scoring": "classic",
    "dictionary": "english",
    "language": "en",
}
PRESETS: dict[str, Settings] = {
    "classic": _CLASSIC,
    "big": _CLASSIC | {"minLetters": 4},
    "super-big": _CLASSIC | {"minLetters": 4, "scoring": "super-big"},
    "word-hunt": _CLASSIC | {"q": "q", "scoring": "word-hunt"},
    "word-search": _CLASSIC | {"minLetters": 1, "neighbors": 4, "q": "q", "scoring": [1], "dictionary": "none"},
}

_BY_LETTERS = {key.lower(): key for key in SCHEMAS}
_NUMBERS = re.compile(r"\[?\s*-?[0-9]{1,9}([\s,]+-?[0-9]{1,9})*[\s,]*\]?")
_BESIDE_THE_BOARD = ("title", "minLetters", "scoring", "dictionary", "avoidFile")


def kebab(key: str) -> str:
    return re.sub("[A-Z]", lambda capital: "-" + capital[0].lower(), key)


def key_for(written: str) -> str | None:
    return _BY_LETTERS.get(re.sub(r"[-_\s]", "", written).lower())


def value_from_text(key: str, written: str) -> Json:
    """The JSON value that a setting's text stands for. The schema judges it afterwards."""
    if key == "title":
        return written
    if len(written) > 1 and written[0] == written[-1] and written[0] in "\"'":
        written = written[1:-1]
    lower = written.lower()
    if key == "wrap":
        return {"true": True, "yes": True, "false": False, "no": False}.get(lower, written)
    if key == "scoring" and _NUMBERS.fullmatch(written):
        return [int(number) for number in re.findall("-?[0-9]+", written)]
    if key in ("minLetters", "neighbors") and re.fullmatch("-?[0-9]{1,30}", written):
        return int(written)
    return lower if lower in schemas.choices(SCHEMAS[key]) else written


def value_to_text(value: Json) -> str:
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def unknown_setting(written: str, span: Span, known: dict[str, str], topic: str = "board") -> Problem:
    """`known` maps each name that may be written here to its key. `topic` holds where none of them is close."""
    message = f"There is no setting “{clip(written)}”"
    if (guess := closest(written, known)) is None:
        return Problem("unknown-setting", f"{message}.", span, topic)
    topic = known[guess] if known[guess] in _BESIDE_THE_BOARD else "board"
    fixes = replacing(span, guess, sure=True) if guess != written else ()
    return Problem("unknown-setting", f"{message}; did you mean {guess}?", span, topic, fixes)


def invalid_setting(fault: Fault, name: str, value: Json, span: Span, write: Callable[[str], str]) -> Problem:
    """`write` turns a listed value into source text."""
    message = f"{name} must be {fault.expected}, not {schemas.shown(value)}."
    guess = None
    if isinstance(value, str):
        about = schemas.choices(SCHEMAS["language"]) if fault.keys == ("language",) else {}
        by_name = {language.lower(): code for code, language in about.items()}
        guess = by_name.get(value.lower()) or closest(value.split("#")[0].strip(), fault.choices)
        if "#" in value:
            message += " A setting's line cannot hold a comment."
    return Problem(
        "invalid-setting", message, span, str(fault.keys[0]), replacing(span, write(guess), sure=True) if guess else ()
    )


def duplicate_setting(name: str, span: Span, topic: str) -> Problem:
    return Problem("duplicate-setting", f"{clip(name)} is given twice, and only this one counts.", span, topic)
