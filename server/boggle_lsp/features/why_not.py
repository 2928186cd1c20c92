"""Explains why a word has no path."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from boggle_lsp.base.wording import clip, counted, either
from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import AFFIX, WILDCARD, Tile
from boggle_lsp.engine.model.topology import COMPASS, PathRule, TilePath
from boggle_lsp.engine.search.one_word import blocked
from boggle_lsp.game.drawing import tile_name
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis


class Remedy(NamedTuple):
    """A setting with which the word would be found."""

    key: str
    value: str | int


@dataclass(slots=True)
class Cause:
    """An explanation that completes the words "it has no path:"."""

    message: str
    tiles: Sequence[tuple[int, str]] = ()  # the tiles to point at, each with a remark
    remedy: Remedy | None = None


_STEPS = budget.QUICK_SEARCH_STEPS // 10  # for each of the many searches behind one explanation
_MOST_TILES_SHOWN = 8
_DIAGONALS = Remedy("neighbors", 8)
_POINTS = {"n": "north", "e": "east", "s": "south", "w": "west"}
_DIRECTION_NAMES = {
    direction: "-".join(_POINTS[point] for point in name) for name, direction in COMPASS.items()
}


def why_not(analysis: PuzzleAnalysis, word: str, cancel: Cancel) -> Cause:
    """Returns the plainest cause for a word that is known to have no path."""
    board = analysis.puzzle.board
    assert board is not None, "a word lacks a path only where there is a board"
    if "Q" in word and (cause := _other_q(analysis, board, word, cancel)):
        return cause
    shortage = _short_of_letters(board, word)
    cause = (
        (None if shortage else _by_path_rule(analysis, board, word, cancel))
        or _too_long(analysis, board, word, cancel)
        or shortage
        or _dead_end(analysis, board, word, cancel)
    )
    if analysis.puzzle.settings.neighbors == 4 and _path_with(analysis, _DIAGONALS, word, cancel):
        return Cause(
            f"{cause.message}; it would be found with `neighbors: 8`", cause.tiles, _DIAGONALS
        )
    return cause


def _path_with(analysis: PuzzleAnalysis, remedy: Remedy, word: str, cancel: Cancel) -> TilePath:
    """Returns the path that a quick search finds under another setting, if it finds one."""
    if analysis.puzzle.document.is_read_only:  # it cannot take the setting
        return ()
    changes = {remedy.key: remedy.value}
    board = analysis.once(str(remedy), lambda: analysis.puzzle.with_settings(changes).board)
    return _quick_path(analysis, board, word, cancel) if board else ()


def _quick_path(analysis: PuzzleAnalysis, board: Board, word: str, cancel: Cancel) -> TilePath:
    with suppress(SearchExhausted):
        return analysis.finder(board).witness(word, cancel, _STEPS)
    return ()


def _by_path_rule(
    analysis: PuzzleAnalysis, board: Board, word: str, cancel: Cancel
) -> Cause | None:
    """Lifts one limit on paths after another, and blames the first that stops the word."""
    if board.straight is not None:
        # A word can bend or turn back on any open tiles, so only the filled ones are searched.
        filled = analysis.once("filled tiles", board.without_wildcards)
        for directions in (board.topology.directions, None):
            looser = analysis.once(
                ("run", directions), partial(replace, filled, straight=directions)
            )
            if path := _quick_path(analysis, looser, word, cancel):
                return _off_line(board, word, path)
    if board.has_special_tiles:
        plain = (Tile(tile.spelling.strip(AFFIX)) for tile in board.tiles)
        path = _quick_path(analysis, analysis.once("plain", board.with_tiles, plain), word, cancel)
        for index in misplaced_affixes(board, path):
            return _misplaced_affix(board, index)
    return None


def _other_q(analysis: PuzzleAnalysis, board: Board, word: str, cancel: Cancel) -> Cause | None:
    if "Q" not in board.letter_counts and not analysis.puzzle.language.own_folds:
        return None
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


def _too_long(analysis: PuzzleAnalysis, board: Board, word: str, cancel: Cancel) -> Cause | None:
    """Blames the board's size, if the word would not fit even with every tile open."""
    if not (board.wildcard_count or board.straight):  # it is short of letters before it is of room
        return None
    letters = letters_of(word)
    shortest_side = min(board.topology.width, board.topology.height)
    plainly_fits = len(letters) <= shortest_side and not board.block_count
    if plainly_fits or board.longest_tile > 1:
        return None
    place, room = "the board", board.tile_count
    if board.straight:
        opened = analysis.once("opened board", board.emptied)
        try:
            if analysis.finder(opened).witness(word, cancel, _STEPS):
                return None
            place = "the longest line that words may take"
            room, _ = _longest_start(analysis, opened, letters, cancel)
        except SearchExhausted:
            return None
    if len(letters) <= room:
        return None
    return Cause(
        f"it has {len(letters)} letters, but {place} has only {counted(room, 'tile')}; "
        "make the board larger, or the word shorter"
    )


