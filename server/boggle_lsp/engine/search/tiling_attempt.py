"""The closest that words come to a tiling, which shows what is wrong where they have none."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.search.tiling_cover import Placement
from boggle_lsp.engine.search.tiling_geometry import Diagonal

_STEPS = 20_000  # looks at a placement, after which the best attempt so far will do
_SHARED_TILE = 1000  # the fault in a shared tile, where that in a crossing is 1


class _Attempt:
    """The words that are laid so far, which may overlap and cross."""

    def __init__(self) -> None:
        self.laid: list[Placement] = []
        self.faults = [0]  # before any word, and after each
        self._tiles: Counter[int] = Counter()
        self._barred: Counter[Diagonal] = Counter()

    def fault_with(self, placement: Placement) -> int:
        shared = sum(self._tiles[index] > 0 for index in placement.path)
        crossed = sum(self._barred[diagonal] > 0 for diagonal in placement.diagonals)
        return self.faults[-1] + _SHARED_TILE * shared + crossed

    def lay(self, placement: Placement) -> None:
        self.faults.append(self.fault_with(placement))
        self.laid.append(placement)
        self._tiles.update(placement.path)
        self._barred.update(diagonal.other for diagonal in placement.diagonals)

    def lift_last(self) -> None:
        self.faults.pop()
        placement = self.laid.pop()
        self._tiles.subtract(placement.path)
        self._barred.subtract(diagonal.other for diagonal in placement.diagonals)


def best_attempt(options: Sequence[Sequence[Placement]], cancel: Cancel) -> dict[str, TilePath]:
    """Picks one of each word's placements, for the fewest shared tiles and then crossings.

    It is a branch and bound whose first attempt is the greedy one, so it can stop at any time.
    """
    words = sorted(filter(None, options), key=len)
    attempt = _Attempt()
    best: list[Placement] = []
    least_fault = float("inf")
    steps = 0
    branches: list[Iterator[Placement]] = [iter(words[0])] if words else []
    while branches and least_fault and (steps < _STEPS or not best):
        cancel.check()
        if len(attempt.laid) == len(branches):
            attempt.lift_last()
        placement = next(branches[-1], None)
        if placement is None or attempt.fault_with(placement) >= least_fault:
            branches.pop()
            continue
        attempt.lay(placement)
        if len(attempt.laid) == len(words):
            best = attempt.laid.copy()
            least_fault = attempt.faults[-1]
        else:
            following = words[len(attempt.laid)]
            steps += len(following)
            branches.append(iter(sorted(following, key=attempt.fault_with)))
    return {placement.word: placement.path for placement in best}
