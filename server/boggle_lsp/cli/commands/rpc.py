"""`boggle-lsp rpc` answers plain JSON-RPC 2.0, in order, with no handshake.

A message on a line is answered on a line, and one in a Content-Length frame in a frame.
"""

import argparse
import shutil
import sys
from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile

from boggle_lsp.base.json import JsonValue, encode_json
from boggle_lsp.cli.files import STANDARD_INPUT, reading
from boggle_lsp.cli.terminal import FINE
from boggle_lsp.game.game import Services
from boggle_lsp.requests import frames, jsonrpc
from boggle_lsp.requests.dispatch import DISCOVER, METHODS, Context, call
from boggle_lsp.requests.jsonrpc import INVALID_REQUEST, Payload, RpcError

_LARGEST_REPLY_IN_MEMORY = 32 << 20  # bytes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Send one message a line, or Content-Length frames; each is answered in the same way. "
        "The request rpc.discover describes each method."
    )


def run(arguments: argparse.Namespace, services: Services) -> int:
    context = Context(services)
    for body, framing in _arrivals():
        reply = _reply(body, context)
        if isinstance(reply, dict):
            _write(encode_json(reply), framing)
        elif reply is not None:
            _write_batch(_encoded_batch(reply), framing)
        del reply  # it is freed while the client reads, and not while the next request waits
    return FINE


def _arrivals() -> Iterator[tuple[bytes | RpcError, frames.Framing]]:
    """Yields each message, or the reason why it cannot be read, and how it was sent."""
    with reading(STANDARD_INPUT) as stream:
        framing: frames.Framing = None
        while line := stream.readline(jsonrpc.MAX_BYTES + len(b"\r\n")):
            is_too_long = len(line.rstrip(b"\r\n")) > jsonrpc.MAX_BYTES
            if line.isspace() and not is_too_long:
                continue
            framing = "frame" if frames.starts_frame(line, framing) else "line"
            if framing == "frame":
                if (body := frames.read_frame(stream, _refuse_frame, first_line=line)) is not None:
                    yield body, framing
            elif is_too_long:
                yield jsonrpc.too_large(line), framing
                while line and not line.endswith(b"\n"):  # skips the rest of it
                    line = stream.readline(1 << 20)
            else:
                yield line, framing


def _write(body: bytes, framing: frames.Framing) -> None:
    output = sys.stdout.buffer
    output.write(frames.frame_header(len(body)) + body if framing == "frame" else body + b"\n")
    output.flush()


def _write_batch(pieces: Iterable[bytes], framing: frames.Framing) -> None:
    """Writes the pieces as one line or one frame, or nothing if there are none.

    A frame's length comes first, so the replies to a big batch wait in a temporary file.
    """
    output = sys.stdout.buffer
    if framing == "frame":
        with SpooledTemporaryFile(_LARGEST_REPLY_IN_MEMORY) as body:
            if length := sum(map(body.write, pieces)):
                body.seek(0)
                output.write(frames.frame_header(length))
                shutil.copyfileobj(body, output)
    elif sum(map(output.write, pieces)):
        output.write(b"\n")
    output.flush()


def _refuse_frame(error: RpcError) -> None:
    _write(encode_json(error.reply()), "frame")


def _reply(body: bytes | RpcError, context: Context) -> Payload | Iterator[Payload] | None:
    """Returns the reply to a message, or those to a batch, or None where no reply is due."""
    if isinstance(body, RpcError):
        return body.reply()
    try:
        message = jsonrpc.decode(body)
    except RpcError as error:
        return error.reply()
    if not isinstance(message, list):
        return _reply_to(message, context)
    if not message:
        return RpcError(INVALID_REQUEST, "A batch must not be empty.").reply()
    return filter(None, (_reply_to(each, context) for each in message))


def _encoded_batch(replies: Iterable[Payload]) -> Iterator[bytes]:
    """Yields one array, or nothing if it is empty. Only one reply at a time is held in memory."""
    has_started = False
    for reply in replies:
        yield (b"," if has_started else b"[") + encode_json(reply)
        has_started = True
    if has_started:
        yield b"]"


def _reply_to(message: JsonValue, context: Context) -> Payload | None:
    """Answers one request. A notification is not run, as no method has an effect but its result."""
    try:
        request = jsonrpc.read_call(message)
    except RpcError as error:
        return error.reply()
    if not request.wants_reply:
        return None
    if request.method not in METHODS and request.method != DISCOVER:
        return jsonrpc.failure(request.id, jsonrpc.unknown_method(request.method))
    return jsonrpc.answer(request.id, call, request.method, request.params, context)
