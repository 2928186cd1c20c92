"""Writes the server's messages to standard output."""

import os
import select
import sys
import threading

from boggle_lsp.base.json_writing import encode_json
from boggle_lsp.requests.frames import frame_header


class FrameWriter:
    """Writes frames. It takes standard output over, so a stray print goes to standard error."""

    def __init__(self) -> None:
        self._stream = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._lock = threading.Lock()
        self._broken = False

    def send(self, message: object) -> None:
        body = encode_json(message)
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
