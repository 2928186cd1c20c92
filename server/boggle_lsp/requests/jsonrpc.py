"""JSON-RPC 2.0 messages as values, for both the language server and `boggle-lsp rpc`."""

import json
import logging
import math
import re
from codecs import BOM_UTF8
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVarTuple

from boggle_lsp.base.json import JsonValue, as_list, as_object
from boggle_lsp.base.wording import clip
from boggle_lsp.document.json.parser import MAX_DEPTH
from boggle_lsp.engine.budget import Cancelled, SearchExhausted
from boggle_lsp.requests.errors import Refusal, out_of_budget
from boggle_lsp.requests.wire_types import ErrorData

MAX_BYTES = 32 << 20
MAX_BATCH = 10_000  # requests

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603
NOT_INITIALIZED = -32002
REQUEST_CANCELLED = -32800

Args = TypeVarTuple("Args")
RequestId = int | float | str | None
Payload = dict[str, object]  # an object on its way to be encoded

_LEADING_ID = re.compile(
    rb'\s*\{(?:\s*"(?:jsonrpc|method)"\s*:\s*"[^"\\]*"\s*,)*'
    rb'\s*"id"\s*:\s*(-?[1-9]\d{0,17}|0|"[ !#-\[\]-~]*")\s*,'
)
_BATCH_START = re.compile(r"\s*+\[\s*+")
_BETWEEN_ITEMS = re.compile(r"\s*+,\s*+")
_TOO_MANY = f"a batch of more than the limit of {MAX_BATCH:,} requests"
_TOO_LONG = f"larger than the limit of {MAX_BYTES >> 20} MB"
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH}"


class RpcError(Exception):
    """A failure in the protocol's own terms."""

    def __init__(
        self, code: int, message: str, id: RequestId = None, data: ErrorData | None = None
    ) -> None:
        super().__init__(message)
        self.id = id
        self._error: Payload = {"code": code, "message": message}
        if data:
            self._error["data"] = data

    def reply(self) -> Payload:
        return {"jsonrpc": "2.0", "id": self.id, "error": self._error}


@dataclass(slots=True)
class Call:
    """A request, or a notification, which wants no reply."""

    method: str
    params: JsonValue
    id: RequestId
    wants_reply: bool


def notification(method: str, params: object) -> Payload:
    return {"jsonrpc": "2.0", "method": method, "params": params}


def too_large(head: bytes, excess: str = _TOO_LONG, id: RequestId = None) -> RpcError:
    """Makes the error for a message past a limit.

    The id is taken from the message's first bytes where it stands there, so that the caller is not
    left waiting.
    """
    if match := _LEADING_ID.match(head[:4096]):
        id = json.loads(match[1])
    data: ErrorData = {"code": "too-large", "problems": []}
    return RpcError(INVALID_REQUEST, f"The message is {excess}.", id, data)


def is_too_long(body: bytes) -> bool:
    """Whether a message is past the limit, which does not count the end of its line."""
    return len(body) > MAX_BYTES and len(body.rstrip(b"\r\n")) > MAX_BYTES


def decode(body: bytes) -> JsonValue:
    """Parses a message, or raises `RpcError`."""
    if is_too_long(body):
        raise too_large(body)
    try:
        text = body.removeprefix(BOM_UTF8).decode()
        if len(text) > MAX_BATCH and _is_too_long_a_batch(text):
            raise too_large(b"", _TOO_MANY)
        message: JsonValue = _DECODER.decode(text)
    except RecursionError:
        raise too_large(body, _TOO_DEEP) from None
    except ValueError as error:
        raise RpcError(
            PARSE_ERROR, f"The message is not JSON in UTF-8: {clip(str(error), 120)}."
        ) from None
    could_be_too_deep = body.count(b"[") + body.count(b"{") > MAX_DEPTH
    if could_be_too_deep and _is_too_deep(message):
        raise too_large(b"", _TOO_DEEP, id_of(message))
    return message


def _is_too_long_a_batch(text: str) -> bool:
    """Counts a batch's items one at a time, since millions of them would not fit in memory."""
    before_item = _BATCH_START.match(text)
    if before_item is None or text.count(",") < MAX_BATCH:
        return False
    decoder = json.JSONDecoder()
    for _ in range(MAX_BATCH):
        _, end = decoder.raw_decode(text, before_item.end())
        before_item = _BETWEEN_ITEMS.match(text, end)
        if before_item is None:
            return False
    return True


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a JSON value")


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


def _is_too_deep(message: JsonValue) -> bool:
    level = [message]
    for _ in range(MAX_DEPTH):
        parts = (part for value in level for part in as_list(value) or as_object(value).values())
        level = [part for part in parts if isinstance(part, list | dict)]
        if not level:
            return False
    return True


def id_of(message: JsonValue) -> RequestId:
    """Returns a message's id, or None where it has none that a reply could carry."""
    value = as_object(message).get("id")
    if type(value) is int or type(value) is str:  # a bool is no id
        return value
    return value if isinstance(value, float) and math.isfinite(value) else None


def read_call(message: JsonValue) -> Call:
    """Checks the fields that every request and notification has, or raises `RpcError`."""
    if not isinstance(message, dict):
        raise RpcError(INVALID_REQUEST, "A message must be a JSON object.")
    id = id_of(message)
    if id is None and message.get("id") is not None:
        raise RpcError(INVALID_REQUEST, "id must be a number or a string.")
    if message.get("jsonrpc") != "2.0":
        raise RpcError(INVALID_REQUEST, 'jsonrpc must be "2.0".', id)
    method = message.get("method")
    if not isinstance(method, str):
        raise RpcError(INVALID_REQUEST, "method must be a string.", id)
    return Call(method, message.get("params"), id, "id" in message)


def unknown_method(method: str) -> RpcError:
    return RpcError(METHOD_NOT_FOUND, f"There is no method {clip(method, 80)}.")


def cancelled(id: RequestId) -> Payload:
    """Returns the reply to a request that was cancelled."""
    return RpcError(REQUEST_CANCELLED, "The request was cancelled.", id).reply()


def answer(id: RequestId, work: Callable[[*Args], object], *arguments: *Args) -> Payload:
    """Runs `work` and returns the reply, whatever it raises."""
    try:
        return {"jsonrpc": "2.0", "id": id, "result": work(*arguments)}
    except Exception as error:
        return failure(id, error)


def failure(id: RequestId, error: Exception) -> Payload:
    """Returns the reply for an exception. A traceback goes to the log, never on the wire."""
    if isinstance(error, SearchExhausted):
        error = out_of_budget(error)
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
    return RpcError(
        INTERNAL_ERROR, "The server failed on this request; its log has the details.", id
    ).reply()
