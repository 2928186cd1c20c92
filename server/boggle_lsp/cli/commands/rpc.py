"""`boggle-lsp rpc` answers plain JSON-RPC 2.0, in order, with no handshake.

A message on a line is answered on a line, and one in a Content-Length frame in a frame.
"""

import argparse
import shutil
import sys
from collections.abc import Iterator
from itertools import chain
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
        try:
            message = jsonrpc.decode(body)
        except RpcError as error:
            _write(error.reply(), framing)
            continue
        if message == []:
            _write(RpcError(INVALID_REQUEST, "A batch must not be empty.").reply(), framing)
        elif isinstance(message, list):
            _write_batch(filter(None, (_reply_to(each, context) for each in message)), framing)
        else:
            _write(_reply_to(message, context), framing)
        del message  # it is freed while the client reads, and not while the next request waits
    return FINE


def _arrivals() -> Iterator[tuple[bytes, frames.Framing]]:
    """Yields each message, or only the start of a line that is too long, and how it was sent."""
    with reading(STANDARD_INPUT) as stream:
        framing: frames.Framing = None
        while line := stream.readline(jsonrpc.MAX_BYTES + len(b"\r\n")):
            is_too_long = jsonrpc.is_too_long(line)
            if line.isspace() and not is_too_long:
                continue
            framing = "frame" if frames.starts_frame(line, framing) else "line"
            if framing == "line":
                yield line, framing
                while is_too_long and line and not line.endswith(b"\n"):  # skips the rest of it
                    line = stream.readline(1 << 20)
            elif (body := frames.read_frame(stream, _refuse_frame, first_line=line)) is not None:
                yield body, framing


def _refuse_frame(error: RpcError) -> None:
    _write(error.reply(), "frame")


def _write(reply: Payload | None, framing: frames.Framing) -> None:
    if reply:
        body, output = encode_json(reply), sys.stdout.buffer
        output.write(frames.frame_header(len(body)) + body if framing == "frame" else body + b"\n")
        output.flush()


def _write_batch(replies: Iterator[Payload], framing: frames.Framing) -> None:
    """Writes one array, or nothing if it is empty. Only one reply at a time is held in memory.

    A frame's length comes first, so the replies to a big batch wait in a temporary file.
    """
    bodies = map(encode_json, replies)
    if not (first := next(bodies, None)):
        return
    pieces = chain([b"[" + first], (b"," + body for body in bodies), [b"]"])
    output = sys.stdout.buffer
    if framing == "frame":
        with SpooledTemporaryFile(_LARGEST_REPLY_IN_MEMORY) as array:
            output.write(frames.frame_header(sum(map(array.write, pieces))))
            array.seek(0)
            shutil.copyfileobj(array, output)
    else:
        output.writelines(chain(pieces, [b"\n"]))
    output.flush()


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
