"""What the parts of the generator share while they look for boards on one thread."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from operator import add

from propcache.api import cached_property

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.encoded import EncodedBoard, Roll
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.filling.splits import WordSplits, may_lie_inside
from boggle_lsp.engine.model.scoring import ANY_LENGTH
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD, Tile
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.encoding import encode_squares, encode_tiles
from boggle_lsp.engine.search.own_places import own_places
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.game.rule import Plan

_MOST_CLEANING_ROUNDS = 100


@dataclass(frozen=True)
class Task:
    """A plan and its premises, with one thread's random numbers and the flag that stops it."""

    plan: Plan
    premises: Premises
    random: SeededRandom
    stop: Cancel

    def forked(self) -> Task:
        """Returns the task with random numbers of its own, which are seeded from these."""
        return replace(self, random=SeededRandom(self.random.seed()))

    def with_word(self, word: str) -> Task:
        """Returns the task with one more word to lay, before the others."""
        old = self.premises
        splits = WordSplits(word, frozenset(old.supply.faces))
        new = replace(old, theme=[splits, *old.theme], needed=old.needed | splits.tiles_needed())
        return replace(self, premises=new)

    def finishing(self) -> Task:
        """Returns a task that is not stopped, for the short work that saves a run's best board."""
        return replace(self, stop=Cancel()) if self.stop.is_set() else self

    def rolled_clean(
        self, roll: Roll, layout: Sequence[Tile], *, rude: Lexicon, others: Lexicon = ()
    ) -> Roll:
        """Rolls the dice under unwanted words again, on the tiles that `layout` leaves open.

        This is much quicker than annealing them off a big board. It gives up after a while, so
        some may remain. Rude words count wherever a player may read them, and others only on paths.
        """
        supply, solver = self.premises.supply, self.premises.solver
        die_of = dict(zip(supply.open_tiles, roll.dice, strict=False))
        free_tiles = [index for index in supply.open_tiles if layout[index].is_wildcard]
        for _ in range(_MOST_CLEANING_ROUNDS):
            board = supply.board(roll)
            uses = [
                solver.tile_use(searched, ANY_LENGTH, lexicon, self.stop)
                for searched, lexicon in ((board.as_seen(), rude), (board, others))
                if lexicon
            ]
            offending = sorted({index for use in uses for index in free_tiles if use[index]})
            if not offending:
                break
            shown = list(roll.shown)
            # One new tile breaks a word, and each further one may spell another.
            for index in self.random.shuffled(offending)[: 1 + len(offending) // 3]:
                shown[index] = self.random.pick(supply.sides[die_of[index]])
            roll = roll._replace(shown=tuple(shown))
        return roll

    def with_message(self, layout: Sequence[Tile]) -> list[Tile]:
        """Writes any message on the tiles that the laid words leave over, if it fits there."""
        tiles = list(layout)
        if (message := self.premises.message) is None:
            return tiles
        laid = self.plan.board.with_tiles(layout).without_wildcards()
        use = self.premises.solver.tile_use(laid, ANY_LENGTH, (self._theme,), self.stop)
        place = 0
        for index, tile in enumerate(layout):
            if not (use[index] or tile == BLOCK):
                options = message.options[place]
                if tile == WILDCARD:
                    tiles[index] = tile = max(options, key=options.__getitem__)
                if tile not in options:
                    break
                if (place := options[tile]) == len(message.options):
                    return tiles if self.premises.supply.can_show(tiles) else list(layout)
        return list(layout)

    def stray_tiles(
        self, tiles: Sequence[Tile], paths: Mapping[str, TilePath], waiting: Sequence[WordSplits]
    ) -> list[int]:
        """Returns the tiles on any path that must not be there, given those of the laid words.

        That is a path of an avoided word, or under `once` a second set of tiles for a theme word.
        Laying the `waiting` words cannot mend that, so some word has to be lifted. It returns
        every tile if the dice cannot show them, as any one may be to blame.
        """
        plan = self.plan
        if not self.premises.supply.can_show(tiles):
            return list(range(len(tiles)))
        surplus = self._use(tiles, self.premises.avoided, *([self.unique] if plan.once else []))
        for index in chain(*self._first_paths(tiles, paths)) if plan.once else ():
            surplus[index] -= 1
        if plan.once and plan.board.straight is not None and max(surplus) > 0:
            # The quick count includes the places inside longer words, which do no harm.
            surplus = self._use(tiles, self.premises.avoided)
            for index in chain(*self._second_places(tiles, paths, waiting)):
                surplus[index] += 1
        strays = [index for index, words in enumerate(surplus) if words > 0]
        if strays or waiting or not paths or plan.no_rude_words is None:
            return strays
        # Some rude words are allowed along a listed word, and only there.
        rude = plan.no_rude_words.on(plan.board.with_tiles(tiles), self.stop)
        return [index for path in rude.values() for index in path]

    def _first_paths(self, tiles: Sequence[Tile], paths: Mapping[str, TilePath]) -> list[TilePath]:
        """Returns one path of each word that is on the board."""
        if len(paths) == len(self.plan.theme) or self.plan.tiling:
            return list(paths.values())
        # A word that is there by accident can be laid just there.
        board = self.plan.board.with_tiles(tiles).without_wildcards()
        found = self.premises.solver.solve(board, ANY_LENGTH, (self.unique,), self.stop)
        return [*paths.values(), *(found[word].witness for word in found if word not in paths)]

    def _second_places(
        self, tiles: Sequence[Tile], paths: Mapping[str, TilePath], waiting: Sequence[WordSplits]
    ) -> Iterator[TilePath]:
        """Yields the places of straight words that have two, but for those where they were laid."""
        board = self.plan.board.with_tiles(tiles).without_wildcards()
        places = own_places(self.plan.theme, self.premises.solver.finder(board).paths, self.stop)
        for splits in self.premises.theme:
            own = places.get(splits.word, [])
            if own[1:] and not any(may_lie_inside(splits, each, self.stop) for each in waiting):
                laid = set(paths.get(splits.word, ()))
                yield from (path for path in own if set(path) != laid)

    @cached_property
    def unique(self) -> Trie:
        """The words that no filler may help to spell."""
        is_unique = self.plan.once or self.plan.message
        return self._theme if is_unique else self.premises.solver.build_trie(())

    @cached_property
    def _theme(self) -> Trie:
        return self.premises.solver.build_trie(self.plan.theme)

    def _use(self, tiles: Sequence[Tile], *tries: Trie) -> list[int]:
        """Counts, for each tile, the avoided or the unique words with any path through it."""
        backend = self.premises.solver.backend
        shown = list(map(self.premises.supply.face_number.__getitem__, tiles))
        use = [0] * len(tiles)
        for trie, (adjacency, faces, _, squares) in self._searches:
            if trie in tries:
                board = EncodedBoard(adjacency, faces, shown, squares)
                use = list(map(add, use, backend.tile_use(board, trie, 1, budget.SOLVE, self.stop)))
        return use

    @cached_property
    def _searches(self) -> list[tuple[Trie, EncodedBoard]]:
        """Boards are searched thousands of times a second, so all else is encoded once."""
        adjacency, squares = self.plan.board.topology.adjacency, encode_squares(self.plan.board)
        faces = [*self.premises.supply.faces, BLOCK]  # a wildcard spells nothing yet
        searches = []
        for trie in (self.unique, self.premises.avoided):
            if trie.count:
                encoded = encode_tiles(faces, trie)
                searches.append((trie, EncodedBoard(adjacency, encoded, [], squares)))
        return searches
