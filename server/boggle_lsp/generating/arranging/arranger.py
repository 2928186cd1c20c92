"""What the three ways to arrange words have in common.

JOINED: Finds what laid words spell by accident. No further tile can take that away again.
"""

from collections.abc import Mapping, Sequence
from itertools import chain
from operator import add
from typing import NamedTuple, Protocol

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.encoded import EncodedBoard
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.scoring import ANY_LENGTH
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD, Tile
from boggle_lsp.engine.search.encoding import encode_squares, encode_tile
from boggle_lsp.game.rule import Plan
from boggle_lsp.generating.placing import Layout


class Arrangement(NamedTuple):
    """Words on a board. The layout has wildcards on the tiles that they leave open."""

    layout: Layout
    is_complete: bool  # whether it has all the words, and breaks no rule that concerns them


class Arranger(Protocol):
    """Lays words, and lifts those that are in the way. It is quick, but can prove nothing."""

    def run(self) -> Arrangement:
        """Works on for a fixed number of steps at most, and returns the best that they gave."""

    def clear(self) -> None:
        """Lifts every word, so that the next run starts afresh."""


class Strays:
    """Names the tiles of a partly filled board that are on a path which must not be there.

    That is a path of an avoided word, or under `once` a second set of tiles for a required one.
    """

    def __init__(self, plan: Plan, premises: Premises, stop: Cancel) -> None:
        self._plan = plan
        self._premises = premises
        self._stop = stop
        # The words that may have no path but their own.
        self.unique = premises.solver.build_trie(plan.theme if plan.once else ())
        # Boards are searched thousands of times a second, so all but their tiles is encoded once.
        faces = [*premises.supply.faces, BLOCK]
        self._face_number = {tile: number for number, tile in enumerate([*faces[:-1], WILDCARD])}
        self._squares = encode_squares(plan.board)
        self._searches = [
            (trie, [encode_tile(tile, trie.codes) for tile in faces])
            for trie in (self.unique, premises.avoided)
            if trie.count
        ]

    def on(self, tiles: Sequence[Tile], paths: Mapping[str, TilePath]) -> list[int]:
        """Returns the stray tiles, given the paths of the words that are laid.

        It returns every tile if the dice cannot show them, as any one may be to blame.
        """
        supply = self._premises.supply
        if not supply.can_show(tiles):
            return list(range(len(tiles)))
        is_complete = len(paths) == len(self._plan.theme)
        own = dict(paths) if self._plan.once else {}
        if self._plan.once and not is_complete and not self._plan.tiling:
            # A word that is there by accident can be laid just there.
            board = supply.template.with_tiles(tiles).without_wildcards()
            found = self._premises.solver.solve(board, ANY_LENGTH, (self.unique,), self._stop)
            own |= {word: found[word].witness for word in found if word not in own}
        surplus = self._use(tiles)
        for index in chain(*own.values()):
            surplus[index] -= 1
        strays = [index for index, words in enumerate(surplus) if words > 0]
        if strays or not is_complete:
            return strays
        return self._under_rude_words(tiles)

    def are_on(self, tiles: Sequence[Tile]) -> bool:
        """Whether any tile is stray, wherever the words are taken to lie. Not for a tiling."""
        return bool(self.on(tiles, {}))

    def _use(self, tiles: Sequence[Tile]) -> list[int]:
        """Counts, for each tile, the avoided and the unique words with any path through it."""
        backend = self._premises.solver.backend
        adjacency = self._plan.board.topology.adjacency
        shown = list(map(self._face_number.__getitem__, tiles))
        use = [0] * len(tiles)
        for trie, faces in self._searches:
            board = EncodedBoard(adjacency, faces, shown, self._squares)
            use = list(map(add, use, backend.tile_use(board, trie, 1, budget.SOLVE, self._stop)))
        return use

    def _under_rude_words(self, tiles: Sequence[Tile]) -> list[int]:
        """Judges the rude words that are allowed along a listed word, and only there."""
        rude = self._plan.no_rude_words
        if rude is None:
            return []
        found = rude.on(self._premises.supply.template.with_tiles(tiles), self._stop)
        return [index for path in found.values() for index in path]
