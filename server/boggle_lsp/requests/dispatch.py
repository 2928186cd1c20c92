"""Lists the methods, and calls one: its params are validated, and then it runs in a `Context`."""

import importlib
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from boggle_lsp.base.json import JsonObject, JsonValue, as_list, as_object, json_pointer, value_at
from boggle_lsp.base.schema_faults import SchemaFault, find_faults, shown
from boggle_lsp.base.schemas import Schema, inlined, load_file, load_schema
from boggle_lsp.base.wording import closest, either
from boggle_lsp.document.misspellings import is_board_synonym
from boggle_lsp.document.settings import PACK_SCHEMA, PUZZLE_SCHEMA, SETTING_SCHEMAS
from boggle_lsp.engine.budget import (
    MOST_POINTS,
    Cancel,
    Progress,
    SearchExhausted,
    TooManyPoints,
    no_progress,
)
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.game import Services
from boggle_lsp.game.list_files import Folders
from boggle_lsp.game.series import Series
from boggle_lsp.requests.errors import Refusal, bad_param, out_of_budget, param_problem
from boggle_lsp.requests.wire_types import AuditRecord

P = TypeVar("P")
R = TypeVar("R")

DISCOVER = "rpc.discover"
METHODS = (
    "boggle/solve",
    "boggle/check",
    "boggle/witness",
    "boggle/score",
    "boggle/trace",
    "boggle/generate",
    "boggle/locate",
    "boggle/move",
    "boggle/export",
    "boggle/simulate",
)
SOURCE_KEYS = ("textDocument", "text", "puzzle")  # a request names its source by one of these

_MOST_FAULTS = 20
_DOCUMENT = "openrpc.json"
_LEAST_LENGTH = re.compile("min(imum)?(word)?len(gth)?")  # which looks more like minLongest


@dataclass
class Context:
    """The surroundings of one request, which its front end supplies."""

    services: Services
    documents: Mapping[str, DocumentAnalysis] = field(default_factory=dict)  # by the params' URI
    folders: Folders = ()  # for the paths in a source that is no document
    cancel: Cancel = field(default_factory=Cancel)
    progress: Progress = no_progress
    encoding: str = "utf-16"  # the unit of columns
    saved_as: Path | None = None  # the file that a generated text is for, if that is known
    stays_in_pack: bool = False  # whether a generated text goes back among the pack's other puzzles
    series: Series | None = None  # for generate: the pack's boards, if the source lacks any of them


def call(method: str, params: JsonValue, context: Context) -> Mapping[str, object]:
    """Runs one of `METHODS` or `DISCOVER` by name. Its module is imported on first use."""
    if method == DISCOVER:
        return discover()
    name, function = _implementation(method)
    return invoke(name, function, params, context)


@cache
def _implementation(method: str) -> tuple[str, Callable[[Any, Context], Mapping[str, object]]]:
    name = method.removeprefix("boggle/")
    return name, getattr(importlib.import_module(f"boggle_lsp.requests.{name}"), name)


def invoke(
    name: str, function: Callable[[P, Context], R], params: JsonValue, context: Context
) -> R:
    """Runs a function on params that pass the schema of method `name`.

    It raises `Refusal` or `Cancelled`. This is the one place where JSON becomes typed params.
    """
    if not _is_valid(name, params):
        _validate(name, params)
    try:
        return function(cast(P, params), context)
    except TooManyPoints:
        message = f"The score is above {MOST_POINTS:,}, the most that JSON keeps exactly."
        raise bad_param("", message, "too-large") from None
    except SearchExhausted as error:
        refusal = out_of_budget(error)
    except Refusal as raised:
        refusal = raised
    refusal.note_fallback(context.services.solver.backend)
    raise refusal


def _is_valid(name: str, params: JsonValue) -> bool:
    """Asks a quick compiled validator. jsonschema checks each "no" again, and words the error."""
    try:
        return isinstance(params, dict) and _compiled_validator(name)(params)
    except (ValueError, TypeError):  # it takes no lone surrogate, nor all of Python's types
        return False


