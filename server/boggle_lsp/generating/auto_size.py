"""Finds the size of a new board: a roomy one, or the smallest that needs no long search."""

import math
from bisect import bisect_left
from contextlib import suppress
from dataclasses import replace
from itertools import count, takewhile
from operator import attrgetter

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import clusters, letters_of
from boggle_lsp.engine.model.topology import MAX_SIDE
from boggle_lsp.game.rule import UNBOUNDED, Impossible, Plan
from boggle_lsp.generating.search import Attempt, Search
from boggle_lsp.generating.shapes import Shape, shape_named
from boggle_lsp.generating.sizes import Size, rectangles, rectangles_for, usual_size

_AREA = attrgetter("area")
_SMALLEST_SIDE = 2
_PATIENCE = 3  # failed runs in a row, after which the next size is tried
_TIME_SHARE = 1 / 3  # the most of the remaining time that one size may take
_GROWTH = 1.04  # the step to the next size after one failure. It grows with each further one.
_MOST_SIZES = 6  # that fail, after which more room is unlikely to help

# How many tiles a new board has for each tile of the words.
_ROOMY = 1.9
_TIGHT = 1.1
_TIGHTEST_WITH_MESSAGE = 0.86
_LOOSEST_WITH_MESSAGE = 1.15

_SHORT_SPANGRAM = (
    "The spangram cannot reach across a board of the usual size. Give a narrower size."
)


class NoSize(Exception):
    """None of the sizes that would be tried suits the words."""


def fill_any_size(plan: Plan, search: Search, *, is_roomy: bool) -> Attempt:
    """Fills a board of the size that suits the plan, or raises `Impossible`."""
    if plan.tiling:
        return _fill_exactly(plan, search)
    satisfied = replace(plan, maximize=None)
    is_roomy = is_roomy and not (plan.spangram or plan.use_every_tile)  # those need a small board
    if plan.message or _shape_of(plan) or is_roomy:
        found = _fill_first(satisfied, _sizes_in_turn(plan, search, is_roomy), search)
    elif plan.theme or plan.min_longest or any(each.low for each in plan.bounds):
        found = _Squares(satisfied, search).smallest()
    else:
        side = min(usual_size(plan.dice).rows, _most_side(plan))
        return search.run(_resized(plan, Size(side, side)))
    if plan.maximize and search.has_enough(found) and not search.is_over:
        best = search.run(replace(plan, board=found.plan.board))
        return best if search.has_enough(best) else found
    return found


def _tiles_with_message(plan: Plan, board_count: int) -> float:
    """Returns how many tiles leave little filler after the message, and are soon filled.

    With fewer tiles than letters the words must cross, and can do so until no filler is left. That
    takes long for many boards, many words or a shape with tips, so each of those adds room. The
    amounts were found by trial.
    """
    of_words, of_message = sum(_tile_counts(plan)), tile_count(plan.message, plan)
    share = _TIGHTEST_WITH_MESSAGE + 0.04 * math.log2(board_count)
    share += 0.002 * min(max(len(plan.theme) - 25, 0), 75)
    share += 0.08 if _shape_of(plan) else 0
    if of_message > of_words:  # the words are far apart, and must be free to move
        share = 1
    return min(share, _LOOSEST_WITH_MESSAGE) * of_words + of_message + 2


def _sizes_in_turn(plan: Plan, search: Search, is_roomy: bool) -> list[Size]:
    """Returns the sizes to try, from the one that suits the words best to far larger ones."""
    counts = _tile_counts(plan)
    longest = max(counts, default=1) if plan.board.straight else 1
    if plan.message:
        wanted = _tiles_with_message(plan, search.wanted + search.others)
    else:
        wanted = (_ROOMY if is_roomy else _TIGHT) * sum(counts)
    most_side = min(MAX_SIDE, 3 * max(math.isqrt(int(wanted)), longest) + 20)
    if shape := _shape_of(plan):
        every = shape.sizes(stretched=bool(plan.message))
        sizes = sorted((size for size in every if max(size) <= most_side), key=_AREA)
        del sizes[: bisect_left(sizes, wanted, key=shape.tile_count, hi=len(sizes) - 1)]
    else:
        sizes = rectangles_for(wanted, longest, most_side, any_shape=bool(plan.message))
    if span := _spanned_side(plan):
        sizes = [size for size in sizes if min(size) <= span]
        if not sizes:
            raise NoSize(_SHORT_SPANGRAM)
    if plan.dice:
        tiles_of = shape.tile_count if shape else _AREA
        sizes = list(takewhile(lambda size: tiles_of(size) <= len(plan.dice), sizes))
        if not sizes:
            raise NoSize(
                f"There are too few dice for such a board: {len(plan.dice)}. Use more, or none."
            )
    return sizes


