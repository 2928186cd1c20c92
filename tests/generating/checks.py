"""The rules of Strands and of word-finds by brute force, to hold generated boards to them."""

import json
from dataclasses import replace
from itertools import chain, product
from string import ascii_uppercase

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.scoring import WordRules
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.game.rule import Plan
from boggle_lsp.game.series import Series
from tests.engine.brute_games import has_crossing, spellings, touches_opposite_sides
from tests.marked import analyse


def paths_of(board, word):
    return [path for path, _ in spellings(board, word)]


def tile_sets(board, word):
    return set(map(frozenset, paths_of(board, word)))


def counted_places(board, word, paths):
    """The sets of tiles of a word that count for `once`, given the paths of every word."""
    others = [path for other in paths if other != word for path in paths[other]]
    parts = {
        frozenset(path[start : start + length])
        for path in (others if board.straight is not None else ())
        for length in range(1, len(path))
        for start in range(len(path))
    }
    return set(map(frozenset, paths[word])) - parts


def meets(board, words, *, once=False, tiling=False, spangram=None, counts_own=True):
    options = {word: paths_of(board, word) for word in words}
    if once and any(len(counted_places(board, word, options)) > 1 for word in words):
        return False
    if spangram:
        options[spangram] = [p for p in options[spangram] if touches_opposite_sides(board, p)]
    if not tiling:
        return all(options.values())
    playable = [index for index, tile in enumerate(board.tiles) if not tile.is_block]
    return any(
        sorted(chain(*paths)) == playable and not has_crossing(board, paths, counts_own=counts_own)
        for paths in product(*options.values())
    )


def is_strands(board, words, *, counts_own=True):
    """The first word is the spangram. Without `counts_own`, a word may cross itself."""
    return meets(board, words, once=True, tiling=True, spangram=words[0], counts_own=counts_own)


def plan_for(template, lexicon, *, once=False, tiling=False, spangram=None, theme=(), **more):
    """A plan for any board, under the rules of a puzzle that has those settings and words."""
    model = {"board": ".", "words": theme, "once": once, "tiling": tiling}
    model |= {"straight": template.straight is not None}
    model |= {"spangram": spangram} if spangram else {}
    (analysis,) = analyse(json.dumps(model | more.pop("settings", {}))).puzzles
    series = Series(analysis, Cancel())
    plan = Plan(
        analysis, template, WordRules(), lexicon, ascii_uppercase, Tile("QU"), series, theme=theme
    )
    return replace(plan.under_rules(), **more)
