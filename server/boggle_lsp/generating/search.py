"""The entry point of generating: it finds the boards of one request, within its time limit.

Each attempt tries the quick proofs, runs the generator, and then tries to replace any boards that
have rude words. A plain roll of the dice needs none of this, and takes a faster way.
"""

import math
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from operator import getitem
from typing import NamedTuple

from boggle_lsp.base.wording import clip, first_few
from boggle_lsp.engine.budget import Cancel, Cancelled, Progress, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.game.rule import Impossible, Plan
from boggle_lsp.game.series import NO_REPEATS, unrepeatable_words
from boggle_lsp.generating.generator import Generator
from boggle_lsp.generating.proofs import premises_of, refute
from boggle_lsp.generating.task import Task

_SEED_SCRAMBLE = 0x9E3779B97F4A7C15  # keeps small seeds from giving alike first draws
_DRAWS_IN_A_SEED = 2
_FAILURES_BEFORE_SETTLING = 20  # in a row, in the search for a clean board
_SHORTEST_ATTEMPT = 0.001  # seconds
_TICK = 0.5  # seconds between reports
_REPORT_EVERY = 100  # rolls
_MOST_NAMED = 10  # words


class Attempt(NamedTuple):
    """What was found for one plan. It has too few boards if the time or the patience ran out."""

    plan: Plan
    boards: list[Board]  # each meets the plan, and no two are alike
    nearest: Board | None = None  # the board that came closest among those that fail


@dataclass
class Search:
    """One request's search, which may take several attempts. Its time starts when it is made."""

    solver: Solver
    seed: int
    wanted: int
    seconds: float
    threads: int
    cancel: Cancel
    progress: Progress
    others: int = 0  # the number of the request's boards that other searches find
    known: Sequence[Board] = ()  # those of them that no new board may be like, or repeat

    def __post_init__(self) -> None:
        self._began = time.monotonic()
        self._share_done = 0.0
        self._label = ""
        self._message = ""

    @property
    def is_over(self) -> bool:
        """Whether the time is up, or the request was cancelled."""
        return self._seconds_left() < _SHORTEST_ATTEMPT or self.cancel.is_set()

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
        """Searches for the wanted boards and `spare` more, in a share of the remaining time.

        It raises `Impossible` only with a proof. The set-up and the proofs count against the time.
        Without `maximize`, work is counted in steps and done on one thread, so the seed alone picks
        the boards. It then also gives up after `patience` failed runs in a row.

        A `label` tells this attempt from the request's others in the reports of progress.
        """
        wanted = self.wanted + spare
        if plan.maximize and plan.no_repeats and wanted > 1:
            return replace(self, wanted=wanted, seconds=self._seconds_left())._best_in_turn(plan)
        self._label, self._message = label, "searching"
        state = SeededRandom(self.seed % (1 << 64) ^ _SEED_SCRAMBLE).seed()
        with self._timer(time_share * self._seconds_left()) as stop:
            if is_fair_roll(plan):
                rolls = _fair_rolls(plan, SeededRandom(state), wanted, self._report, stop)
                if rolls is not None:
                    return Attempt(plan, rolls)
            try:
                task = Task(plan, premises_of(plan, self.solver, stop), SeededRandom(state), stop)
                refute(plan, task.premises, stop)
                generator = Generator(task, wanted, self._report, self.known)
            except (Cancelled, SearchExhausted):
                return Attempt(plan, [])
            with suppress(Cancelled, SearchExhausted):
                generator.search(self.threads, patience)
            boards = generator.boards()
            with suppress(Cancelled, SearchExhausted):
                boards = _preferring_clean(boards, task, self._report)
            return Attempt(plan, boards, generator.nearest())

    def _best_in_turn(self, plan: Plan) -> Attempt:
        """Maximizes one board after another, since the best of one search share their words."""
        random = SeededRandom.numbered(self.seed, 0)
        boards: list[Board] = []
        for done in range(self.wanted):
            search = replace(
                self.for_one_board(random.seed(), done, takes_all_time=True), known=boards
            )
            try:
                attempt = search.run(plan)
            except Impossible:
                if not boards:
                    raise
                break  # other first boards might have left more words
            boards += attempt.boards
            if not attempt.boards:
                return attempt._replace(boards=boards)
        return Attempt(plan, boards)

    def run_for_another(self, plan: Plan, current: Board, patience: float) -> Attempt:
        """Searches for boards other than `current`, and settles for that only if it must."""
        attempt = self.run(plan, patience=patience)
        if current in attempt.boards and not self.is_over:
            with suppress(Impossible):
                again = self.run(plan, spare=1, patience=patience)
                others = [board for board in again.boards if board != current]
                if len(others) >= self.wanted:
                    return again._replace(boards=others[: self.wanted])
        return attempt

    def for_one_board(self, seed: int, done: int, *, takes_all_time: bool) -> "Search":
        """Returns a search for the next of the wanted boards, in the time that is left.

        One that would take all of that gets only its share.
        """

        def report(share: float, message: str = "") -> None:
            self._report(done / self.wanted, f"{done} of {self.wanted} boards")

        shares = self.wanted - done if takes_all_time else 1
        seconds = max(self._seconds_left() / shares, _SHORTEST_ATTEMPT)
        others = self.wanted - 1
        return replace(self, seed=seed, wanted=1, seconds=seconds, progress=report, others=others)

    def _seconds_left(self) -> float:
        return self.seconds - (time.monotonic() - self._began)

    def _report(self, share: float, message: str = "") -> None:
        """Reports the share of the boards that is found, or of the time if that is larger."""
        of_boards = 0 if self._label else share  # one attempt of several says little of the whole
        of_time = 1 - self._seconds_left() / self.seconds
        self._share_done = min(1.0, max(self._share_done, of_boards, of_time))
        self._message = message
        self.progress(self._share_done, f"{self._label}: {message}" if self._label else message)

    @contextmanager
    def _timer(self, seconds: float) -> Iterator[Cancel]:
        """Gives a flag that is set after so many seconds, or when the request is cancelled."""
        deadline = time.monotonic() + max(seconds, _SHORTEST_ATTEMPT)
        stop = Cancel(self.cancel)
        done = threading.Event()

        def keep_time() -> None:
            try:
                while (left := deadline - time.monotonic()) > 0 and not done.wait(min(left, _TICK)):
                    self._report(0, self._message)  # one run of the annealer can take minutes
            finally:
                stop.set()

        thread = threading.Thread(target=keep_time, daemon=True)
        thread.start()
        try:
            yield stop
        finally:
            done.set()
            thread.join()