def _fill_first(plan: Plan, sizes: list[Size], search: Search) -> Attempt:
    """Fills the first of some sizes that needs no long search. A clean board beats a small one."""
    if plan.preferably_without:
        with suppress(Impossible, NoSize):  # it may rest on the preference
            attempt = _first_of(plan.strictly_clean(), sizes, search)
            if search.has_enough(attempt) or search.is_over:
                return attempt
    attempt = _first_of(plan, sizes, search)
    if not (search.has_enough(attempt) or search.is_over):
        with suppress(Impossible):  # that would hold for this size alone
            return search.run(attempt.plan)
    return attempt


def _first_of(plan: Plan, sizes: list[Size], search: Search) -> Attempt:
    """Returns the first attempt that fills a size, or else the most useful of a few failures.

    If every size is ruled out, it raises the proof for the last.
    """
    patience = _PATIENCE + 2 * (search.wanted - 1).bit_length()  # many boards meet more bad luck
    failures: list[Attempt] = []
    least_area = 0.0
    for size in sizes:
        if size.area < least_area:
            continue
        try:
            attempt = search.run(_resized(plan, size), patience=patience)
        except Impossible as proof:
            if size == sizes[0] and _proof_on(sizes[-1], plan, search) == str(proof):
                raise  # the size is not to blame
            if failures or size != sizes[-1]:
                continue
            if plan.spangram:
                raise NoSize(_SHORT_SPANGRAM) from None
            raise Impossible(f"even on {size}, {proof}") from None
        if search.has_enough(attempt):
            return attempt
        failures.append(attempt)
        if search.is_over or len(failures) == _MOST_SIZES:
            break
        least_area = _GROWTH ** len(failures) * size.area
    return max(failures, key=_usefulness)


def _usefulness(failure: Attempt) -> tuple[int, bool]:
    return len(failure.boards), failure.nearest is not None


def _proof_on(size: Size, plan: Plan, search: Search) -> str | None:
    """Returns a quick proof that no board of a size meets the plan, if there is one."""
    try:
        search.run(_resized(plan, size), patience=0)
    except Impossible as proof:
        return str(proof)
    return None


def _fill_exactly(plan: Plan, search: Search) -> Attempt:
    """Fills the squarest board that the words fit exactly, of those that are not ruled out."""
    tiles = sum(_tile_counts(plan))
    if shape := _shape_of(plan):
        small = takewhile(lambda size: shape.tile_count(size) <= tiles, shape.sizes())
        sizes = [size for size in small if shape.tile_count(size) == tiles]
    else:
        sizes = rectangles(tiles)
    if not sizes:
        way_out = "Give a size, and set pick to fit." if shape else "Change a word."
        raise NoSize(
            f"Under tiling the words must fill the board, and none has just {tiles} tiles. "
            + way_out
        )
    if plan.dice and len(plan.dice) < tiles:
        raise Impossible(
            f"{plan.words_name} need {tiles} tiles, and there are fewer dice. Use more, or none"
        )
    if plan.board.straight and not shape:  # then a board that lies on its side is another puzzle
        sizes = list(dict.fromkeys(way for size in sizes for way in (size, Size(*size[::-1]))))
    proofs = []
    for size in sizes:
        try:
            return search.run(_resized(plan, size))
        except Impossible as proof:
            proofs.append(f"on {size}, {proof}")
    raise Impossible(proofs[0])


