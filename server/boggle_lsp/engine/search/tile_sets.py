"""Whether a word can be spelled with more than one set of tiles."""

from collections.abc import Callable, Container

from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.tile import BLOCK
from boggle_lsp.engine.search.one_word import WordFinder

FinderFor = Callable[[Board], WordFinder]  # such as `Solver.finder`

_PATHS_COMPARED = 16  # before it is quicker to take the first path's tiles away in turn


def blocked(board: Board, indices: Container[int]) -> Board:
    """Returns a board with blocks in the place of some tiles."""
    return board.with_tiles(
        BLOCK if index in indices else tile for index, tile in enumerate(board.tiles)
    )


def two_tile_sets(
    word: str, board: Board, finder_for: FinderFor, cancel: Cancel, work: int = budget.WORD
) -> list[TilePath]:
    """Returns a word's witness, and after it a path with another set of tiles if there is one.

    Paths that take the same tiles in another order, as a palindrome's do, count as one. The list
    is empty for a word with no path. `work` bounds each of the searches behind the answer.
    """
    for limit in (2, _PATHS_COMPARED):
        paths = finder_for(board).paths(word, limit, cancel, work)
        if other := next((path for path in paths if set(path) != set(paths[0])), None):
            return [paths[0], other]
        if len(paths) < limit:
            return paths[:1]
    witness = paths[0]
    for index in witness:
        without = finder_for(blocked(board, {index}))
        if other := without.witness(word, cancel, work // len(witness)):
            return [witness, other]
    if any(len(set(map(len, tile.choices))) > 1 for tile in board.tiles_along(witness)):
        raise SearchExhausted  # with its shorter spellings, a path could take these and more
    return [witness]
