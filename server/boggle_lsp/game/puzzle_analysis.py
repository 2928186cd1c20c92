"""The facts about one puzzle, such as the verdicts on its words, each worked out on demand."""

from collections import Counter
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Literal

from propcache.api import cached_property

from boggle_lsp.document.diagnostic import Note
from boggle_lsp.document.puzzle import Entry, Overrides, Puzzle
from boggle_lsp.document.settings import SCORING_KEYS
from boggle_lsp.document.syntax import SHARED_SECTIONS
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import is_word, letters_of
from boggle_lsp.engine.model.topology import TilePath, WordPaths
from boggle_lsp.engine.search.one_word import WordFinder
from boggle_lsp.engine.search.own_places import own_places
from boggle_lsp.engine.search.tiling import Tiling, find_tiling
from boggle_lsp.engine.trie import Lexicon
from boggle_lsp.game.game import Services, game_of
from boggle_lsp.game.list_files import Folders
from boggle_lsp.game.memo import LazyFacts, Memo
from boggle_lsp.game.puzzle_lists import PuzzleLists
from boggle_lsp.game.vocabulary import Vocabulary, are_searchable, is_in, is_searchable

Reason = Literal["invalid-word", "too-short", "no-path", "not-in-dictionary", "duplicate", "shared"]

_MOST_TILES_NOTED = 50


