"""Finds boards that meet a plan: it lays the theme words, rolls the rest, and then anneals.

A run is one annealing of one starting board. The annealer meets the targets and avoids words. Where
no layout is found quickly, it also lays the theme words, by counting their pieces on the board.
Where few tiles are open, every filling is tried instead, so that a failure is a proof.

Under `minLongest`, each start also gets a long word, drawn from the list. Under `noRepeats`, each
board that is kept bans its long words from the later ones.

Rude words join the avoided ones, and are rolled off each starting board. One that lies inside a
listed word cannot be avoided outright, so each finished board is also checked path by path.

To maximize, runs go on until the time is up, on all threads. Small boards are bred from a
`Population`. Big ones get fresh starts, and every third run reheats one of the best so far.
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from heapq import nsmallest
from itertools import count, filterfalse, islice, product

from boggle_lsp.document import kinds
from boggle_lsp.engine.backends.encoded import UNJUDGED, UNPLACED, Outcome, Roll
from boggle_lsp.engine.budget import Cancel, Progress
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import ONE_POINT_EACH, WordRules
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.search.threads import in_parallel
from boggle_lsp.engine.search.tiling_geometry import crosses_itself
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.game.rule import Impossible, Plan
from boggle_lsp.generating.annealing import (
    JUDGE_ONLY,
    child_schedules,
    encode_constraints,
    schedule_for,
)
from boggle_lsp.generating.arranging.runs import ArrangedRuns
from boggle_lsp.generating.placing import PROOF_STEPS, Placer, ThemeLayout, resume
from boggle_lsp.generating.population import Population
from boggle_lsp.generating.task import Task

_FEW_FILLINGS = 20_000  # up to here, trying them all is quick
_FAILURES_BEFORE_TRYING_ALL = 3
_FAILURES_BEFORE_SELF_CROSSING = 100  # in a row
_FAILURES_AMONG_FIXED_LETTERS = 12  # the same, where fixed letters may force a crossing
_LONG_WORD_DRAWS = 50
_REHEATED_BOARDS = 8
_RUNS_PER_FRESH_START = 30  # this shares the time about evenly between fresh starts and children


class Generator:
    """Runs one search, and keeps the boards that its threads find, but none like the `known`."""

    def __init__(
        self, task: Task, wanted: int, report: Progress, known: Sequence[Board] = ()
    ) -> None:
        self._task = task
        self._plan = task.plan
        self._supply = task.premises.supply
        self._solver = task.premises.solver
        self._wanted = wanted
        self._report = report
        self._encoded = encode_constraints(task.plan, task.premises, task.stop)
        open_count = len(self._supply.open_tiles)
        self._schedule = schedule_for(len(task.plan.board.tiles), open_count)
        self._has_few_fillings = len(self._supply.fillers) ** min(open_count, 20) <= _FEW_FILLINGS
        self._good: dict[tuple[Tile, ...], Outcome] = {}  # by their canonical tiles
        self._known = {board.canonical_tiles() for board in known}
        self._nearest: Outcome | None = None
        self._population = Population(self._supply) if self._encoded.pair_kinds else None
        self._lock = threading.Lock()
        for board in known:
            self._take_words(board)

    def search(self, threads: int, patience: float) -> None:
        """Runs the search that suits the plan."""
        task = self._task
        if task.plan.tiling:
            task = self._try_without_self_crossing(task, patience)
        if task.plan.maximize is None:
            self._satisfy(task, patience)
        elif self._has_few_fillings:
            self._try_all(task)
        else:
            tasks = [task.forked() for _ in range(threads)]
            in_parallel(
                lambda stop: self._maximize(replace(tasks.pop(), stop=stop)), threads, task.stop
            )

    def boards(self) -> list[Board]:
        """Returns the best boards so far that meet the plan."""
        return [self._supply.board(outcome.roll) for outcome in self._best(self._wanted)]

    def nearest(self) -> Board | None:
        """Returns the board that came closest among those that fail."""
        return self._supply.board(self._nearest.roll) if self._nearest else None

    def _try_without_self_crossing(self, task: Task, patience: float) -> Task:
        """Looks for tilings in which no word crosses itself, since those are easier to read.

        `check` accepts the others too, so a failure here proves nothing. It returns the task for
        the rest of the search, which keeps the demand only if enough boards have met it.
        """
        stricter = replace(task, plan=replace(task.plan, no_self_crossing=True))
        patience = min(patience, _FAILURES_BEFORE_SELF_CROSSING)
        if task.plan.board.letter_counts:
            patience = min(patience, _FAILURES_AMONG_FIXED_LETTERS)
        with suppress(Impossible):
            self._satisfy(stricter, patience)
        return task if len(self._good) < self._wanted else stricter

    def _satisfy(self, task: Task, patience: float) -> None:
        """Makes run after run, until it has enough boards or `patience` runs in a row fail."""
        runs = self._runs(task)
        failures = 0
        failures_at_last_find = 0
        while len(self._good) < self._wanted and failures - failures_at_last_find < patience:
            if self._has_few_fillings and failures == _FAILURES_BEFORE_TRYING_ALL:
                self._try_all(task)
                return
            if self._keep(self._verified(next(runs), task)):
                failures_at_last_find = failures
            else:
                failures += 1
            found = len(self._good)
            share = 0 if self._plan.maximize else found / self._wanted
            self._report(share, f"{found} of {self._wanted} boards")

    def _maximize(self, task: Task) -> None:
        """Makes run after run until it is stopped."""
        scorer = self._solver.scorer(self._plan.word_rules, self._plan.lexicon)
        reported = None
        message = "no board meets the constraints yet"
        for outcome in self._runs(task):
            self._keep(self._verified(outcome, task.finishing()))
            task.stop.check()
            if (best := self._best(1)) and best != reported:
                reported = best
                totals = scorer.score(self._supply.board(best[0].roll), task.stop)
                message = f"best so far: {totals.score:,} points, {totals.words:,} words"
            self._report(0, message)

    def _runs(self, task: Task) -> Iterator[Outcome]:
        if self._plan.needs_arranging:
            return ArrangedRuns(task, self._encoded).outcomes()
        if self._population is not None:
            return self._breeding_runs(self._population, task)
        return self._annealing_runs(task)

    def _breeding_runs(self, population: Population, task: Task) -> Iterator[Outcome]:
        """Anneals the children of a population, and now and then a fresh start to add to it."""
        # Each has its own forecast, or the fresh starts would be drawn to boards already known.
        explorer = self._solver.backend.annealer(self._encoded)
        mender = self._solver.backend.annealer(self._encoded)
        starts = self._starts(task)
        tile_count = len(self._plan.board.tiles)
        schedules = child_schedules(tile_count, len(self._supply.open_tiles))
        for turn in count(1):
            if turn == 1:  # a brief run comes first, for the sake of a short time limit
                outcome = mender.run(next(starts), task.random.seed(), schedules[-1], task.stop)
            elif turn % _RUNS_PER_FRESH_START == 0 or not population:
                outcome = explorer.run(next(starts), task.random.seed(), self._schedule, task.stop)
            else:
                child = population.child(task.random)
                outcome = mender.run(
                    child, task.random.seed(), task.random.pick(schedules), task.stop
                )
            if outcome.fault < UNPLACED:
                population.add(outcome)
            yield outcome

    def _annealing_runs(self, task: Task) -> Iterator[Outcome]:
        """Anneals fresh starts. To maximize, every third run reheats one of the best boards."""
        annealer = self._solver.backend.annealer(self._encoded)
        starts = self._starts(task)
        for turn in count(1):
            may_reheat = self._plan.maximize is not None and turn % 3 == 0
            elite = self._best(_REHEATED_BOARDS) if may_reheat else []
            start = task.random.pick(elite).roll if elite else next(starts)
            yield annealer.run(start, task.random.seed(), self._schedule, task.stop)

    def _try_all(self, task: Task) -> None:
        """Judges every filling. If too few meet the plan, that is a proof."""
        supply = self._supply
        annealer = self._solver.backend.annealer(self._encoded)
        tiles = list(supply.template.tiles)
        all_were_judged = True
        for filling in self._fillings(task.random):
            task.stop.check()
            for index, tile in zip(supply.open_tiles, filling, strict=True):
                tiles[index] = tile
            if not supply.can_show(tiles):
                continue
            outcome = annealer.run(supply.roll(tiles, task.random), 0, JUDGE_ONLY, task.stop)
            outcome = self._verified(outcome, task)
            if outcome.fault >= UNJUDGED:
                all_were_judged = False
            has_enough = self._keep(outcome) and len(self._good) == self._wanted
            if has_enough and self._plan.maximize is None:
                return
        # Other first boards might have left more words for the rest.
        depends_on_order = self._plan.no_repeats and self._good
        if len(self._good) < self._wanted and all_were_judged and not depends_on_order:
            if self._good:
                finding = f"only {len(self._good)} meet the constraints and differ. Ask for fewer"
            else:
                finding = "none meets the constraints. Give it more ? tiles, or ask for less"
            raise Impossible(f"every way to fill the board was tried, and {finding}")

    def _fillings(self, random: SeededRandom) -> Iterator[tuple[Tile, ...]]:
        """Yields each filling that could help: first those that can be rolled, in a random order.

        Letters that are in no word act alike, so the others are tried only to find more boards.
        """
        supply = self._supply
        size = len(supply.open_tiles)
        yield from random.shuffled(product(supply.fillers, repeat=size))
        tiles = list(supply.fillers)
        for new in ([*supply.rare, *supply.unused[:1]], supply.unused[1:]):
            tiles += new
            if new:  # those with none of the new tiles came before
                yield from filterfalse(set(new).isdisjoint, product(tiles, repeat=size))
            if not 0 < len(self._good) < self._wanted:
                break

    def _starts(self, task: Task) -> Iterator[Roll]:
        """Yields rolled boards, with the words on them where a short search can lay them.

        Until some layout is known, one complete search also goes a little further each time.
        """
        complete_search = Placer(task.forked()).layouts()
        layout_exists = False
        while True:
            layout = self._with_long_word(task) or _quick_layout(task)
            if layout is None and not layout_exists:
                layout = resume(complete_search, PROOF_STEPS, task.plan)
            if layout is not None:
                layout_exists = True
            tiles = layout or self._supply.template.tiles
            roll = self._supply.roll(tiles, task.random)
            rude = self._plan.no_rude_words
            yield task.rolled_clean(roll, tiles, rude=(rude.trie,)) if rude else roll

    def _with_long_word(self, task: Task) -> ThemeLayout | None:
        """Lays a word that is long enough for the plan, as few would come about by chance."""
        checks, dictionary = self._encoded.word_checks, self._encoded.dictionary
        if not (checks and checks.first_long):
            return None
        nodes = range(checks.first_long, len(dictionary.labels))
        for _ in range(_LONG_WORD_DRAWS):
            node = min(task.random.pick(nodes), task.random.pick(nodes))  # the shorter of two
            is_free = dictionary.ends_word(node) and not checks.is_taken[node]
            if is_free and (layout := _quick_layout(task.with_word(dictionary.word_at(node)))):
                return layout
        return None

    def _best(self, most: int) -> list[Outcome]:
        with self._lock:
            return nsmallest(most, self._good.values(), key=lambda outcome: outcome.energy)

    def _verified(self, outcome: Outcome, task: Task) -> Outcome:
        """Adds to an outcome what the annealer cannot see."""
        if outcome.fault:
            return outcome
        plan = task.plan
        board = self._supply.board(outcome.roll)
        if plan.checked and (fault := _broken_rules(plan, board, task.stop)):
            return outcome._replace(fault=fault)
        # The annealer lets a rude word pass wherever a listed word holds its letters. This check
        # cannot be stopped, so that the outcome of a stopped run is not lost.
        if plan.no_rude_words and plan.no_rude_words.on(board, Cancel()):
            return outcome._replace(fault=1)
        # `maximize` leaves no time for a second search, so its clean boards rank first instead.
        if plan.preferably_without and plan.maximize:
            found = plan.preferably_without.on(board, Cancel())
            return outcome._replace(energy=outcome.energy + UNPLACED * len(found))
        return outcome

    def _keep(self, outcome: Outcome) -> bool:
        """Records the outcome of a run. Returns whether it meets the plan and is new."""
        with self._lock:
            if outcome.fault:
                if outcome.fault < UNJUDGED:
                    self._nearest = min(outcome, self._nearest or outcome)
                return False
            board = self._supply.board(outcome.roll)
            key = board.canonical_tiles()
            is_new = key not in self._known and self._good.setdefault(key, outcome) is outcome
            if is_new and self._plan.maximize is None:  # there, it only stands in for a better one
                self._take_words(board)
            needed = max(self._wanted, _REHEATED_BOARDS)
            if len(self._good) > 2 * needed:  # `maximize` would fill the memory
                by_energy = sorted(self._good.items(), key=lambda item: item[1].energy)
                self._good = dict(by_energy[:needed])
            return is_new

    def _take_words(self, board: Board) -> None:
        """Keeps the annealer from repeating a board's long words, if the plan forbids that."""
        plan, checks = self._plan, self._encoded.word_checks
        if not (plan.no_repeats and checks):
            return
        dictionary = self._encoded.dictionary
        rules = WordRules(max(plan.no_repeats, plan.word_rules.min_letters), ONE_POINT_EACH)
        for word in self._solver.solve(board, rules, (dictionary,), Cancel()):
            checks.is_taken[dictionary.end_of(word)] = word not in plan.theme


def _broken_rules(plan: Plan, board: Board, cancel: Cancel) -> int:
    """Counts the checked rules that a board breaks, or returns `UNJUDGED`."""
    filled = plan.analysis.with_board(board)
    found = list(filter(None, (rule.first_fault(filled, cancel) for rule in plan.checked)))
    if any(each.kind == kinds.SEARCH_EXHAUSTED for each in found):
        return UNJUDGED
    if plan.no_self_crossing and not found and (tiling := filled.tiling(cancel)):
        return int(any(crosses_itself(board.topology, path) for path in tiling.paths.values()))
    return len(found)


def _quick_layout(task: Task) -> ThemeLayout | None:
    """Lays the words by a few short searches, which beat one long one that starts badly."""
    effort = 500 + 20 * sum(map(len, task.plan.theme))
    for _ in range(1 + len(task.plan.board.tiles) // 16):
        if layout := next(filter(None, islice(Placer(task).layouts(), effort)), None):
            return layout
    return None