def _preferring_clean(boards: list[Board], task: Task, report: Progress) -> list[Board]:
    """Replaces the boards that have rude words, as far as a second search finds clean ones.

    It comes second so that a request which allows no clean board still gets its answer.
    """
    plan, stop = task.plan, task.stop
    rude = plan.preferably_without
    if rude is None or plan.maximize:
        return boards
    banned = plan.no_rude_words.trie if plan.no_rude_words else ()
    fixed = frozenset(word for word in rude.on(plan.board, stop) if word not in banned)
    rule = rude.tolerating(fixed)
    dirty = [place for place, board in enumerate(boards) if rule.on(board, stop)]
    if not dirty:
        return boards
    stricter = replace(plan, lexicon=(task.premises.dictionary,), no_rude_words=rule)
    premises = premises_of(stricter, task.premises.solver, stop)
    generator = Generator(Task(stricter, premises, task.random, stop), len(dirty), report, boards)
    with suppress(Cancelled, SearchExhausted, Impossible):
        generator.search(threads=1, patience=_FAILURES_BEFORE_SETTLING)
    replacements = dict(zip(dirty, generator.boards(), strict=False))
    return [replacements.get(place, board) for place, board in enumerate(boards)]


def is_fair_roll(plan: Plan) -> bool:
    """Whether any roll of the dice will do, on a board whose every tile is open."""
    board = plan.board
    has_words = plan.theme or plan.avoided or plan.avoided_lists
    has_rules = plan.checked or plan.no_rude_words or plan.needs_arranging
    is_blank = board.wildcard_count == len(board.tiles) <= len(plan.dice)
    return is_blank and not (has_words or has_rules or plan.counts_words)


def _fair_rolls(
    plan: Plan, random: SeededRandom, wanted: int, report: Progress, stop: Cancel
) -> list[Board] | None:
    """Returns `wanted` rolls of which no two are alike, or fewer if it is stopped.

    They are the boards of `Generator`, but several times as fast. A seed's rolls must never
    change, so it skips the random numbers that the generator draws for its other work.
    It returns None if a roll comes twice, since too few may exist, which the generator can prove.
    """
    blank = plan.board
    dice = plan.dice
    boards: dict[tuple[Tile, ...], Board] = {}
    while len(boards) < wanted and not stop.is_set():
        random.skip(_DRAWS_IN_A_SEED + len(dice) - 1)  # a seed, and a shuffle of the dice
        laid = random.shuffled(dice)[::-1][: len(blank.tiles)]
        board = blank.with_tiles(map(getitem, laid, random.below_each(map(len, laid))))
        if boards.setdefault(board.canonical_tiles(), board) is not board:
            return None
        if len(boards) % _REPORT_EVERY == 0:
            report(len(boards) / wanted, f"{len(boards)} of {wanted} boards")
    return list(boards.values())


def unmet_rules(plan: Plan, board: Board, cancel: Cancel) -> dict[str, str]:
    """Says how the nearest board of a failed search falls short: a sentence for each setting."""
    filled = plan.analysis.with_board(board)
    filled.board_name = "the best board"
    witnesses = filled.witnesses(plan.theme, cancel)
    unmet = {}
    if missing := [word for word in plan.theme if witnesses.get(word) == ()]:
        names = first_few(map(plan.name_of, missing), len(missing), _MOST_NAMED)
        unmet["words"] = f"Of the words, the best board lacks {names}."
    for rule in filled.game.rules:
        fault = rule.first_fault(filled, cancel)
        if fault and not fault.is_error:  # an error leaves it unknown
            unmet[rule.key] = fault.message
    words = unrepeatable_words(filled, 1, cancel) if plan.taken else ()
    if repeats := ", ".join(word for word in words if word in plan.taken):
        unmet[NO_REPEATS] = f"Of other boards' words, the best board repeats {clip(repeats, 100)}."
    return unmet