def _short_of_letters(board: Board, word: str) -> Cause | None:
    letters = letters_of(word)
    if board.wildcard_count:
        lacking = Counter(letters) - board.letter_counts
        if lacking.total() <= board.wildcard_count:
            return None
        return Cause(
            f"the board lacks {clip(', '.join(lacking.elements()))}, "
            f"and has only {counted(board.wildcard_count, 'open tile')}"
        )
    supply = board.letter_counts
    for letter in letters:
        if letter not in supply:
            return Cause(f"there is no {letter} on the board")
    for letter in letters:
        if (wanted := letters.count(letter)) > supply[letter]:
            times = "twice" if wanted == 2 else f"{wanted} times"
            holders = [index for index, shown in enumerate(board.tile_letters) if letter in shown]
            notes = [(at, f"This {letter} can be used once") for at in holders[:_MOST_TILES_SHOWN]]
            message = f"it needs the {letter} {times}, and the board has {supply[letter]}"
            return Cause(message, notes)
    return None


def _dead_end(analysis: PuzzleAnalysis, board: Board, word: str, cancel: Cancel) -> Cause:
    """Follows the word as far as any path goes, and says what stops it there."""
    letters = letters_of(word)
    try:
        reached, path = _longest_start(analysis, board, letters, cancel)
    except SearchExhausted:
        return _no_route(board)
    if board.wildcard_count and WILDCARD in board.tiles_along(path):  # it is one guess of many
        return _no_route(board)
    start = clip("".join(letters[:reached]))
    wanted = letters[reached]
    shown = board.tile_letters
    holders = [index for index in board.path_rule.moves(path) if wanted in shown[index]]
    if unused := [index for index in holders if index not in path]:
        tile = board.tiles[unused[0]]
        has_next_letters = "".join(letters[reached:]).startswith("".join(tile.letters))
        if has_next_letters and (tile.only_ends or (tile.only_starts and path)):
            return _misplaced_affix(board, unused[0])
        notes = [(unused[0], f"This tile spells {tile}")]
        return Cause(f"the {tile} tile is used whole or not at all", notes)
    if not path:
        return _no_route(board)
    ending = (path[-1], f"{start} ends here")
    if fitting := [index for index in holders if board.tiles[index].spells(letters, reached)]:
        again = board.tiles[fitting[0]]
        name = wanted if again.spelling == wanted else f"{again} tile"
        used = (fitting[0], f"This {name} is used already")
        return Cause(f"{start} can be spelled, but then it needs the {name} twice", [used, ending])
    last = board.tiles[path[-1]]
    missing = f"other {wanted}" if holders or last.spelling == wanted else wanted
    if board.straight is not None:
        return Cause(f"{start} can be spelled, but no {wanted} comes next in its line", [ending])
    return Cause(f"{start} can be spelled, but no {missing} touches that {last}", [ending])


def _no_route(board: Board) -> Cause:
    """Explains a failure that no one tile is to blame for."""
    if not board.wildcard_count:
        return Cause("the board has the letters, but no route joins them")
    way = "route" if board.straight is None else "line"
    return Cause(
        f"no {way} has room for it among the tiles that are filled; "
        "change more of them to ?, or make the board larger"
    )


def _longest_start(
    analysis: PuzzleAnalysis, board: Board, letters: Sequence[str], cancel: Cancel
) -> tuple[int, TilePath]:
    """Returns how many of the first letters can be spelled, and their path."""
    if board.has_special_tiles:  # a tile that ends a word is no part of its start
        board = blocked(board, {at for at, tile in enumerate(board.tiles) if tile.only_ends})
    finder = analysis.finder(board)
    reached = 0
    path: TilePath = ()
    for length in range(1, len(letters)):
        if length > reached + board.longest_tile:
            break
        if longer := finder.witness("".join(letters[:length]), cancel, _STEPS):
            reached = length
            path = longer
    return reached, path


def affix_rule(tile: Tile) -> str:
    """Says where in a word a prefix or a suffix tile may stand."""
    return f"only {'starts' if tile.only_starts else 'ends'} a word"


def _misplaced_affix(board: Board, index: int) -> Cause:
    tile = board.tiles[index]
    return Cause(f"the {tile} tile {affix_rule(tile)}", [(index, f"This tile {affix_rule(tile)}")])


def misplaced_affixes(board: Board, path: Sequence[int]) -> Iterator[int]:
    """Yields the prefix tiles that do not start a path, and the suffix tiles that do not end it."""
    for index, tile in zip(path, board.tiles_along(path), strict=True):
        if (tile.only_starts and index != path[0]) or (tile.only_ends and index != path[-1]):
            yield index


def _off_line(board: Board, word: str, path: TilePath) -> Cause:
    """Explains a path that bends, or that runs in a direction which is not allowed."""
    any_line = PathRule(board.topology, board.topology.directions)
    for step in range(2, len(path)):
        if path[step] not in any_line.moves(path[:step]):
            corner = path[step - 1]
            bend = f"{clip(word)} bends at the {tile_name(board, corner)}"
            notes = [(corner, f"{clip(word)} bends here")]
            return Cause(f"{bend}, and words must run straight", notes)
    taken = _DIRECTION_NAMES[any_line.directions_of(path)[0]]
    allowed = [_DIRECTION_NAMES[direction] for direction in board.path_rule.directions_of(())]
    rule = f"words may only run {either(allowed)}" if allowed else "no direction is allowed"
    return Cause(
        f"it runs {taken} from {tile_name(board, path[0])}, but {rule}",
        [(path[0], f"{clip(word)} starts here")],
    )
