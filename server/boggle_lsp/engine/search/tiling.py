"""Whether some words use every tile of a board exactly once, with no two of them crossing.

Where they do not, the closest attempt is kept, so that a diagnostic can show what is wrong.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word, letters_of
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.search.one_word import FinderFor
from boggle_lsp.engine.search.tiling_cover import (
    CoverSearch,
    PathTest,
    Placement,
    Ways,
    letter_range,
    list_ways,
    playable_tiles,
)
from boggle_lsp.engine.search.tiling_geometry import (
    Diagonal,
    crosses_itself,
    diagonal_between,
    spans,
)

_STEPS = 20_000  # placements to look at, before the best attempt so far will do
_SHARED_TILE = 1000  # the cost of a shared tile, where that of a crossing is 1


class Clash(NamedTuple):
    """Two words that are in each other's way."""

    first: str
    second: str
    tiles: tuple[int, ...]  # the one that they share, or each word's two tiles where they cross


@dataclass(frozen=True)
class Tiling:
    """The words of a board, laid so that they tile it, or else as well as they can be."""

    board: Board
    holds: bool
    paths: dict[str, TilePath]  # in the order of the words; only those that have a path
    pathless: tuple[str, ...] = ()  # the words that are known to have none
    spangram_spans: bool | None = None  # in any tiling; None with no tiling, or out of budget

    def left_over(self) -> list[int]:
        """Returns the tiles that no word takes."""
        return sorted(playable_tiles(self.board).difference(chain(*self.paths.values())))

    def shared_tiles(self) -> Iterator[Clash]:
        """Yields the tiles that a second word takes too."""
        owners: dict[int, str] = {}
        for word, path in self.paths.items():
            for index in path:
                if (owner := owners.setdefault(index, word)) != word:
                    yield Clash(owner, word, (index,))

    def crossings(self) -> Iterator[Clash]:
        """Yields the squares whose diagonals are taken by two different words."""
        taken: dict[Diagonal, tuple[str, tuple[int, int]]] = {}
        for word, path in self.paths.items():
            for step in pairwise(path):
                if diagonal := diagonal_between(self.board.topology, *step):
                    owner, its_step = taken.get(-diagonal, (word, step))
                    if owner != word:
                        yield Clash(owner, word, (*its_step, *step))
                    taken[diagonal] = (word, step)


def find_tiling(
    board: Board, words: Iterable[str], spangram: str | None, finder_for: FinderFor, cancel: Cancel
) -> Tiling:
    """Tiles a board with some words, which include the spangram. A repeated word counts once.

    Of several tilings it prefers one whose spangram spans, and then one where no word crosses
    itself. It raises `SearchExhausted` where it is unknown whether there is any.
    """
    ways = _first_ways(board, list(dict.fromkeys(words)), finder_for, cancel)
    topology = board.topology

    def search(may_take: PathTest) -> dict[str, TilePath] | None:
        return CoverSearch(board, finder_for, may_take, cancel).find(ways)

    def spanning(word: str, path: TilePath) -> bool:
        return word != spangram or spans(topology, path)

    def tidy(word: str, path: TilePath) -> bool:
        return not crosses_itself(topology, path) and (not does_span or spanning(word, path))

    pathless = tuple(word for word in ways if ways[word].is_complete and not ways[word].placements)
    letters = sum(len(letters_of(word)) for word in ways)
    may_hold = not pathless and letters in letter_range(board, playable_tiles(board))
    paths = search(lambda word, path: True) if may_hold else None
    if paths is None:
        attempt = _best_attempt([each.placements for each in ways.values()], cancel)
        return Tiling(board, False, _in_order(attempt, ways), pathless)
    does_span = True if spangram in paths and spanning(spangram, paths[spangram]) else None
    if spangram in paths and not does_span:
        with suppress(SearchExhausted):
            better = search(spanning)
            does_span = better is not None
            paths = better or paths
    if any(crosses_itself(topology, path) for path in paths.values()):
        with suppress(SearchExhausted):
            paths = search(tidy) or paths
    return Tiling(board, True, _in_order(paths, ways), spangram_spans=does_span)


def _first_ways(
    board: Board, words: list[str], finder_for: FinderFor, cancel: Cancel
) -> dict[str, Ways]:
    """Lists each word's first placements. The words share one budget."""
    finder = finder_for(board)
    work = min(budget.WORD_LIST // max(len(words), 1), 30 * budget.QUICK_SEARCH_STEPS)
    ways = {}
    for word in words:
        cancel.check()
        if not is_word(word):
            ways[word] = Ways([], True)
        elif len(letters_of(word)) > MAX_WORD_LETTERS:
            raise SearchExhausted
        else:
            ways[word] = list_ways(word, board, finder, cancel, work)
    return ways


def _in_order(paths: Mapping[str, TilePath], words: Iterable[str]) -> dict[str, TilePath]:
    return {word: paths[word] for word in words if word in paths}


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
        self._barred.update(-diagonal for diagonal in placement.diagonals)

    def lift_last(self) -> None:
        self.faults.pop()
        placement = self.laid.pop()
        self._tiles.subtract(placement.path)
        self._barred.subtract(-diagonal for diagonal in placement.diagonals)


def _best_attempt(options: Sequence[Sequence[Placement]], cancel: Cancel) -> dict[str, TilePath]:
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
