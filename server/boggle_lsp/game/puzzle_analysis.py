"""The facts about one puzzle, such as the verdicts on its words, each worked out on demand."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from typing import Literal, NamedTuple

from propcache.api import cached_property

from boggle_lsp.document.diagnostic import Note
from boggle_lsp.document.puzzle import Entry, Overrides, Puzzle
from boggle_lsp.document.syntax import SHARED_SECTIONS
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import is_word, letters_of
from boggle_lsp.engine.model.topology import TilePath, WordPaths
from boggle_lsp.engine.search.one_word import WordFinder
from boggle_lsp.engine.search.tiling import Tiling, find_tiling
from boggle_lsp.engine.trie import Lexicon
from boggle_lsp.game.game import Services, game_of
from boggle_lsp.game.list_files import Folders
from boggle_lsp.game.memo import LazyFacts, Memo
from boggle_lsp.game.puzzle_lists import PuzzleLists
from boggle_lsp.game.vocabulary import Vocabulary, is_in, is_searchable

Reason = Literal["invalid-word", "too-short", "no-path", "not-in-dictionary", "duplicate", "shared"]

_MOST_TILES_NOTED = 50


class Verdict(NamedTuple):
    """How one listed word fares."""

    listed: Entry
    long_enough: bool
    path: TilePath | None  # empty where there is none, and None where that is unknown
    in_dictionary: bool | None  # None where there is no dictionary
    reason: Reason | None  # the first that keeps it from scoring
    points: int
    is_bonus: bool  # such a word gets no points, even where it is valid
    best_path: TilePath | None = None  # the path that earns the points, where they follow it


def player_scores(players: Sequence[str], verdicts: Sequence[Verdict]) -> dict[str, int]:
    """Adds up each player's points."""
    scores = dict.fromkeys(players, 0)
    for verdict in verdicts:
        if verdict.listed.player is not None:
            scores[verdict.listed.player] += verdict.points
    return scores


