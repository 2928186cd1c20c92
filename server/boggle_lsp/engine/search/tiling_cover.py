"""The exact-cover search behind a tiling: one path a word, each tile once, and no crossing."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.search.one_word import FinderFor, WordFinder, blocked
from boggle_lsp.engine.search.tiling_geometry import Diagonal, diagonals_of, regions_of

_STEPS = 1_000_000  # for one search, plus _STEPS_A_TILE; a step is one look at a path or a tile
_STEPS_A_TILE = 200
_PATHS_AT_FIRST = 128  # a word with more waits until other words have taken some tiles
_KERNEL_STEPS_A_STEP = 300

PathTest = Callable[[str, TilePath], bool]  # whether a word may take a path


class Placement(NamedTuple):
    """One way to lay a word."""

    word: str
    path: TilePath
    tiles: frozenset[int]
    diagonals: frozenset[Diagonal]


class Ways(NamedTuple):
    """The placements that are open to a word."""

    placements: list[Placement]
    is_complete: bool  # whether the word has no others


class _Stage(NamedTuple):
    """A board with some of its words laid."""

    laid: tuple[Placement, ...]
    free: frozenset[int]
    barred: frozenset[Diagonal]  # those that would cross a laid word
    waiting: Mapping[str, Ways]

    def admits(self, placement: Placement) -> bool:
        return placement.tiles <= self.free and self.barred.isdisjoint(placement.diagonals)


def letter_range(board: Board, indices: Iterable[int]) -> range:
    """Returns the numbers of letters that some tiles may spell together."""
    tiles = list(board.tiles_along(indices))
    most = sum(tile.most_letters for tile in tiles)
    return range(sum(tile.length for tile in tiles), most + 1)


def playable_tiles(board: Board) -> frozenset[int]:
    """Returns the indices of all tiles but the blocks."""
    return frozenset(index for index, tile in enumerate(board.tiles) if not tile.is_block)


def list_ways(
    word: str, board: Board, finder: WordFinder, cancel: Cancel, work: int, limit: int = 0
) -> Ways:
    """Lists a word's first placements. Where `work` runs out, none is known."""
    limit = limit or _PATHS_AT_FIRST
    with suppress(SearchExhausted):
        paths = finder.paths(word, limit, cancel, work)
        distinct: dict[object, Placement] = {}
        for path in paths:
            placement = Placement(word, path, frozenset(path), diagonals_of(board.topology, path))
            distinct.setdefault((placement.tiles, placement.diagonals), placement)
        return Ways(list(distinct.values()), len(paths) < limit)
    return Ways([], False)


class CoverSearch:
    """One search for a tiling, within one budget.

    It branches on the word or the tile with the fewest placements. A word with too many paths to
    list is searched for again among the tiles that are still free, so that none is ever lost.
    """

    def __init__(
        self, board: Board, finder_for: FinderFor, may_take: PathTest, cancel: Cancel
    ) -> None:
        self._board = board
        self._finder_for = finder_for
        self._may_take = may_take
        self._cancel = cancel
        self._playable = playable_tiles(board)
        self._steps_left = _STEPS + _STEPS_A_TILE * len(board.tiles)

    def find(self, words: Mapping[str, Ways]) -> dict[str, TilePath] | None:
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
            raise SearchExhausted

    def _next_stages(self, stage: _Stage) -> Iterator[_Stage]:
        for placements in self._choices(stage):
            if following := self._after(stage, placements):
                yield following

    def _choices(self, stage: _Stage) -> Iterable[Sequence[Placement]]:
        """Returns what to lay next. Any tiling that goes on from the stage has one of these."""
        known = [ways.placements for ways in stage.waiting.values() if ways.is_complete]
        if forced := [placements[0] for placements in known if len(placements) == 1]:
            return [forced]
        if len(known) == len(stage.waiting):
            known += self._placements_by_tile(stage)
        fewest = min(known, key=len) if known else self._every_placement(stage)
        return ([placement] for placement in fewest)

    def _placements_by_tile(self, stage: _Stage) -> list[list[Placement]]:
        through = defaultdict(list)
        for ways in stage.waiting.values():
            self._spend(sum(len(placement.path) for placement in ways.placements) // 2)
            for placement in ways.placements:
                for index in placement.path:
                    through[index].append(placement)
        return [through[index] for index in sorted(stage.free)]

    def _every_placement(self, stage: _Stage) -> Iterator[Placement]:
        """Yields the placements of the first waiting word, from ever longer lists."""
        word, ways = next(iter(stage.waiting.items()))
        done = 0
        for doubling in count(1):
            yield from ways.placements[done:]
            if ways.is_complete:
                return
            done = max(done, len(ways.placements))
            ways = self._search_again(word, stage, 2**doubling)

    def _after(self, stage: _Stage, placements: Sequence[Placement]) -> _Stage | None:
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

    def _admitted(self, ways: Ways, stage: _Stage) -> Ways:
        self._spend(1 + len(ways.placements))
        admitted = [
            placement
            for placement in ways.placements
            if stage.admits(placement) and self._may_take(placement.word, placement.path)
        ]
        return Ways(admitted, ways.is_complete)

    def _search_again(self, word: str, stage: _Stage, effort: int = 1) -> Ways:
        """Lists a word's placements on the free tiles, `effort` times as many as at first."""
        work = effort * budget.QUICK_SEARCH_STEPS
        limit = effort * _PATHS_AT_FIRST
        self._spend(work // _KERNEL_STEPS_A_STEP + limit * len(word) + 4 * len(self._board.tiles))
        finder = self._finder_for(blocked(self._board, self._playable - stage.free))
        return self._admitted(
            list_ways(word, self._board, finder, self._cancel, work, limit), stage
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
