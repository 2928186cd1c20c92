"""Reads and writes Content-Length frames on standard input and output."""

import os
import re
import select
import sys
import threading
from collections.abc import Callable, Iterator
from io import BufferedReader

from boggle_lsp.api import jsonrpc
from boggle_lsp.api.jsonrpc import PARSE_ERROR, RpcError

_LONGEST_LINE = 1 << 16
_LENGTH = re.compile(rb"content-length[ \t]*:[ \t]*([0-9]{1,30})[ \t]*\r?\n", re.IGNORECASE)
_HEADER = re.compile(rb"[\w-]+[ \t]*:")
_BODY_WAIT = 0.5  # seconds
_NO_LENGTH = (
    "A message needs a Content-Length header; for one JSON message a line, use `boggle-lsp rpc`."
)


def read_frames(stream: BufferedReader, refuse: Callable[[RpcError], None]) -> Iterator[bytes]:
    """Yields each message's body.

    What cannot be read is refused once, and is skipped up to the next Content-Length header.
    """
    length = None
    in_headers = False
    is_skipping = False
    tail = b""  # of an overlong line, in which a header may have begun
    while piece := stream.readline(_LONGEST_LINE):
        line = tail + piece
        tail = b"" if piece.endswith(b"\n") else piece[-64:]
        if header := _LENGTH.search(line, max(len(line) - 128, 0)):
            length = int(header[1])
            is_skipping = False
        elif is_skipping:
            continue
        elif _HEADER.match(line):
            in_headers = True
        elif line.strip() or (length is None and in_headers):
            refuse(RpcError(PARSE_ERROR, _NO_LENGTH))
            length = None
            in_headers = False
            is_skipping = True
        elif length is not None:
            is_skipping = length > jsonrpc.MAX_BYTES
            if is_skipping:
                _refuse_large(stream, refuse)
            else:
                yield stream.read(length)
            length = None
            in_headers = False


def _refuse_large(stream: BufferedReader, refuse: Callable[[RpcError], None]) -> None:
    """Refuses with the id from the body's start, or without it if the body is slow to come."""
    once = threading.Lock()

    def refuse_once(head: bytes) -> None:
        if once.acquire(blocking=False):
            refuse(jsonrpc.too_large(head))

    timer = threading.Timer(_BODY_WAIT, refuse_once, [b""])
    timer.start()
    refuse_once(stream.peek())
    timer.cancel()


class Output:
    """Writes frames. It takes standard output over, so a stray print goes to standard error."""

    def __init__(self) -> None:
        self._stream = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._lock = threading.Lock()
        self._broken = False

    def send(self, message: object) -> None:
        body = jsonrpc.encode(message)
        with self._lock:
            try:
                self._stream.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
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
