"""Requests in flight. Each gets exactly one reply, from its worker or from its cancellation."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from boggle_lsp.api import envelope
from boggle_lsp.api.envelope import Id
from boggle_lsp.document.schemas import Json
from boggle_lsp.engine.budget import Cancel

Send = Callable[[Json], None]

_WORKERS = 32  # for each method, so that no number of slow requests holds up another kind
_REPORT_EVERY = 0.1  # seconds


class Job:
    def __init__(self, id: Id, method: str, send: Send) -> None:
        self.id, self.method, self.cancel = id, method, Cancel()
        self.token: int | str | None = None
        self._send, self._lock = send, threading.Lock()
        self._answered, self._reported = False, 0.0

    def begin(self, token: int | str, title: str) -> None:
        with self._lock:
            if not self._answered:
                self.token = token
                self._tell({"kind": "begin", "title": title, "cancellable": True, "percentage": 0})

    def progress(self, share: float, message: str) -> None:
        if self.token is not None and time.monotonic() - self._reported >= _REPORT_EVERY:
            with self._lock:
                if not self._answered:
                    self._reported = time.monotonic()
                    self._tell({"kind": "report", "message": message, "percentage": int(100 * share)})

    def answer(self, reply: Json) -> None:
        with self._lock:
            if not self._answered:
                if self.token is not None:
                    self._tell({"kind": "end"})
                self._send(reply)
                self._answered = True

    def _tell(self, value: Json) -> None:
        self._send({"jsonrpc": "2.0", "method": "$/progress", "params": {"token": self.token, "value": value}})


class Jobs:
    """Nothing here blocks the caller on the client, so the reader keeps reading while output is backed up."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._lanes: dict[str, ThreadPoolExecutor] = {}
        self._outbox = ThreadPoolExecutor(1)
        self._pending: set[Job] = set()
        self._change = threading.Condition()

    def post(self, message: Json) -> None:
        self._outbox.submit(self._send, message)

    def start(self, id: Id, method: str, work: Callable[[Job], Json]) -> None:
        job = Job(id, method, self._send)
        with self._change:
            self._pending.add(job)
        if method not in self._lanes:
            self._lanes[method] = ThreadPoolExecutor(_WORKERS)
        try:
            self._lanes[method].submit(self._run, job, work)
        except RuntimeError:  # the system gives no more threads, as under a memory cap
            self._run(job, work)

    def _run(self, job: Job, work: Callable[[Job], Json]) -> None:
        if not job.cancel.is_set() and job in self._pending:
            self._finish(job, envelope.answer(job.id, lambda: work(job)))

    def _finish(self, job: Job, reply: Json) -> None:
        try:
            job.answer(reply)
        except (ValueError, TypeError, MemoryError) as error:
            job.answer(envelope.failure(job.id, error))
        with self._change:
            self._pending.discard(job)
            self._change.notify_all()

    def cancel(self, wanted: Callable[[Job], bool]) -> None:
        with self._change:
            jobs = [job for job in self._pending if wanted(job)]
        for job in jobs:
            job.cancel.set()
            self._outbox.submit(self._finish, job, envelope.cancelled(job.id))

    def wait(self, seconds: float | None, but: Job | None = None) -> None:
        """Until every reply is written, or the time is up."""
        with self._change:
            self._change.wait_for(lambda: all(job is but for job in self._pending), seconds)
        self._outbox.submit(int).result()
