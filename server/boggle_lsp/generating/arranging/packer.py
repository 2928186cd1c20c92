"""Packs words into straight lines, for a word-find.

It lifts a few words at a time, and lays them back with those that wait, each where it shares the
most tiles. The cost that it anneals is the tiles that are taken plus the letters that are left out.

A strip is the row of tiles that spells a word. One that is a part of another, as CAKE is of
CUPCAKE, is kept out of it. If a run fails, such strips become spares, which are laid last and only
where they fit.

So that a word is tried everywhere at once, the board's lines are the bits of one integer. The lines
of every allowed direction lie end to end, with an unused bit between them. A shift by one bit then
moves along all of them. A strip's place is known by its end: the bit of its last tile.

With a message, it packs on or spreads the strips until they leave just enough tiles over for that.
"""

import threading
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from cachetools import LRUCache, cached

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.splits import WordSplits, is_two_way, nestings
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.model.topology import Direction, PathRule, TilePath, Topology
from boggle_lsp.engine.search.tiling_geometry import spans
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.generating.placing import Arrangement, ThemeLayout
from boggle_lsp.generating.task import Task

_STEPS = 15_000  # in one run, and two more for each strip. A step looks for one strip's spot.
_STEPS_A_CHECK = 50  # what a search for stray words counts as
_MOST_LIFTED = 6
_MOST_RETRIED = 4  # of the strips that were waiting already
_ORDER_NOISE = 4  # in tiles. Long strips go first, but not always.
_LUCK = 3  # a move may raise the cost by 1 once in this many times, by 2 more rarely, and so on
_MOST_COMPARED = 24  # spots of one strip, in the search for the tightest
_ENOUGH_DIRECTIONS = 6
_DIRECTION_COST = 3  # in tiles of filler
_IDLE_MOVES = 300  # in a row that leave as much filler, after which that is put up with
_MOST_LIFTS_TO_PLEASE = 20  # after so many, words that are only unwelcome may stay
_MOST_WAYS = 8  # to split one word into tiles
_GAP = -1  # stands for a square at the bit between two lines
_REMEMBERED_TILES = 4_000  # of all the boards whose lines are kept
_REMEMBERED_MASKS = 1024  # on the largest board each takes 64 kB

Strip = tuple[Tile, ...]
_Choice = Callable[[Iterable[int]], int]


class _Spot(NamedTuple):
    """Where a strip lies."""

    strip: Strip
    end: int  # the bit of its last tile
    path: TilePath


_Saved = tuple[dict[int, _Spot], defaultdict[Tile, int], list[int], int, int]  # a grid's state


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
        self._grid = _LineGrid(task.plan.board, task.stop)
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
        self._lifts = 0  # for stray words, in this run

    def run(self) -> Arrangement:
        """Packs for a fixed number of steps at most."""
        self._steps_left = _STEPS + 2 * len(self._options)
        self._lifts = 0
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
            if len(grid.laid) < len(before) or self._filler() < 0 or current_cost() > cost:
                grid.restore(saved)
                continue
            cost = current_cost()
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
        layout = self._grid.layout()
        layout = self._task.with_message(layout) or layout
        if strays := self._task.stray_tiles(layout, paths, waiting=()):
            return strays
        unwelcome = self._plan.preferably_without
        if unwelcome is None or self._lifts > _MOST_LIFTS_TO_PLEASE:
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
        self._lifts += 1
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


class _LineGrid:
    """A board that strips are laid on and lifted from, kept as bit masks over its lines."""

    def __init__(self, template: Board, cancel: Cancel) -> None:
        self._template = template
        self.lines = _line_bits(template.path_rule, cancel)
        squares_with = defaultdict(list)
        for square, tile in enumerate(template.tiles):
            squares_with[tile].append(square)
        self.showing: defaultdict[Tile, int] = defaultdict(int)  # the mask of each tile's squares
        for tile, squares in squares_with.items():
            cancel.check()
            self.showing[tile] = self.lines.mask_of_all(tuple(squares))
        self.free = self.showing.pop(WILDCARD, 0)
        self.laid: dict[int, _Spot] = {}  # by the strip's number
        self.taken = 0  # the number of open squares that strips cover
        # The number of strips on each square. A fixed tile counts as one, so it is never freed.
        self._covers = [int(tile != WILDCARD) for tile in template.tiles]

    def ends_of(self, tiles: Sequence[Tile], free: int) -> int:
        """Returns where a run of tiles can end, on squares that show them or are in `free`."""
        showing = self.showing
        ends = free | showing[tiles[0]]
        for tile in tiles[1:]:
            ends = ends << 1 & (free | showing[tile])
        return ends

    def any_spot(self, strip: Strip, ends: int, random: SeededRandom) -> _Spot:
        """Picks one of the ends, each as likely as the others."""
        rank = random.below(ends.bit_count())
        bits = range(ends.bit_length())
        end = bisect(bits, rank, key=lambda bit: (ends & (2 << bit) - 1).bit_count())
        return _Spot(strip, end, self.lines.path(end, len(strip)))

    def best_spot(
        self, strip: Strip, ends: int, random: SeededRandom, best_of: _Choice = min
    ) -> _Spot:
        """Picks one of the ends at which a strip takes the fewest free squares, or the most."""
        length = len(strip)
        if best_of is min and ends.bit_count() > _MOST_COMPARED // 3:
            ends = ends & ~self.ends_of([WILDCARD] * length, self.free) or ends
        if ends.bit_count() > _MOST_COMPARED:
            shift = random.below(ends.bit_length())
            ends = ends & (1 << shift) - 1 or ends
        window = (1 << length) - 1
        by_taken = defaultdict(list)
        for _ in range(min(ends.bit_count(), _MOST_COMPARED)):
            end = ends.bit_length() - 1
            ends ^= 1 << end
            taken = (self.free >> end + 1 - length & window).bit_count()
            by_taken[taken].append(end)
        best = by_taken[best_of(by_taken)]
        end = random.pick(best) if best[1:] else best[0]
        return _Spot(strip, end, self.lines.path(end, length))

    def lay(self, number: int, spot: _Spot) -> None:
        self.laid[number] = spot
        self._cover(spot, change=1, flips_at=0)

    def lift(self, number: int) -> None:
        self._cover(self.laid.pop(number), change=-1, flips_at=1)

    def _cover(self, spot: _Spot, change: int, flips_at: int) -> None:
        """Counts a strip on or off its squares. Those that had `flips_at` turn taken or free."""
        covers, showing, mask_of = self._covers, self.showing, self.lines.mask_of
        for square, tile in zip(spot.path, spot.strip, strict=True):
            if covers[square] == flips_at:
                mask = mask_of(square)
                self.free ^= mask
                showing[tile] ^= mask
                self.taken += change
            covers[square] += change

    def directions_used(self) -> int:
        ends = sum({1 << spot.end for spot in self.laid.values()})
        return sum(1 for bits in self.lines.directions if bits & ends)

    def saved(self) -> _Saved:
        return self.laid.copy(), self.showing.copy(), self._covers.copy(), self.free, self.taken

    def restore(self, saved: _Saved) -> None:
        self.laid, self.showing, self._covers, self.free, self.taken = saved

    def layout(self) -> ThemeLayout:
        """Returns the template with the laid strips on it."""
        tiles = list(self._template.tiles)
        for spot in self.laid.values():
            for square, tile in zip(spot.path, spot.strip, strict=True):
                tiles[square] = tile
        return tiles


