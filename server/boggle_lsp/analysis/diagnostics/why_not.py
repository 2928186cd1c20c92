"""Explains why a word has no path."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.base.wording import clip
from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS, letters_of
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.tile import Tile

_STEPS = budget.QUICK_SEARCH_STEPS // 10  # for each of the many searches behind one explanation
_MOST_TILES_SHOWN = 8


class Remedy(NamedTuple):
    """A setting with which the word would be found."""

    key: str
    value: str | int


class Cause(NamedTuple):
    """An explanation that completes the words "it has no path:"."""

    message: str
    tiles: Sequence[tuple[int, str]] = ()  # the tiles to point at, each with a remark
    remedy: Remedy | None = None


def why_not(analysis: PuzzleAnalysis, word: str, cancel: Cancel) -> Cause:
    """Returns the plainest cause for a word that is known to have no path."""
    board = analysis.puzzle.board
    assert board is not None, "a word lacks a path only where there is a board"
    if "Q" in word and (cause := _other_q(analysis, board, word, cancel)):
        return cause
    cause = _short_of_letters(analysis, board, word) or _dead_end(analysis, board, word, cancel)
    diagonals = Remedy("neighbors", 8)
    if analysis.puzzle.settings.neighbors == 4 and _path_with(analysis, diagonals, word, cancel):
        return Cause(
            f"{cause.message}; it would be found with `neighbors: 8`", cause.tiles, diagonals
        )
    return cause


def _path_with(analysis: PuzzleAnalysis, remedy: Remedy, word: str, cancel: Cancel) -> TilePath:
    """Returns the path that a quick search finds under another setting, if it finds one."""
    if analysis.puzzle.is_audit:
        return ()
    board = analysis.once(str(remedy), lambda: analysis.puzzle.with_setting(*remedy).board)
    with suppress(SearchExhausted):
        return analysis.finder(board).witness(word, cancel, _STEPS) if board else ()
    return ()


def _other_q(analysis: PuzzleAnalysis, board: Board, word: str, cancel: Cancel) -> Cause | None:
    q_tile = Tile(analysis.puzzle.settings.q.upper())
    remedy = Remedy("q", "q" if analysis.puzzle.settings.q == "qu" else "qu")
    path = _path_with(analysis, remedy, word, cancel)
    if not path:
        return None
    tiles = [
        (index, f"This tile spells {q_tile}") for index in path if board.tiles[index] == q_tile
    ]
    return Cause(
        f"the Q tile spells {q_tile}; it would be found with `q: {remedy.value}`", tiles, remedy
    )


def _short_of_letters(analysis: PuzzleAnalysis, board: Board, word: str) -> Cause | None:
    supply = analysis.once(
        "letters", lambda: Counter(letter for tile in board.tiles for letter in tile.letters)
    )
    wanted = Counter(letters_of(word))
    lacking = wanted - supply
    if lacking.total() <= board.wildcard_count:
        return None
    if board.wildcard_count:
        return Cause(
            f"the board lacks {clip(', '.join(lacking.elements()))}, "
            "and has too few ? tiles for that"
        )
    if absent := next((letter for letter in lacking if not supply[letter]), None):
        return Cause(f"there is no {absent} on the board")
    letter = next(iter(lacking))
    times = "twice" if wanted[letter] == 2 else f"{wanted[letter]} times"
    holders = [index for index, tile in enumerate(board.tiles) if letter in tile.letters]
    return Cause(
        f"it needs the {letter} {times}, and the board has {supply[letter]}",
        [(index, f"This {letter} can be used once") for index in holders[:_MOST_TILES_SHOWN]],
    )


def _dead_end(analysis: PuzzleAnalysis, board: Board, word: str, cancel: Cancel) -> Cause:
    """Follows the word as far as any path goes, and says what stops it there."""
    letters = letters_of(word)
    try:
        reached, path = _longest_start(analysis, board, letters, cancel)
    except SearchExhausted:
        return Cause(
            "the board has the letters, but no route joins them without using a tile twice"
        )
    start = clip("".join(letters[:reached]))
    wanted = letters[reached]
    holders = [
        index for index in board.path_rule.moves(path) if wanted in board.tiles[index].letters
    ]
    if unused := [index for index in holders if index not in path]:
        tile = board.tiles[unused[0]]
        return Cause(
            f"the {tile} tile is used whole or not at all",
            [(unused[0], f"This tile spells {tile}")],
        )
    if not path:
        return Cause("no tile can start it")
    ending = (path[-1], f"{start} ends here")
    if holders:
        used = (holders[0], f"This {wanted} is used already")
        return Cause(
            f"{start} can be spelled, but then it needs the {wanted} twice", [used, ending]
        )
    last = board.tiles[path[-1]]
    missing = f"other {wanted}" if last == Tile(wanted) else wanted
    return Cause(f"{start} can be spelled, but no {missing} touches that {last}", [ending])


def _longest_start(
    analysis: PuzzleAnalysis, board: Board, letters: Sequence[str], cancel: Cancel
) -> tuple[int, TilePath]:
    """Returns how many of the first letters can be spelled, and their path."""
    finder = analysis.finder(board)
    reached = 0
    path: TilePath = ()
    for length in range(1, len(letters)):
        if length > reached + MAX_TILE_LETTERS:
            break
        if longer := finder.witness("".join(letters[:length]), cancel, _STEPS):
            reached = length
            path = longer
    return reached, path
