"""Lists the methods, and calls one: its params are validated, and then it runs in a `Context`."""

import importlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from boggle_lsp.base.json import JsonObject, JsonValue, as_list, as_object, json_pointer, value_at
from boggle_lsp.base.schema_faults import SchemaFault, find_faults, shown
from boggle_lsp.base.schemas import inlined, load_file, load_schema
from boggle_lsp.base.wording import either
from boggle_lsp.document import kinds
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
from boggle_lsp.requests.misplaced import FieldHomes
from boggle_lsp.requests.wire_types import Problem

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
    keywords: Collection[str] = ()  # those of the Python function that made the params, if one did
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
        _validate(name, params, context)
    try:
        result = function(cast(P, params), context)
    except TooManyPoints:
        message = f"The score is above {MOST_POINTS:,}, the most that JSON keeps exactly."
        raise bad_param("", message, "too-large") from None
    except SearchExhausted as error:
        refusal = out_of_budget(error)
    except Refusal as raised:
        refusal = raised
    else:
        if isinstance(result, dict) and result.get("problems"):
            _add_homes(result["problems"], name, params, context)
        return result
    problems = refusal.data["problems"]
    if reworded := _add_homes(problems, name, params, context):
        is_cause = reworded[0] == problems[0]["message"]
        refusal.message = reworded[0] if is_cause else f"{refusal.message} {reworded[0]}"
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


def _validate(name: str, params: JsonValue, context: Context) -> None:
    if not isinstance(params, dict):
        raise bad_param("", f"params must be an object, not {shown(params)}.")
    if faults := find_faults(params, f"{name}.params.schema.json")[:_MOST_FAULTS]:
        homes = FieldHomes(name, params, context.keywords)
        problems = [
            param_problem(json_pointer(fault.keys), _explain(fault, params, homes))
            for fault in faults
        ]
        raise Refusal("invalid-params", problems[0]["message"], problems)


def _explain(fault: SchemaFault, params: JsonObject, homes: FieldHomes) -> str:
    name = fault.field_name
    if fault.kind == "wrong-combination":
        sources = [key for key in SOURCE_KEYS if key in homes.at_top]
        given = [key for key in sources if key in params]
        ending = f", not {either(given, 'and')}" if given else homes.cause_of_missing(sources)
        return f"Give exactly one source, {either(sources)}{ending}."
    if fault.kind == "missing-key":
        return f"The field {name} is missing{homes.cause_of_missing(fault.keys)}."
    if fault.kind == "unknown-key":
        return f"There is no field {name}{homes.advice(fault.keys) or '.'}"
    return f"{name} must be {fault.expected}, not {shown(value_at(params, fault.keys))}."


def _add_homes(
    problems: list[Problem], name: str, params: JsonValue, context: Context
) -> list[str]:
    """Says where each param goes that was found inside `puzzle`, and returns those messages."""
    reworded = []
    for problem in problems[:_MOST_FAULTS]:
        pointer = problem.get("pointer", "")
        if problem["code"] == kinds.UNKNOWN_SETTING.code and pointer.startswith("/puzzle/"):
            _, *steps, key = pointer.split("/")
            holder = (int(step) if step.isdecimal() else step for step in steps)
            homes = FieldHomes(name, as_object(params), context.keywords)
            if advice := homes.advice((*holder, key)):
                start, quoted, _ = problem["message"].partition(f"“{key}”")
                problem["message"] = start + quoted + advice
                reworded.append(problem["message"])
    return reworded


def discover() -> JsonObject:
    """Returns the OpenRPC document, with its schemas written in for clients with no resolver."""
    document = load_file(_DOCUMENT)
    methods = [
        method | {key: inlined(method[key], _DOCUMENT) for key in ("params", "result")}
        for method in map(as_object, as_list(document["methods"]))
    ]
    return document | {"methods": methods}
