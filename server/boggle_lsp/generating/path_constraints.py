"""The constraints on where the required words lie: straight, once, as a tiling, side to side."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cache

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.filling.spelling import nestings, usable_tiles
from boggle_lsp.engine.model.tile import BLOCK
from boggle_lsp.engine.model.topology import Direction, Topology
from boggle_lsp.engine.search.one_word import spanning_path, two_tile_sets
from boggle_lsp.engine.search.tiling import find_tiling
from boggle_lsp.engine.search.tiling_geometry import crosses_itself
from boggle_lsp.generating.clock import until_stopped
from boggle_lsp.generating.interface import BoardFacts, Constraint, Impossible, Unmet
from boggle_lsp.generating.placing import FAR, Sides
from boggle_lsp.generating.strips import strips_for


class InLines(Constraint):
    """Each required word needs a line with room for it. `RequiredWords` judges the boards."""

    def refute(self, premises: Premises, cancel: Cancel) -> None:
        template = premises.supply.template
        directions = template.path_rule.directions_of(())
        longest = max((_longest_line(template.topology, each) for each in directions), default=1)
        for spelling in until_stopped(premises.spellings, cancel):
            if spelling.tile_counts[0] > longest:
                raise Impossible(
                    f"{clip(spelling.word)} needs {counted(spelling.tile_counts[0], 'tile')} "
                    f"in a line, and the longest line has {longest}"
                )
        if template.wildcard_count == len(template.tiles):
            return
        finder = premises.solver.finder(template)
        for spelling in until_stopped(premises.spellings, cancel):
            # A wildcard spells one letter, whereas the tile that fills it may spell more.
            takes_single_letters = spelling.tile_counts[0] == len(spelling.options)
            if takes_single_letters and not finder.witness(spelling.word, cancel):
                word = clip(spelling.word)
                raise Impossible(f"the fixed tiles and blocks leave no line for {word}")


def _longest_line(topology: Topology, direction: Direction) -> int:
    sides = [topology.height] if direction.down else []
    sides += [topology.width] if direction.across else []
    return math.lcm(*sides) if topology.wrap else min(sides)


@dataclass(frozen=True)
class Once(Constraint):
    """No word may have a second set of tiles."""

    words: tuple[str, ...]
    may_share_tiles: bool

    def refute_template(self, premises: Premises, cancel: Cancel) -> None:
        fixed = premises.supply.template.without_wildcards()
        facts = BoardFacts(fixed, premises.rules, (), premises.solver, cancel)
        if doubled := self._doubled(facts):
            raise Impossible(
                f"once is set, but the fixed tiles already spell {clip(doubled[0])} twice"
            )

    def refute(self, premises: Premises, cancel: Cancel) -> None:
        rule = premises.supply.template.path_rule
        seen = set()
        for nesting in nestings(premises.spellings, rule, cancel):
            inner, outer = clip(nesting.inner.word), clip(nesting.outer.word)
            if not self.may_share_tiles:
                raise Impossible(
                    f"any path of {outer} also spells {inner}, which needs tiles of its own "
                    "under tiling, but once is set"
                )
            if (nesting.inner, nesting.outer) in seen:
                raise Impossible(f"once is set, but any path of {outer} spells {inner} twice")
            seen.add((nesting.inner, nesting.outer))
        if rule.straight is not None:
            strips_for(premises.spellings, rule, cancel, once=True)

    def unmet(self, facts: BoardFacts) -> Unmet | None:
        if doubled := ", ".join(self._doubled(facts)):
            clause = f"once is set, but the best board spells {clip(doubled, 100)} in a second way"
            return Unmet("once", clause)
        return None

    def _doubled(self, facts: BoardFacts) -> list[str]:
        finder_for = cache(facts.solver.finder)
        return [
            word
            for word in facts.words_among(self.words)
            if two_tile_sets(word, facts.board, finder_for, facts.cancel)[1:]
        ]


@dataclass(frozen=True)
class Tiled(Constraint):
    """The words must take every tile once. None may cross another."""

    words: tuple[str, ...]
    spangram: str | None
    no_self_crossing: bool

    def refute(self, premises: Premises, cancel: Cancel) -> None:
        template = premises.supply.template
        tiles = len(template.tiles) - template.block_count
        fewest = sum(spelling.tile_counts[0] for spelling in premises.spellings)
        most = sum(spelling.tile_counts[-1] for spelling in premises.spellings)
        may_roll_blocks = BLOCK in premises.supply.fillers
        if fewest > tiles or (most < tiles and not may_roll_blocks):
            taken = counted(min(max(tiles, fewest), most), "tile")
            raise Impossible(
                f"under tiling the words must take every tile once, but they take {taken}, "
                f"and the board has {tiles:,}"
            )
        usable = usable_tiles(premises.spellings)
        fixed = Counter(tile for tile in template.tiles if tile.letters)
        for tile in fixed - usable:
            raise Impossible(
                f"under tiling the words must take every tile, but they can take {usable[tile]} "
                f"of the {counted(fixed[tile], f'fixed {tile} tile')}"
            )
        needed = Counter(tile for each in premises.spellings for tile in each.forced_start())
        if not premises.supply.can_roll(list(needed.elements())):
            raise Impossible("the dice cannot show all the letters that the words need")

    def unmet(self, facts: BoardFacts) -> Unmet | None:
        board = facts.board
        tiling = find_tiling(board, self.words, self.spangram, facts.solver.finder, facts.cancel)
        if not tiling.holds:
            return Unmet("tiling", "tiling is set, but the words do not tile the best board")
        for word, path in tiling.paths.items():
            if self.no_self_crossing and crosses_itself(board.topology, path):
                return Unmet("tiling", f"{clip(word)} crosses itself on the best board")
        if self.spangram and tiling.spangram_spans is None:
            raise SearchExhausted
        if self.spangram and not tiling.spangram_spans:
            return _falls_short(self.spangram)
        return None


@dataclass(frozen=True)
class Spangram(Constraint):
    """A word must touch two opposite sides. In a tiling, `Tiled` judges the boards."""

    word: str
    is_in_tiling: bool

    def refute(self, premises: Premises, cancel: Cancel) -> None:
        needed = Sides(premises.supply.template).shortest_span
        if needed > FAR:
            raise Impossible("blocks keep the spangram from touching two opposite sides")
        tiles = next(each.tile_counts[-1] for each in premises.spellings if each.word == self.word)
        if tiles < needed:
            raise Impossible(
                f"the spangram {clip(self.word)} has {counted(tiles, 'tile')}, "
                f"and it takes {needed} to touch two opposite sides"
            )

    def unmet(self, facts: BoardFacts) -> Unmet | None:
        board = facts.board
        finder = facts.solver.finder(board)
        if self.is_in_tiling or spanning_path(self.word, board, finder, facts.cancel):
            return None
        return _falls_short(self.word)


def _falls_short(word: str) -> Unmet:
    clause = f"the spangram {clip(word)} does not touch two opposite sides of the best board"
    return Unmet("spangram", clause)
