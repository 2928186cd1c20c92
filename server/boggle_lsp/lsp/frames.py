"""Content-Length frames on standard input and output."""

import os
import re
import select
import sys
import threading
from collections.abc import Callable, Iterator
from io import BufferedReader

from boggle_lsp.api import envelope
from boggle_lsp.api.envelope import PARSE_ERROR, RpcError
from boggle_lsp.document.schemas import Json

_LINE = 1 << 16
_LENGTH = re.compile(rb"content-length[ \t]*:[ \t]*([0-9]{1,30})[ \t]*\r?\n", re.IGNORECASE)
_HEADER = re.compile(rb"[\w-]+[ \t]*:")
_BODY_WAIT = 0.5  # seconds


def read_frames(stream: BufferedReader, refuse: Callable[[RpcError], None]) -> Iterator[bytes]:
    """Each body. What cannot be read is refused once, and skipped up to the next Content-Length."""
    length, in_headers, lost, tail = None, False, False, b""
    while piece := stream.readline(_LINE):
        line, tail = tail + piece, b"" if piece.endswith(b"\n") else piece[-64:]
        if header := _LENGTH.search(line, max(len(line) - 128, 0)):
            length, lost = int(header[1]), False
        elif lost:
            continue
        elif _HEADER.match(line):
            in_headers = True
        elif line.strip() or (length is None and in_headers):
            message = "A message needs a Content-Length header; for one JSON message a line, use `boggle-lsp rpc`."
            refuse(RpcError(PARSE_ERROR, message))
            length, in_headers, lost = None, False, True
        elif length is not None:
            if lost := length > envelope.MAX_BYTES:
                _refuse_large(stream, refuse)
            else:
                yield stream.read(length)
            length, in_headers = None, False


def _refuse_large(stream: BufferedReader, refuse: Callable[[RpcError], None]) -> None:
    """Looks for the request's id in the body, but does not wait long for a body that may never come."""
    once = threading.Lock()

    def refuse_once(head: bytes) -> None:
        if once.acquire(blocking=False):
            refuse(envelope.too_large(head))

    timer = threading.Timer(_BODY_WAIT, refuse_once, [b""])
    timer.start()
    refuse_once(stream.peek())
    timer.cancel()


class Output:
    """Takes standard output for itself, so that a stray print lands on standard error."""

    def __init__(self) -> None:
        self._stream = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._lock = threading.Lock()
        self._broken = False

    def send(self, message: Json) -> None:
        body = envelope.encode(message)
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
