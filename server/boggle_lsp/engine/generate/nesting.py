"""Finds the required words that every path of a longer one spells as well."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.generate.spelling import Spelling
from boggle_lsp.engine.model.path_rule import PathRule
from boggle_lsp.engine.model.tile import Tile


class Nesting(NamedTuple):
    """One word inside another, or the same as another backwards."""

    inner: Spelling
    outer: Spelling
    places: range  # of the inner word's tiles among those of the outer
    is_palindrome: bool  # whether the inner word's tiles are the same backwards


def is_two_way(rule: PathRule) -> bool:
    """Whether every path is a path backwards too."""
    return set(rule.directions_of(())) == set(rule.reversed().directions_of(()))


def nestings(spellings: Sequence[Spelling], rule: PathRule, cancel: Cancel) -> Iterator[Nesting]:
    """Yields the nestings among the words that split into tiles in only one way."""
    forced = {tuple(each.forced_start()): each for each in spellings if each.is_forced}
    lengths: dict[Tile, set[int]] = defaultdict(set)  # of the words that start with a tile
    for tiles in forced:
        lengths[tiles[0]].add(len(tiles))
    steps = (1, -1) if is_two_way(rule) else (1,)
    for tiles, outer in forced.items():
        cancel.check()
        for step in steps:
            row = tiles[::step]
            for start, tile in enumerate(row):
                for length in sorted(lengths[tile]):
                    run = row[start : start + length]
                    inner = forced.get(run) if len(run) == length else None
                    is_palindrome = run == run[::-1]
                    is_repeat = step < 0 and is_palindrome
                    if inner and inner is not outer and not is_repeat:
                        places = range(len(tiles))[::step][start : start + length]
                        yield Nesting(inner, outer, places, is_palindrome)
