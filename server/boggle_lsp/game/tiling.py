"""The tiling of a puzzle's board by its theme words."""

from contextlib import suppress
from typing import NamedTuple

from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import is_word, letters_of
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.search.tiling import Tiling, find_tiling
from boggle_lsp.engine.search.tiling_cover import letter_range, playable_tiles
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

__all__ = ["LetterCount", "Tiling", "awaits_layout", "letter_count", "path_in_tiling", "tiling_of"]

_OPEN_SHARE = 4  # with more than one tile in this many open, a tiling is generate's job


class LetterCount(NamedTuple):
    """The letters of the theme words, against those that the tiles can spell."""

    letters: int
    room: range

    @property
    def surplus(self) -> int:
        """The letters too many. It is negative for too few, and 0 where they may fit."""
        return self.letters - min(max(self.letters, self.room[0]), self.room[-1])


def tiling_of(analysis: PuzzleAnalysis, cancel: Cancel) -> Tiling | None:
    """Returns the tiling or the best attempt at one, or None without `tiling` or a board.

    It raises `SearchExhausted` where it is unknown whether the words tile the board.
    """
    puzzle = analysis.puzzle
    board = puzzle.board
    if board is None or not puzzle.settings.tiling:
        return None
    words = tuple(puzzle.theme_spellings)
    spangram = puzzle.spangram.word if puzzle.spangram else None
    return analysis.memo.recall(
        (find_tiling, board, words, spangram),
        lambda: find_tiling(board, words, spangram, analysis.solver.finder, cancel),
    )


def awaits_layout(analysis: PuzzleAnalysis) -> bool:
    """Whether so many tiles are open that the board is not searched for a tiling unasked."""
    board = analysis.puzzle.board
    if board is None or not analysis.puzzle.settings.tiling:
        return analysis.is_unfinished
    return _OPEN_SHARE * board.wildcard_count > len(board.tiles) - board.block_count


def path_in_tiling(analysis: PuzzleAnalysis, word: str, cancel: Cancel) -> TilePath | None:
    """Returns a word's path in the tiling or in the best attempt, where one is known."""
    with suppress(SearchExhausted):
        if not awaits_layout(analysis) and (tiling := tiling_of(analysis, cancel)):
            return tiling.paths.get(word)
    return None


def letter_count(analysis: PuzzleAnalysis, board: Board) -> LetterCount:
    """Counts the letters. An open tile has room for one, or for a QU where a Q tile spells that."""
    words = analysis.puzzle.theme_spellings
    room = letter_range(board, playable_tiles(board))
    pairs = sum(word.count("QU") for word in words) if analysis.puzzle.settings.q == "qu" else 0
    return LetterCount(
        sum(is_word(letter) for word in words for letter in letters_of(word)),
        range(room.start, room.stop + min(pairs, board.wildcard_count)),
    )
