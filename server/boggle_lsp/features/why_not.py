"""Explains why a word has no path."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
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
    if board.straight is None and not board.has_special_tiles:
        return None
    for looser, blame in analysis.once("looser boards", lambda: list(_looser_boards(board))):
        if path := _quick_path(analysis, looser, word, cancel):
            return blame(board, word, path)
    return None


def _looser_boards(board: Board) -> Iterator[tuple[Board, Callable[[Board, str, TilePath], Cause]]]:
    """Yields the board with one limit lifted, and the function that explains a path on it."""
    if board.straight is not None:
        written = board.without_wildcards()  # a word can bend or turn back on any open tiles
        yield replace(written, straight=board.topology.directions), _wrong_direction
        yield replace(written, straight=None), _bend
    if board.has_special_tiles:
        yield board.with_tiles(Tile(tile.spelling.strip(AFFIX)) for tile in board.tiles), _affix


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
    letters = letters_of(word)
    if board.longest_tile > 1 or not (board.wildcard_count or board.straight):
        return None
    place, room = "the board", board.tile_count
    if board.straight:
        opened = analysis.once("opened board", _opened, board)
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


def _opened(board: Board) -> Board:
    return board.with_tiles(tile if tile.is_block else WILDCARD for tile in board.tiles)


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
    if any(tile.is_wildcard for tile in board.tiles_along(path)):  # that path is one guess of many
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
        return Cause(
            f"the {tile} tile is used whole or not at all",
            [(unused[0], f"This tile spells {tile}")],
        )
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


def _any_line(board: Board) -> PathRule:
    return PathRule(board.topology, board.topology.directions)


def _wrong_direction(board: Board, word: str, path: TilePath) -> Cause:
    taken = _DIRECTION_NAMES[_any_line(board).directions_of(path)[0]]
    allowed = [_DIRECTION_NAMES[direction] for direction in board.path_rule.directions_of(())]
    rule = f"words may only run {either(allowed)}" if allowed else "no direction is allowed"
    return Cause(
        f"it runs {taken} from {tile_name(board, path[0])}, but {rule}",
        [(path[0], f"{clip(word)} starts here")],
    )


def _bend(board: Board, word: str, path: TilePath) -> Cause:
    any_line = _any_line(board)
    corners = (
        path[step - 1]
        for step in range(2, len(path))
        if path[step] not in any_line.moves(path[:step])
    )
    corner = next(corners, None)
    if corner is None:
        return _wrong_direction(board, word, path)
    return Cause(
        f"{clip(word)} bends at the {tile_name(board, corner)}, and words must run straight",
        [(corner, f"{clip(word)} bends here")],
    )


def _affix(board: Board, word: str, path: TilePath) -> Cause:
    late = (index for index in path[1:] if board.tiles[index].only_starts)
    early = (index for index in path[:-1] if board.tiles[index].only_ends)
    return _misplaced_affix(board, min((*late, *early), key=path.index))
