"""The entry point of generating: the proofs, the search, and a second search for clean boards.

JOINED: Rolls dice onto a blank board, where there is no constraint to search for.

It gives the boards that `Generator` would, several times as fast. A seed's fair rolls never change,
so it passes over the random numbers that the generator draws for work that is not needed here.
"""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import getitem

from boggle_lsp.engine.budget import Cancel, Cancelled, Progress, SearchExhausted
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.generating.clock import Clock
from boggle_lsp.generating.constraints import Constraints, NoRudeWords
from boggle_lsp.generating.generator import Generator
from boggle_lsp.generating.interface import Impossible

_SEED_SCRAMBLE = 0x9E3779B97F4A7C15  # keeps small seeds from giving alike first draws
_FAILURES_BEFORE_SETTLING = 20  # in a row, in the search for a clean board


_DRAWS_IN_A_SEED = 2
_REPORT_EVERY = 100  # boards


@dataclass(frozen=True)
class Generated:
    """What a search found. It holds fewer boards than were asked for if the time ran out."""

    boards: list[Board]  # each meets the constraints, and no two are alike
    nearest: Board | None  # the board that came closest among those that fail


def generate_boards(
    constraints: Constraints,
    solver: Solver,
    *,
    seed: int,
    wanted: int,
    seconds: float,
    threads: int,
    cancel: Cancel,
    progress: Progress,
    patience: float = math.inf,
) -> Generated:
    """Searches for `wanted` boards, and returns what it has when time is up or `cancel` is set.

    It raises `Impossible` only with a proof. The set-up and the proofs count against the time.
    Without `maximize`, work is counted in steps and done on one thread, so the seed alone picks
    the boards. It then also gives up after `patience` failed runs in a row.
    """
    state = SeededRandom(seed % (1 << 64) ^ _SEED_SCRAMBLE).seed()
    random = SeededRandom(state)
    clock = Clock(seconds, progress)
    with clock.running(cancel) as stop:
        if is_fair_roll(constraints):
            rolls = fair_rolls(constraints, SeededRandom(state), wanted, clock, stop)
            if rolls is not None:
                return Generated(rolls, None)
        generator = None
        with suppress(Cancelled, SearchExhausted):
            premises = constraints.premises(solver, stop)
            constraints.refute(premises, stop)
            generator = Generator(constraints, premises, wanted, stop)
            generator.search(random, threads, clock, stop, patience)
        if generator is None:
            return Generated([], None)
        boards = generator.boards()
        with suppress(Cancelled, SearchExhausted):
            boards = _preferring_clean(boards, constraints, premises, random, clock, stop)
        return Generated(boards, generator.nearest())


def _preferring_clean(
    boards: list[Board],
    constraints: Constraints,
    premises: Premises,
    random: SeededRandom,
    clock: Clock,
    stop: Cancel,
) -> list[Board]:
    """Replaces the boards that have rude words, as far as a second search finds clean ones.

    It comes second so that a request which allows no clean board still gets its answer.
    """
    rude = constraints.preferably_without
    if rude is None or constraints.maximize:
        return boards
    banned = constraints.no_rude_words.search.trie if constraints.no_rude_words else ()
    fixed = frozenset(word for word in rude.on(constraints.board, stop) if word not in banned)
    rule = NoRudeWords(rude, tolerated=fixed)
    dirty = [place for place, board in enumerate(boards) if rule.on(board, stop)]
    if not dirty:
        return boards
    stricter = replace(constraints, lexicon=(premises.dictionary,), no_rude_words=rule)
    generator = Generator(stricter, stricter.premises(premises.solver, stop), len(dirty), stop)
    generator.rule_out(boards)
    with suppress(Cancelled, SearchExhausted, Impossible):
        generator.search(random, 1, clock, stop, patience=_FAILURES_BEFORE_SETTLING)
    replacements = dict(zip(dirty, generator.boards(), strict=False))
    return [replacements.get(place, board) for place, board in enumerate(boards)]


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
