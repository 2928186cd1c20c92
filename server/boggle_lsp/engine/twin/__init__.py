"""The kernel's searches in readable Python: the reference in tests, and the fallback without a compiler.

Letters are numbers here. A face is what a tile shows: a tuple of letters, empty for a block.
"""

from boggle_lsp.engine.twin.anneal import Annealer
from boggle_lsp.engine.twin.find import find_paths
from boggle_lsp.engine.twin.graph import Graph
from boggle_lsp.engine.twin.solve import Scorer, solve, tile_use
from boggle_lsp.engine.twin.trie import build_trie

__all__ = ["Annealer", "Graph", "Scorer", "build_trie", "find_paths", "solve", "tile_use"]
