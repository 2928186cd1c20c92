"""Reads and dispatches messages, where stock pygls departs from the protocol.

pygls keeps its table of handlers, the conversion of params to types, and the capabilities. It is
pinned, since this package overrides private hooks. Unlike stock pygls, and each with a test:

- Bad JSON, batches and bad params get one reply with the right code.
- A loosely written header is read, and a message with a huge `Content-Length` is refused.
- Custom params stay plain dictionaries, with their own keys.
- The lifecycle follows the specification, and every pending reply is written at the end.
- A slow handler holds up no other. It runs on a snapshot, with a cancel flag that the kernel polls.
- A `print` and tracebacks go to standard error, never on the wire.
- Only LF, CR and CRLF end a line, and a column past a line's end means its end.
- A request for an unopened document is refused, except for the diagnostics of workspace files.
- An unknown value of an enumeration, or another server's diagnostic, is passed over.
- Notifications leak no memory, and the server exits when its client has died.
"""

import itertools
import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from enum import EnumType
from io import BufferedReader

from cattrs import Converter, transform_error
from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from boggle_lsp.base.json import JsonObject, JsonValue, as_object, dig
from boggle_lsp.base.wording import clip
from boggle_lsp.lsp.transport.jobs import Job, Jobs
from boggle_lsp.requests import jsonrpc
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.frames import FrameWriter, read_frames
from boggle_lsp.requests.jsonrpc import (
    INVALID_REQUEST,
    NOT_INITIALIZED,
    Call,
    Payload,
    RequestId,
    RpcError,
)

log = logging.getLogger("boggle_lsp")

# Every other request is bounded by a budget. These may be asked to run for hours, so at the end
# they get a few seconds and are then cancelled.
_OPEN_ENDED = ("boggle/generate", "boggle/simulate", types.WORKSPACE_EXECUTE_COMMAND)
_GRACE_AT_SHUTDOWN = 1.5
_GRACE_AT_END_OF_INPUT = 15  # longer than the default time limit
_MOST_UNANSWERED = 1000  # a client that never answers must not fill the memory


