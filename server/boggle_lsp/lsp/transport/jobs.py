"""Runs requests. Each gets exactly one reply, from its worker or from its cancellation."""

import math
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import NoReturn

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.requests import jsonrpc
from boggle_lsp.requests.jsonrpc import Payload, RequestId

Send = Callable[[Payload], None]

_WORKERS = 32  # for each method, so that no number of slow requests holds up another kind
_REPORT_EVERY = 0.1  # seconds
_LOOK_EVERY = 0.002  # seconds, for the last replies


class Job:
    """One request in flight, with its cancel flag and its progress."""

    def __init__(self, id: RequestId, method: str, send: Send) -> None:
        self.id = id
        self.method = method
        self.cancel = Cancel()
        self.token: int | str | None = None
        self._send = send
        self._lock = threading.Lock()
        self.is_answered = False
        self._reported_at = 0.0

    def begin(self, token: int | str, title: str) -> None:
        """Starts to report progress under a token that the client knows."""
        with self._lock:
            if not self.is_answered:
                self.token = token
                self._tell({"kind": "begin", "title": title, "cancellable": True, "percentage": 0})

    def progress(self, share: float, message: str = "") -> None:
        if self.token is not None and time.monotonic() - self._reported_at >= _REPORT_EVERY:
            with self._lock:
                if not self.is_answered:
                    self._reported_at = time.monotonic()
                    self._tell(
                        {"kind": "report", "message": message, "percentage": int(100 * share)}
                    )

    def answer(self, reply: Payload) -> None:
        """Sends the reply, unless one was sent already."""
        with self._lock:
            if not self.is_answered:
                if self.token is not None:
                    self._tell({"kind": "end"})
                self._send(reply)
                self.is_answered = True

    def _tell(self, value: Payload) -> None:
        self._send(jsonrpc.notification("$/progress", {"token": self.token, "value": value}))


Work = Callable[[Job], object]  # what a worker does for a request; it returns the result


class _Workers:
    """The threads of one method. A `ThreadPoolExecutor` takes longer than a small request does."""

    def __init__(self) -> None:
        self.jobs: set[Job] = set()  # those that wait or run
        self._queue: SimpleQueue[tuple[Job, Work]] = SimpleQueue()
        self._threads = 0

    def submit(self, job: Job, work: Work) -> None:
        self.jobs.add(job)
        if self._threads < len(self.jobs) and self._threads < _WORKERS:
            try:
                threading.Thread(target=self._serve, daemon=True).start()
            except RuntimeError:  # the system gives no more threads, as under a memory cap
                self._run(job, work)
                return
            self._threads += 1
        self._queue.put((job, work))

    def _serve(self) -> NoReturn:
        while True:
            with suppress(MemoryError):  # even for the refusal; the thread must go on
                self._run(*self._queue.get())

    def _run(self, job: Job, work: Work) -> None:
        try:
            if not job.cancel.is_set():
                job.answer(jsonrpc.answer(job.id, work, job))
        except Exception as error:  # the result cannot be encoded
            job.answer(jsonrpc.failure(job.id, error))
        finally:
            self.jobs.discard(job)


class Jobs:
    """Runs requests on workers. It never blocks its caller, so reading goes on if output stalls."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._workers: defaultdict[str, _Workers] = defaultdict(_Workers)
        self._outbox = ThreadPoolExecutor(1)

    def post(self, message: Payload) -> None:
        """Queues a message to be sent."""
        self._outbox.submit(self._send, message)

    def start(self, id: RequestId, method: str, work: Work) -> None:
        self._workers[method].submit(Job(id, method, self._send), work)

    def _unanswered(self) -> list[Job]:
        """Reads from copies, since other threads may change the originals."""
        jobs = (job for workers in self._workers.copy().values() for job in workers.jobs.copy())
        return [job for job in jobs if not job.is_answered]

    def cancel(self, wanted: Callable[[Job], bool]) -> None:
        """Stops the jobs that `wanted` picks, and answers them at once."""
        for job in filter(wanted, self._unanswered()):
            job.cancel.set()
            self._outbox.submit(job.answer, jsonrpc.cancelled(job.id))

    def wait(self, seconds: float = math.inf, excluding: Job | None = None) -> None:
        """Waits until every reply is written, or the time is up."""
        deadline = time.monotonic() + seconds
        while set(self._unanswered()) - {excluding} and time.monotonic() < deadline:
            time.sleep(_LOOK_EVERY)
        self._outbox.submit(lambda: None).result()
