"""The facts about one puzzle, each worked out when it is first asked for."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from itertools import filterfalse
from typing import TypeVar

from boggle_lsp.document.puzzle import Entry, Puzzle
from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.scoring import Totals, WordRules
from boggle_lsp.engine.search.batches import UnusedTileSearch
from boggle_lsp.engine.search.one_word import WordFinder
from boggle_lsp.engine.search.solver import Solution
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.game.list_files import Folders
from boggle_lsp.game.memo import LazyFacts, Memo
from boggle_lsp.game.puzzle_lists import PuzzleLists
from boggle_lsp.game.services import Services
from boggle_lsp.game.verdicts import Verdict, judge
from boggle_lsp.game.vocabulary import Vocabulary, is_searchable

T = TypeVar("T")

_LONG_LIST = 10_000  # words; for fewer, a search with memory of its own would save no time


def _typing_budget(board: Board) -> int:
    return budget.WHILE_TYPING + budget.TYPING_TILE * len(board.tiles)


class PuzzleAnalysis(LazyFacts):
    """One puzzle, with its word lists and its search results.

    `solution`, `totals` and `tile_use` use the editor's budget. They are None where it runs out,
    and where there is no board, no word list or only an unfinished board.
    """

    def __init__(self, puzzle: Puzzle, folders: Folders, services: Services, memo: Memo) -> None:
        super().__init__()
        self.puzzle = puzzle
        self.index = puzzle.index
        self.folders = folders
        self.solver = services.solver
        self.lists = PuzzleLists(puzzle, folders, services, memo)
        self.wordnet = services.wordnet
        self.memo = memo

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self.once("vocabulary", self.lists.vocabulary)

    @property
    def open_tiles(self) -> int:
        """The number of wildcards."""
        return self.puzzle.board.wildcard_count if self.puzzle.board else 0

    @property
    def is_unfinished(self) -> bool:
        """Whether the board is mostly wildcards, so that it would spell most of any list."""
        board = self.puzzle.board
        if board is None or not board.wildcard_count:
            return False
        return 2 * board.wildcard_count > len(board.tiles) - board.block_count

    def finder(self, board: Board) -> WordFinder:
        """Returns the finder for a board, with the witnesses that earlier versions found."""
        if board is self.puzzle.board:
            return self._own_finder
        return self._recall_finder(board)

    @cached_property
    def _own_finder(self) -> WordFinder:
        assert self.puzzle.board, "it is asked for by the board"
        return self._recall_finder(self.puzzle.board)

    def _recall_finder(self, board: Board) -> WordFinder:
        return self.memo.recall(board, lambda: self.solver.finder(board))

    def witnesses(self, words: Sequence[str], cancel: Cancel) -> dict[str, TilePath]:
        """Returns the witness of each word whose search was settled."""
        board = self.puzzle.board
        if board is None:
            return {}
        return self.finder(board).witnesses(filter(is_searchable, words), cancel)

    def witness(self, word: str, cancel: Cancel) -> TilePath | None:
        """Returns a word's witness. It is empty if there is none, and None if that is unknown."""
        return self.witnesses([word], cancel).get(word)

    def judge(self, candidates: Sequence[Entry], cancel: Cancel) -> list[Verdict]:
        """Judges these words in the place of the puzzle's own."""
        words = list(dict.fromkeys([listed.word for listed in candidates]))
        witnesses = self.witnesses(words, cancel)
        board = self.puzzle.board
        scoring = self.puzzle.word_rules.scoring
        best_paths = {}
        if board and scoring.follows_path(board):
            best_paths = self.finder(board).best_paths(witnesses, scoring, cancel)
            witnesses = {word: witnesses[word] for word in best_paths}  # the others are unsettled
        known = self.vocabulary.knows_each(words, self.solver.backend)
        return judge(candidates, self.puzzle, witnesses, best_paths, self.vocabulary, known)

    def judge_at(self, offset: int, words: Sequence[Entry], cancel: Cancel) -> list[Verdict]:
        """Judges words as entries of the list at `offset`, so they may be shared or repeated."""
        section = self.puzzle.syntax.section_at(offset)
        owner = section.player if section else None
        wanted = {listed.word for listed in words}
        others = [
            other
            for other in self.puzzle.candidates
            if other.player != owner and other.word in wanted
        ]
        if under_cursor := self.listed_at(offset):
            earlier = (
                other
                for other in self.puzzle.candidates
                if other.span.start < under_cursor.span.start
            )
            others += [
                other
                for other in earlier
                if (other.word, other.player) == (under_cursor.word, owner)
            ]
        owned = [listed._replace(player=owner) for listed in words]
        return self.judge([*others, *owned], cancel)[len(others) :]

    def verdicts(self, cancel: Cancel) -> list[Verdict]:
        """Returns the verdicts on the puzzle's own candidates."""
        if not self.puzzle.candidates:
            return []
        return self.once("verdicts", lambda: self.judge(self.puzzle.candidates, cancel))

    def solution(self, cancel: Cancel) -> Solution | None:
        """Returns every word on the board, the bonus words included."""
        return self._search(self.solver.solve, self.vocabulary.lexicon, cancel)

    def totals(self, cancel: Cancel, lexicon: Lexicon | None = None) -> Totals | None:
        """Returns the score and the number of the required words, or of those of `lexicon`."""
        return self._search(self.solver.score, lexicon or self._required(cancel), cancel)

    def tile_use(self, cancel: Cancel) -> list[int] | None:
        """Returns, for each tile, the number of required words with any path through it."""
        return self._search(self.solver.tile_use, self._required(cancel), cancel)

    def unused_tiles(self, cancel: Cancel) -> list[int]:
        """Returns the tiles for which `tile_use` is 0, or none where that is unknown."""
        lexicon = self._required(cancel)
        board = self.puzzle.board
        if board is None or not lexicon or self.is_unfinished:
            return []
        unused: Iterable[int] = range(len(board.tiles))
        try:
            for trie in lexicon:
                unused = filter(self._unused_by(trie, board, cancel).__contains__, unused)
        except SearchExhausted:
            return []
        return list(unused)

    def _unused_by(self, trie: Trie, board: Board, cancel: Cancel) -> set[int]:
        rules = self.puzzle.word_rules
        work = _typing_budget(board)

        def search() -> set[int]:
            if trie.count < _LONG_LIST:
                use = self.solver.tile_use(board, rules, (trie,), cancel, work)
                return {index for index, words in enumerate(use) if not words}
            make = partial(UnusedTileSearch, self.solver.backend, rules, trie)
            return set(self.memo.recall((rules, trie), make).on(board, cancel, work))

        return self.memo.recall((UnusedTileSearch, board, rules, trie), search)

    def _required(self, cancel: Cancel) -> Lexicon:
        """Returns a lexicon whose words on the board are the required ones, or an empty one."""
        vocabulary = self.vocabulary
        if not vocabulary.bonus_rule.applies:
            return vocabulary.lexicon
        solution = self.solution(cancel)
        if solution is None:
            return ()
        key = (self.puzzle.board, self.puzzle.word_rules, vocabulary.lexicon, vocabulary.bonus_rule)
        return self.memo.recall(key, lambda: self.required_among(solution))

    def required_among(self, words: Iterable[str]) -> Lexicon:
        """Compiles those of some valid words that are required."""
        return (self.solver.build_trie(filterfalse(self.vocabulary.bonus_rule.is_bonus, words)),)

    def _search(
        self,
        search: Callable[[Board, WordRules, Lexicon, Cancel, int], T],
        lexicon: Lexicon,
        cancel: Cancel,
    ) -> T | None:
        board = self.puzzle.board
        if board is None or not lexicon or self.is_unfinished:
            return None
        rules = self.puzzle.word_rules
        work = _typing_budget(board)
        try:
            return self.memo.recall(
                (search, board, rules, lexicon), lambda: search(board, rules, lexicon, cancel, work)
            )
        except SearchExhausted:
            return None

    def listed_at(self, offset: int) -> Entry | None:
        """Returns the word of any list that a cursor at `offset` is on."""
        puzzle = self.puzzle
        words = (*puzzle.candidates, *puzzle.allowed, *puzzle.demoted, *puzzle.avoided)
        return next((listed for listed in words if listed.span.holds(offset)), None)

    def tile_at(self, offset: int) -> int | None:
        """Returns the index of the tile at `offset`. Between two tiles, that is the second."""
        spans = self.puzzle.tile_spans if self.puzzle.board else []
        return max((index for index, span in enumerate(spans) if span.holds(offset)), default=None)
