"""Whether a word can touch two opposite sides of a board, as a spangram must."""

from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.topology import Topology
from boggle_lsp.engine.search.one_word import WordFinder
from boggle_lsp.engine.search.tiling_geometry import spans

_PATHS_LISTED = (16, 1024, 50_000)  # at each try


def fewest_tiles_across(topology: Topology) -> int:
    """Returns the fewest tiles that can touch two opposite sides."""
    narrower = min(topology.width, topology.height)
    return min(narrower, 2) if topology.wrap else narrower


def spanning_path(word: str, board: Board, finder: WordFinder, cancel: Cancel) -> TilePath:
    """Returns a word's first path that touches two opposite sides, or `()` where it has none."""
    for limit in _PATHS_LISTED:
        paths = finder.paths(word, limit, cancel)
        if found := next((path for path in paths if spans(board.topology, path)), None):
            return found
        if len(paths) < limit:
            return ()
    raise SearchExhausted
