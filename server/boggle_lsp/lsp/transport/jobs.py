"""Runs requests. Each gets exactly one reply, from its worker or from its cancellation."""

import math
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
_TAKE_OVER_AFTER = 0.002  # seconds in which the reading thread has not finished its own job
_POLL_EVERY = 0.002  # seconds, while waiting for the last replies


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


class Jobs:
    """Runs requests, and never keeps the next message waiting for more than a few milliseconds.

    Waking a worker takes longer than a small request does. So while no other job runs, the thread
    that has read a request answers it too. A second thread stands by, and if the answer is slow to
    come or to be written, it takes the reading over. The first thread then stands by in its turn.
    """

    def __init__(self, send: Send) -> None:
        self._send = send
        self._pools: dict[str, ThreadPoolExecutor] = {}
        self._outbox = ThreadPoolExecutor(1)
        self._running: set[Job] = set()  # also those that wait for a worker
        self._next_own: tuple[Job, Work] | None = None
        self._own: list[Job] = []  # the reading thread's job; whoever removes it reads on
        self._has_begun = threading.Event()

    def post(self, message: Payload) -> None:
        """Queues a message to be sent."""
        self._outbox.submit(self._send, message)

    def start(self, id: RequestId, method: str, work: Work) -> None:
        """Hands a request to a worker, or keeps it for `take_turn`."""
        job = Job(id, method, self._send)
        is_alone = not self._running
        self._running.add(job)
        if is_alone:
            self._next_own = job, work
            return
        if method not in self._pools:
            self._pools[method] = ThreadPoolExecutor(_WORKERS)
        try:
            self._pools[method].submit(self._run, job, work)
        except RuntimeError:  # the system gives no more threads, as under a memory cap
            self._run(job, work)

    def take_turn(self) -> None:
        """Runs the job that `start` has kept, if any. It returns when this thread is to read."""
        if self._next_own and not self._run_own():
            self.stand_by()

    def _run_own(self) -> bool:
        """Returns whether the job was over before the other thread took the reading over."""
        assert self._next_own
        (job, work), self._next_own = self._next_own, None
        self._own.append(job)
        if not self._has_begun.is_set():
            self._has_begun.set()
        self._run(job, work)
        return self._claim(job)

    def stand_by(self) -> None:
        """Returns once the reading thread is held up by a job. The caller must then read."""
        while True:
            self._has_begun.wait()
            self._has_begun.clear()
            begun = self._own.copy()
            time.sleep(_TAKE_OVER_AFTER)
            if any(map(self._claim, begun)):
                return

    def _claim(self, job: Job) -> bool:
        """Of the two threads that try this for a job, just one succeeds, as `remove` is atomic."""
        try:
            self._own.remove(job)
        except ValueError:
            return False
        return True

    def _run(self, job: Job, work: Work) -> None:
        try:
            if not job.cancel.is_set() and not job.is_answered:
                job.answer(jsonrpc.answer(job.id, work, job))
        except Exception as error:  # the result cannot be encoded
            job.answer(jsonrpc.failure(job.id, error))
        finally:
            self._running.discard(job)

    def _unanswered(self) -> set[Job]:
        return {job for job in self._running.copy() if not job.is_answered}

    def cancel(self, wanted: Callable[[Job], bool]) -> None:
        """Stops the jobs that `wanted` picks, and answers them at once."""
        for job in filter(wanted, self._unanswered()):
            job.cancel.set()
            self._outbox.submit(job.answer, jsonrpc.cancelled(job.id))

    def wait(self, seconds: float = math.inf, excluding: Job | None = None) -> None:
        """Waits until every reply is written, or the time is up."""
        deadline = time.monotonic() + seconds
        while self._unanswered() - {excluding} and time.monotonic() < deadline:
            time.sleep(_POLL_EVERY)
        self._outbox.submit(lambda: None).result()
