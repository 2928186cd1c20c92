"""Makes boards whose theme words must lie in a certain way, which the annealer cannot see.

An arranger lays the words: `Untangler` for a tiling, `Packer` for straight lines, and otherwise
`Weaver`. Only the tiles that they leave open, the filler, are annealed. An arranger is quick but
can prove nothing, so a complete search goes a little further after each of its failures.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import repeat

from boggle_lsp.engine.backends.encoded import ONE, EncodedConstraints, Outcome, Roll
from boggle_lsp.engine.model.tile import BLOCK
from boggle_lsp.game.rule import Impossible
from boggle_lsp.generating.annealing import JUDGE_ONLY, schedule_for
from boggle_lsp.generating.arranging.packer import Packer
from boggle_lsp.generating.arranging.path_arranger import PathArranger, Weaver
from boggle_lsp.generating.arranging.tiler import Tiler
from boggle_lsp.generating.arranging.untangler import Untangler
from boggle_lsp.generating.placing import PROOF_STEPS, Arrangement, Placer, ThemeLayout, resume
from boggle_lsp.generating.task import Task

_RUNS_BEFORE_CLEARING = 12
_SMALL_BOARD = 36  # open tiles. With more, the complete search seldom ends, so it gets less time.
_ANNEALING_ROUNDS = 8
_VARIATIONS_A_RUN = 150
_STALE_RUNS = 10  # with no better variation, after which a tiling is given up
_SLACK = ONE // 50  # how much worse a variation may be and still be kept


class ArrangedRuns:
    """Arranges the words and fills the rest, again and again."""

    def __init__(self, task: Task, encoded: EncodedConstraints) -> None:
        self._task = task
        self._plan = plan = task.plan
        self._supply = task.premises.supply
        self._backend = task.premises.solver.backend
        self._encoded = encoded
        self._judge = self._backend.annealer(encoded)
        self._rude = (plan.no_rude_words.trie,) if plan.no_rude_words else ()
        # A grid of straight words is roomy enough for its filler to be rolled free of these too.
        preferred = plan.preferably_without if plan.board.straight else None
        self._unwelcome = (preferred.trie,) if preferred else ()

    def outcomes(self) -> Iterator[Outcome]:
        """Yields the outcome of each run. It raises `Impossible` if no arrangement can exist."""
        arranger = self._arranger()
        for layout, is_complete in self._arrangements(arranger):
            if not is_complete:
                yield self._judged(self._supply.roll(layout, self._task.random), self._task)
                continue
            outcome = self._filled(self._task.with_message(layout))
            yield outcome
            if isinstance(arranger, Untangler) and arranger.layout() == layout:
                yield from self._variations(arranger, outcome)
            arranger.clear()

    def _arranger(self) -> PathArranger | Packer:
        if self._plan.tiling:
            return Untangler(self._task)
        return Weaver(self._task) if self._plan.board.straight is None else Packer(self._task)

    def _arrangements(self, arranger: PathArranger | Packer) -> Iterator[Arrangement]:
        """Yields what each run gives. After each that fails, a complete search goes further."""
        complete_search = self._complete_search()
        is_small = len(self._supply.open_tiles) <= _SMALL_BOARD
        proof_steps = PROOF_STEPS if is_small else PROOF_STEPS // 20
        layout_exists = False
        failures = 0
        while True:
            arrangement = arranger.run()
            if not arrangement.is_complete:
                failures += 1
                if failures % _RUNS_BEFORE_CLEARING == 0:
                    arranger.clear()
                try:
                    if layout := resume(complete_search, proof_steps, self._plan):
                        arrangement = Arrangement(layout, is_complete=True)
                except Impossible:
                    if not layout_exists:  # otherwise the search has only run out of new ones
                        raise
            layout_exists = layout_exists or arrangement.is_complete
            yield arrangement

    def _complete_search(self) -> Iterator[ThemeLayout | None]:
        task = self._task.forked()
        if not self._plan.tiling:
            return Placer(task).layouts()
        if BLOCK in self._supply.fillers:  # the tiler does not try to roll blocks
            return repeat(None)
        return Tiler(task).layouts()

    def _variations(self, untangler: Untangler, current: Outcome) -> Iterator[Outcome]:
        """Approaches the targets by reshaping words, since a tiling has no filler to anneal."""
        best = current
        stale_runs = 0
        while stale_runs < _STALE_RUNS and not self._is_final(best):
            stale_runs += 1
            for _ in range(_VARIATIONS_A_RUN):
                before = list(untangler.laid.values())
                layout, is_complete = untangler.varied()
                tried = self._filled(layout) if is_complete else None
                if tried and tried < best:
                    best = tried
                    stale_runs = 0
                if tried and tried.energy <= current.energy + self._task.random.below(_SLACK):
                    current = tried
                else:
                    untangler.move(before)
                if self._is_final(best):
                    break
            yield best

    def _filled(self, layout: ThemeLayout) -> Outcome:
        """Returns the best filling that it finds for the tiles that a layout leaves open."""
        task = self._task
        unique = (task.unique,)  # the annealer may spell these and rude words unawares
        rude, others = self._unwelcome or self._rude, (*unique, task.premises.avoided)
        roll = task.rolled_clean(
            self._supply.roll(layout, task.random), layout, rude=rude, others=others
        )
        first = best = self._judged(roll, task)
        movable = [index for index in self._supply.open_tiles if layout[index].is_wildcard]
        for _ in range(_ANNEALING_ROUNDS):
            if not movable or self._is_final(best):
                break
            annealed = self._annealed(roll, movable)
            saving = task.finishing() if self._plan.maximize else task
            roll = saving.rolled_clean(annealed, layout, rude=self._rude, others=unique)
            best = min(best, self._judged(roll, saving))
            if roll == annealed or task.stop.is_set():
                break
            # The tiles that were rolled again stay, or the same words would come back.
            movable = [index for index in movable if roll.shown[index] == annealed.shown[index]]
        if self._unwelcome and best != first and not best.fault:
            task = task.finishing()
            last = self._judged(
                task.rolled_clean(best.roll, layout, rude=rude, others=others), task
            )
            return best if last.fault else last  # a preference must not cost a target
        return best

    def _is_final(self, outcome: Outcome) -> bool:
        """Whether a board meets the targets, and there is nothing to maximize."""
        return not (outcome.fault or self._plan.maximize)

    def _judged(self, roll: Roll, task: Task) -> Outcome:
        return self._judge.run(roll, 0, JUDGE_ONLY, task.stop)

    def _annealed(self, roll: Roll, movable: Sequence[int]) -> Roll:
        """Anneals some of the open tiles, with their own dice and the spare ones."""
        open_tiles = self._supply.open_tiles
        die_of = dict(zip(open_tiles, roll.dice, strict=False))
        start = Roll(roll.shown, (*map(die_of.__getitem__, movable), *roll.dice[len(open_tiles) :]))
        annealer = self._backend.annealer(replace(self._encoded, open_tiles=movable))
        schedule = schedule_for(len(roll.shown), len(movable))
        shown, dice = annealer.run(start, self._task.random.seed(), schedule, self._task.stop).roll
        die_of.update(zip(movable, dice, strict=False))
        return Roll(shown, (*die_of.values(), *dice[len(movable) :]))
