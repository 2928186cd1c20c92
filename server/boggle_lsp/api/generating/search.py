"""Runs the generator for one request, which may take several runs within the one time limit."""

import math
import time
from contextlib import suppress
from typing import NamedTuple

from boggle_lsp.api.context import Context
from boggle_lsp.api.generating.request import GenerateRequest
from boggle_lsp.engine.generate.boards import generate_boards
from boggle_lsp.engine.generate.constraints import Constraints, Impossible
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.search.threads import core_count

_SHORTEST_RUN = 0.001  # seconds


class Attempt(NamedTuple):
    """What one run of the generator found for its constraints."""

    constraints: Constraints
    boards: list[Board]
    nearest: Board | None


class Search:
    """The seed, the time and the threads of one request. Its time starts when it is made."""

    def __init__(self, request: GenerateRequest, context: Context) -> None:
        params = request.params
        self.wanted = int(params.get("count", 1))
        self.seconds = params.get("timeLimit", 10)
        self.context = context
        self._seed = request.seed
        self._threads = min(int(params.get("threads", core_count())), core_count())
        self._began = time.monotonic()
        self._reported = 0.0

    @property
    def is_over(self) -> bool:
        """Whether the time is up, or the request was cancelled."""
        return self._seconds_left() < _SHORTEST_RUN or self.context.cancel.is_set()

    def has_enough(self, attempt: Attempt) -> bool:
        return len(attempt.boards) >= self.wanted

    def run(
        self,
        constraints: Constraints,
        *,
        spare: int = 0,
        time_share: float = 1,
        patience: float = math.inf,
        label: str = "",
    ) -> Attempt:
        """Searches for the wanted boards and `spare` more, or raises `Impossible`.

        A run with a `label` is one of several, so only the time tells how far the request is.
        """

        def progress(share: float, message: str) -> None:
            if label:
                share = min(1, 1 - self._seconds_left() / self.seconds)
                message = f"{label}: {message}"
            self._reported = max(self._reported, share)
            self.context.progress(self._reported, message)

        generated = generate_boards(
            constraints,
            self.context.services.solver,
            seed=self._seed,
            wanted=self.wanted + spare,
            seconds=max(time_share * self._seconds_left(), _SHORTEST_RUN),
            threads=self._threads,
            cancel=self.context.cancel,
            progress=progress,
            patience=patience,
        )
        return Attempt(constraints, generated.boards, generated.nearest)

    def run_for_another(self, constraints: Constraints, current: Board) -> Attempt:
        """Searches for boards other than `current`, and settles for that only if it must."""
        attempt = self.run(constraints)
        if current in attempt.boards and not self.is_over:
            with suppress(Impossible):
                again = self.run(constraints, spare=1)
                others = [board for board in again.boards if board != current]
                if len(others) >= self.wanted:
                    return again._replace(boards=others[: self.wanted])
        return attempt

    def _seconds_left(self) -> float:
        return self.seconds - (time.monotonic() - self._began)
