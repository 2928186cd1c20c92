"""Lays words one at a time along random paths, and lifts a few whenever the next does not fit.

A path grows from any one of its tiles, at both ends. `Weaver` lets words share tiles, and serves
`once` or a spangram alone. `Tiler`, in its own module, lets them share none.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from boggle_lsp.engine.filling.splits import Piece, WordSplits
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.model.topology import PathRule, TilePath
from boggle_lsp.engine.search.tiling_geometry import reads_forwards
from boggle_lsp.generating.placing import Arrangement, Sides, ThemeLayout
from boggle_lsp.generating.task import Task

_TRIES = 10  # paths that are tried before some words are lifted
_TURNS = 50  # in one run, and two more for each word
_STEPS_A_LETTER = 5  # of one attempt to grow a path
_MOST_LIFTED = 3


class PlacedWord(NamedTuple):
    """A word with its path, and the tile at each step of that."""

    word: str
    path: TilePath
    tiles: tuple[Tile, ...]


class Origin(NamedTuple):
    """Where a path starts to grow: one piece of a word, on one square."""

    splits: WordSplits
    piece: Piece
    square: int


class PathArranger(ABC):
    """Holds the words that are laid so far. A subclass says where the next may go."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._premises = task.premises
        self._spangram = task.plan.spangram
        self._random = task.random
        self._template = template = task.plan.board
        self._fillers = set(task.premises.supply.fillers)
        self._sides = Sides(template)
        self._rule = template.path_rule
        self._reversed_rule = template.path_rule.reversed()
        self._tiles = list(template.tiles)
        self._covers = [0] * len(template.tiles)  # the number of laid words on each square
        self.laid: dict[str, PlacedWord] = {}

    @abstractmethod
    def _lay_another(self, waiting: Sequence[WordSplits]) -> None:
        """Lays one of the words that wait, or else lifts some of those that are laid."""

    @abstractmethod
    def _moves(self, path: TilePath, rule: PathRule, must_span: bool) -> list[int]:
        """Returns the squares that may follow a path, the most promising first."""

    def run(self) -> Arrangement:
        """Lays and lifts for a fixed number of turns at most, and returns the fullest layout."""
        fullest = self.layout()
        most_words = len(self.laid)
        for _ in range(_TURNS + 2 * len(self._premises.theme)):
            self._task.stop.check()
            if waiting := self._waiting():
                self._lay_another(waiting)
            if len(self.laid) == len(self._premises.theme):
                return Arrangement(self.layout(), is_complete=True)
            if len(self.laid) > most_words:
                fullest = self.layout()
                most_words = len(self.laid)
        return Arrangement(fullest, is_complete=False)

    def clear(self) -> None:
        """Lifts every word, so that the next run starts afresh."""
        for word in list(self.laid):
            self._lift(word)

    def layout(self) -> ThemeLayout:
        return self._tiles.copy()

    def _find_strays(self) -> list[int]:
        paths = {word: each.path for word, each in self.laid.items()}
        return self._task.stray_tiles(self._tiles, paths, self._unlaid())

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

    def _first_origins(self, splits: WordSplits, squares: Iterable[int]) -> list[Origin]:
        """Returns each way to start a word on one of the squares."""
        firsts = [piece for piece in splits.pieces if piece.start == 0]
        return [
            Origin(splits, piece, square)
            for square in squares
            for piece in firsts
            if self._takes(square, piece.tile)
        ]

    def _open_tiles_taken(self, laid: PlacedWord) -> int:
        return sum(self._tiles[square] == WILDCARD for square in laid.path)

    def _random_walks(self, origins: Sequence[Origin]) -> Iterable[PlacedWord]:
        """Yields a few paths. Half of them grow from a tile that is there already, if any is."""
        on_tiles = [origin for origin in origins if self._tiles[origin.square] != WILDCARD]
        for _ in range(_TRIES if origins else 0):
            self._task.stop.check()
            origin = self._random.pick(on_tiles if on_tiles and self._random.below(2) else origins)
            steps = islice(self._walks(origin), _STEPS_A_LETTER * len(origin.splits.options))
            if laid := next(filter(None, steps), None):
                yield self._forwards(laid) if laid.word == self._spangram else laid

    def _forwards(self, laid: PlacedWord) -> PlacedWord:
        """Turns a word round where that makes it read rightwards or downwards."""
        topology, back = self._template.topology, laid.path[::-1]
        helps = reads_forwards(topology, back) and not reads_forwards(topology, laid.path)
        if helps and self._rule.allows(back) and all(map(self._takes, back, laid.tiles)):
            return laid._replace(path=back)
        return laid

    def _walks(self, origin: Origin) -> Iterator[PlacedWord | None]:
        """Yields each path, and None at every other step so that the caller can give up."""
        splits, (start, tile, end), square = origin
        return self._grown(splits, (square,), (tile,), start, end)

    def _grown(
        self, splits: WordSplits, path: TilePath, tiles: tuple[Tile, ...], start: int, end: int
    ) -> Iterator[PlacedWord | None]:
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
            yield PlacedWord(splits.word, path, tiles)

    def _lift_some(self, words: Iterable[str]) -> None:
        for word in self._random.shuffled(words)[: 1 + self._random.below(_MOST_LIFTED)]:
            self._lift(word)

    def _lay(self, laid: PlacedWord) -> None:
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
            if not self._find_strays():
                return
            self._lift(laid.word)
        self._lift_some(self.laid)

    def _paths_for(self, splits: WordSplits) -> list[PlacedWord]:
        word = splits.word
        squares = range(len(self._tiles))
        if word == self._spangram:
            return list(self._random_walks(self._first_origins(splits, squares)))
        board = self._template.with_tiles(self._tiles).without_wildcards()
        if path := self._premises.solver.finder(board).witness(word, self._task.stop):
            return [PlacedWord(word, path, tuple(board.tiles_along(path)))]
        sharing = [
            Origin(splits, piece, square)
            for piece in splits.pieces
            for square in squares
            if self._tiles[square] == piece.tile
        ]
        open_squares = [square for square in squares if self._tiles[square] == WILDCARD]
        anywhere = self._first_origins(splits, self._random.shuffled(open_squares)[:_TRIES])
        return [*self._random_walks(sharing), *self._random_walks(anywhere)]

    def _moves(self, path: TilePath, rule: PathRule, must_span: bool) -> list[int]:
        squares = self._random.shuffled(rule.next_tiles(path))
        return sorted(squares, key=lambda square: self._tiles[square] == WILDCARD)
