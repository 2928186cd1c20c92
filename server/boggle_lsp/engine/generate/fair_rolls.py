"""Rolls dice onto a blank board, where there is no constraint to search for.

It gives the boards that `Generator` would, several times as fast. A seed's fair rolls never change,
so it passes over the random numbers that the generator draws for work that is not needed here.
"""

from operator import getitem

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.generate.clock import Clock
from boggle_lsp.engine.generate.constraints import Constraints
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.seeded_random import SeededRandom

_DRAWS_IN_A_SEED = 2
_REPORT_EVERY = 100  # boards


def is_fair_roll(constraints: Constraints) -> bool:
    """Whether any roll of the dice will do, on a board whose every tile is open."""
    board = constraints.board
    has_words = constraints.required or constraints.avoided or constraints.avoided_lists
    has_rules = constraints.no_rude_words or constraints.needs_arranging
    has_bounds = constraints.use_every_tile or not all(each.is_open for each in constraints.ranges)
    is_blank = board.wildcard_count == len(board.tiles) <= len(constraints.dice)
    return is_blank and not (has_words or has_rules or has_bounds or constraints.maximize)


def fair_rolls(
    constraints: Constraints, random: SeededRandom, wanted: int, clock: Clock, stop: Cancel
) -> list[Board] | None:
    """Returns `wanted` rolls of which no two are alike, or fewer if it is stopped.

    It returns None if a roll comes twice, since too few may exist, which the generator can prove.
    """
    blank = constraints.board
    dice = constraints.dice
    boards: dict[tuple[Tile, ...], Board] = {}
    random.skip(_DRAWS_IN_A_SEED)
    while len(boards) < wanted and not stop.is_set():
        random.skip(len(dice) - 1)  # the shuffle that matches dice to fixed tiles
        laid = random.shuffled(dice)[::-1][: len(blank.tiles)]
        board = blank.with_tiles(map(getitem, laid, random.below_each(map(len, laid))))
        random.skip(_DRAWS_IN_A_SEED)
        if boards.setdefault(board.canonical_tiles(), board) is not board:
            return None
        if len(boards) % _REPORT_EVERY == 0:
            clock.report(len(boards) / wanted, f"{len(boards)} of {wanted} boards")
    return list(boards.values())