class _LineBits:
    """Says which square each bit stands for. A square has a bit in each direction."""

    def __init__(self, rule: PathRule, cancel: Cancel) -> None:
        self.topology = rule.topology
        self._squares: list[int] = []
        self._bits: list[list[int]] = [[] for _ in range(rule.topology.size)]
        self._rings: list[tuple[int, int]] = []  # for each direction: their length, and bits
        self.directions: list[int] = []  # the bits of each
        for direction in rule.directions_of(()):
            first_bit = len(self._squares)
            for line in _lines_toward(rule.topology, direction):
                cancel.check()
                # A ring is followed round twice, so that a word can start anywhere on it.
                self._squares += [*line, *line[:-1], _GAP] if rule.topology.wrap else [*line, _GAP]
            self.directions.append((1 << len(self._squares)) - (1 << first_bit))
            if rule.topology.wrap:
                self._rings.append((len(line), self.directions[-1]))
        for bit, square in enumerate(self._squares):
            if square != _GAP:
                self._bits[square].append(bit)
        self.mask_of = lru_cache(_REMEMBERED_MASKS)(self._mask_of)
        self.mask_of_all = lru_cache(2)(self._mask_of_all)  # for a blank board and its blocks

    def _mask_of(self, square: int) -> int:
        return sum(1 << bit for bit in self._bits[square])

    def _mask_of_all(self, squares: Iterable[int]) -> int:
        """Returns the bits of many squares."""
        return self._mask_of_bits(bit for square in squares for bit in self._bits[square])

    def _mask_of_bits(self, bits: Iterable[int]) -> int:
        octets = bytearray(len(self._squares) // 8 + 1)
        for bit in bits:
            octets[bit // 8] |= 1 << bit % 8
        return int.from_bytes(octets, "little")

    def ends(self, length: int, *, must_span: bool) -> int:
        """Returns a mask that rules out the rings that are too short for a strip.

        With `must_span`, the strip must also reach from side to side.
        """
        ends = ~sum(bits for ring_length, bits in self._rings if ring_length < length)
        if not must_span:
            return ends
        spanning = []
        for bit in range(length - 1, len(self._squares)):
            path = self.path(bit, length)
            if _GAP not in path and spans(self.topology, path):
                spanning.append(bit)
        return ends & self._mask_of_bits(spanning)

    def nesting_ends(self, length: int, path: TilePath) -> int:
        """Returns the ends at which a strip would lie inside a path, or the path inside it."""
        ends = squares = sum(map(self.mask_of, path))
        for _ in range(min(length, len(path)) - 1):
            ends = ends << 1 & squares
        for _ in range(length - len(path)):
            ends |= ends << 1
        return ends

    def path(self, end: int, length: int) -> TilePath:
        """Returns the squares of the placement that ends at a bit."""
        return tuple(self._squares[end + 1 - length : end + 1])


@cached(
    LRUCache(_REMEMBERED_TILES, getsizeof=lambda lines: lines.topology.size),
    key=lambda rule, cancel: rule,
    lock=threading.Lock(),
)
def _line_bits(rule: PathRule, cancel: Cancel) -> _LineBits:
    """Shares the lines among the boards of a book, which has few sizes."""
    return _LineBits(rule, cancel)


def _lines_toward(topology: Topology, direction: Direction) -> Iterator[list[int]]:
    """Yields the squares of each line in one direction. Where edges wrap, each is a ring."""
    following = [topology.toward(square, [direction]) for square in range(topology.size)]
    entered = set() if topology.wrap else {other for each in following for other in each}
    seen: set[int] = set()
    for start in range(topology.size):
        if start not in entered and start not in seen:
            line = [start]
            while following[line[-1]] not in ([], [start]):
                line += following[line[-1]]
            seen.update(line)
            yield line
