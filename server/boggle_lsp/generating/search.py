"""Runs the generator for one request, which may take several runs within the one time limit.

JOINED: `size: auto`: finds the smallest board that can soon be filled.
"""

import math
import time
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from boggle_lsp.engine.budget import Cancel, Progress
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.topology import MAX_SIDE
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.game.rule import UNBOUNDED, Impossible, Plan
from boggle_lsp.generating.boards import generate_boards
from boggle_lsp.generating.sizes import Size, rectangles, usual_size

_SHORTEST_RUN = 0.001  # seconds


_SMALLEST_SIDE = 2
_PATIENCE = 3  # failed runs of the generator, after which a size counts as not soon filled
_TIME_SHARE = 1 / 3  # the most of the remaining time that one size may take


class NoSize(Exception):
    """No board has the number of tiles that the words need."""


class Attempt(NamedTuple):
    """What one run of the generator found for its constraints."""

    plan: Plan
    boards: list[Board]
    nearest: Board | None


class Search:
    """The seed, the time and the threads of one request. Its time starts when it is made."""

    def __init__(
        self,
        solver: Solver,
        *,
        seed: int,
        wanted: int,
        seconds: float,
        threads: int,
        cancel: Cancel,
        progress: Progress,
    ) -> None:
        self.wanted = wanted
        self.seconds = seconds
        self._solver = solver
        self._seed = seed
        self._threads = threads
        self._cancel = cancel
        self._progress = progress
        self._began = time.monotonic()
        self._reported = 0.0

    @property
    def is_over(self) -> bool:
        """Whether the time is up, or the request was cancelled."""
        return self._seconds_left() < _SHORTEST_RUN or self._cancel.is_set()

    def has_enough(self, attempt: Attempt) -> bool:
        return len(attempt.boards) >= self.wanted

    def run(
        self,
        plan: Plan,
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
            self._progress(self._reported, message)

        generated = generate_boards(
            plan,
            self._solver,
            seed=self._seed,
            wanted=self.wanted + spare,
            seconds=max(time_share * self._seconds_left(), _SHORTEST_RUN),
            threads=self._threads,
            cancel=self._cancel,
            progress=progress,
            patience=patience,
        )
        return Attempt(plan, generated.boards, generated.nearest)

    def run_for_another(self, plan: Plan, current: Board) -> Attempt:
        """Searches for boards other than `current`, and settles for that only if it must."""
        attempt = self.run(plan)
        if current in attempt.boards and not self.is_over:
            with suppress(Impossible):
                again = self.run(plan, spare=1)
                others = [board for board in again.boards if board != current]
                if len(others) >= self.wanted:
                    return again._replace(boards=others[: self.wanted])
        return attempt

    def _seconds_left(self) -> float:
        return self.seconds - (time.monotonic() - self._began)


def fill_any_size(plan: Plan, search: Search) -> Attempt:
    """Fills a board of the size that suits the constraints, or raises `Impossible`."""
    if plan.tiling:
        return _fill_rectangle(plan, search)
    if not plan.theme and not any(each.low for each in plan.ranges):
        side = min(usual_size(plan.dice).rows, _most_side(plan))
        return search.run(_resized(plan, Size(side, side)))
    found = _Squares(replace(plan, maximize=None), search).smallest()
    if plan.maximize and search.has_enough(found) and not search.is_over:
        best = search.run(replace(plan, board=found.plan.board))
        return best if search.has_enough(best) else found
    return found


def _fill_rectangle(plan: Plan, search: Search) -> Attempt:
    """Fills the squarest rectangle that the words fit exactly, of those that are not ruled out."""
    tiles = sum(_tile_counts(plan))
    sizes = rectangles(tiles)
    if not sizes:
        raise NoSize(
            f"Under tiling the words must fill the board, and none has just {tiles} tiles."
        )
    if plan.dice and len(plan.dice) < tiles:
        raise Impossible(f"the words need {tiles} tiles, and there are fewer dice")
    if plan.board.straight:  # then a board that lies on its side is another puzzle
        sizes = list(dict.fromkeys(way for size in sizes for way in (size, Size(*size[::-1]))))
    proofs = []
    for size in sizes:
        try:
            return search.run(_resized(plan, size))
        except Impossible as proof:
            proofs.append(f"on {size}, {proof}")
    raise Impossible(proofs[0])


class _Squares:
    """Tries squares. Failing takes longer than filling, so it starts roomy and then shrinks."""

    def __init__(self, plan: Plan, search: Search) -> None:
        self._plan = plan
        self._search = search
        self._proofs: dict[int, Impossible] = {}  # by side
        self._failures: dict[int, Attempt] = {}
        self._grows_harder = plan.use_every_tile or any(
            each.high < UNBOUNDED for each in plan.ranges
        )
        roomy = self._roomy_side()
        last = min(2 * roomy + 6, _most_side(plan))
        first = min(_SMALLEST_SIDE if self._grows_harder else roomy, last)
        self._sides = range(first, last + 1)

    def smallest(self) -> Attempt:
        """Returns the smallest square that was filled, or else the most telling failure."""
        best = self._first_filled()
        if best is None:
            return self._failure()
        side = best.plan.board.topology.width
        if not self._is_clean(best):  # a larger board is better than a rude word
            has_room = side < self._sides[-1]
            return (has_room and self._try(side + 1, must_be_clean=True)) or best
        while side > _SMALLEST_SIDE and side - 1 not in self._failures:
            side -= 1
            smaller = self._try(side, must_be_clean=True)
            if smaller is None:
                break
            best = smaller
        return best

    def _roomy_side(self) -> int:
        """Returns the side of a square that the words fit without sharing a tile."""
        counts = _tile_counts(self._plan)
        longest_line = max(counts, default=0) if self._plan.board.straight else 0
        return max(math.ceil(math.sqrt(sum(counts))), longest_line, _SMALLEST_SIDE)

    def _first_filled(self) -> Attempt | None:
        """Goes up through the sides, and again with more patience for as long as there is time."""
        for turn in count():
            for side in self._sides:
                if found := self._try(side, _PATIENCE * 4**turn):
                    return found
            if all(side in self._proofs for side in self._sides):
                if self._sides[0] <= _SMALLEST_SIDE:
                    raise self._proof()
                self._sides = range(_SMALLEST_SIDE, self._sides.stop)  # those are not ruled out yet
            if self._search.is_over:
                break
        return None

    def _proof(self) -> Impossible:
        """Returns the proof for the largest square, once there is one for every square."""
        side = self._sides[-1]
        size = Size(side, side)
        if side == _spanned_side(self._plan):
            return Impossible(f"the spangram spans at most {size}, and there {self._proofs[side]}")
        return Impossible(f"even on {size}, {self._proofs[side]}")

    def _try(
        self, side: int, patience: int = _PATIENCE, *, must_be_clean: bool = False
    ) -> Attempt | None:
        """Returns the attempt on one square, if it fills that."""
        if side in self._proofs or self._search.is_over:
            return None
        size = Size(side, side)
        plan = _resized(self._plan, size)
        if must_be_clean and (rude := plan.preferably_without):
            plan = replace(plan, no_rude_words=rude, preferably_without=None)
        try:
            attempt = self._search.run(
                plan,
                time_share=_TIME_SHARE,
                patience=patience,
                label=str(size),
            )
        except Impossible as proof:
            self._proofs[side] = proof
            return None
        if self._search.has_enough(attempt):
            return attempt
        if attempt.boards or attempt.nearest or side not in self._failures:
            self._failures[side] = attempt
        return None

    def _failure(self) -> Attempt:
        """Prefers an attempt with some boards, and then the likeliest size."""
        sides = sorted(self._failures, reverse=not self._grows_harder)
        return max(
            (self._failures[side] for side in sides),
            key=lambda attempt: (len(attempt.boards), attempt.nearest is not None),
            default=Attempt(self._plan, [], None),
        )

    def _is_clean(self, attempt: Attempt) -> bool:
        rude = self._plan.preferably_without
        return rude is None or not any(rude.on(board, Cancel()) for board in attempt.boards)


def _tile_counts(plan: Plan) -> list[int]:
    """Returns the number of tiles that each theme word takes."""
    return [_tile_count(word, plan) for word in plan.theme]


def _tile_count(word: str, plan: Plan) -> int:
    return len(letters_of(word.replace(str(plan.q_tile), "Q")))


def _most_side(plan: Plan) -> int:
    rolled = math.isqrt(len(plan.dice)) if plan.dice else MAX_SIDE
    return min(rolled, _spanned_side(plan) or MAX_SIDE)


def _spanned_side(plan: Plan) -> int | None:
    """Returns the longest side that a spangram can reach across, unless it may wrap round."""
    if plan.spangram is None or plan.board.topology.wrap:
        return None
    return _tile_count(plan.spangram, plan)


def _resized(plan: Plan, size: Size) -> Plan:
    return replace(plan, board=size.blank_like(plan.board))
