"""Whether some words use every tile of a board exactly once, with no two of them crossing.

It is an exact-cover search. Where there is no tiling, a second search finds the closest attempt,
so that a diagnostic can show what is wrong.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count, pairwise
from typing import NamedTuple

from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word, letters_of
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.one_word import FinderFor, WordFinder, blocked
from boggle_lsp.engine.search.tiling_geometry import (
    Diagonal,
    crosses_itself,
    diagonal_between,
    diagonals_of,
    regions_of,
    spans,
)

_STEPS = 1_000_000  # for one search, plus _STEPS_A_TILE; a step is one look at a path or a tile
_STEPS_A_TILE = 200
_PATHS_AT_FIRST = 128  # a word with more waits until other words have taken some tiles
_KERNEL_STEPS_A_STEP = 300
_ATTEMPT_STEPS = 20_000  # placements to look at, before the best attempt so far will do
_SHARED_TILE = 1000  # the cost of a shared tile, where that of a crossing is 1

_PathTest = Callable[[str, TilePath], bool]  # whether a word may take a path


class _UnknownTiling(SearchExhausted):
    consequence = "it is unknown whether the words tile the board"


class Clash(NamedTuple):
    """Two words that are in each other's way."""

    first: str
    second: str
    tiles: tuple[int, ...]  # those that they share, or each word's two tiles where they cross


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

    def overlaps(self) -> list[Clash]:
        """Returns the pairs of words that take the same tiles."""
        owners: dict[int, str] = {}
        shared = defaultdict(list)
        for word, path in self.paths.items():
            for index in path:
                if (owner := owners.setdefault(index, word)) != word:
                    shared[owner, word].append(index)
        return [Clash(*words, tuple(tiles)) for words, tiles in shared.items()]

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

    def search(may_take: _PathTest) -> dict[str, TilePath] | None:
        return _CoverSearch(board, finder_for, may_take, cancel).find(ways)

    def spanning(word: str, path: TilePath) -> bool:
        return word != spangram or spans(topology, path)

    def tidy(word: str, path: TilePath) -> bool:
        return not crosses_itself(topology, path) and (not does_span or spanning(word, path))

    pathless = tuple(word for word in ways if ways[word].is_complete and not ways[word].placements)
    letters = sum(len(letters_of(word)) for word in ways)
    may_hold = not pathless and letters in letter_range(board, playable_tiles(board))
    paths = search(lambda word, path: True) if may_hold else None
    if paths is None:
        return Tiling(board, False, _best_attempt(ways, cancel), pathless)
    does_span = True if spangram in paths and spanning(spangram, paths[spangram]) else None
    if spangram in paths and not does_span:
        with suppress(SearchExhausted):
            better = search(spanning)
            does_span = better is not None
            paths = better or paths
    if any(crosses_itself(topology, path) for path in paths.values()):
        with suppress(SearchExhausted):
            paths = search(tidy) or paths
    return Tiling(board, True, {word: paths[word] for word in ways}, spangram_spans=does_span)


def letter_range(board: Board, indices: Iterable[int]) -> range:
    """Returns the numbers of letters that some tiles may spell together."""
    tiles = list(board.tiles_along(indices))
    most = sum(tile.most_letters for tile in tiles)
    return range(sum(tile.length for tile in tiles), most + 1)


def playable_tiles(board: Board) -> frozenset[int]:
    """Returns the indices of all tiles but the blocks."""
    return frozenset(index for index, tile in enumerate(board.tiles) if not tile.is_block)


class _Placement(NamedTuple):
    """One way to lay a word."""

    word: str
    path: TilePath
    tiles: frozenset[int]
    diagonals: frozenset[Diagonal]


class _Ways(NamedTuple):
    """The placements that are open to a word."""

    placements: list[_Placement]
    is_complete: bool  # whether the word has no others


