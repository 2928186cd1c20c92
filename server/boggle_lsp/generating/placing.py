"""Lays the theme words on a board by backtracking.

The search is complete, so its failure is a proof that no board exists. It can take very long, so
its callers run it a few steps at a time, between the runs of a quicker search.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from propcache.api import cached_property

from boggle_lsp.base.wording import either
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.model.topology import TilePath, Topology
from boggle_lsp.game.rule import Impossible, Plan
from boggle_lsp.generating.task import Task

ThemeLayout = list[Tile]  # a board with theme words on it, and wildcards on the tiles left over

# How far the search has come: the number of a word, a place in it, and the word's path so far.
_Cursor = tuple[int, int, TilePath]

PROOF_STEPS = 4_000  # of a complete search, between two runs of a quicker one
FAR = 1 << 20  # the distance to a side that blocks cut off


class Arrangement(NamedTuple):
    """The best layout of one run of an arranger."""

    layout: ThemeLayout
    is_complete: bool  # whether it has all the words, and breaks no rule that concerns them


class Placer:
    """One search for layouts, in a random order. It does not serve tilings."""

    def __init__(self, task: Task) -> None:
        premises = task.premises
        supply = premises.supply
        self._task = task
        self._theme = sorted(premises.theme, key=lambda each: each.word != task.plan.spangram)
        self._sides = Sides(supply.template)
        self._path_rule = supply.template.path_rule
        self._fillers = set(supply.fillers)
        self._tiles = list(supply.template.tiles)
        self._lacking = premises.lacking.copy()
        self._spare = len(supply.open_tiles) - self._lacking.total()  # open tiles left over

    def layouts(self) -> Iterator[ThemeLayout | None]:
        """Yields each layout, and None at every other step so that the caller can pause."""
        word_count = len(self._theme)
        stack: list[Iterator[_Cursor]] = [iter([(0, 0, ())])]
        while stack:
            self._task.stop.check()
            cursor = next(stack[-1], None)
            if cursor is None:
                stack.pop()
                continue
            word, place, path = cursor
            if word == word_count:
                yield self._tiles.copy()
            else:
                stack.append(self._advances(word, place, path))
                yield None

    def _advances(self, word: int, place: int, path: TilePath) -> Iterator[_Cursor]:
        """Yields each way to go on by one tile, and leaves that tile laid until it is resumed."""
        splits = self._theme[word]
        must_span = splits.word == self._task.plan.spangram
        if must_span and path and self._sides.tiles_lacking(path) > len(splits.options) - place:
            return
        if place == len(splits.options):
            if not self._task.stray_tiles(self._tiles, {}, self._theme[word + 1 :]):
                yield word + 1, 0, ()
            return
        tiles = self._tiles
        options = splits.options[place]
        following = self._path_rule.next_tiles(path)
        moves = self._task.random.shuffled(
            [index for index in following if tiles[index] in options or tiles[index] == WILDCARD]
        )
        open_moves = []
        for index in moves:  # sharing a tile leaves more room, so it is tried first
            if tiles[index] in options:
                yield word, options[tiles[index]], (*path, index)
            else:
                open_moves.append(index)
        for tile, end in options.items():
            spares_taken = 0 if self._lacking[tile] > 0 else 1
            if tile not in self._fillers or self._spare < spares_taken:
                continue
            self._lacking[tile] -= 1
            self._spare -= spares_taken
            for index in open_moves:
                tiles[index] = tile
                yield word, end, (*path, index)
                tiles[index] = WILDCARD
            self._lacking[tile] += 1
            self._spare += spares_taken


def resume(search: Iterator[ThemeLayout | None], steps: int, plan: Plan) -> ThemeLayout | None:
    """Takes a complete search further, up to its next layout. Raises `Impossible` if it ends."""
    with suppress(StopIteration):
        for _ in range(steps):
            if layout := next(search):
                return layout
        return None
    rules = {
        "in straight lines": plan.board.straight is not None,
        "on every tile with no two crossing": plan.tiling,
        "with one set of tiles each": plan.once,
        "with the spangram from side to side": plan.spangram is not None,
    }
    held = [rule for rule, holds in rules.items() if holds]
    how = f" {either(held, 'and')}" if held else ""
    ways_out = ["change the board", "remove a word", *(["set once to false"] if plan.once else [])]
    raise Impossible(
        f"every way to lay the words on the board{how} was tried, and none works. "
        f"{either(ways_out).capitalize()}"
    )


class _Opposites(NamedTuple):
    """The number of steps to each tile from two opposite sides, and between those sides."""

    one: list[int]
    other: list[int]
    apart: int


class Sides:
    """How far each tile is from the sides of a board, which bounds where a spangram can go.

    Paths are taken to bend, so the distances are lower bounds for straight ones.
    """

    def __init__(self, board: Board) -> None:
        self._board = board

    @property
    def shortest_span(self) -> int:
        """The fewest tiles of a path that touches two opposite sides."""
        return 1 + min(pair.apart for pair in self._pairs)

    def tiles_lacking(self, path: Sequence[int]) -> int:
        """Returns how many tiles must follow a path at least, before it touches opposite sides."""
        return min(_steps_to_span(pair, path) for pair in self._pairs)

    @cached_property
    def _pairs(self) -> list[_Opposites]:
        topology = self._board.topology
        blocks = {index for index, tile in enumerate(self._board.tiles) if tile.is_block}
        width, size = topology.width, topology.size
        rows = (range(width), range(size - width, size))
        columns = (range(0, size, width), range(width - 1, size, width))
        pairs = []
        for one, other in (rows, columns):
            from_one = steps_from(one, topology, blocks)
            apart = min(from_one[index] for index in other)
            pairs.append(_Opposites(from_one, steps_from(other, topology, blocks), apart))
        return pairs


def steps_from(starts: Iterable[int], topology: Topology, blocks: Container[int] = ()) -> list[int]:
    """Returns the number of steps to each tile from the nearest start, or else `FAR`."""
    steps = [FAR] * topology.size
    reached = [index for index in starts if index not in blocks]
    for index in reached:
        steps[index] = 0
    for index in reached:
        for other in topology.neighbors_of(index):
            if steps[other] == FAR and other not in blocks:
                steps[other] = steps[index] + 1
                reached.append(other)
    return steps


def _steps_to_span(pair: _Opposites, path: Sequence[int]) -> int:
    untouched = [side for side in (pair.one, pair.other) if all(side[index] for index in path)]
    to_nearest = min((side[path[-1]] for side in untouched), default=0)
    return to_nearest + pair.apart if len(untouched) == 2 else to_nearest
