"""The table of methods, and the one way to call them."""

import importlib
from collections.abc import Callable

from boggle_lsp.api.context import Context, Params, Refusal, Result, bad_param, ran_out
from boggle_lsp.api.source import SOURCES
from boggle_lsp.document import schemas
from boggle_lsp.document.problems import closest, either
from boggle_lsp.document.schemas import Fault, Json
from boggle_lsp.engine.budget import SearchExhausted

DISCOVER = "rpc.discover"
# Method boggle/NAME is the function NAME of the module NAME, with the schemas NAME.params and NAME.result.
METHODS = tuple(f"boggle/{name}" for name in ("solve", "check", "witness", "score", "trace", "generate", "locate"))


def call(method: str, params: Json, context: Context) -> Result:
    """Raises `Refusal` or `Cancelled`."""
    if method == DISCOVER:
        return discover()
    name = method.removeprefix("boggle/")
    validate(name, params)
    function: Callable[[Params, Context], Result] = getattr(importlib.import_module(f"boggle_lsp.api.{name}"), name)
    try:
        return function(params, context)
    except SearchExhausted:
        raise ran_out() from None


def validate(name: str, params: Json) -> None:
    if not isinstance(params, dict):
        raise bad_param("", f"params must be an object, not {schemas.shown(params)}.")
    refusals = [
        bad_param(schemas.pointer(fault.keys), _reworded(fault, params))
        for fault in schemas.faults(params, f"{name}.params.schema.json")[:20]
    ]
    if refusals:
        raise Refusal("invalid-params", refusals[0].message, [refusal.data["problems"][0] for refusal in refusals])


def _reworded(fault: Fault, params: Json) -> str:
    name = schemas.field_name(fault.keys)
    if fault.kind == "choice":
        given = [key for key in SOURCES if key in params]
        return f"Give exactly one source, {either(SOURCES)}" + (f", not {either(given, 'and')}." if given else ".")
    if fault.kind == "missing":
        return f"The field {name} is missing."
    if fault.kind == "unknown":
        guess = closest(str(fault.keys[-1]), fault.choices)
        return f"There is no field {name}" + (f"; did you mean {guess}?" if guess else ".")
    for key in fault.keys:
        params = params[key]
    return f"{name} must be {fault.expected}, not {schemas.shown(params)}."


def discover() -> Result:
    """The OpenRPC document, with its schemas written in, since a client cannot fetch the files."""
    document: Result = _with_schemas(schemas.load("openrpc.json"))
    return document


def _with_schemas(value: Json) -> Json:
    if isinstance(value, list):
        return [_with_schemas(part) for part in value]
    if not isinstance(value, dict):
        return value
    if ".schema.json" in value.get("$ref", ""):
        return schemas.resolved(value["$ref"])
    return {key: _with_schemas(part) for key, part in value.items()}
