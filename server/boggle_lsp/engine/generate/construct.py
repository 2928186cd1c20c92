"""Finds boards for a brief: lay the words, roll the rest, then anneal until all is met."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice, product

from boggle_lsp.engine.backend import kernel
from boggle_lsp.engine.batch import in_parallel
from boggle_lsp.engine.board import Board
from boggle_lsp.engine.budget import Cancel, Cancelled, Progress, SearchExhausted
from boggle_lsp.engine.chance import Chance
from boggle_lsp.engine.generate.goal import Brief, Goal
from boggle_lsp.engine.generate.placing import Placer
from boggle_lsp.engine.generate.proofs import Impossible, refute
from boggle_lsp.engine.search import score
from boggle_lsp.engine.twin.anneal import UNPLACED, Outcome

_ENUMERABLE = 20_000  # fillings; up to here, trying them all is quick
_PROOF_STEPS = 4_000  # of the complete placing search, between two annealing runs
_TICK = 0.5  # seconds
_HOT, _COLD = 44_000, 19_000  # divided by the number of tiles, since each is a smaller share of a bigger board


@dataclass(frozen=True)
class Harvest:
    boards: list[Board]  # each meets the brief, and no two are alike; fewer than asked for if time ran out
    nearest: Board | None  # the board that came closest among those that fail


def construct(
    brief: Brief, *, seed: int, wanted: int, seconds: float, threads: int, cancel: Cancel, progress: Progress
) -> Harvest:
    """Returns what it has when time is up or `cancel` is set. Raises `Impossible` only with a proof.

    Without `maximize`, rounds are counted in steps and run on one thread, so the seed alone picks the boards.
    """
    stop = Cancel(cancel)
    done = threading.Event()
    workshop = _Workshop(Goal(brief), wanted, seconds, progress)
    clock = threading.Thread(target=workshop.keep_time, args=(stop, done), daemon=True)
    clock.start()
    try:
        with suppress(Cancelled, SearchExhausted):
            refute(workshop.goal, workshop.placer, stop)
            chance = Chance(Chance(seed % (1 << 64) ^ 0x9E3779B97F4A7C15).seed())
            if not brief.maximize:
                workshop.satisfy(chance, stop)
            elif workshop.enumerable:
                workshop.try_all(chance, stop)
            else:
                seeds = [chance.seed() for _ in range(threads)]
                in_parallel(lambda flag: workshop.optimise(Chance(seeds.pop()), flag), threads, stop)
    finally:
        done.set()
        clock.join()
    return workshop.harvest()


class _Workshop:
    def __init__(self, goal: Goal, wanted: int, seconds: float, progress: Progress) -> None:
        self.goal, self.placer, self.wanted = goal, Placer(goal), wanted
        self.enumerable = len(goal.fillers) ** min(len(goal.free), 20) <= _ENUMERABLE
        self._seconds, self._progress, self._began = seconds, progress, time.monotonic()
        self._tiles = len(goal.brief.board.tiles)
        self._good: dict[tuple[str, ...], Outcome] = {}
        self._nearest: Outcome | None = None
        self._lock = threading.Lock()
        self._standing = (0.0, "searching")

    def keep_time(self, stop: Cancel, done: threading.Event) -> None:
        """Sets `stop` at the time limit. It reports meanwhile, since one annealing run can take minutes."""
        try:
            while (left := self._began + self._seconds - time.monotonic()) > 0 and not done.wait(min(left, _TICK)):
                self._tell()
        finally:
            stop.set()

    def harvest(self) -> Harvest:
        best = sorted(self._good.values(), key=lambda outcome: outcome[1])[: self.wanted]
        return Harvest([self.goal.board(o[2]) for o in best], self._nearest and self.goal.board(self._nearest[2]))

    def satisfy(self, chance: Chance, stop: Cancel) -> None:
        annealer, starts, failures = self.goal.annealer(), self._starts(chance, stop), 0
        while len(self._good) < self.wanted:
            if self.enumerable and failures == 3:
                return self.try_all(chance, stop)
            failures += not self._keep(self._anneal(annealer, next(starts), chance, stop))
            self._report(len(self._good) / self.wanted, f"{len(self._good)} of {self.wanted} boards")
        return None

    def optimise(self, chance: Chance, stop: Cancel) -> None:
        """Fresh starts find new hills. Every third run reheats one of the best boards, to find the top of its own."""
        annealer, starts, brief = self.goal.annealer(), self._starts(chance, stop), self.goal.brief
        for turn in count(1):
            with self._lock:
                elite = sorted(self._good.values(), key=lambda outcome: outcome[1])[:8]
            stop.check()
            start = chance.pick(elite)[2:] if elite and turn % 3 == 0 else next(starts)
            outcome = self._anneal(annealer, start, chance, stop)
            self._keep(outcome)
            if boards := self.harvest().boards:
                totals = score(boards[0], brief.rules, brief.lexicon, stop)
                self._report(0, f"best so far: {totals.score:,} points, {totals.words:,} words")
            else:
                self._report(0, "no board meets the constraints yet")

    def try_all(self, chance: Chance, stop: Cancel) -> None:
        goal, annealer, tiles, unsettled = self.goal, self.goal.annealer(), list(self.goal.brief.board.tiles), False
        for filling in chance.shuffled(product(goal.fillers, repeat=len(goal.free))):
            stop.check()
            for tile, face in zip(goal.free, filling, strict=True):
                tiles[tile] = face
            if goal.dice_for(tiles) is not None:
                outcome = annealer.run(*goal.roll(tiles, chance), 0, 0, 0, 0, stop)
                unsettled |= outcome[0] >= 2 * UNPLACED
                if self._keep(outcome) and len(self._good) == self.wanted and not goal.maximize:
                    return
        if len(self._good) < self.wanted and not unsettled:
            some = (
                f"only {len(self._good)} meet the constraints and differ"
                if self._good
                else "none meets the constraints"
            )
            raise Impossible(f"every way to fill the board was tried, and {some}")

    def _starts(self, chance: Chance, stop: Cancel) -> Iterator[tuple[list[int], list[int]]]:
        """Rolled boards, with the words on them where a short search can lay them."""
        proof: Iterator[list[str] | None] | None = self.placer.layouts(Chance(chance.seed()), stop)
        effort = 500 + 20 * sum(map(len, self.placer.words))
        while True:
            tiles = None
            for _ in range(1 + self._tiles // 16):
                tiles = tiles or next(filter(None, islice(self.placer.layouts(chance, stop), effort)), None)
            if tiles is None and proof is not None:
                steps = list(islice(proof, _PROOF_STEPS))
                tiles = next(filter(None, steps), None)
                if tiles is None and len(steps) < _PROOF_STEPS:
                    raise Impossible("every way to lay the words on the board was tried, and none works")
            if tiles is not None:
                proof = None
            yield self.goal.roll(tiles or self.goal.brief.board.tiles, chance)

    def _anneal(
        self, annealer: kernel.Annealer, start: Sequence[Sequence[int]], chance: Chance, stop: Cancel
    ) -> Outcome:
        steps = min(100 * len(self.goal.free) ** 2, 100_000) if self._tiles <= 64 else 20 * len(self.goal.free)
        scale = max(self._tiles, 9)
        return annealer.run(start[0], start[1], chance.seed(), steps, _HOT // scale, _COLD // scale, stop)

    def _keep(self, outcome: Outcome) -> bool:
        """Returns whether the board meets the brief and is new."""
        board = self.goal.board(outcome[2])
        with self._lock:
            if outcome[0]:
                self._nearest = min(outcome, self._nearest or outcome)
                return False
            likeness = min(twin.tiles for twin in board.symmetries() if twin.shape == board.shape)
            return self._good.setdefault(likeness, outcome) is outcome

    def _report(self, share: float, message: str) -> None:
        self._standing = (share, message)
        self._tell()

    def _tell(self) -> None:
        share, message = self._standing
        self._progress(min(1.0, max(share, (time.monotonic() - self._began) / self._seconds)), message)