@dataclass(slots=True)
class Verdict:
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
        self.services = services
        self.memo = memo
        self._own_finder: WordFinder | None = None

    @cached_property
    def lists(self) -> PuzzleLists:
        return PuzzleLists(self.puzzle, self.game, self.folders, self.services, self.memo)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self.lists.vocabulary()

    @cached_property
    def keys_in_error(self) -> set[str]:
        """The keys that the puzzle's errors affect."""
        document = self.puzzle.document
        # A syntax error elsewhere in a pack is none of this puzzle's.
        is_read_whole = document.excerpts and document.excerpts[self.index] is not None
        others = document.syntax_errors if is_read_whole else ()
        errors = (found for found in self.puzzle.diagnostics if found.is_error)
        return {error.affects for error in errors if error not in others}

    @cached_property
    def doubts_points(self) -> bool:
        """Whether an error may have changed what words are worth, so that no points are shown."""
        goal_keys = self.game.goal.keys_used
        return any(key in SCORING_KEYS or key in goal_keys for key in self.keys_in_error)

    @property
    def shows_other_paths(self) -> bool:
        """Whether a word's shown path can be another than its witness."""
        board, game = self.puzzle.board, self.game
        if board is None:
            return False
        is_word_find = board.straight is not None and game.goal.seeks_theme
        return is_word_find or game.goal.is_tiling or game.word_rules.scoring.follows_path(board)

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
        return board.wildcard_count > share * board.tile_count

    def finder(self, board: Board) -> WordFinder:
        """Returns the finder for a board, with the witnesses that earlier versions found."""
        if board is not self.puzzle.board:
            return self.memo.recall(board, self.solver.finder, board)
        if self._own_finder is None:
            self._own_finder = self.memo.recall(board, self.solver.finder, board)
        return self._own_finder

    def witnesses(self, words: Sequence[str], cancel: Cancel) -> dict[str, TilePath]:
        """Returns the witness of each word whose search was settled."""
        board = self.puzzle.board
        if board is None:
            return {}
        searchable = words if are_searchable(words) else filter(is_searchable, words)
        return self.finder(board).witnesses(searchable, cancel)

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

        `best_paths` has the paths to score, and is empty unless points follow the path.
        """
        board = self.puzzle.board
        vocabulary = self.vocabulary
        min_letters, scoring = self.game.word_rules.min_letters, self.game.word_rules.scoring
        words = [each.word for each in candidates]
        known = vocabulary.knows_each(words, self.solver.backend)
        bonus = vocabulary.bonus_among(words, self.solver.backend)
        shared = self._shared_words(candidates) if len(candidates) > 1 else ()
        bank = vocabulary.players_bank
        seen = set()
        verdicts = []
        for listed, in_dictionary in zip(candidates, known, strict=True):
            word, player = listed.word, listed.player
            is_plain = word.isalpha()
            is_spelled = is_plain or is_word(word)
            length = len(word if is_plain else letters_of(word))
            path = witnesses.get(word) if is_spelled else ()
            claim = word if player is None else (word, player)
            reason: Reason | None = None
            if not is_spelled:
                reason = "invalid-word"
            elif length < min_letters:
                reason = "too-short"
            elif path == ():
                reason = "no-path"
            elif in_dictionary is False or (player is not None and bank and not is_in(word, bank)):
                reason = "not-in-dictionary"
            elif claim in seen:
                reason = "duplicate"
            elif player is not None and word in shared:
                reason = "shared"
            seen.add(claim)
            is_bonus = word in bonus
            best = best_paths.get(word) or None
            points = 0
            if path and board and reason is None and not is_bonus:
                points = (
                    scoring.points(word, board, best) if best else scoring.length_points(length)
                )
            long_enough = length >= min_letters
            verdicts.append(
                Verdict(listed, long_enough, path, in_dictionary, reason, points, is_bonus, best)
            )
        return verdicts

    def _shared_words(self, candidates: Sequence[Entry]) -> Collection[str]:
        """Returns the words that score for no player, since several have found them."""
        claims = {(each.word, each.player) for each in candidates if each.player is not None}
        if not claims or self.puzzle.settings.shared_words != "cancel":
            return ()
        return {word for word, count in Counter(word for word, _ in claims).items() if count > 1}

    def judge_at(self, offset: int, words: Sequence[Entry], cancel: Cancel) -> list[Verdict]:
        """Judges words as entries of the list at `offset`, so they may be shared or repeated."""
        section = self.puzzle.syntax.section_at(offset)
        owner = section.player if section else None
        wanted = {listed.word for listed in words}
        here = self.listed_at(offset)

        def bears_on_them(other: Entry) -> bool:
            if other.player != owner:
                return other.word in wanted
            return (
                here is not None and other.word == here.word and other.span.start < here.span.start
            )

        others = list(filter(bears_on_them, self.puzzle.candidates))
        if owner is not None:  # a player's word is never a phrase
            spell = self.puzzle.language.spell
            words = [Entry(spell(each.spelling), each.spelling, each.span, owner) for each in words]
        return self.judge([*others, *words], cancel)[len(others) :]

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

    def own_places(self, cancel: Cancel) -> dict[str, list[TilePath]]:
        """Returns up to two places of each laid word that lie inside no other, on fixed tiles.

        It is empty unless words run straight. A word whose search was not settled is left out.
        """
        board = self.puzzle.board
        if board is None or board.straight is None:
            return {}

        def find() -> dict[str, list[TilePath]]:
            fixed = board.without_wildcards()
            words = tuple(filter(is_searchable, self.puzzle.laid_entries))
            finder = self.finder(fixed)

            def paths_of(word: str, limit: int, cancel: Cancel, work: int) -> list[TilePath]:
                key = (WordFinder.paths, fixed, word, limit, work)
                return self.memo.recall(key, finder.paths, word, limit, cancel, work)

            return self.memo.recall((own_places, fixed, words), own_places, words, paths_of, cancel)

        return self.once("own places", find)

    def listed_at(self, offset: int) -> Entry | None:
        """Returns the word of any list that a cursor at `offset` is on."""
        words = (*self.puzzle.candidates, *self.puzzle.all_words(*SHARED_SECTIONS))
        return next((listed for listed in words if listed.span.holds(offset)), None)

    def tile_at(self, offset: int) -> int | None:
        """Returns the index of the tile at `offset`. Between two tiles, that is the second."""
        spans = self.puzzle.tile_spans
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
        return PuzzleAnalysis(puzzle, self.folders, self.services, self.memo)

    def before_reviews(self) -> "PuzzleAnalysis":
        """Returns the puzzle with the built-in lists of release 0.2.0, and with no review files."""
        settings, lists = self.puzzle.settings, (self.game.dictionary, self.game.required)
        has_changed = any(each and each.has_changed for each in lists)
        if not (has_changed or settings.allow_file or settings.bonus_file):
            return self
        puzzle = copy(self.puzzle)
        puzzle.settings = settings._replace(allow_file=None, bonus_file=None)
        other = PuzzleAnalysis(puzzle, self.folders, self.services, self.memo)
        other.game = self.game.with_released_lists
        return other

    def with_board(self, board: Board) -> "PuzzleAnalysis":
        """Returns the puzzle with a board that is not written in it, such as a generated one."""
        puzzle = copy(self.puzzle)
        puzzle.board = board
        puzzle.tile_spans = [puzzle.anchor] * len(board.tiles)
        other = PuzzleAnalysis(puzzle, self.folders, self.services, Memo())
        other.lists = self.lists
        return other
