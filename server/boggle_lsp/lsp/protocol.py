"""Where pygls departs from the protocol, mended in one place. docs/architecture.md lists the departures.

pygls keeps the feature table, the conversion of params to types, and the building of capabilities.
"""

import itertools
import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import Future
from io import BufferedReader
from typing import Any

from cattrs import Converter, transform_error
from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from boggle_lsp.api import envelope
from boggle_lsp.api.context import bad_param
from boggle_lsp.api.envelope import INVALID_REQUEST, NOT_INITIALIZED, Call, RpcError
from boggle_lsp.document.problems import clip
from boggle_lsp.document.schemas import Json
from boggle_lsp.lsp.client import dig
from boggle_lsp.lsp.frames import Output, read_frames
from boggle_lsp.lsp.jobs import Job, Jobs

log = logging.getLogger("boggle_lsp")

# Every other request is bounded by a budget. These may be given any time limit, so at the end they get a
# few seconds and are then cancelled. After the end of input that is longer than the default limit.
_OPEN_ENDED = ("boggle/generate", types.WORKSPACE_EXECUTE_COMMAND)
_GRACE_AT_SHUTDOWN, _GRACE_AT_END_OF_INPUT = 1.5, 15


class Protocol(LanguageServerProtocol):
    """A request's handler runs on the reader, to take its snapshot, and returns the work for a worker."""

    def __init__(self, server: LanguageServer, converter: Converter) -> None:
        super().__init__(server, converter)
        converter.register_structure_hook(str, _exactly)  # cattrs would read null as "None"
        self.output = Output()
        self.jobs = Jobs(self.output.send)
        self.exit_status: Future[int] = Future()
        self._initialized = False
        self._client_processes: set[int] = set()
        self._asked: dict[int, Future[Json]] = {}
        self._ids = itertools.count(1)

    def read(self, stream: BufferedReader) -> None:
        grace: float = _GRACE_AT_END_OF_INPUT
        try:
            for body in read_frames(stream, lambda error: self.jobs.post(error.reply())):
                if not self._receive(body):
                    grace = _GRACE_AT_SHUTDOWN
                    break
        finally:
            for asked in list(self._asked.values()):
                asked.cancel()
            self._drain(grace)
            self.exit_status.set_result(0 if self._shutdown else 1)

    def watch_client(self, process: object) -> None:
        """Ends the server with this process, unless it cannot be seen, as in another container."""
        if type(process) is int and _is_running(process):
            self._client_processes.add(process)

    def client_is_gone(self) -> bool:
        return self.output.is_closed() or not all(map(_is_running, self._client_processes.copy()))

    def tell(self, method: str, params: Json) -> None:
        self.output.send({"jsonrpc": "2.0", "method": method, "params": params})

    def ask(self, method: str, params: Json = None) -> Future[Json]:
        """The future gets the client's result, and is cancelled where the client refuses."""
        id = next(self._ids)
        answer = self._asked[id] = Future()
        if (stale := self._asked.pop(id - 1000, None)) is not None:  # a client that never answers must not fill memory
            stale.cancel()
        self.jobs.post({"jsonrpc": "2.0", "id": id, "method": method} | ({} if params is None else {"params": params}))
        return answer

    def _receive(self, body: bytes) -> bool:
        """Returns whether to read on."""
        try:
            message = envelope.decode(body)
            if isinstance(message, dict) and "method" not in message and ("result" in message or "error" in message):
                self._settle(message)
                return True
            call = envelope.read_call(message)
        except (RpcError, MemoryError) as error:
            self.jobs.post(envelope.failure(getattr(error, "id", None), error))
            return True
        try:
            (self._request if call.wants_reply else self._notification)(call)
        except Exception as error:
            if call.wants_reply:
                self.jobs.post(envelope.failure(call.id, error))
            else:
                log.warning("The notification %s was ignored: %s", clip(call.method), error)
        return call.method != types.EXIT or call.wants_reply

    def _settle(self, reply: Json) -> None:
        asked = self._asked.pop(envelope.id_of(reply), None)  # type: ignore[arg-type]
        if asked and reply.get("error") is not None:
            asked.cancel()
        elif asked:
            asked.set_result(reply.get("result"))

    def _request(self, call: Call) -> None:
        if self._shutdown:
            raise RpcError(INVALID_REQUEST, "The server is shutting down.")
        if call.method == types.INITIALIZE:
            return self._initialize(call)
        if not self._initialized:
            raise RpcError(NOT_INITIALIZED, "Send initialize first, or use `boggle-lsp rpc`, which needs no handshake.")
        if call.method == types.SHUTDOWN:
            self._shutdown = True
            return self.jobs.start(call.id, call.method, lambda job: self._drain(_GRACE_AT_SHUTDOWN, job))
        if call.method not in self.fm.features or _is_notification(call.method):
            raise envelope.unknown_method(call.method)
        return self.jobs.start(call.id, call.method, self.fm.features[call.method](self._typed(call), call.params))

    def _initialize(self, call: Call) -> None:
        if self._initialized:
            raise RpcError(INVALID_REQUEST, "The server is already initialized.")
        if not isinstance(dig(call.params, "capabilities"), dict):
            raise bad_param("/capabilities", "initialize needs params with a capabilities object.")
        self.watch_client(call.params.get("processId"))
        self.output.send({"jsonrpc": "2.0", "id": call.id, "result": self.fm.features[call.method](call.params)})
        self._initialized = True

    def _notification(self, call: Call) -> None:
        if call.method == types.CANCEL_REQUEST:
            self.jobs.cancel(lambda job: job.id == call.params["id"])
        elif call.method == types.WINDOW_WORK_DONE_PROGRESS_CANCEL:
            self.jobs.cancel(lambda job: job.token is not None and job.token == call.params["token"])
        elif (
            self._initialized
            and not self._shutdown
            and call.method in self.fm.features
            and _is_notification(call.method)
        ):
            self.fm.features[call.method](self._typed(call))

    def _typed(self, call: Call) -> Any:
        """Standard params as lsprotocol types. Ours stay plain, for their schemas to judge."""
        if call.method not in types.METHOD_TO_TYPES or call.method == types.INITIALIZED:
            return call.params
        try:
            return self._converter.structure(call.params, types.METHOD_TO_TYPES[call.method][2])  # type: ignore[arg-type]
        except Exception as error:
            raise bad_param(
                "", f"The params of {call.method} are malformed: {clip(transform_error(error)[0], 200)}."
            ) from None

    def _drain(self, grace: float, but: Job | None = None) -> None:
        self.jobs.wait(grace, but)
        self.jobs.cancel(lambda job: job.method in _OPEN_ENDED)
        self.jobs.wait(None, but)


def _is_notification(method: str) -> bool:
    return method in types.METHOD_TO_TYPES and types.METHOD_TO_TYPES[method][1] is None


def _exactly(value: object, kind: Callable[[object], object]) -> object:
    if not isinstance(value, str):
        raise TypeError("not a string")
    return kind(value)


def _is_running(process: int) -> bool:
    """Always False on Windows, where signal 0 is no mere question; there the closed pipes tell."""
    try:
        if sys.platform != "win32" and process > 0:
            os.kill(process, 0)
            return True
    except PermissionError:
        return True
    except (OSError, OverflowError):
        pass
    return False
