"""Plain JSON-RPC 2.0, one message a line, with no handshake. Replies come in the order of the requests."""

import argparse
import sys

from boggle_lsp.api import envelope
from boggle_lsp.api.context import Context
from boggle_lsp.api.envelope import INVALID_REQUEST, RpcError
from boggle_lsp.api.methods import DISCOVER, METHODS, call
from boggle_lsp.cli.terminal import FINE
from boggle_lsp.document.schemas import Json


def run(arguments: argparse.Namespace) -> int:
    stream = sys.stdin.buffer
    while line := stream.readline(envelope.MAX_BYTES + 2):
        if len(line.rstrip(b"\r\n")) > envelope.MAX_BYTES:
            _write(envelope.too_large(line).reply())
            while line and not line.endswith(b"\n"):
                line = stream.readline(1 << 20)
        elif line.strip() and (reply := _reply(line)):
            _write(reply)
    return FINE


def _write(reply: Json) -> None:
    sys.stdout.buffer.write(envelope.encode(reply) + b"\n")
    sys.stdout.buffer.flush()


def _reply(line: bytes) -> Json:
    try:
        message = envelope.decode(line)
    except RpcError as error:
        return error.reply()
    if not isinstance(message, list):
        return _answer(message)
    if not message:
        return RpcError(INVALID_REQUEST, "A batch must not be empty.").reply()
    return list(filter(None, map(_answer, message)))


def _answer(message: Json) -> Json:
    """Notifications are not run: no method has an effect but its result."""
    try:
        request = envelope.read_call(message)
    except RpcError as error:
        return error.reply()
    if not request.wants_reply:
        return None
    if request.method not in (*METHODS, DISCOVER):
        return envelope.failure(request.id, envelope.unknown_method(request.method))
    return envelope.answer(request.id, lambda: call(request.method, request.params, Context()))
