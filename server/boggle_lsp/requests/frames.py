"""Reads and writes Content-Length frames, for both the language server and `boggle-lsp rpc`."""

import os
import re
import select
import sys
import threading
from collections.abc import Callable, Iterator
from io import BufferedReader
from typing import Literal

from boggle_lsp.base.json import compact_json
from boggle_lsp.requests import jsonrpc
from boggle_lsp.requests.jsonrpc import PARSE_ERROR, RpcError

Framing = Literal["frame", "line"] | None  # how a message was sent; None where there was none
Refuse = Callable[[RpcError], None]

_LONGEST_LINE = 1 << 16
_BYTE_ORDER_MARK = rb"(?:\xef\xbb\xbf)?"
_LENGTH = re.compile(rb"content-length[ \t]*:[ \t]*([0-9]{1,30})[ \t]*\r?\n", re.IGNORECASE)
_HEADER = re.compile(_BYTE_ORDER_MARK + rb"[\w-]+[ \t]*:")
_KNOWN_HEADER = re.compile(_BYTE_ORDER_MARK + rb"[ \t]*content-(?:length|type)\b", re.IGNORECASE)
_JSON_START = re.compile(rb"\s*+[{\[]")
_BODY_WAIT = 0.5  # seconds
_NO_LENGTH = "A frame needs a Content-Length header, with its size in bytes, and then a blank line."
_NO_LENGTH_OVER_LSP = (
    "A message needs a Content-Length header; for one JSON message a line, use `boggle-lsp rpc`."
)


def frame_header(length: int) -> bytes:
    """Returns what stands before a body of `length` bytes."""
    return b"Content-Length: %d\r\n\r\n" % length


def starts_frame(line: bytes, previous: Framing) -> bool:
    """Whether a line is for `read_frame`, in a stream that may also hold one message a line.

    A line that is neither JSON nor a header is taken to be sent as the `previous` message was, so
    that the client can read the error.
    """
    if previous == "frame":
        return not _JSON_START.match(line) or _length_at_end(line) is not None
    if previous is None and line.endswith(b"\r\n") and _HEADER.match(line):
        return True
    return bool(_KNOWN_HEADER.match(line))


def read_frames(stream: BufferedReader, refuse: Refuse) -> Iterator[bytes]:
    """Yields each message's body, from a stream that must hold only frames."""
    while (body := read_frame(stream, refuse, no_length=_NO_LENGTH_OVER_LSP)) is not None:
        yield body


def read_frame(
    stream: BufferedReader, refuse: Refuse, first_line: bytes = b"", no_length: str = _NO_LENGTH
) -> bytes | None:
    """Returns the next body, or None at the end of input. `first_line` has been read already.

    What cannot be read is refused once, and is skipped up to the next Content-Length header.
    `no_length` is the message for a frame with no usable length.
    """
    length = None
    in_headers = False
    is_skipping = False
    for line in _lines(stream, first_line):
        if (stated := _length_at_end(line)) is not None:
            length = stated
            in_headers = True
            is_skipping = False
        elif is_skipping:
            continue
        elif _HEADER.match(line):
            in_headers = True
        elif line.strip() or (length is None and in_headers):
            refuse(RpcError(PARSE_ERROR, no_length))
            is_skipping = True
        elif length is not None:
            if length <= jsonrpc.MAX_BYTES:
                return stream.read(length)
            _refuse_large(stream, refuse)
            is_skipping = True
    if in_headers and not is_skipping:
        refuse(RpcError(PARSE_ERROR, "The input ends in the headers of a message."))
    return None


def _lines(stream: BufferedReader, first_line: bytes) -> Iterator[bytes]:
    """Yields each line. An overlong one comes in pieces that overlap, so no header is cut."""
    tail = b""
    piece = first_line or stream.readline(_LONGEST_LINE)
    while piece:
        yield tail + piece
        tail = b"" if piece.endswith(b"\n") else piece[-64:]
        piece = stream.readline(_LONGEST_LINE)


def _length_at_end(line: bytes) -> int | None:
    """Reads a Content-Length header, even after the rest of a body whose length was wrong."""
    header = _LENGTH.search(line, max(len(line) - 128, 0))
    return int(header[1]) if header else None


def _refuse_large(stream: BufferedReader, refuse: Refuse) -> None:
    """Refuses with the id from the body's start, or without it if the body is slow to come."""
    once = threading.Lock()

    def refuse_once(head: bytes) -> None:
        if once.acquire(blocking=False):
            refuse(jsonrpc.too_large(head))

    timer = threading.Timer(_BODY_WAIT, refuse_once, [b""])
    timer.start()
    refuse_once(stream.peek())
    timer.cancel()
    timer.join()  # it may still be writing, and the next reply must not cut in


class FrameWriter:
    """Writes frames. It takes standard output over, so a stray print goes to standard error."""

    def __init__(self) -> None:
        self._stream = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._lock = threading.Lock()
        self._broken = False

    def send(self, message: object) -> None:
        body = compact_json(message)  # LSP is always UTF-8, so nothing needs escaping
        with self._lock:
            try:
                self._stream.write(frame_header(len(body)) + body)
                self._stream.flush()
            except OSError:
                self._broken = True

    def is_closed(self) -> bool:
        """Whether nobody reads any more."""
        if self._broken or sys.platform == "win32":
            return self._broken
        watch = select.poll()
        watch.register(self._stream, select.POLLERR | select.POLLHUP)
        return any(events & (select.POLLERR | select.POLLHUP) for _, events in watch.poll(0))
