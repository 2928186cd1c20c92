"""The facts about one puzzle that the sheet and the page both show."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.document.puzzle import Game, Puzzle
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.tiling import tiling_of
from boggle_lsp.game.vocabulary import is_in, is_searchable


class Answer(NamedTuple):
    """A word that counts on a board."""

    word: str  # as the tiles spell it
    written: str  # as the author wrote it, for a theme word; else the same as `word`
    path: TilePath  # its path in the tiling, or else its best path
    points: int  # 0 for a bonus word
    is_bonus: bool = False
    is_spangram: bool = False


@dataclass(frozen=True)
class PuzzleFacts:
    """A puzzle with its answers, which hold none of its `words_left_out`."""

    analysis: PuzzleAnalysis
    board: Board
    game: Game
    theme: tuple[Answer, ...]  # the bank, the tiling or the listed words, in file order
    others: tuple[Answer, ...]  # every other word that counts, sorted

    @property
    def puzzle(self) -> Puzzle:
        return self.analysis.puzzle

    @property
    def title(self) -> str:
        """Its own title, or else one that tells it from the other puzzles of its pack."""
        if self.puzzle.settings.title:
            return self.puzzle.settings.title
        if len(self.puzzle.document.puzzles) > 1:
            return f"Puzzle {self.puzzle.index + 1}"
        return "Word search" if self.game == "word-bank" else "Word puzzle"

    @property
    def clue(self) -> str:
        return self.puzzle.settings.clue

    @property
    def author(self) -> str:
        return self.puzzle.settings.author

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self.theme + self.others

    @property
    def goal(self) -> tuple[Answer, ...]:
        """The words that finish the game."""
        sought = self.answers if self.game == "all-words" else self.theme
        return tuple(answer for answer in sought if not answer.is_bonus)


def facts_of(analysis: PuzzleAnalysis, cancel: Cancel) -> PuzzleFacts:
    """Solves a puzzle that has a sound board. It raises `SearchExhausted`.

    A theme word that is not on the board is left out, so the caller must report it.
    """
    puzzle = analysis.puzzle
    board = puzzle.board
    assert board is not None, "a puzzle without a board is refused"
    game = puzzle.game
    left_out = words_left_out(analysis)
    solution = analysis.solver.solve(board, puzzle.word_rules, analysis.vocabulary.lexicon, cancel)
    found = {}
    for word, witness, points, best_path in solution.values():
        if word not in left_out:
            is_bonus = analysis.vocabulary.is_bonus(word)
            points = 0 if is_bonus else points
            found[word] = Answer(word, word, best_path or witness, points, is_bonus)
    # A bank may hold names and other words that the dictionary lacks.
    theme = tuple(
        answer
        for answer in _theme_answers(analysis, board, cancel)
        if answer.word in found or (game != "all-words" and answer.word not in left_out)
    )
    for answer in theme:
        found.pop(answer.word, None)
    return PuzzleFacts(analysis, board, game, theme, tuple(found.values()))


def _theme_answers(analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Answer]:
    """Yields each theme word that is on the board, once."""
    puzzle = analysis.puzzle
    # Backwards, so that a word which is listed twice is shown as it was first typed.
    written = {listed.word: puzzle.as_typed(listed) for listed in reversed(puzzle.theme_words)}
    words = list(puzzle.theme_spellings)
    witnesses = analysis.witnesses(words, cancel)  # with one budget for them all
    is_sought = puzzle.game != "all-words"
    for word in filter(is_searchable, words):
        if word not in witnesses:
            raise SearchExhausted
        if path := witnesses[word] and path_to_draw(analysis, board, word, cancel):
            is_bonus = not is_sought and analysis.vocabulary.is_bonus(word)
            points = 0 if is_bonus else puzzle.word_rules.scoring.points(word, board, path)
            is_spangram = puzzle.spangram is not None and word == puzzle.spangram.word
            yield Answer(word, written[word], path, points, is_bonus, is_spangram)


def path_to_draw(analysis: PuzzleAnalysis, board: Board, word: str, cancel: Cancel) -> TilePath:
    """Returns a word's path in the tiling or the best attempt at one, or else its best path.

    It is empty if there is none.
    """
    tiling = tiling_of(analysis, cancel)
    if tiling and word in tiling.paths:
        return tiling.paths[word]
    return analysis.finder(board).best_path(word, analysis.puzzle.word_rules.scoring, cancel)


def allows_rude_words(puzzle: Puzzle) -> bool:
    """Whether `rude: allow` is written. A preset's default is not enough."""
    return "rude" in puzzle.given and puzzle.settings.rude == "allow"


def words_left_out(analysis: PuzzleAnalysis) -> frozenset[str]:
    """Returns the rude words that no key or page may list.

    The author has asked for those under `allow:`, and for the valid words of a bank or a tiling.
    """
    puzzle = analysis.puzzle
    rude = analysis.lists.rude()
    if rude is None or allows_rude_words(puzzle):
        return frozenset()
    own = {listed.word for listed in puzzle.own_words("allow")}
    if puzzle.game != "all-words" and puzzle.settings.rude == "allow":
        own.update(puzzle.theme_spellings)
    inherited = analysis.lists.inherited_trie("allow")
    return frozenset(word for word in rude.words - own if not is_in(word, inherited))