class PuzzleAnalysis(LazyFacts):
    """One puzzle with its game, its word lists and the verdicts on its words."""

    def __init__(self, puzzle: Puzzle, folders: Folders, services: Services, memo: Memo) -> None:
        super().__init__()
        self.puzzle = puzzle
        self.index = puzzle.index
        self.folders = folders
        self.solver = services.solver
        self.game = game_of(puzzle, services)
        self.lists = PuzzleLists(puzzle, self.game, folders, services, memo)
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
        return self._is_more_open_than(1 / 2)

    @property
    def awaits_layout(self) -> bool:
        """Whether so many tiles are open that the rules do not yet judge where the words lie."""
        return self._is_more_open_than(self.game.goal.most_open)

    def _is_more_open_than(self, share: float) -> bool:
        board = self.puzzle.board
        if board is None or not board.wildcard_count:
            return False
        return board.wildcard_count > share * (len(board.tiles) - board.block_count)

    def finder(self, board: Board) -> WordFinder:
        """Returns the finder for a board, with the witnesses that earlier versions found."""
        return self._own_finder if board is self.puzzle.board else self._recall_finder(board)

    @cached_property
    def _own_finder(self) -> WordFinder:
        assert self.puzzle.board is not None
        return self._recall_finder(self.puzzle.board)

    def _recall_finder(self, board: Board) -> WordFinder:
        return self.memo.recall(board, lambda: self.solver.finder(board))

    def witnesses(self, words: Sequence[str], cancel: Cancel) -> dict[str, TilePath]:
        """Returns the witness of each word whose search was settled."""
        board = self.puzzle.board
        if board is None:
            return {}
        return self.finder(board).witnesses(filter(is_searchable, words), cancel)

    def judge(self, candidates: Sequence[Entry], cancel: Cancel) -> list[Verdict]:
        """Judges these words in the place of the puzzle's own."""
        witnesses = self.witnesses([listed.word for listed in candidates], cancel)
        board = self.puzzle.board
        rules = self.game.word_rules
        best_paths = {}
        if board and rules.scoring.follows_path(board):
            best_paths = self.finder(board).best_paths(witnesses, rules.scoring, cancel)
            witnesses = {word: witnesses[word] for word in best_paths}  # the others are unsettled
        return self.judge_paths(candidates, witnesses, best_paths)

    def judge_paths(
        self, candidates: Sequence[Entry], witnesses: WordPaths, best_paths: WordPaths
    ) -> list[Verdict]:
        """Judges words by paths that are known. A word with no witness is unsettled.

        `best_paths` is empty unless points follow the path.
        """
        board = self.puzzle.board
        rules, vocabulary = self.game.word_rules, self.vocabulary
        known = vocabulary.knows_each({listed.word for listed in candidates}, self.solver.backend)
        claims = {(word, player) for word, _, _, player in candidates if player is not None}
        finders = Counter(word for word, _ in claims) if claims else {}
        cancels_shared = self.puzzle.settings.shared_words == "cancel"
        has_bonus_words = vocabulary.bonus.applies
        bank = vocabulary.players_bank
        seen = set()
        verdicts = []
        for listed in candidates:
            word, _, _, player = listed
            is_plain = word.isalpha()
            is_spelled = is_plain or is_word(word)
            long_enough = len(word if is_plain else letters_of(word)) >= rules.min_letters
            path = witnesses.get(word) if is_spelled else ()
            in_dictionary = known[word]
            reason: Reason | None = None
            if not is_spelled:
                reason = "invalid-word"
            elif not long_enough:
                reason = "too-short"
            elif path == ():
                reason = "no-path"
            elif in_dictionary is False or (player is not None and bank and not is_in(word, bank)):
                reason = "not-in-dictionary"
            elif (word, player) in seen:
                reason = "duplicate"
            elif cancels_shared and player is not None and finders[word] > 1:
                reason = "shared"
            seen.add((word, player))
            is_bonus = has_bonus_words and vocabulary.is_bonus(word)
            best = best_paths.get(word) or None
            points = 0
            if path and board and reason is None and not is_bonus:
                points = rules.scoring.points(word, board, best or path)
            verdicts.append(
                Verdict(listed, long_enough, path, in_dictionary, reason, points, is_bonus, best)
            )
        return verdicts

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
            others += [
                other
                for other in self.puzzle.candidates
                if (other.word, other.player) == (under_cursor.word, owner)
                and other.span.start < under_cursor.span.start
            ]
        owned = [listed._replace(player=owner) for listed in words]
        return self.judge([*others, *owned], cancel)[len(others) :]

    def verdicts(self, cancel: Cancel) -> list[Verdict]:
        """Returns the verdicts on the puzzle's own candidates."""
        if not self.puzzle.candidates:
            return []
        return self.once("verdicts", lambda: self.judge(self.puzzle.candidates, cancel))

    def tiling(self, cancel: Cancel) -> Tiling | None:
        """Returns the tiling by the theme words, or the best attempt, where that is the goal.

        It raises `SearchExhausted` where it is unknown whether the words tile the board.
        """
        board = self.puzzle.board
        if board is None or not self.game.goal.is_tiling:
            return None
        words = tuple(self.puzzle.theme)
        spangram = self.puzzle.spangram.word if self.puzzle.spangram else None
        return self.memo.recall(
            (find_tiling, board, words, spangram),
            lambda: find_tiling(board, words, spangram, self.solver.finder, cancel),
        )

    def listed_at(self, offset: int) -> Entry | None:
        """Returns the word of any list that a cursor at `offset` is on."""
        words = (*self.puzzle.candidates, *self.puzzle.all_words(*SHARED_SECTIONS))
        return next((listed for listed in words if listed.span.holds(offset)), None)

    def tile_at(self, offset: int) -> int | None:
        """Returns the index of the tile at `offset`. Between two tiles, that is the second."""
        spans = self.puzzle.tile_spans if self.puzzle.board else []
        return max((index for index, span in enumerate(spans) if span.holds(offset)), default=None)

    @cached_property
    def board_name(self) -> str:
        """Names the board. In a pack that takes its number, as a line may hold for every puzzle."""
        return f"board {self.index + 1}" if self.puzzle.document.puzzle_count > 1 else "the board"

    def path_notes(self, path: Sequence[int], name: str) -> list[Note]:
        """Points at each tile of a path."""
        spans = self.puzzle.tile_spans
        return [Note(spans[index], f"Tile {step} of {name}") for step, index in enumerate(path, 1)]

    def tile_notes(self, indices: Sequence[int], remark: str) -> list[Note]:
        """Points at some tiles, or at the first of very many, with one remark."""
        return [
            Note(self.puzzle.tile_spans[index], remark) for index in indices[:_MOST_TILES_NOTED]
        ]

    def required_lexicon(self) -> Lexicon:
        """Returns the required words as a lexicon of their own, for work on many boards."""
        return self.lists.required_lexicon(self.vocabulary)

    def with_settings(self, changes: Overrides) -> "PuzzleAnalysis":
        """Returns the puzzle as it would be with some settings changed."""
        puzzle = self.puzzle.with_settings(changes)
        return PuzzleAnalysis(puzzle, self.folders, self.lists.services, self.memo)

    def with_board(self, board: Board) -> "PuzzleAnalysis":
        """Returns the puzzle with a board that is not written in it, such as a generated one."""
        puzzle = copy(self.puzzle)
        puzzle.board = board
        puzzle.tile_spans = [puzzle.anchor] * len(board.tiles)
        other = PuzzleAnalysis(puzzle, self.folders, self.lists.services, Memo())
        other.lists = self.lists
        return other
