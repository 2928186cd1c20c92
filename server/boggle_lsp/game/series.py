"""The words that the boards of a pack have used, which `noRepeats` keeps from coming again."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from propcache.api import cached_property

from boggle_lsp.document.puzzle import resolve
from boggle_lsp.engine.budget import Cancel, until_stopped
from boggle_lsp.engine.filling.splits import words_inside
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.game.answer_key import AnswerKey
from boggle_lsp.game.memo import LazyFacts
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.vocabulary import is_searchable

NO_REPEATS = "noRepeats"


def unrepeatable_words(analysis: PuzzleAnalysis, fewest_letters: int, cancel: Cancel) -> list[str]:
    """Returns the required words of a sound board that have enough letters and are not listed."""
    return [
        word
        for word in AnswerKey(analysis, cancel).required_words()
        if len(letters_of(word)) >= fewest_letters and word not in analysis.puzzle.theme
    ]


@dataclass(frozen=True, eq=False)
class _PackBoard:
    index: int  # of its puzzle
    analysis: PuzzleAnalysis
    board: Board | None  # None where no tile has a letter yet


class Series(LazyFacts):
    """The boards of one puzzle's pack, as they stand while generate fills it.

    No board is read or solved until `taken` needs it, and then only once. `current` is the index
    of the puzzle that is being filled, for which a request may have a copy as its source.
    """

    def __init__(self, analysis: PuzzleAnalysis, cancel: Cancel) -> None:
        super().__init__()
        self.current = analysis.index
        self._analysis = analysis
        self._cancel = cancel
        self._made: list[_PackBoard] = []

    def add(self, analysis: PuzzleAnalysis, boards: Iterable[Board]) -> None:
        """Puts new boards in the place of the current puzzle's written one."""
        self._made += (_PackBoard(self.current, analysis, board) for board in boards)

    @property
    def has_filled_others(self) -> bool:
        return any(each.index != self.current for each in self._made)

    def taken(self, fewest_letters: int | None, *, is_override: bool) -> dict[str, int]:
        """Returns the words that would be repeats on the next board, each with its puzzle's index.

        A repeat is reported on the later board, so that one's setting counts, unless overridden.
        """
        if fewest_letters is None and not self._analysis.puzzle.document.indices_with(NO_REPEATS):
            return {}
        replaced = {self.current, *(each.index for each in self._made)}
        written = (each for each in self._written if each.index not in replaced)
        taken: dict[str, int] = {}
        for other in until_stopped((*written, *self._made), self._cancel):
            fewest = fewest_letters
            if other.index > self.current and not is_override:
                fewest = other.analysis.puzzle.settings.number(NO_REPEATS)
            if fewest is not None:
                taken |= self.once((other, fewest), self._words, other, fewest)
        return taken

    def _words(self, other: _PackBoard, fewest: int) -> dict[str, int]:
        words = _inside_theme(other.analysis, fewest)
        if other.board:
            words += unrepeatable_words(
                other.analysis.with_board(other.board), fewest, self._cancel
            )
        return dict.fromkeys(words, other.index)

    @cached_property
    def _written(self) -> list[_PackBoard]:
        """The puzzles that have letters or theme words, each with its fixed tiles alone."""
        one = self._analysis
        document = one.puzzle.document
        boards = []
        for index in until_stopped(range(document.puzzle_count), self._cancel):
            puzzle = resolve(document, index, one.puzzle.overrides, one.puzzle.defaults)
            fixed = (
                puzzle.board.without_wildcards() if puzzle.board and puzzle.has_letters else None
            )
            if fixed or puzzle.theme:
                analysis = PuzzleAnalysis(puzzle, one.folders, one.services, one.memo)
                boards.append(_PackBoard(index, analysis, fixed))
        return boards


def _inside_theme(analysis: PuzzleAnalysis, fewest_letters: int) -> list[str]:
    """Returns the unlisted required words that a board will have once its theme words are laid."""
    puzzle, vocabulary = analysis.puzzle, analysis.vocabulary
    if vocabulary.wordlist is None or (puzzle.board and not analysis.open_tiles):
        return []
    is_two_way = isinstance(puzzle.settings.straight, bool)
    inside: list[str] = []
    for word, words in product(filter(is_searchable, puzzle.theme), vocabulary.lexicon):
        pieces = [[letter] for letter in letters_of(word)]
        inside += words_inside(pieces, words, backwards_too=is_two_way)
    fewest = max(fewest_letters, puzzle.settings.min_letters)
    long = (word for word in inside if len(letters_of(word)) >= fewest)
    return [word for word in long if word not in puzzle.theme and not vocabulary.is_bonus(word)]
