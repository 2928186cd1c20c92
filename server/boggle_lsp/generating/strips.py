"""Joins the words of a word-find that must lie on one line.

Under `once`, CAT can only be the CAT of both SCAT and CATER, so the three make the strip SCATER.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from boggle_lsp.base.wording import clip, either
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.splits import Nesting, WordSplits, is_two_way, nestings
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import PathRule
from boggle_lsp.game.rule import Impossible

_MOST_WAYS = 8  # to split one word into tiles


class Strip(NamedTuple):
    """Tiles in a row, and for each word on them the places of its tiles in that row."""

    tiles: tuple[Tile, ...]
    words: dict[str, tuple[int, ...]]

    @classmethod
    def of_word(cls, word: str, tiles: tuple[Tile, ...]) -> "Strip":
        return cls(tiles, {word: tuple(range(len(tiles)))})


def strips_for(
    theme: Sequence[WordSplits], rule: PathRule, cancel: Cancel, *, once: bool
) -> list[list[Strip]]:
    """Returns the strips to lay, each as a list of alternatives. Every word is in just one.

    It raises `Impossible` where some words must share a line and cannot.
    """
    joined = _joined(theme, rule, cancel) if once else {}
    alone = [
        [Strip.of_word(each.word, tiles) for tiles in islice(each.ways(), _MOST_WAYS)]
        for each in theme
        if each.word not in joined
    ]
    return [[strip] for word, strip in joined.items() if word == min(strip.words)] + alone


def _joined(theme: Sequence[WordSplits], rule: PathRule, cancel: Cancel) -> dict[str, Strip]:
    """Returns the strip of each word that is inside another, or has another inside."""
    strips: dict[str, Strip] = {}
    outer_words: dict[str, list[str]] = {}
    has_no_choice = not rule.topology.wrap  # on a ring, two tiles can be on several lines
    for nesting in nestings(theme, rule, cancel):
        inner, outer = nesting.inner, nesting.outer
        if len(nesting.places) < 2:  # lines may cross on a single tile
            continue
        for splits in (inner, outer):
            strips.setdefault(splits.word, Strip.of_word(splits.word, next(splits.ways())))
        outer_words.setdefault(inner.word, []).append(outer.word)
        has_no_choice = has_no_choice and not nesting.is_palindrome
        strip = next(_overlays(strips[outer.word], strips[inner.word], nesting, rule), None)
        if strip is not None:
            strips |= dict.fromkeys(strip.words, strip)
        elif has_no_choice:
            holders = either(dict.fromkeys(outer_words[inner.word]), "and")
            raise Impossible(
                f"once is set, but {clip(inner.word)} is inside {clip(holders, 100)}, "
                "and no line can hold all the words that would have to overlap there"
            )
    return strips


def _overlays(base: Strip, top: Strip, nesting: Nesting, rule: PathRule) -> Iterator[Strip]:
    """Yields each way to lay the strip of an inner word on that of an outer one."""
    wanted = [base.words[nesting.outer.word][place] for place in nesting.places]
    own = top.words[nesting.inner.word]
    if top is base:
        if set(own) == set(wanted):
            yield base
        return
    may_turn = nesting.is_palindrome and is_two_way(rule)
    for places in [wanted, wanted[::-1]] if may_turn else [wanted]:
        step = (places[1] - places[0]) * (own[1] - own[0])
        moved = [places[0] + step * (place - own[0]) for place in range(len(top.tiles))]
        tiles = dict(enumerate(base.tiles))
        pairs = zip(moved, top.tiles, strict=True)
        if all(tiles.setdefault(place, tile) == tile for place, tile in pairs):
            words = base.words | {
                word: tuple(moved[place] for place in its) for word, its in top.words.items()
            }
            first = min(tiles)
            yield Strip(
                tuple(tiles[place] for place in sorted(tiles)),
                {word: tuple(place - first for place in its) for word, its in words.items()},
            )