class _Squares:
    """Looks for the smallest square. Failing is slow, so it starts roomy and then shrinks."""

    def __init__(self, plan: Plan, search: Search) -> None:
        self._plan = plan
        self._search = search
        self._proofs: dict[int, Impossible] = {}  # by side
        self._failures: dict[int, Attempt] = {}
        # A larger board makes these targets harder to meet.
        self._prefers_small = plan.use_every_tile or any(
            each.high < UNBOUNDED for each in plan.bounds
        )
        counts = [*_tile_counts(plan), plan.min_longest]
        longest_line = max(counts) if plan.board.straight else 0
        # The words fit this side without sharing a tile.
        roomy = max(math.ceil(math.sqrt(sum(counts))), longest_line, _SMALLEST_SIDE)
        last = min(2 * roomy + 6, _most_side(plan))
        first = min(_SMALLEST_SIDE if self._prefers_small else roomy, last)
        self._sides = range(first, last + 1)

    def smallest(self) -> Attempt:
        """Returns the smallest square that was filled, or else the most useful failure."""
        best = self._first_filled()
        if best is None:
            likeliest_first = sorted(self._failures, reverse=not self._prefers_small)
            failures = (self._failures[side] for side in likeliest_first)
            return max(failures, key=_usefulness, default=Attempt(self._plan, []))
        side = best.plan.board.topology.width
        # A larger board is better than a rude word, or a word with no place of its own.
        if not self._is_clean(best) or self._has_word_inside_another(best):
            has_room = side < self._sides[-1]
            return (has_room and self._try(side + 1, must_be_clean=True)) or best
        while side > _SMALLEST_SIDE and side - 1 not in self._failures:
            side -= 1
            smaller = self._try(side, must_be_clean=True)
            if smaller is None or self._has_word_inside_another(smaller):
                break
            best = smaller
        return best

    def _first_filled(self) -> Attempt | None:
        """Goes up through the sides, and again with more patience for as long as there is time."""
        for turn in count():
            for side in self._sides:
                if found := self._try(side, _PATIENCE * 4**turn):
                    return found
            if all(side in self._proofs for side in self._sides):
                if self._sides[0] <= _SMALLEST_SIDE:
                    raise self._proof()
                self._sides = range(_SMALLEST_SIDE, self._sides.stop)  # those are not ruled out yet
            if self._search.is_over:
                break
        return None

    def _proof(self) -> Impossible:
        """Returns the proof for the largest square, once there is one for every square."""
        side = self._sides[-1]
        size = Size(side, side)
        if side == _spanned_side(self._plan):
            return Impossible(f"the spangram spans at most {size}, and there {self._proofs[side]}")
        return Impossible(f"even on {size}, {self._proofs[side]}")

    def _try(
        self, side: int, patience: int = _PATIENCE, *, must_be_clean: bool = False
    ) -> Attempt | None:
        """Returns the attempt on one square, if it fills that."""
        if side in self._proofs or self._search.is_over:
            return None
        size = Size(side, side)
        plan = _resized(self._plan.strictly_clean() if must_be_clean else self._plan, size)
        try:
            attempt = self._search.run(
                plan, time_share=_TIME_SHARE, patience=patience, label=str(size)
            )
        except Impossible as proof:
            self._proofs[side] = proof
            return None
        if self._search.has_enough(attempt):
            return attempt
        if attempt.boards or attempt.nearest or side not in self._failures:
            self._failures[side] = attempt
        return None

    def _is_clean(self, attempt: Attempt) -> bool:
        rude = self._plan.preferably_without
        return rude is None or not any(rude.on(board, Cancel()) for board in attempt.boards)

    def _has_word_inside_another(self, attempt: Attempt) -> bool:
        filled = map(self._plan.analysis.with_board, attempt.boards)
        return any([] in each.own_places(Cancel()).values() for each in filled)


def _tile_counts(plan: Plan) -> list[int]:
    """Returns the number of tiles that each theme word takes."""
    return [tile_count(word, plan) for word in plan.theme]


def tile_count(word: str, plan: Plan) -> int:
    """Returns the number of tiles that a word takes on a new board."""
    split = clusters if plan.whole_conjuncts else letters_of
    return len(split(word.replace(str(plan.q_tile), "Q")))


def _most_side(plan: Plan) -> int:
    rolled = math.isqrt(len(plan.dice)) if plan.dice else MAX_SIDE
    return min(rolled, _spanned_side(plan) or MAX_SIDE)


def _spanned_side(plan: Plan) -> int | None:
    """Returns the longest side that a spangram can reach across, unless it may wrap round."""
    if plan.spangram is None or plan.board.topology.wrap:
        return None
    return tile_count(plan.spangram, plan)


def _shape_of(plan: Plan) -> Shape | None:
    return shape_named(plan.analysis.puzzle.settings.shape)


def _resized(plan: Plan, size: Size) -> Plan:
    blank = size.blank_like(plan.board)
    shape = _shape_of(plan)
    return replace(plan, board=shape.cut_from(blank) if shape else blank)
