"""Packs words into straight lines, for a word-find.

It lifts a few words at a time, and lays them back with those that wait, each where it shares the
most tiles. It anneals on the tiles that are taken plus the letters that are left out.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.search.tiling_geometry import spans
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.generating.arranging.arranger import Arrangement, Strays
from boggle_lsp.generating.arranging.line_grid import LineGrid, Spot
from boggle_lsp.generating.constraints import Constraints
from boggle_lsp.generating.strips import Strip, strips_for

_STEPS = 15_000  # in one run, and two more for each strip. A step looks for one strip's spot.
_STEPS_A_CHECK = 50  # what a search for stray words counts as
_MOST_LIFTED = 6
_MOST_RETRIED = 4  # of the strips that were waiting already
_ORDER_NOISE = 4  # in tiles. Long strips go first, but not always.
_LUCK = 3  # one time in this many, the cost may rise by one more


class _Option(NamedTuple):
    """One way to spell what is to be laid, with a mask of the ends that it may have."""

    strip: Strip
    ends: int


class Packer:
    """Holds the strips that are laid. Each is known by its number."""

    def __init__(
        self,
        constraints: Constraints,
        premises: Premises,
        strays: Strays,
        random: SeededRandom,
        stop: Cancel,
    ) -> None:
        self._constraints = constraints
        self._fillers = set(premises.supply.fillers)
        self._strays = strays
        self._random = random
        self._stop = stop
        template = premises.supply.template
        self._grid = LineGrid(template, stop)
        strips = strips_for(premises.spellings, template.path_rule, stop, once=constraints.once)
        self._options = [self._options_among(each) for each in strips]
        self._sizes = [len(each[0].tiles) for each in strips]
        self._laid: dict[int, Spot] = {}
        self._waiting = list(range(len(strips)))
        self._banned: dict[int, int] = defaultdict(int)  # the ends that gave stray words
        self._steps_left = 0

    def run(self) -> Arrangement:
        """Packs for a fixed number of steps at most."""
        self._steps_left = _STEPS + 2 * len(self._options)
        self._banned.clear()
        if not self._laid:
            self._scatter()
        fullest = self._grid.layout(self._laid.values())
        fewest_waiting = len(self._waiting)
        while self._steps_left > 0:
            self._stop.check()
            if self._waiting:
                self._repack()
            if len(self._waiting) < fewest_waiting:
                fullest = self._grid.layout(self._laid.values())
                fewest_waiting = len(self._waiting)
            if not self._waiting and not self._lift_strays():
                return Arrangement(self._grid.layout(self._laid.values()), is_complete=True)
        return Arrangement(fullest, is_complete=False)

    def clear(self) -> None:
        """Lifts every strip."""
        for number in list(self._laid):
            self._lift(number)

    def _options_among(self, strips: list[Strip]) -> list[_Option]:
        """Works out where strips could lie if they had the board to themselves."""
        self._stop.check()
        grid = self._grid
        options = []
        for strip in strips:
            places = strip.words.get(self._constraints.spangram or "")
            is_wanted = partial(self._spans, places) if places else None
            ends = grid.lines.ends(len(strip.tiles), is_wanted)
            for following, tile in enumerate(reversed(strip.tiles)):
                if tile not in self._fillers:
                    ends &= grid.showing[tile] << following
            options.append(_Option(strip, ends))
        written = [_Option(strip, ends & grid.ends_of(strip.tiles, 0)) for strip, ends in options]
        must_stay = self._constraints.once and any(option.ends for option in written)
        return written if must_stay else options

    def _spans(self, places: tuple[int, ...], path: TilePath) -> bool:
        return spans(self._constraints.board.topology, [path[place] for place in places])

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
            self._laid[number] = self._grid.any_spot(strip, ends & directions[-1], self._random)
            self._grid.lay(self._laid[number])

    def _repack(self) -> None:
        """Makes one move, and takes it back if it raises the cost by more than luck allows."""
        grid, random = self._grid, self._random
        saved = grid.saved(), self._laid.copy(), self._waiting.copy()
        ceiling = grid.taken + sum(self._sizes[number] for number in self._waiting)
        while not random.below(_LUCK):
            ceiling += 1
        retried = _drawn(self._waiting, _MOST_RETRIED, random)
        left_out = sum(self._sizes[number] for number in self._waiting)
        lifted = _drawn(list(self._laid), 1 + random.below(_MOST_LIFTED), random)
        for number in lifted:
            grid.lift(self._laid.pop(number))
        for number in self._longest_first(retried + lifted):
            self._steps_left -= 1
            if spots := [grid.snuggest_spot(*each, random) for each in self._fits(number)]:
                self._laid[number] = random.pick(spots) if spots[1:] else spots[0]
                grid.lay(self._laid[number])
            else:
                self._waiting.append(number)
                left_out += self._sizes[number]
            if grid.taken + left_out > ceiling:
                squares, self._laid, self._waiting = saved
                grid.restore(squares)
                return

    def _longest_first(self, numbers: list[int]) -> list[int]:
        noise = self._random.below
        return sorted(numbers, key=lambda each: -4 * self._sizes[each] - noise(4 * _ORDER_NOISE))

    def _fits(self, number: int) -> Iterator[_Option]:
        """Yields the options of a strip that fit on the board as it is, with their ends."""
        for strip, allowed in self._options[number]:
            ends = self._grid.ends_of(strip.tiles, self._grid.free) & allowed
            if ends := ends & ~self._banned[number]:
                yield _Option(strip, ends)

    def _lift_strays(self) -> bool:
        """Lifts strips under words that must not be there, and returns whether there were any."""
        self._steps_left -= _STEPS_A_CHECK
        paths = {
            word: tuple(spot.path[place] for place in places)
            for spot in self._laid.values()
            for word, places in spot.strip.words.items()
        }
        strays = set(self._strays.on(self._grid.layout(self._laid.values()), paths))
        if not strays:
            return False
        under = [number for number, spot in self._laid.items() if not strays.isdisjoint(spot.path)]
        for number in _drawn(under or list(self._laid), 1 + len(under) // 3, self._random):
            self._banned[number] |= 1 << self._laid[number].end
            self._lift(number)
        return True

    def _lift(self, number: int) -> None:
        self._grid.lift(self._laid.pop(number))
        self._waiting.append(number)


def _drawn(numbers: list[int], most: int, random: SeededRandom) -> list[int]:
    """Takes some numbers out of a list at random."""
    return [numbers.pop(random.below(len(numbers))) for _ in range(min(most, len(numbers)))]
