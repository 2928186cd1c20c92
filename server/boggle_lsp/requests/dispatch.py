"""Lists the methods, and calls one: its params are validated, and then it runs in a `Context`."""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from boggle_lsp.base.json import JsonObject, JsonValue, as_list, as_object, json_pointer, value_at
from boggle_lsp.base.schema_faults import SchemaFault, find_faults, shown
from boggle_lsp.base.schemas import inlined, load_file, load_schema
from boggle_lsp.base.wording import closest, either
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


def _validate(name: str, params: JsonValue) -> None:
    if not isinstance(params, dict):
        raise bad_param("", f"params must be an object, not {shown(params)}.")
    faults = find_faults(params, f"{name}.params.schema.json")[:_MOST_FAULTS]
    problems = [
        param_problem(json_pointer(fault.keys), _explain(fault, params)) for fault in faults
    ]
    if problems:
        raise Refusal("invalid-params", problems[0]["message"], problems)


def _explain(fault: SchemaFault, params: JsonObject) -> str:
    name = fault.field_name
    if fault.kind == "wrong-combination":
        given = [key for key in SOURCE_KEYS if key in params]
        ending = f", not {either(given, 'and')}." if given else "."
        return f"Give exactly one source, {either(SOURCE_KEYS)}{ending}"
    if fault.kind == "missing-key":
        return f"The field {name} is missing."
    if fault.kind == "unknown-key":
        guess = closest(str(fault.keys[-1]), fault.choices)
        return f"There is no field {name}" + (f"; did you mean {guess}?" if guess else ".")
    return f"{name} must be {fault.expected}, not {shown(value_at(params, fault.keys))}."


def discover() -> JsonObject:
    """Returns the OpenRPC document, with its schemas written in for clients with no resolver."""
    document = load_file(_DOCUMENT)
    methods = [
        method | {key: inlined(method[key], _DOCUMENT) for key in ("params", "result")}
        for method in map(as_object, as_list(document["methods"]))
    ]
    return document | {"methods": methods}