@cache
def _compiled_validator(name: str) -> Callable[[JsonValue], bool]:
    try:
        from jsonschema_rs import Draft202012Validator
    except ImportError:  # it needs a DLL that Wine 8 lacks, and only saves time
        return lambda params: False
    keywords = load_schema(f"{name}.params.schema.json").keywords
    return Draft202012Validator(keywords, validate_formats=True).is_valid


def params_schema(name: str, given: Collection[str] = ()) -> Schema:
    """Returns the schema of a method's params: for an audit record, if any of its keys is given."""
    schema = load_schema(f"{name}.params.schema.json")
    if "if" not in schema.keywords:
        return schema
    return schema.part("else" if AuditRecord.__required_keys__.isdisjoint(given) else "then")


def _validate(name: str, params: JsonValue) -> None:
    if not isinstance(params, dict):
        raise bad_param("", f"params must be an object, not {shown(params)}.")
    if faults := find_faults(params, f"{name}.params.schema.json")[:_MOST_FAULTS]:
        known = params_schema(name, params).properties
        told = {fault: _explain(fault, params, known) for fault in faults}
        problems = [param_problem(json_pointer(fault.keys), told[fault]) for fault in faults]
        message = told[faults[0]]
        # A missing field is often one that is there under another name, or in another place.
        unknown = next((fault for fault in faults if fault.kind == "unknown-key"), None)
        if unknown and faults[0].kind in ("missing-key", "wrong-combination"):
            message += f" {told[unknown]}"
        raise Refusal("invalid-params", message, problems)


def _explain(fault: SchemaFault, params: JsonObject, known: Collection[str]) -> str:
    name = fault.field_name
    if fault.kind == "wrong-combination":
        sources = [key for key in SOURCE_KEYS if key in known]
        given = [key for key in sources if key in params]
        ending = f", not {either(given, 'and')}." if given else "."
        return f"Give exactly one source, {either(sources)}{ending}"
    if fault.kind == "missing-key":
        return f"The field {name} is missing."
    if fault.kind == "unknown-key":
        field = str(fault.keys[-1])
        if len(fault.keys) == 1 and (home := _home_of(field, params, known)):
            return f"There is no field {name} at the top of the params; it goes {home}."
        guess = closest(field, fault.choices)
        return f"There is no field {name}" + (f"; did you mean {guess}?" if guess else ".")
    return f"{name} must be {fault.expected}, not {shown(value_at(params, fault.keys))}."


def _home_of(field: str, params: JsonObject, known: Collection[str]) -> str | None:
    """Says where a setting or a part of a puzzle goes, if it is none of the `known` params."""
    parts = [*load_schema(PUZZLE_SCHEMA).properties, *load_schema(PACK_SCHEMA).properties]
    name = re.sub("[-_ ]", "", field).lower()
    meant = next((key for key in (*known, *SETTING_SCHEMAS, *parts) if key.lower() == name), None)
    if _LEAST_LENGTH.fullmatch(name):
        meant = "minLetters"
    elif meant is None and is_board_synonym(name):
        meant = "board"
    if meant is None or meant.removesuffix("s") in known or meant in known:
        return None
    home = "settings" if meant in SETTING_SCHEMAS else "puzzle"
    has_text = "text" in params or "textDocument" in params
    if home in known and not (home == "puzzle" and has_text):
        return f'inside {home}, as in "{home}": {{"{meant}": …}}'
    return "in the text of the puzzle" if "text" in known else None


def discover() -> JsonObject:
    """Returns the OpenRPC document, with its schemas written in for clients with no resolver."""
    document = load_file(_DOCUMENT)
    methods = [
        method | {key: inlined(method[key], _DOCUMENT) for key in ("params", "result")}
        for method in map(as_object, as_list(document["methods"]))
    ]
    return document | {"methods": methods}
