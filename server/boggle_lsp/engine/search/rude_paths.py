"""Finds the rude words on a board, other than those that only run along a listed word."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.rules import ANY_LENGTH
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie

_MOST_PATHS = 1000  # of one listed word; letters along its further paths count as rude


class RudeWordSearch:
    """Searches boards for rude words. The last four letters of a listed GRAPE are not one."""

    def __init__(self, solver: Solver, rude: Trie, listed: Sequence[str]) -> None:
        self.trie = rude
        self._solver = solver
        self._listed = listed

    @cached_property
    def _listed_text(self) -> str:
        return "\n".join(self._listed)

    def hosts_of(self, word: str) -> list[str]:
        """Returns the listed words that hold a rude word, forwards or backwards."""
        backwards = word[::-1]
        runs = {word, backwards, backwards.replace("UQ", "QU")}
        if not any(run in self._listed_text for run in runs):
            return []
        return [host for host in self._listed if any(run in host for run in runs)]

    def on(self, board: Board, cancel: Cancel) -> dict[str, TilePath]:
        """Returns each rude word with its first path that runs along no listed word.

        A rude word counts only on fixed tiles, but a listed word may go on through wildcards.
        """
        fixed = board.without_wildcards()
        found = self._solver.solve(fixed, ANY_LENGTH, (self.trie,), cancel)
        paths = {word: witness for word, witness, _ in found.values()}
        hosted = {word: hosts for word in paths if (hosts := self.hosts_of(word))}
        if not hosted:
            return paths
        finder = self._solver.finder(board)
        fixed_finder = self._solver.finder(fixed)
        for word, hosts in hosted.items():
            spared = {
                run
                for host in hosts
                for path in finder.paths(host, _MOST_PATHS, cancel)
                for run in _runs_spelling(word, path, board)
            }
            own_paths = fixed_finder.paths(word, len(spared) + 1, cancel)
            paths[word] = next((path for path in own_paths if path not in spared), ())
        return {word: path for word, path in paths.items() if path}


def _runs_spelling(word: str, path: TilePath, board: Board) -> Iterator[TilePath]:
    """Yields the stretches of a path that spell a word, forwards or backwards."""
    for tiles in (path, path[::-1]):
        for start in range(len(tiles)):
            spelled = ""
            for end, tile in enumerate(board.tiles_along(tiles[start:]), start + 1):
                spelled += tile.spelling
                if spelled == word:
                    yield tiles[start:end]
                if not word.startswith(spelled):
                    break
