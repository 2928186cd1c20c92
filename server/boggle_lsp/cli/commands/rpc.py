"""`boggle-lsp rpc` answers plain JSON-RPC 2.0, one message a line, in order, with no handshake."""

import argparse
import sys
from collections.abc import Iterable, Iterator

from boggle_lsp.analysis.services import Services
from boggle_lsp.api import jsonrpc
from boggle_lsp.api.context import Context
from boggle_lsp.api.dispatch import DISCOVER, METHODS, call
from boggle_lsp.api.jsonrpc import INVALID_REQUEST, Payload, RpcError
from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.cli.files import STANDARD_INPUT, reading
from boggle_lsp.cli.terminal import FINE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The request rpc.discover describes each method."


def run(arguments: argparse.Namespace, services: Services) -> int:
    for message in _arriving_messages():
        if isinstance(message, RpcError):
            _write(message.reply())
        elif message == []:
            _write(RpcError(INVALID_REQUEST, "A batch must not be empty.").reply())
        elif isinstance(message, list):
            _write_batch(filter(None, (_reply_to(each, services) for each in message)))
        elif reply := _reply_to(message, services):
            _write(reply)
        sys.stdout.buffer.flush()
    return FINE


def _arriving_messages() -> Iterator["JsonValue | RpcError"]:
    """Yields the message on each line that is not blank, or the reason why it has none."""
    with reading(STANDARD_INPUT) as stream:
        while line := stream.readline(jsonrpc.MAX_BYTES + len(b"\r\n")):
            if len(line.rstrip(b"\r\n")) > jsonrpc.MAX_BYTES:
                yield jsonrpc.too_large(line)
                while line and not line.endswith(b"\n"):
                    line = stream.readline(1 << 20)
            elif not line.isspace():
                try:
                    yield jsonrpc.decode(line)
                except RpcError as error:
                    yield error


def _write(reply: Payload) -> None:
    sys.stdout.buffer.write(jsonrpc.encode(reply) + b"\n")


def _write_batch(replies: Iterable[Payload]) -> None:
    """Writes one array, or nothing if it is empty. Only one reply at a time is held in memory."""
    has_started = False
    for reply in replies:
        sys.stdout.buffer.write((b"," if has_started else b"[") + jsonrpc.encode(reply))
        has_started = True
    if has_started:
        sys.stdout.buffer.write(b"]\n")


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
