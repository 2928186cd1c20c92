"""Lays words one at a time along random paths, and lifts some whenever it is stuck.

JOINED: Grows the path of one word from any of its tiles, at both ends.
JOINED: Lays words along paths that bend and may share tiles, for `once` or a spangram.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.filling.splits import Piece, WordSplits
from boggle_lsp.engine.model.path_rule import PathRule, TilePath
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.game.rule import Plan
from boggle_lsp.generating.arranging.arranger import Arrangement, Strays
from boggle_lsp.generating.placing import Layout, Sides

TRIES = 10  # paths that are tried before some words are lifted
_TURNS = 50  # in one run, and two more for each word
_STEPS_A_LETTER = 5  # of one walk
_MOST_LIFTED = 3


class LaidWord(NamedTuple):
    """A word with its path, and the tile at each step of that."""

    word: str
    path: TilePath
    tiles: tuple[Tile, ...]


class Seed(NamedTuple):
    """Where a path starts to grow: one piece of a word, on one square."""

    splits: WordSplits
    piece: Piece
    square: int


# Gives the squares that may follow a path under a rule, in the order in which to try them.
Moves = Callable[[TilePath, PathRule, bool], list[int]]
Takes = Callable[[int, Tile], bool]  # whether a square shows a tile, or could


class Walker:
    """Lists the paths that grow from a seed. Those of the spangram touch two opposite sides."""

    def __init__(
        self, rule: PathRule, spangram: str | None, sides: Sides, moves: Moves, takes: Takes
    ) -> None:
        self._rule = rule
        self._reversed_rule = rule.reversed()
        self._spangram = spangram
        self._sides = sides
        self._moves = moves
        self._takes = takes

    def walks(self, seed: Seed) -> Iterator[LaidWord | None]:
        """Yields each path, and None at every other step so that the caller can give up."""
        splits, (start, tile, end), square = seed
        return self._grown(splits, (square,), (tile,), start, end)

    def _grown(
        self, splits: WordSplits, path: TilePath, tiles: tuple[Tile, ...], start: int, end: int
    ) -> Iterator[LaidWord | None]:
        """Goes on from a path that spells the letters from `start` to `end`."""
        yield None
        letters_after = len(splits.options) - end
        must_span = splits.word == self._spangram
        if must_span and not start and self._sides.tiles_lacking(path) > letters_after:
            return
        # The ends take turns, or the first would wall in the second.
        if letters_after and (not start or len(path) % 2):
            for square in self._moves(path, self._rule, must_span):
                for tile, later in splits.options[end].items():
                    if self._takes(square, tile):
                        longer = (*path, square)
                        yield from self._grown(splits, longer, (*tiles, tile), start, later)
        elif start:
            for square in self._moves(path[::-1], self._reversed_rule, must_span):
                for earlier, tile, _ in splits.pieces_before[start]:
                    if self._takes(square, tile):
                        longer = (square, *path)
                        yield from self._grown(splits, longer, (tile, *tiles), earlier, end)
        else:
            yield LaidWord(splits.word, path, tiles)


class PathArranger(ABC):
    """Holds the laid words, which never break a rule. A subclass says where the next may go.

    Without `strays`, the words may spell anything by accident.
    """

    def __init__(
        self,
        plan: Plan,
        premises: Premises,
        strays: Strays | None,
        random: SeededRandom,
        stop: Cancel,
    ) -> None:
        self._premises = premises
        self._spangram = plan.spangram
        self._template = template = premises.supply.template
        self._fillers = set(premises.supply.fillers)
        self._strays = strays
        self._random = random
        self._stop = stop
        sides = Sides(template)
        self._walker = Walker(template.path_rule, self._spangram, sides, self._moves, self._takes)
        self._tiles = list(template.tiles)
        self._covers = [0] * len(template.tiles)  # the number of laid words on each square
        self.laid: dict[str, LaidWord] = {}

    @abstractmethod
    def _lay_another(self, waiting: Sequence[WordSplits]) -> None:
        """Lays one of the words that wait, or else lifts some of those that are laid."""

    @abstractmethod
    def _moves(self, path: TilePath, rule: PathRule, must_span: bool) -> list[int]:
        """Returns the squares that may follow a path, the most promising first."""

    def run(self) -> Arrangement:
        """Lays and lifts for a fixed number of turns at most."""
        fullest = self.layout()
        most_words = len(self.laid)
        for _ in range(_TURNS + 2 * len(self._premises.theme)):
            self._stop.check()
            if waiting := self._waiting():
                self._lay_another(waiting)
            if len(self.laid) == len(self._premises.theme):
                return Arrangement(self.layout(), is_complete=True)
            if len(self.laid) > most_words:
                fullest = self.layout()
                most_words = len(self.laid)
        return Arrangement(fullest, is_complete=False)

    def clear(self) -> None:
        """Lifts every word."""
        self.restore(())

    def restore(self, words: Iterable[LaidWord]) -> None:
        """Goes back to words that were laid together before."""
        for word in list(self.laid):
            self._lift(word)
        for laid in words:
            self._lay(laid)

    def layout(self) -> Layout:
        return self._tiles.copy()

    def paths(self) -> dict[str, TilePath]:
        return {word: laid.path for word, laid in self.laid.items()}

    def _unlaid(self) -> list[WordSplits]:
        return [each for each in self._premises.theme if each.word not in self.laid]

    def _waiting(self) -> list[WordSplits]:
        """Returns the words that may be laid next. The spangram needs room, so it goes first."""
        waiting = self._unlaid()
        return [each for each in waiting if each.word == self._spangram] or waiting

    def _takes(self, square: int, tile: Tile) -> bool:
        return self._can_become(self._tiles[square], tile)

    def _can_become(self, shown: Tile, tile: Tile) -> bool:
        return shown == tile or (shown == WILDCARD and tile in self._fillers)

    def _first_seeds(self, splits: WordSplits, squares: Iterable[int]) -> list[Seed]:
        """Returns each way to start a word on one of the squares."""
        firsts = [piece for piece in splits.pieces if piece.start == 0]
        return [
            Seed(splits, piece, square)
            for square in squares
            for piece in firsts
            if self._takes(square, piece.tile)
        ]

    def _shared_seeds(self, splits: WordSplits, squares: Sequence[int]) -> list[Seed]:
        """Returns each way to put a piece of a word on one of the squares that shows it already."""
        return [
            Seed(splits, piece, square)
            for piece in splits.pieces
            for square in squares
            if self._tiles[square] == piece.tile
        ]

    def _open_tiles_taken(self, laid: LaidWord) -> int:
        return sum(self._tiles[square] == WILDCARD for square in laid.path)

    def _random_walks(self, seeds: Sequence[Seed]) -> Iterable[LaidWord]:
        """Yields a few paths. Half of them grow from a tile that is there already, if any is."""
        on_tiles = [seed for seed in seeds if self._tiles[seed.square] != WILDCARD]
        for _ in range(TRIES if seeds else 0):
            self._stop.check()
            seed = self._random.pick(on_tiles if on_tiles and self._random.below(2) else seeds)
            steps = islice(self._walker.walks(seed), _STEPS_A_LETTER * len(seed.splits.options))
            if laid := next(filter(None, steps), None):
                yield laid

    def _stray_tiles(self) -> list[int]:
        return self._strays.on(self._tiles, self.paths()) if self._strays else []

    def _lift_some(self, words: Iterable[str]) -> None:
        for word in self._random.shuffled(words)[: 1 + self._random.below(_MOST_LIFTED)]:
            self._lift(word)

    def _lay(self, laid: LaidWord) -> None:
        self.laid[laid.word] = laid
        for square, tile in zip(laid.path, laid.tiles, strict=True):
            self._tiles[square] = tile
            self._covers[square] += 1

    def _lift(self, word: str) -> None:
        for square in self.laid.pop(word).path:
            self._covers[square] -= 1
            if not self._covers[square]:
                self._tiles[square] = self._template.tiles[square]


class Weaver(PathArranger):
    """Gives each word the path that takes the fewest open tiles, out of a few random ones."""

    def _lay_another(self, waiting: Sequence[WordSplits]) -> None:
        splits = waiting[self._random.below(min(len(waiting), 3))]  # one of the longest
        for laid in sorted(self._paths_for(splits), key=self._open_tiles_taken):
            self._lay(laid)
            if not self._stray_tiles():
                return
            self._lift(laid.word)
        self._lift_some(self.laid)

    def _paths_for(self, splits: WordSplits) -> list[LaidWord]:
        word = splits.word
        squares = range(len(self._tiles))
        if word == self._spangram:
            return list(self._random_walks(self._first_seeds(splits, squares)))
        board = self._template.with_tiles(self._tiles).without_wildcards()
        if path := self._premises.solver.finder(board).witness(word, self._stop):
            return [LaidWord(word, path, tuple(board.tiles_along(path)))]
        sharing = self._shared_seeds(splits, squares)
        open_squares = [square for square in squares if self._tiles[square] == WILDCARD]
        anywhere = self._first_seeds(splits, self._random.shuffled(open_squares)[:TRIES])
        return [*self._random_walks(sharing), *self._random_walks(anywhere)]

    def _moves(self, path: TilePath, rule: PathRule, must_span: bool) -> list[int]:
        squares = self._random.shuffled(rule.next_tiles(path))
        return sorted(squares, key=lambda square: self._tiles[square] == WILDCARD)
