"""Turns arrangements of the words into judged boards, one run after another."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import repeat

from boggle_lsp.base.wording import either
from boggle_lsp.engine.backends.encoded import ONE, EncodedConstraints, Outcome, Roll
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.tile import BLOCK
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.game.rule import Impossible, Plan
from boggle_lsp.generating.annealing import JUDGE_ONLY, schedule_for
from boggle_lsp.generating.arranging.arranger import Arrangement, Arranger, Strays
from boggle_lsp.generating.arranging.packer import Packer
from boggle_lsp.generating.arranging.path_arranger import Weaver
from boggle_lsp.generating.arranging.tiler import Tiler
from boggle_lsp.generating.arranging.untangler import Untangler
from boggle_lsp.generating.cleaning import rolled_clean
from boggle_lsp.generating.clock import finishing
from boggle_lsp.generating.placing import PROOF_STEPS, Layout, Placer, resume

_RUNS_BEFORE_CLEARING = 12
_SMALL_BOARD = 36  # open tiles. With more, the complete search seldom ends, so it gets less time.
_ANNEALING_ROUNDS = 8
_VARIATIONS_A_RUN = 150
_STALE_RUNS = 10  # with no better variation, after which a tiling is given up
_SLACK = ONE // 50  # how much worse a variation may be and still be gone on from


class ArrangedRuns:
    """Arranges the words, fills the tiles that they leave, and anneals only those.

    It is for one thread. The annealer knows neither `once` nor `tiling`, so its verdict on a board
    is not the last.
    """

    def __init__(
        self,
        plan: Plan,
        premises: Premises,
        encoded: EncodedConstraints,
        random: SeededRandom,
        stop: Cancel,
    ) -> None:
        self._plan = plan
        self._premises = premises
        self._supply = premises.supply
        self._encoded = encoded
        self._random = random
        self._stop = stop
        self._judge = premises.solver.backend.annealer(encoded)
        self._strays = Strays(plan, premises, stop)
        self._rude = (plan.no_rude_words.trie,) if plan.no_rude_words else ()
        # A grid of straight words is roomy enough for its filler to be rolled free of these too.
        preferred = plan.preferably_without if plan.board.straight else None
        self._unwelcome = (preferred.trie,) if preferred else ()

    def outcomes(self) -> Iterator[Outcome]:
        """Yields the outcome of each run. It raises `Impossible` if no arrangement can exist."""
        arranger = self._arranger()
        for layout, is_complete in self._arrangements(arranger):
            if not is_complete:
                yield self._judged(self._supply.roll(layout, self._random), self._stop)
                continue
            outcome = self._filled(layout)
            yield outcome
            if isinstance(arranger, Untangler) and arranger.tiler.layout() == layout:
                yield from self._variations(arranger, outcome)
            arranger.clear()

    def _arranger(self) -> Arranger:
        parts = (self._plan, self._premises, self._strays, self._random, self._stop)
        if self._plan.tiling:
            return Untangler(*parts)
        return Weaver(*parts) if self._plan.board.straight is None else Packer(*parts)

    def _arrangements(self, arranger: Arranger) -> Iterator[Arrangement]:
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
                # Once there was a layout, the end of the search proves nothing.
                with suppress(*[Impossible] if layout_exists else []):
                    if layout := resume(complete_search, proof_steps, self._rules_clause()):
                        arrangement = Arrangement(layout, is_complete=True)
            layout_exists = layout_exists or arrangement.is_complete
            yield arrangement

    def _complete_search(self) -> Iterator[Layout | None]:
        plan, premises = self._plan, self._premises
        random = SeededRandom(self._random.seed())
        if not plan.tiling:
            spoiled = self._strays.are_on
            return Placer(
                premises, random, self._stop, spangram=plan.spangram, is_spoiled=spoiled
            ).layouts()
        if BLOCK in self._supply.fillers:  # the tiler does not try to roll blocks
            return repeat(None)
        return Tiler(plan, premises, self._strays, random, self._stop).layouts()

    def _rules_clause(self) -> str:
        """Says which rules a complete search held the words to, as the end of a sentence."""
        plan = self._plan
        rules = {
            "in straight lines": plan.board.straight is not None,
            "on every tile with no two crossing": plan.tiling,
            "with one set of tiles each": plan.once,
            "with the spangram from side to side": plan.spangram is not None,
        }
        return " " + either([rule for rule, holds in rules.items() if holds], "and")

    def _variations(self, untangler: Untangler, current: Outcome) -> Iterator[Outcome]:
        """Climbs towards the targets by reshaping words, as a tiling has no filler to anneal."""
        best = current
        stale_runs = 0
        while stale_runs < _STALE_RUNS and (best.fault or self._plan.maximize):
            stale_runs += 1
            for _ in range(_VARIATIONS_A_RUN):
                before = list(untangler.tiler.laid.values())
                layout, is_complete = untangler.varied()
                tried = self._filled(layout) if is_complete else None
                if tried and tried < best:
                    best = tried
                    stale_runs = 0
                if tried and tried.energy <= current.energy + self._random.below(_SLACK):
                    current = tried
                else:
                    untangler.tiler.restore(before)
                if not (best.fault or self._plan.maximize):
                    break
            yield best

    def _filled(self, layout: Layout) -> Outcome:
        """Returns the best filling that it finds for the tiles that a layout leaves open."""
        roll = self._supply.roll(layout, self._random)
        cleaned = partial(rolled_clean, layout=layout, premises=self._premises, random=self._random)
        unique = (self._strays.unique,)  # the annealer may spell these and rude words unawares
        polished = partial(
            cleaned, rude=self._unwelcome or self._rude, others=(*unique, self._premises.avoided)
        )
        roll = polished(roll, stop=self._stop)
        first = best = self._judged(roll, self._stop)
        movable = [index for index in self._supply.open_tiles if layout[index].is_wildcard]
        for _ in range(_ANNEALING_ROUNDS):
            if not movable or not (best.fault or self._plan.maximize):
                break
            annealed = self._annealed(roll, movable)
            stop = finishing(self._stop) if self._plan.maximize else self._stop
            roll = cleaned(annealed, stop=stop, rude=self._rude, others=unique)
            best = min(best, self._judged(roll, stop))
            if roll == annealed or self._stop.is_set():
                break
            # The tiles that were rolled again stay, or the same words would come back.
            movable = [index for index in movable if roll.shown[index] == annealed.shown[index]]
        if self._unwelcome and best != first and not best.fault:
            stop = finishing(self._stop)
            last = self._judged(polished(best.roll, stop=stop), stop)
            return best if last.fault else last  # a preference must not cost a target
        return best

    def _judged(self, roll: Roll, stop: Cancel) -> Outcome:
        return self._judge.run(roll, 0, JUDGE_ONLY, stop)

    def _annealed(self, roll: Roll, movable: Sequence[int]) -> Roll:
        """Anneals some of the open tiles, with their own dice and the spare ones."""
        open_tiles = self._supply.open_tiles
        die_of = dict(zip(open_tiles, roll.dice, strict=False))
        start = Roll(roll.shown, (*map(die_of.__getitem__, movable), *roll.dice[len(open_tiles) :]))
        annealer = self._premises.solver.backend.annealer(
            replace(self._encoded, open_tiles=movable)
        )
        schedule = schedule_for(len(roll.shown), len(movable))
        shown, dice = annealer.run(start, self._random.seed(), schedule, self._stop).roll
        die_of.update(zip(movable, dice, strict=False))
        return Roll(shown, (*die_of.values(), *dice[len(movable) :]))
