"""What is known before any board is tried. The proofs, the placer and the annealer start here."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.generate.spelling import Spelling
from boggle_lsp.engine.generate.supply import TileSupply
from boggle_lsp.engine.model.rules import ANY_LENGTH, Rules
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie


@dataclass(frozen=True)
class Premises:
    """The template and its supply of tiles, with the words in forms that are quick to search."""

    solver: Solver
    supply: TileSupply
    rules: Rules
    q_tile: Tile
    dictionary: Trie  # the whole lexicon as one trie
    spellings: Sequence[Spelling]  # of the required words, the longest first
    lacking: Counter[Tile]  # the tiles that those words need and the template does not have
    avoided: Trie  # its alphabet is the dictionary's, and then every other letter of the words

    def avoided_on(self, tiles: Sequence[Tile], cancel: Cancel) -> list[str]:
        """Returns the avoided words that a partly filled board spells without its wildcards."""
        if not self.avoided.count:
            return []
        board = self.supply.template.with_tiles(tiles).without_wildcards()
        return list(self.solver.solve(board, ANY_LENGTH, (self.avoided,), cancel))