def _first_ways(
    board: Board, words: list[str], finder_for: FinderFor, cancel: Cancel
) -> dict[str, _Ways]:
    """Lists each word's first placements. The words share one budget."""
    finder = finder_for(board)
    work = min(budget.WORD_LIST // max(len(words), 1), 30 * budget.QUICK_SEARCH_STEPS)
    ways = {}
    for word in words:
        cancel.check()
        if not is_word(word):
            ways[word] = _Ways([], True)
        elif len(letters_of(word)) > MAX_WORD_LETTERS:
            raise _UnknownTiling
        else:
            ways[word] = _list_ways(word, board, finder, cancel, work, _PATHS_AT_FIRST)
    return ways


def _list_ways(
    word: str, board: Board, finder: WordFinder, cancel: Cancel, work: int, limit: int
) -> _Ways:
    """Lists a word's first placements. Where `work` runs out, none is known."""
    with suppress(SearchExhausted):
        paths = finder.paths(word, limit, cancel, work)
        distinct: dict[object, _Placement] = {}
        for path in paths:
            placement = _Placement(word, path, frozenset(path), diagonals_of(board.topology, path))
            distinct.setdefault((placement.tiles, placement.diagonals), placement)
        return _Ways(list(distinct.values()), len(paths) < limit)
    return _Ways([], False)


class _Stage(NamedTuple):
    """A board with some of its words laid."""

    laid: tuple[_Placement, ...]
    free: frozenset[int]
    barred: frozenset[Diagonal]  # those that would cross a laid word
    waiting: Mapping[str, _Ways]

    def admits(self, placement: _Placement) -> bool:
        return placement.tiles <= self.free and self.barred.isdisjoint(placement.diagonals)


class _CoverSearch:
    """One search for a tiling, within one budget.

    It branches on the word or the tile with the fewest placements. A word with too many paths to
    list is searched for again among the tiles that are still free, so that none is ever lost.
    """

    def __init__(
        self, board: Board, finder_for: FinderFor, may_take: _PathTest, cancel: Cancel
    ) -> None:
        self._board = board
        self._finder_for = finder_for
        self._may_take = may_take
        self._cancel = cancel
        self._playable = playable_tiles(board)
        self._steps_left = _STEPS + _STEPS_A_TILE * len(board.tiles)

    def find(self, words: Mapping[str, _Ways]) -> dict[str, TilePath] | None:
        """Returns each word's path in a tiling, or None if it is proved that there is none."""
        empty = _Stage((), self._playable, frozenset(), {})
        waiting = {word: self._admitted(ways, empty) for word, ways in words.items()}
        branches = [iter([empty._replace(waiting=waiting)])]  # a stack, as words may be many
        while branches:
            stage = next(branches[-1], None)
            if stage is None:
                branches.pop()
            elif stage.waiting:
                branches.append(self._next_stages(stage))
            elif not stage.free:
                return {placement.word: placement.path for placement in stage.laid}
        return None

    def _spend(self, steps: int) -> None:
        self._cancel.check()
        self._steps_left -= steps
        if self._steps_left < 0:
            raise _UnknownTiling

    def _next_stages(self, stage: _Stage) -> Iterator[_Stage]:
        for placements in self._choices(stage):
            if following := self._after(stage, placements):
                yield following

    def _choices(self, stage: _Stage) -> Iterable[Sequence[_Placement]]:
        """Returns what to lay next. Any tiling that goes on from the stage has one of these."""
        known = [ways.placements for ways in stage.waiting.values() if ways.is_complete]
        if forced := [placements[0] for placements in known if len(placements) == 1]:
            return [forced]
        if len(known) == len(stage.waiting):
            known += self._placements_by_tile(stage)
        fewest = min(known, key=len) if known else self._every_placement(stage)
        return ([placement] for placement in fewest)

    def _placements_by_tile(self, stage: _Stage) -> list[list[_Placement]]:
        through = defaultdict(list)
        for ways in stage.waiting.values():
            self._spend(sum(len(placement.path) for placement in ways.placements) // 2)
            for placement in ways.placements:
                for index in placement.path:
                    through[index].append(placement)
        return [through[index] for index in sorted(stage.free)]

    def _every_placement(self, stage: _Stage) -> Iterator[_Placement]:
        """Yields the placements of the first waiting word, from ever longer lists."""
        word, ways = next(iter(stage.waiting.items()))
        done = 0
        for doubling in count(1):
            yield from ways.placements[done:]
            if ways.is_complete:
                return
            done = max(done, len(ways.placements))
            ways = self._search_again(word, stage, 2**doubling)

    def _after(self, stage: _Stage, placements: Sequence[_Placement]) -> _Stage | None:
        """Lays some words, or returns None if that plainly leads to no tiling."""
        self._spend(20 + (len(stage.free) + len(stage.barred)) // 4 + len(stage.waiting))
        free = set(stage.free)
        barred = set(stage.barred)
        for placement in placements:
            if not (placement.tiles <= free and barred.isdisjoint(placement.diagonals)):
                return None
            free -= placement.tiles
            barred.update(-diagonal for diagonal in placement.diagonals)
        done = {placement.word for placement in placements}
        waiting = {word: ways for word, ways in stage.waiting.items() if word not in done}
        stage = _Stage((*stage.laid, *placements), frozenset(free), frozenset(barred), waiting)
        is_listed = all(ways.is_complete for ways in waiting.values())
        if not is_listed and not self._regions_fit(stage):
            return None
        narrowed = {}
        for word, ways in waiting.items():
            left = (
                self._admitted(ways, stage) if ways.is_complete else self._search_again(word, stage)
            )
            if left.is_complete and not left.placements:
                return None
            narrowed[word] = left
        return stage._replace(waiting=narrowed)

    def _admitted(self, ways: _Ways, stage: _Stage) -> _Ways:
        self._spend(1 + len(ways.placements))
        admitted = [
            placement
            for placement in ways.placements
            if stage.admits(placement) and self._may_take(placement.word, placement.path)
        ]
        return _Ways(admitted, ways.is_complete)

    def _search_again(self, word: str, stage: _Stage, effort: int = 1) -> _Ways:
        """Lists a word's placements on the free tiles, `effort` times as many as at first."""
        work = effort * budget.QUICK_SEARCH_STEPS
        limit = effort * _PATHS_AT_FIRST
        self._spend(work // _KERNEL_STEPS_A_STEP + limit * len(word) + 4 * len(self._board.tiles))
        finder = self._finder_for(blocked(self._board, self._playable - stage.free))
        return self._admitted(
            _list_ways(word, self._board, finder, self._cancel, work, limit), stage
        )

    def _regions_fit(self, stage: _Stage) -> bool:
        """Whether each connected region of free tiles has the letters of some of the words."""
        self._spend(4 * len(stage.free))
        sums = 1  # bit n says that some of the words have n letters together
        for word in stage.waiting:
            sums |= sums << len(letters_of(word))
        return all(
            any(sums >> total & 1 for total in letter_range(self._board, region))
            for region in regions_of(self._board.topology, stage.free)
        )


def _best_attempt(ways: Mapping[str, _Ways], cancel: Cancel) -> dict[str, TilePath]:
    """Picks one of each word's placements, for the fewest shared tiles and then crossings.

    It is a branch and bound whose first attempt is the greedy one, so it can stop at any time.
    """
    options = sorted((each.placements for each in ways.values() if each.placements), key=len)
    laid: list[_Placement] = []
    taken: Counter[int] = Counter()
    barred: Counter[Diagonal] = Counter()

    def fault_of(placement: _Placement) -> int:
        shared = sum(taken[index] > 0 for index in placement.path)
        crossed = sum(barred[diagonal] > 0 for diagonal in placement.diagonals)
        return _SHARED_TILE * shared + crossed

    def lay_next_word(fault_so_far: int) -> Iterator[int]:
        """Lays each promising placement in turn, and yields the total fault while it lies there."""
        for placement in sorted(options[len(laid)], key=fault_of):
            fault = fault_so_far + fault_of(placement)
            if fault >= least_fault:
                return
            laid.append(placement)
            taken.update(placement.path)
            barred.update(-diagonal for diagonal in placement.diagonals)
            yield fault
            laid.pop()
            taken.subtract(placement.path)
            barred.subtract(-diagonal for diagonal in placement.diagonals)

    best: dict[str, TilePath] = {}
    least_fault = float("inf")
    steps = 0
    branches = [lay_next_word(0)] if options else []
    while branches and least_fault and (steps < _ATTEMPT_STEPS or not best):
        cancel.check()
        fault = next(branches[-1], None)
        if fault is None:
            branches.pop()
        elif len(laid) == len(options):
            best = {placement.word: placement.path for placement in laid}
            least_fault = fault
        else:
            steps += len(options[len(laid)])
            branches.append(lay_next_word(fault))
    return {word: best[word] for word in ways if word in best}
