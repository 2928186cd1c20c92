"""The answers of one board: its words, and each one's role, points and shown path."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from propcache.api import cached_property

from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.letters import is_word
from boggle_lsp.engine.model.scoring import ANY_LENGTH, Solution, Totals, WordRules
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.solver import BoardScorer
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.game.memo import LazyFacts
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.vocabulary import is_searchable

T = TypeVar("T")

Role = Literal["theme", "required", "bonus"]

_LONG_LIST = 10_000  # words; for fewer, a search with memory of its own would save no time


class Answer(NamedTuple):
    """A word that counts on a board."""

    word: str  # as the tiles spell it
    spelling: str  # a theme word or a secret one as it was typed; else in capitals, with accents
    role: Role
    path: TilePath  # the one that is shown
    points: int  # 0 for a bonus word
    is_spangram: bool = False


class AnswerKey(LazyFacts):
    """The answers of a puzzle with a sound board, each worked out when it is first asked for.

    Any method may raise `SearchExhausted`. `work` is the budget of each search of the whole board.
    """

    def __init__(self, analysis: PuzzleAnalysis, cancel: Cancel, work: int = budget.SOLVE) -> None:
        super().__init__()
        assert analysis.puzzle.board is not None, "a puzzle without a board has no answers"
        self.analysis = analysis
        self.puzzle = analysis.puzzle
        self.game = analysis.game
        self.board = analysis.puzzle.board
        self._cancel = cancel
        self._work = work

    def solution(self) -> Solution:
        """Returns every valid word on the board, the bonus words included."""
        return self._search(self.analysis.solver.solve, self.analysis.vocabulary.lexicon)

    def required_words(self) -> list[str]:
        """Returns the words on the board that are no bonus words, in sorted order."""
        words = self.solution().words
        bonus = self.analysis.vocabulary.bonus_among(words, self.analysis.solver.backend)
        return [word for word in words if word not in bonus]

    def totals(self, lexicon: Lexicon | None = None, rules: WordRules | None = None) -> Totals:
        """Returns the score and the number of the required words, or of those of `lexicon`."""
        return self._search(self.analysis.solver.score, lexicon or self._required(), rules)

    def tile_use(self) -> list[int]:
        """Returns, for each tile, the number of required words with any path through it."""
        return self._search(self.analysis.solver.tile_use, self._required())

    def tile_starts(self) -> list[int]:
        """Returns, for each tile, the number of required words with a path that starts there."""
        return self._search(self.analysis.solver.tile_use, self._required(), starts=True)

    def unused_tiles(self) -> list[int]:
        """Returns the tiles, blocks aside, for which `tile_use` is 0. This is far quicker."""
        recall, rules = self.analysis.memo.recall, self.game.word_rules
        unused = set(range(len(self.board.tiles)))
        for trie in self._required():
            key = (BoardScorer.unused_tiles, self.board, rules.min_letters, trie, self._work)
            unused.intersection_update(recall(key, self._unused_by, trie))
        return [index for index in sorted(unused) if not self.board.tiles[index].is_block]

    def _unused_by(self, trie: Trie) -> list[int]:
        solver = self.analysis.solver
        rules = self.game.word_rules
        if trie.count < _LONG_LIST:
            use = solver.tile_use(self.board, rules, (trie,), self._cancel, self._work)
            return [index for index, words in enumerate(use) if not words]
        scorer = self.analysis.memo.recall(
            (BoardScorer, rules.min_letters, trie), lambda: solver.scorer(rules.unscored(), (trie,))
        )
        return scorer.unused_tiles(self.board, self._cancel, self._work)

    def _required(self) -> Lexicon:
        """Returns a lexicon whose words on this board are the required ones."""
        vocabulary = self.analysis.vocabulary
        if not vocabulary.bonus.applies:
            return vocabulary.lexicon
        key = (self.board, self.game.word_rules, vocabulary.lexicon, vocabulary.bonus, self._work)
        build = self.analysis.solver.build_trie
        return (self.analysis.memo.recall(key, lambda: build(self.required_words())),)

    def _search(
        self,
        search: Callable[..., T],
        lexicon: Lexicon,
        word_rules: WordRules | None = None,
        **options: bool,
    ) -> T:
        """Runs one of the solver's searches of a whole board, unless its result is known."""
        inputs = (self.board, word_rules or self.game.word_rules, lexicon)
        key = (search, *inputs, self._work, *options.items())
        run = partial(search, *inputs, self._cancel, self._work, **options)
        return self.analysis.memo.recall(key, run)

    def path(self, word: str, best: TilePath | None = None) -> TilePath:
        """Returns the path to show: a word's path in the tiling, its own place, or its best path.

        It is empty if the word has none. A caller that knows the best path passes it.
        """
        if word in self.puzzle.laid_entries and not self.analysis.is_unfinished:
            tiling = self.analysis.tiling(self._cancel)
            if tiling and word in tiling.paths:
                return tiling.paths[word]
            is_any_path_best = not self.game.word_rules.scoring.follows_path(self.board)
            if is_any_path_best and (own := self.analysis.own_places(self._cancel).get(word)):
                return own[0]
        return self.best_path(word) if best is None else best

    @property
    def has_word_inside_another(self) -> bool:
        """Whether some word of a word-find lies only inside longer ones."""
        places = self.analysis.own_places(self._cancel)
        is_filled = not self.board.wildcard_count
        return is_filled and any(places.get(answer.word) == [] for answer in self.theme)

    def best_path(self, word: str) -> TilePath:
        """Returns the first of a word's highest-scoring paths."""
        finder = self.analysis.finder(self.board)
        return finder.best_path(word, self.game.word_rules.scoring, self._cancel)

    @cached_property
    def sought_theme(self) -> set[str]:
        """The theme words, where they alone finish the game. They count whatever the lists say."""
        goal = self.game.goal
        return {entry.word for entry in (*goal.bank(self.puzzle), *goal.tiled_words(self.puzzle))}

    @cached_property
    def hidden_words(self) -> frozenset[str]:
        """The rude words that no export may list.

        The author has asked for those under `allow:`, and for valid theme words that are the goal.
        """
        puzzle = self.puzzle
        rude = self.game.rude_words
        if rude is None or puzzle.allows_rude_words:
            return frozenset()
        asked_for = {entry.word for entry in puzzle.own_words("allow")}
        if not self.game.hidden_words:
            asked_for.update(self.sought_theme)
        for reviewed in self.analysis.lists.review("allow"):
            asked_for.update(self.analysis.services.word_lists.intersection(reviewed, rude.trie))
        return rude.words - asked_for - puzzle.inherited_set("allow")

    def _on_board(self, listed: Iterable[str]) -> list[str]:
        words = list(filter(is_searchable, listed))
        witnesses = self.analysis.witnesses(words, self._cancel)  # with one budget for them all
        if len(witnesses) < len(words):
            raise SearchExhausted
        return [word for word in words if witnesses[word]]

    @cached_property
    def theme(self) -> list[Answer]:
        """The theme words that count on the board, each once, in file order."""
        words = self._on_board(self.puzzle.theme)
        words = [word for word in words if word in self.sought_theme or word in self.solution()]
        paths = {word: self.path(word) for word in words}
        score = self.game.word_rules.scoring.points
        return self._answers(
            (word, path, score(word, self.board, path)) for word, path in paths.items()
        )

    @cached_property
    def secret(self) -> list[Answer]:
        """The secret words on the board, in file order. `others` also has those that are valid."""
        paths = ((word, self.path(word), 0) for word in self._on_board(self.puzzle.secret_entries))
        return [answer._replace(role="bonus") for answer in self._answers(paths)]

    def left_over(self) -> list[int]:
        """Returns the tiles that no theme word or secret word can use, row by row."""
        words = tuple(filter(is_searchable, self.puzzle.laid_entries))
        solver = self.analysis.solver
        trie = self.analysis.memo.recall((Trie, words), solver.build_trie, words)
        use = self._search(solver.tile_use, (trie,), ANY_LENGTH)
        return [at for at, tile in enumerate(self.board.tiles) if not (use[at] or tile.is_block)]

    @property
    def message_tiles(self) -> list[int]:
        """The tiles that spell the hidden message. It is empty if they spell something else."""
        rest = "".join(self.puzzle.message_words)
        tiles = []
        for index in self.left_over() if rest else ():
            letters = "".join(self.board.tiles[index].letters)
            if not (letters and rest.startswith(letters)):
                break
            tiles.append(index)
            rest = rest.removeprefix(letters)
        return [] if rest else tiles

    @cached_property
    def others(self) -> list[Answer]:
        """Every other word that counts, in sorted order."""
        answers = self._answers(
            (word, best_path or witness, points)
            for word, witness, points, best_path in self.solution().values()
            if word not in self.puzzle.theme
        )
        unlaid = {each.word for each in answers} - self.puzzle.laid_entries.keys()
        if accented := self.analysis.lists.accented(unlaid):
            return [
                each._replace(spelling=accented.get(each.word, each.spelling)) for each in answers
            ]
        return answers

    def _answers(self, found: Iterable[tuple[str, TilePath, int]]) -> list[Answer]:
        """Gives words, each with its path and points, their roles. It drops the hidden ones."""
        entries = self.puzzle.laid_entries
        spangram = self.puzzle.spangram.word if self.puzzle.spangram else None
        found = [each for each in found if each[0] not in self.hidden_words]
        words = [word for word, *_ in found if word not in self.sought_theme]
        bonus = self.analysis.vocabulary.bonus_among(words, self.analysis.solver.backend)
        answers = []
        for word, path, points in found:
            role: Role = "theme" if word in self.puzzle.theme else "required"
            if word in bonus:
                role, points = "bonus", 0
            spelling = entries[word].spelling if word in entries else word
            answers.append(Answer(word, spelling, role, path, points, word == spangram))
        return answers

    @property
    def answers(self) -> list[Answer]:
        return self.theme + self.others

    @property
    def sought(self) -> list[Answer]:
        """The words that finish the game."""
        return [answer for answer in self.answers if answer.role in self.game.goal.sought_roles]


def while_typing(
    analysis: PuzzleAnalysis, cancel: Cancel, question: Callable[[AnswerKey], T]
) -> T | None:
    """Asks about a whole board within the editor's smaller budget.

    It returns None if that runs out, or if there is no board, no word list or an unfinished board.
    """
    board = analysis.puzzle.board
    if board is None or not analysis.vocabulary.lexicon or analysis.is_unfinished:
        return None
    work = budget.WHILE_TYPING + budget.TYPING_TILE * len(board.tiles)
    with suppress(SearchExhausted):
        return question(AnswerKey(analysis, cancel, work))
    return None


def shown_path(analysis: PuzzleAnalysis, word: str, cancel: Cancel) -> TilePath | None:
    """Returns the path that an editor shows. It is empty for no path, and None if unknown."""
    if not is_word(word):
        return ()
    if analysis.puzzle.board and is_searchable(word):
        key = AnswerKey(analysis, cancel)
        with suppress(SearchExhausted):
            return key.path(word)
        with suppress(SearchExhausted):  # it may be only the tiling that is unknown
            return key.best_path(word)
    return None
