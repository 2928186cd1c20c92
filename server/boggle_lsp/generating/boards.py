"""The entry point of generating: the proofs, the search, and a second search for clean boards.

JOINED: Rolls dice onto a blank board, where there is no constraint to search for.

It gives the boards that `Generator` would, several times as fast. A seed's fair rolls never change,
so it passes over the random numbers that the generator draws for work that is not needed here.
"""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import getitem

from boggle_lsp.base.wording import clip
from boggle_lsp.engine.budget import Cancel, Cancelled, Progress, SearchExhausted
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.game.rule import Impossible, Plan
from boggle_lsp.generating.clock import Clock
from boggle_lsp.generating.generator import Generator
from boggle_lsp.generating.proofs import premises_of, refute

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
    plan: Plan,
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
        if is_fair_roll(plan):
            rolls = fair_rolls(plan, SeededRandom(state), wanted, clock, stop)
            if rolls is not None:
                return Generated(rolls, None)
        generator = None
        with suppress(Cancelled, SearchExhausted):
            premises = premises_of(plan, solver, stop)
            refute(plan, premises, stop)
            generator = Generator(plan, premises, wanted, stop)
            generator.search(random, threads, clock, stop, patience)
        if generator is None:
            return Generated([], None)
        boards = generator.boards()
        with suppress(Cancelled, SearchExhausted):
            boards = _preferring_clean(boards, plan, premises, random, clock, stop)
        return Generated(boards, generator.nearest())


def _preferring_clean(
    boards: list[Board],
    plan: Plan,
    premises: Premises,
    random: SeededRandom,
    clock: Clock,
    stop: Cancel,
) -> list[Board]:
    """Replaces the boards that have rude words, as far as a second search finds clean ones.

    It comes second so that a request which allows no clean board still gets its answer.
    """
    rude = plan.preferably_without
    if rude is None or plan.maximize:
        return boards
    banned = plan.no_rude_words.trie if plan.no_rude_words else ()
    fixed = frozenset(word for word in rude.on(plan.board, stop) if word not in banned)
    rule = rude.tolerating(fixed)
    dirty = [place for place, board in enumerate(boards) if rule.on(board, stop)]
    if not dirty:
        return boards
    stricter = replace(plan, lexicon=(premises.dictionary,), no_rude_words=rule)
    generator = Generator(stricter, premises_of(stricter, premises.solver, stop), len(dirty), stop)
    generator.rule_out(boards)
    with suppress(Cancelled, SearchExhausted, Impossible):
        generator.search(random, 1, clock, stop, patience=_FAILURES_BEFORE_SETTLING)
    replacements = dict(zip(dirty, generator.boards(), strict=False))
    return [replacements.get(place, board) for place, board in enumerate(boards)]


def is_fair_roll(plan: Plan) -> bool:
    """Whether any roll of the dice will do, on a board whose every tile is open."""
    board = plan.board
    has_words = plan.theme or plan.avoided or plan.avoided_lists
    has_rules = plan.checked or plan.no_rude_words or plan.needs_arranging
    is_blank = board.wildcard_count == len(board.tiles) <= len(plan.dice)
    return is_blank and not (has_words or has_rules or plan.counts_words)


def fair_rolls(
    plan: Plan, random: SeededRandom, wanted: int, clock: Clock, stop: Cancel
) -> list[Board] | None:
    """Returns `wanted` rolls of which no two are alike, or fewer if it is stopped.

    It returns None if a roll comes twice, since too few may exist, which the generator can prove.
    """
    blank = plan.board
    dice = plan.dice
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


def unmet_rules(plan: Plan, board: Board, cancel: Cancel) -> dict[str, str]:
    """Says how the nearest board of a failed search falls short: a sentence for each setting."""
    filled = plan.analysis.with_board(board)
    filled.board_name = "the best board"
    witnesses = filled.witnesses(plan.theme, cancel)
    unmet = {}
    if missing := ", ".join(word for word in plan.theme if witnesses.get(word) == ()):
        unmet["words"] = f"Of the words, the best board lacks {clip(missing, 100)}."
    for rule in filled.game.rules:
        found = rule.diagnose(filled, cancel)
        if first := next(
            (each for each in found if each.kind.subject == "words" and not each.is_error), None
        ):
            unmet[rule.key] = first.message
    return unmet
