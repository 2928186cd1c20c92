"""JSON-RPC 2.0 messages as values, for both the language server and `boggle-lsp rpc`."""

import json
import logging
import math
import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import orjson

from boggle_lsp.api.context import Refusal, Result, ran_out
from boggle_lsp.document.json_syntax import MAX_DEPTH
from boggle_lsp.document.problems import clip
from boggle_lsp.document.schemas import Json
from boggle_lsp.engine.budget import Cancelled, SearchExhausted

MAX_BYTES = 32 << 20

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603
NOT_INITIALIZED = -32002
REQUEST_CANCELLED = -32800

_LEADING_ID = re.compile(
    rb'\s*\{(?:\s*"(?:jsonrpc|method)"\s*:\s*"[^"\\]*"\s*,)*\s*"id"\s*:\s*(-?[1-9]\d{0,17}|0|"[ !#-\[\]-~]*")\s*,'
)

Id = int | float | str | None


class RpcError(Exception):
    def __init__(self, code: int, message: str, id: Id = None, data: Result | None = None) -> None:
        super().__init__(message)
        self.id, self.error = id, {"code": code, "message": message} | ({"data": data} if data else {})

    def reply(self) -> Result:
        return {"jsonrpc": "2.0", "id": self.id, "error": self.error}


class Call(NamedTuple):
    method: str
    params: Json
    id: Id
    wants_reply: bool


def too_large(head: bytes, limit: str = f"larger than the limit of {MAX_BYTES >> 20} MB", id: Id = None) -> RpcError:
    """The id is taken from the message's start where it stands there, so that the caller is not left waiting."""
    match = _LEADING_ID.match(head[:4096])
    data = {"code": "too-large", "problems": []}
    return RpcError(INVALID_REQUEST, f"The message is {limit}.", json.loads(match[1]) if match else id, data)


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is not a JSON value")


def decode(body: bytes) -> Json:
    too_deep = f"nested deeper than the limit of {MAX_DEPTH}"
    try:
        message = json.loads(body.decode("utf-8-sig"), parse_constant=_no_constant)
    except RecursionError:
        raise too_large(body, too_deep) from None
    except ValueError as error:
        raise RpcError(PARSE_ERROR, f"The message is not JSON in UTF-8: {clip(str(error), 120)}.") from None
    level = [message] if body.count(b"[") + body.count(b"{") > MAX_DEPTH and isinstance(message, list | dict) else []
    for _ in range(MAX_DEPTH):
        parts = (part for value in level for part in (value.values() if isinstance(value, dict) else value))
        if not (level := [part for part in parts if isinstance(part, list | dict)]):
            return message
    raise too_large(b"", too_deep, id_of(message))


def encode(message: Json) -> bytes:
    """Always ASCII. orjson is far faster, but cannot escape other text, and refuses integers over 64 bits."""
    with suppress(orjson.JSONEncodeError):
        if (body := orjson.dumps(message)).isascii():
            return body
    return json.dumps(message, separators=(",", ":"), allow_nan=False, check_circular=False).encode()


def id_of(message: Json) -> Id:
    value = message.get("id") if isinstance(message, dict) else None
    return value if type(value) in (int, str) or (type(value) is float and math.isfinite(value)) else None


def read_call(message: Json) -> Call:
    if not isinstance(message, dict):
        raise RpcError(INVALID_REQUEST, "A message must be a JSON object.")
    if message.get("id") is not None and id_of(message) is None:
        raise RpcError(INVALID_REQUEST, "id must be a number or a string.")
    if message.get("jsonrpc") != "2.0":
        raise RpcError(INVALID_REQUEST, 'jsonrpc must be "2.0".', id_of(message))
    if not isinstance(message.get("method"), str):
        raise RpcError(INVALID_REQUEST, "method must be a string.", id_of(message))
    return Call(message["method"], message.get("params"), id_of(message), "id" in message)


def unknown_method(method: str) -> RpcError:
    return RpcError(METHOD_NOT_FOUND, f"There is no method {clip(method, 80)}.")


def cancelled(id: Id) -> Result:
    return RpcError(REQUEST_CANCELLED, "The request was cancelled.", id).reply()


def answer(id: Id, work: Callable[[], Json]) -> Result:
    """The reply, whatever `work` does."""
    try:
        return {"jsonrpc": "2.0", "id": id, "result": work()}
    except Exception as error:
        return failure(id, error)


def failure(id: Id, error: Exception) -> Result:
    """A traceback goes to the log, never on the wire."""
    if isinstance(error, SearchExhausted):
        error = ran_out()
    elif isinstance(error, MemoryError):
        error = Refusal("too-large", "The request needs more memory than there is.")
    match error:
        case RpcError():
            return error.reply() | {"id": id}
        case Cancelled():
            return cancelled(id)
        case Refusal():
            return RpcError(INVALID_PARAMS, error.message, id, error.data).reply()
    logging.getLogger("boggle_lsp").error("A request failed", exc_info=error)
    return RpcError(INTERNAL_ERROR, "The server failed on this request; its log has the details.", id).reply()
