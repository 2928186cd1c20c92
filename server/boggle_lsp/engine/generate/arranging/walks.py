"""Grows the path of one word from any of its tiles, at both ends."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from boggle_lsp.engine.generate.sides import Sides
from boggle_lsp.engine.generate.spelling import Piece, Spelling
from boggle_lsp.engine.model.path_rule import PathRule, TilePath
from boggle_lsp.engine.model.tile import Tile


class LaidWord(NamedTuple):
    """A word with its path, and the tile at each step of that."""

    word: str
    path: TilePath
    tiles: tuple[Tile, ...]


class Seed(NamedTuple):
    """Where a path starts to grow: one piece of a word, on one square."""

    spelling: Spelling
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
        spelling, (start, tile, end), square = seed
        return self._grown(spelling, (square,), (tile,), start, end)

    def _grown(
        self, spelling: Spelling, path: TilePath, tiles: tuple[Tile, ...], start: int, end: int
    ) -> Iterator[LaidWord | None]:
        """Goes on from a path that spells the letters from `start` to `end`."""
        yield None
        letters_after = len(spelling.options) - end
        must_span = spelling.word == self._spangram
        if must_span and not start and self._sides.tiles_lacking(path) > letters_after:
            return
        # The ends take turns, or the first would wall in the second.
        if letters_after and (not start or len(path) % 2):
            for square in self._moves(path, self._rule, must_span):
                for tile, later in spelling.options[end].items():
                    if self._takes(square, tile):
                        longer = (*path, square)
                        yield from self._grown(spelling, longer, (*tiles, tile), start, later)
        elif start:
            for square in self._moves(path[::-1], self._reversed_rule, must_span):
                for earlier, tile, _ in spelling.pieces_before[start]:
                    if self._takes(square, tile):
                        longer = (square, *path)
                        yield from self._grown(spelling, longer, (tile, *tiles), earlier, end)
        else:
            yield LaidWord(spelling.word, path, tiles)
