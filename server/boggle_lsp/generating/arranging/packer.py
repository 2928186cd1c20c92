"""Packs words into straight lines, for a word-find.

It lifts a few words at a time, and lays them back with those that wait, each where it shares the
most tiles. The cost that it anneals is the tiles that are taken plus the letters that are left out.

A strip is the row of tiles that spells a word. One that is a part of another, as CAKE is of
CUPCAKE, is kept out of it. If a run fails, such strips become spares, which are laid last and only
where they fit.

With a message, it packs on or spreads the strips until they leave just enough tiles over for that.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from boggle_lsp.engine.filling.splits import WordSplits, is_two_way, nestings
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.generating.arranging.line_grid import LineGrid, Strip
from boggle_lsp.generating.placing import Arrangement
from boggle_lsp.generating.task import Task

_STEPS = 15_000  # in one run, and two more for each strip. A step looks for one strip's spot.
_STEPS_A_CHECK = 50  # what a search for stray words counts as
_MOST_LIFTED = 6
_MOST_RETRIED = 4  # of the strips that were waiting already
_ORDER_NOISE = 4  # in tiles. Long strips go first, but not always.
_LUCK = 3  # a move may raise the cost by 1 once in this many times, by 2 more rarely, and so on
_ENOUGH_DIRECTIONS = 6
_DIRECTION_COST = 3  # in tiles of filler
_IDLE_MOVES = 300  # in a row that leave as much filler, after which that is put up with
_EASY_STEPS = 1_000  # a packing that took more is not given up for a word that is only unwelcome
_MOST_WAYS = 8  # to split one word into tiles


class _Option(NamedTuple):
    """One way to spell what is to be laid, with a mask of the ends that it may have."""

    strip: Strip
    ends: int


class Packer:
    """Lays strips and lifts them again. Each is known by its number."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._plan = task.plan
        self._fillers = set(task.premises.supply.fillers)
        self._random = task.random
        self._stop = task.stop
        self._grid = LineGrid(task.plan.board, task.stop)
        self._words, inner_words = _words_to_lay(task)
        numbers = {splits: number for number, splits in enumerate(self._words)}
        self._inner = {numbers[splits] for splits in inner_words}
        self._kept_apart: dict[int, set[int]] = defaultdict(set)
        for inner, outer in nestings(self._words, task.stop, backwards_too=True):
            if inner.tile_counts < outer.tile_counts:
                self._kept_apart[numbers[inner]].add(numbers[outer])
                self._kept_apart[numbers[outer]].add(numbers[inner])
        self._options = [self._options_of(number) for number in numbers.values()]
        self._sizes = [len(each[0].strip) for each in self._options]
        self._waiting = list(numbers.values())
        self._spares: set[int] = set()
        self._banned: dict[int, int] = defaultdict(int)  # the ends that gave stray words
        self._steps_left = 0
        self._has_failed = False

    def run(self) -> Arrangement:
        """Packs for a fixed number of steps at most."""
        self._steps_left = _STEPS + 2 * len(self._options)
        self._banned.clear()
        if not self._grid.laid:
            self._scatter()
        fullest = self._grid.layout()
        fewest_waiting = len(self._waiting)
        while self._steps_left > 0:
            self._stop.check()
            if self._waiting or self._filler() < 0:
                self._repack()
            if len(self._waiting) < fewest_waiting:
                fullest = self._grid.layout()
                fewest_waiting = len(self._waiting)
            if not (self._waiting or self._filler() < 0 or self._lift_strays()):
                self._spread()
                self._add_spares()
                return Arrangement(self._grid.layout(), is_complete=True)
        self._has_failed = True
        if self._spares != self._inner:
            self._spares = self._inner
            self.clear()
            return self.run()
        return Arrangement(fullest, is_complete=False)

    def _filler(self) -> int:
        """Counts the tiles that would follow the message. It is negative if that lacks room."""
        if (message := self._task.premises.message) is None or not self._grid.laid:
            return 0
        covered = set().union(*(spot.path for spot in self._grid.laid.values()))
        return self._plan.board.tile_count - len(covered) - message.tile_counts[0]

    def _spread(self) -> None:
        """Leaves less filler after a message, by moving strips to where they share fewer tiles.

        A direction that no strip takes counts as filler too, or they would all end up side by side.
        """
        grid, random = self._grid, self._random
        if self._task.premises.message is None:
            return
        wanted = min(len(grid.laid), len(grid.lines.directions), _ENOUGH_DIRECTIONS)

        def current_cost() -> int:
            return self._filler() + _DIRECTION_COST * max(wanted - grid.directions_used(), 0)

        cost = least = current_cost()
        best = grid.saved()  # of the layouts that spell no stray word
        idle_moves = 0
        shared = sum(len(spot.path) for spot in grid.laid.values()) - grid.taken
        unavoidable = max(self._filler() - shared, 0)
        while least > unavoidable and idle_moves < _IDLE_MOVES:
            self._stop.check()
            idle_moves += 1
            saved, before = grid.saved(), grid.laid.copy()
            lifted = _drawn(list(before), 1 + random.below(_MOST_LIFTED), random)
            for number in lifted:
                grid.lift(number)
            for number in self._longest_first(lifted):
                for strip, ends in islice(self._fits(number), 1):
                    grid.lay(number, grid.best_spot(strip, ends, random, max))
            has_room = len(grid.laid) >= len(before) and self._filler() >= 0
            if not has_room or (new_cost := current_cost()) > cost:
                grid.restore(saved)
                continue
            cost = new_cost
            if cost < least and grid.laid != before and not self._stray_tiles():
                best, least, idle_moves = grid.saved(), cost, 0
        grid.restore(best)

    def clear(self) -> None:
        """Lifts every strip."""
        for number in list(self._grid.laid):
            self._lift(number)
        self._waiting = [number for number in self._waiting if number not in self._spares]

    def _options_of(self, number: int) -> list[_Option]:
        """Works out where a word could lie if it had the board to itself."""
        self._stop.check()
        grid, splits = self._grid, self._words[number]
        options = []
        for strip in islice(splits.ways(), _MOST_WAYS):
            ends = grid.lines.ends(len(strip), must_span=splits.word == self._plan.spangram)
            for following, tile in enumerate(reversed(strip)):
                if tile not in self._fillers:
                    ends &= grid.showing[tile] << following
            options.append(_Option(strip, ends))
        written = [_Option(strip, ends & grid.ends_of(strip, 0)) for strip, ends in options]
        # A word may have more places if those are inside other words.
        is_unique = self._plan.once and all(
            self._words[other].tile_counts < splits.tile_counts
            for other in self._kept_apart[number]
        )
        must_stay = is_unique and any(option.ends for option in written)
        return written if must_stay else options

    def _scatter(self) -> None:
        """Lays each strip anywhere that it fits. A board with room to spare needs no more.

        The directions take turns, since left to chance most words would run beside the first.
        """
        directions = self._random.shuffled(self._grid.lines.directions)
        waiting = self._longest_first(self._waiting)
        self._waiting = []
        for number in waiting:
            self._stop.check()
            if not (options := list(self._fits(number))):
                self._waiting.append(number)
                continue
            strip, ends = self._random.pick(options)
            turn = next(place for place, bits in enumerate(directions) if bits & ends)
            directions.append(directions.pop(turn))
            self._grid.lay(number, self._grid.any_spot(strip, ends & directions[-1], self._random))

    def _repack(self) -> None:
        """Makes one move, and undoes it if it raises the cost by more than a random allowance."""
        grid, random = self._grid, self._random
        saved, was_waiting = grid.saved(), self._waiting.copy()
        allowance = 0
        while not random.below(_LUCK):
            allowance += 1
        retried = _drawn(self._waiting, _MOST_RETRIED, random)
        ceiling = grid.taken + sum(self._sizes[number] for number in retried) + allowance
        left_out = 0
        lifted = _drawn(list(grid.laid), 1 + random.below(_MOST_LIFTED), random)
        for number in lifted:
            grid.lift(number)
        for number in self._longest_first(retried + lifted):
            self._steps_left -= 1
            if spots := [grid.best_spot(*each, random) for each in self._fits(number)]:
                grid.lay(number, random.pick(spots) if spots[1:] else spots[0])
            else:
                self._waiting.append(number)
                left_out += self._sizes[number]
            if grid.taken + left_out > ceiling:
                grid.restore(saved)
                self._waiting = was_waiting
                return

    def _longest_first(self, numbers: list[int]) -> list[int]:
        noise = self._random.below
        return sorted(numbers, key=lambda each: -4 * self._sizes[each] - noise(4 * _ORDER_NOISE))

    def _fits(self, number: int) -> Iterator[_Option]:
        """Yields the options of a strip that fit on the board as it is, with their ends."""
        grid = self._grid
        for strip, allowed in self._options[number]:
            ends = grid.ends_of(strip, grid.free) & allowed
            for other in self._kept_apart[number]:
                if ends and other in grid.laid:
                    ends &= ~grid.lines.nesting_ends(len(strip), grid.laid[other].path)
            if ends := ends & ~self._banned[number]:
                yield _Option(strip, ends)

    def _add_spares(self) -> None:
        """Gives each spare a place of its own, if one is left that spells no stray word."""
        grid = self._grid
        for number in self._longest_first(sorted(self._spares)):
            for strip, ends in islice(self._fits(number), 1):
                grid.lay(number, grid.best_spot(strip, ends, self._random))
                if self._filler() < 0 or self._stray_tiles():
                    grid.lift(number)

    def _stray_tiles(self) -> list[int]:
        paths = {self._words[number].word: spot.path for number, spot in self._grid.laid.items()}
        layout = self._task.with_message(self._grid.layout())
        if strays := self._task.stray_tiles(layout, paths, waiting=()):
            return strays
        unwelcome = self._plan.preferably_without
        if unwelcome is None or self._has_failed or self._steps_left < _STEPS - _EASY_STEPS:
            return []
        found = unwelcome.on(self._plan.board.with_tiles(layout), self._stop)
        return [index for path in found.values() for index in path]

    def _lift_strays(self) -> bool:
        """Lifts strips under words that must not be there, and returns whether there were any."""
        self._steps_left -= _STEPS_A_CHECK
        laid = self._grid.laid
        strays = set(self._stray_tiles())
        if not strays:
            return False
        under = [number for number, spot in laid.items() if not strays.isdisjoint(spot.path)]
        for number in _drawn(under or list(laid), 1 + len(under) // 3, self._random):
            self._banned[number] |= 1 << laid[number].end if under else 0
            self._lift(number)
        if len(self._plan.message) > self._grid.taken:
            # Most tiles are the message's, and only strips in far other places move those.
            self._scatter()
        return True

    def _lift(self, number: int) -> None:
        self._grid.lift(number)
        self._waiting.append(number)


def _words_to_lay(task: Task) -> tuple[list[WordSplits], list[WordSplits]]:
    """Returns the words to lay, and those of them that a longer one would spell anyway.

    Under `once`, only one of STOP and POTS is laid, if lines are read both ways.
    """
    plan, theme = task.plan, task.premises.theme
    inner_words, mirrored = set(), set()
    for inner, outer in nestings(theme, task.stop, backwards_too=is_two_way(plan.board.path_rule)):
        if inner.word == plan.spangram:
            continue
        if inner.tile_counts < outer.tile_counts:
            inner_words.add(inner)
        elif plan.once and outer not in mirrored:
            mirrored.add(inner)
    words = [splits for splits in theme if splits not in mirrored]
    return words, [splits for splits in words if splits in inner_words]


def _drawn(numbers: list[int], most: int, random: SeededRandom) -> list[int]:
    """Takes some numbers out of a list at random."""
    return [numbers.pop(random.below(len(numbers))) for _ in range(min(most, len(numbers)))]