class Protocol(LanguageServerProtocol):
    """Reads messages and dispatches them.

    A request's handler runs on the reading thread, to take its snapshot, and returns the work.
    """

    def __init__(self, server: LanguageServer, converter: Converter) -> None:
        super().__init__(server, converter)
        converter.register_structure_hook(str, _only_string)  # cattrs would read null as "None"
        # A client may know newer values of an enumeration, and hands back the diagnostics of other
        # servers. No handler reads those, so they must not fail a request.
        for kind in (types.Diagnostic, *filter(_is_numbered_enum, vars(types).values())):
            converter.register_structure_hook(kind, lambda value, _: value)
        self.output = FrameWriter()
        self.jobs = Jobs(self.output.send)
        self.exit_status: Future[int] = Future()
        self._initialized = False
        self._client_processes: set[int] = set()
        self._asked: dict[RequestId, Future[JsonValue]] = {}
        self._ids = itertools.count(1)

    def start_reading(self, stream: BufferedReader) -> None:
        """Handles messages until `exit` or the end of input, and then sets `exit_status`."""
        bodies = read_frames(stream, lambda error: self.jobs.post(error.reply()))
        for stands_by in (False, True):  # they take turns, as `Jobs` explains
            threading.Thread(target=self._read, args=[bodies, stands_by], daemon=True).start()

    def _read(self, bodies: Iterator[bytes], stands_by: bool) -> None:
        if stands_by:
            self.jobs.stand_by()
        grace: float = _GRACE_AT_END_OF_INPUT
        try:
            for reads_on in map(self._receive, bodies):
                if not reads_on:
                    grace = _GRACE_AT_SHUTDOWN
                    break
                self.jobs.take_turn()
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

    def tell(self, method: str, params: object) -> None:
        """Sends a notification."""
        self.output.send(jsonrpc.notification(method, params))

    def ask(self, method: str, params: object = None) -> Future[JsonValue]:
        """Sends a request. The future gets the result, and is cancelled if the client refuses."""
        id = next(self._ids)
        answer = self._asked[id] = Future()
        if stale := self._asked.pop(id - _MOST_UNANSWERED, None):
            stale.cancel()
        request: Payload = {"jsonrpc": "2.0", "id": id, "method": method}
        self.jobs.post(request if params is None else request | {"params": params})
        return answer

    def _receive(self, body: bytes) -> bool:
        """Handles one message, and returns whether to read on."""
        try:
            message = jsonrpc.decode(body)
            if isinstance(message, dict) and _is_reply(message):
                self._settle(message)
                return True
            call = jsonrpc.read_call(message)
        except (RpcError, MemoryError) as error:
            self.jobs.post(jsonrpc.failure(getattr(error, "id", None), error))
            return True
        try:
            (self._request if call.wants_reply else self._notification)(call)
        except Exception as error:
            if call.wants_reply:
                self.jobs.post(jsonrpc.failure(call.id, error))
            else:
                log.warning("The notification %s was ignored: %s", clip(call.method), error)
        return call.method != types.EXIT or call.wants_reply

    def _settle(self, reply: JsonObject) -> None:
        asked = self._asked.pop(jsonrpc.id_of(reply), None)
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
            raise RpcError(
                NOT_INITIALIZED,
                "Send initialize first, or use `boggle-lsp rpc`, which needs no handshake.",
            )
        if call.method == types.SHUTDOWN:
            self._shutdown = True
            return self.jobs.start(
                call.id, call.method, lambda job: self._drain(_GRACE_AT_SHUTDOWN, job)
            )
        if call.method not in self.fm.features or _is_notification(call.method):
            raise jsonrpc.unknown_method(call.method)
        return self.jobs.start(
            call.id, call.method, self.fm.features[call.method](self._typed(call), call.params)
        )

    def _initialize(self, call: Call) -> None:
        if self._initialized:
            raise RpcError(INVALID_REQUEST, "The server is already initialized.")
        if not isinstance(dig(call.params, "capabilities"), dict):
            raise bad_param("/capabilities", "initialize needs params with a capabilities object.")
        self.watch_client(dig(call.params, "processId"))
        self.output.send(
            {"jsonrpc": "2.0", "id": call.id, "result": self.fm.features[call.method](call.params)}
        )
        self._initialized = True

    def _notification(self, call: Call) -> None:
        if call.method == types.CANCEL_REQUEST and "id" in as_object(call.params):
            self.jobs.cancel(lambda job: job.id == dig(call.params, "id"))
        elif call.method == types.WINDOW_WORK_DONE_PROGRESS_CANCEL:
            self.jobs.cancel(
                lambda job: job.token is not None and job.token == dig(call.params, "token")
            )
        elif self._initialized and not self._shutdown and _is_notification(call.method):
            handler = self.fm.features.get(call.method)
            if handler:
                handler(self._typed(call))

    def _typed(self, call: Call) -> object:
        """Converts standard params to lsprotocol types. Ours stay plain, for their schemas."""
        if call.method not in types.METHOD_TO_TYPES or call.method == types.INITIALIZED:
            return call.params
        _, _, params_type, _ = types.METHOD_TO_TYPES[call.method]
        try:
            return self._converter.structure(call.params, params_type)  # type: ignore[arg-type]
        except Exception as error:
            cause = clip(transform_error(error)[0], 200)
            raise bad_param("", f"The params of {call.method} are malformed: {cause}.") from None

    def _drain(self, grace: float, excluding: Job | None = None) -> None:
        """Waits for every reply, and cancels the open-ended requests after `grace` seconds."""
        self.jobs.wait(grace, excluding)
        self.jobs.cancel(lambda job: job.method in _OPEN_ENDED)
        self.jobs.wait(excluding=excluding)


def _is_reply(message: JsonObject) -> bool:
    return "method" not in message and ("result" in message or "error" in message)


def _is_notification(method: str) -> bool:
    if method not in types.METHOD_TO_TYPES:
        return False
    _, response_type, _, _ = types.METHOD_TO_TYPES[method]
    return response_type is None


def _only_string(value: object, kind: Callable[[object], object]) -> object:
    if not isinstance(value, str):
        raise TypeError("not a string")
    return kind(value)


def _is_numbered_enum(kind: object) -> bool:
    return isinstance(kind, EnumType) and issubclass(kind, int)


def _is_running(process: int) -> bool:
    """Whether a process exists. On Windows it says no, since signal 0 would do more than ask."""
    try:
        if sys.platform != "win32" and process > 0:
            os.kill(process, 0)
            return True
    except PermissionError:
        return True
    except (OSError, OverflowError):
        pass
    return False
