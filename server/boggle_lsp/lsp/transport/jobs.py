"""Runs requests. Each gets exactly one reply, from its worker or from its cancellation."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.requests import jsonrpc
from boggle_lsp.requests.jsonrpc import Payload, RequestId

Send = Callable[[Payload], None]

_WORKERS = 32  # for each method, so that no number of slow requests holds up another kind
_REPORT_EVERY = 0.1  # seconds


class Job:
    """One request in flight, with its cancel flag and its progress."""

    def __init__(self, id: RequestId, method: str, send: Send) -> None:
        self.id = id
        self.method = method
        self.cancel = Cancel()
        self.token: int | str | None = None
        self._send = send
        self._lock = threading.Lock()
        self._answered = False
        self._reported_at = 0.0

    def begin(self, token: int | str, title: str) -> None:
        """Starts to report progress under a token that the client knows."""
        with self._lock:
            if not self._answered:
                self.token = token
                self._tell({"kind": "begin", "title": title, "cancellable": True, "percentage": 0})

    def progress(self, share: float, message: str = "") -> None:
        if self.token is not None and time.monotonic() - self._reported_at >= _REPORT_EVERY:
            with self._lock:
                if not self._answered:
                    self._reported_at = time.monotonic()
                    self._tell(
                        {"kind": "report", "message": message, "percentage": int(100 * share)}
                    )

    def answer(self, reply: Payload) -> None:
        """Sends the reply, unless one was sent already."""
        with self._lock:
            if not self._answered:
                if self.token is not None:
                    self._tell({"kind": "end"})
                self._send(reply)
                self._answered = True

    def _tell(self, value: Payload) -> None:
        self._send(jsonrpc.notification("$/progress", {"token": self.token, "value": value}))


Work = Callable[[Job], object]  # what a worker does for a request; it returns the result


class Jobs:
    """Runs requests on workers. It never blocks its caller, so reading goes on if output stalls."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._pools: dict[str, ThreadPoolExecutor] = {}
        self._outbox = ThreadPoolExecutor(1)
        self._pending: set[Job] = set()
        self._change = threading.Condition()

    def post(self, message: Payload) -> None:
        """Queues a message to be sent."""
        self._outbox.submit(self._send, message)

    def start(self, id: RequestId, method: str, work: Work) -> None:
        job = Job(id, method, self._send)
        with self._change:
            self._pending.add(job)
        if method not in self._pools:
            self._pools[method] = ThreadPoolExecutor(_WORKERS)
        try:
            self._pools[method].submit(self._run, job, work)
        except RuntimeError:  # the system gives no more threads, as under a memory cap
            self._run(job, work)

    def _run(self, job: Job, work: Work) -> None:
        if not job.cancel.is_set() and job in self._pending:
            self._finish(job, jsonrpc.answer(job.id, lambda: work(job)))

    def _finish(self, job: Job, reply: Payload) -> None:
        try:
            job.answer(reply)
        except (ValueError, TypeError, MemoryError) as error:
            job.answer(jsonrpc.failure(job.id, error))
        with self._change:
            self._pending.discard(job)
            self._change.notify_all()

    def cancel(self, wanted: Callable[[Job], bool]) -> None:
        """Stops the jobs that `wanted` picks, and answers them at once."""
        with self._change:
            jobs = [job for job in self._pending if wanted(job)]
        for job in jobs:
            job.cancel.set()
            self._outbox.submit(self._finish, job, jsonrpc.cancelled(job.id))

    def wait(self, seconds: float | None, excluding: Job | None = None) -> None:
        """Waits until every reply is written, or the time is up."""
        with self._change:
            self._change.wait_for(lambda: all(job is excluding for job in self._pending), seconds)
        self._outbox.submit(lambda: None).result()
