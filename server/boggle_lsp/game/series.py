"""The words that the boards of a pack have used, which `noRepeats` keeps from coming again."""

from collections.abc import Iterable
from dataclasses import dataclass

from propcache.api import cached_property

from boggle_lsp.document.puzzle import resolve
from boggle_lsp.engine.budget import Cancel, until_stopped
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
        self._filled: set[int] = set()  # the puzzles whose written boards have been replaced

    def add(self, analysis: PuzzleAnalysis, boards: Iterable[Board]) -> None:
        """Puts new boards in the place of the current puzzle's written one."""
        for board in boards:
            self._made.append(_PackBoard(self.current, analysis, board))
            self._filled.add(self.current)

    @property
    def has_filled_others(self) -> bool:
        return bool(self._filled - {self.current})

    def taken(self, fewest_letters: int | None, *, is_override: bool) -> dict[str, int]:
        """Returns the words that would be repeats on the next board, each with its puzzle's index.

        A repeat is reported on the later board, so that one's setting counts, unless overridden.
        """
        if fewest_letters is None and not self._analysis.puzzle.document.indices_with(NO_REPEATS):
            return {}
        replaced = {self.current, *self._filled}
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
    if puzzle.board and not analysis.open_tiles:
        return []
    runs = [letters_of(word) for word in puzzle.theme if is_searchable(word)]
    if isinstance(puzzle.settings.straight, bool):  # paths then run in any direction
        runs += [run[::-1] for run in runs]
    fewest = max(fewest_letters, puzzle.settings.min_letters)
    parts = (
        "".join(run[start:end])
        for run in runs
        for start in range(len(run))
        for end in range(start + fewest, len(run) + 1)
    )
    unlisted = (word for word in parts if word not in puzzle.theme)
    return [word for word in unlisted if vocabulary.knows(word) and not vocabulary.is_bonus(word)]
