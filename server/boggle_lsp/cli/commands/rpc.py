"""`boggle-lsp rpc` answers plain JSON-RPC 2.0, one message a line, in order, with no handshake."""

import argparse
import sys

from boggle_lsp.analysis.services import Services
from boggle_lsp.api import jsonrpc
from boggle_lsp.api.context import Context
from boggle_lsp.api.dispatch import DISCOVER, METHODS, call
from boggle_lsp.api.jsonrpc import INVALID_REQUEST, Payload, RpcError
from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.cli.terminal import FINE


def run(arguments: argparse.Namespace, services: Services) -> int:
    stream = sys.stdin.buffer
    while line := stream.readline(jsonrpc.MAX_BYTES + len(b"\r\n")):
        if len(line.rstrip(b"\r\n")) > jsonrpc.MAX_BYTES:
            _write(jsonrpc.too_large(line).reply())
            while line and not line.endswith(b"\n"):
                line = stream.readline(1 << 20)
        elif line.strip() and (reply := _reply_to_line(line, services)):
            _write(reply)
    return FINE


def _write(reply: object) -> None:
    sys.stdout.buffer.write(jsonrpc.encode(reply) + b"\n")
    sys.stdout.buffer.flush()


def _reply_to_line(line: bytes, services: Services) -> Payload | list[Payload] | None:
    try:
        message = jsonrpc.decode(line)
    except RpcError as error:
        return error.reply()
    if not isinstance(message, list):
        return _reply_to(message, services)
    if not message:
        return RpcError(INVALID_REQUEST, "A batch must not be empty.").reply()
    return [reply for each in message if (reply := _reply_to(each, services))]


def _reply_to(message: JsonValue, services: Services) -> Payload | None:
    """Answers one request. A notification is not run, as no method has an effect but its result."""
    try:
        request = jsonrpc.read_call(message)
    except RpcError as error:
        return error.reply()
    if not request.wants_reply:
        return None
    if request.method not in (*METHODS, DISCOVER):
        return jsonrpc.failure(request.id, jsonrpc.unknown_method(request.method))
    return jsonrpc.answer(
        request.id, lambda: call(request.method, request.params, Context(services))
    )
