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
        write = _write_frame if framing == "frame" else _write_line
        write(_encoded_reply(body, context))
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


def _write_line(pieces: Iterable[bytes]) -> None:
    """Writes the pieces as one line, or nothing if there are none."""
    if sum(map(sys.stdout.buffer.write, pieces)):
        sys.stdout.buffer.write(b"\n")
        sys.stdout.buffer.flush()


def _write_frame(pieces: Iterable[bytes]) -> None:
    """Writes the pieces as one frame, or nothing if there are none.

    The length comes first, so the replies to a big batch wait in a temporary file.
    """
    with SpooledTemporaryFile(_LARGEST_REPLY_IN_MEMORY) as body:
        if length := sum(map(body.write, pieces)):
            body.seek(0)
            sys.stdout.buffer.write(frames.frame_header(length))
            shutil.copyfileobj(body, sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _refuse_frame(error: RpcError) -> None:
    _write_frame([encode_json(error.reply())])


def _encoded_reply(body: bytes | RpcError, context: Context) -> Iterator[bytes]:
    """Yields the reply in pieces, and none where no reply is due."""
    try:
        if isinstance(body, RpcError):
            raise body
        message = jsonrpc.decode(body)
        if message == []:
            raise RpcError(INVALID_REQUEST, "A batch must not be empty.")
    except RpcError as error:
        yield encode_json(error.reply())
        return
    if isinstance(message, list):
        yield from _encoded_batch(filter(None, (_reply_to(each, context) for each in message)))
    elif reply := _reply_to(message, context):
        yield encode_json(reply)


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
