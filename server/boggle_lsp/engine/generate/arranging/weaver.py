"""Lays words along paths that bend and may share tiles, for `once` or a spangram."""

from collections.abc import Sequence

from boggle_lsp.engine.generate.arranging.path_arranger import TRIES, PathArranger
from boggle_lsp.engine.generate.arranging.walks import LaidWord
from boggle_lsp.engine.generate.spelling import Spelling
from boggle_lsp.engine.model.path_rule import PathRule, TilePath
from boggle_lsp.engine.model.tile import WILDCARD


class Weaver(PathArranger):
    """Gives each word the path that takes the fewest open tiles, out of a few random ones."""

    def _lay_another(self, waiting: Sequence[Spelling]) -> None:
        spelling = waiting[self._random.below(min(len(waiting), 3))]  # one of the longest
        for laid in sorted(self._paths_for(spelling), key=self._open_tiles_taken):
            self._lay(laid)
            if not self._stray_tiles():
                return
            self._lift(laid.word)
        self._lift_some(self.laid)

    def _paths_for(self, spelling: Spelling) -> list[LaidWord]:
        word = spelling.word
        squares = range(len(self._tiles))
        if word == self._spangram:
            return list(self._random_walks(self._first_seeds(spelling, squares)))
        board = self._template.with_tiles(self._tiles).without_wildcards()
        if path := self._premises.solver.finder(board).witness(word, self._stop):
            return [LaidWord(word, path, tuple(board.tiles_along(path)))]
        sharing = self._shared_seeds(spelling, squares)
        open_squares = [square for square in squares if self._tiles[square] == WILDCARD]
        anywhere = self._first_seeds(spelling, self._random.shuffled(open_squares)[:TRIES])
        return [*self._random_walks(sharing), *self._random_walks(anywhere)]

    def _moves(self, path: TilePath, rule: PathRule, must_span: bool) -> list[int]:
        squares = self._random.shuffled(rule.next_tiles(path))
        return sorted(squares, key=lambda square: self._tiles[square] == WILDCARD)
