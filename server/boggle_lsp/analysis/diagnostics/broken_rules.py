"""Blames a rule of the game for a word that would have a path without it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from boggle_lsp.analysis.diagnostics.cause import Cause
from boggle_lsp.analysis.drawing import tile_name
from boggle_lsp.base.wording import clip, either
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import PathRule, TilePath
from boggle_lsp.engine.model.tile import AFFIX, Tile
from boggle_lsp.engine.model.topology import COMPASS, Direction

Blame = Callable[[Board, str, TilePath], Cause]  # from the real board, a word and its looser path

_POINTS = {"n": "north", "e": "east", "s": "south", "w": "west"}
_DIRECTION_NAMES = {
    direction: "-".join(_POINTS[point] for point in name) for name, direction in COMPASS.items()
}


def looser_boards(board: Board) -> Iterator[tuple[Board, Blame]]:
    """Yields the board with one of its rules lifted, and the way to blame that rule."""
    if board.straight is not None:
        yield replace(board, straight=board.topology.directions), _wrong_direction
        yield replace(board, straight=None), _bend
    if board.has_special_tiles:
        yield board.with_tiles(Tile(tile.spelling.strip(AFFIX)) for tile in board.tiles), _affix


def direction_name(direction: Direction) -> str:
    """Returns a name such as "south-east"."""
    return _DIRECTION_NAMES[direction]


def misplaced_affix(board: Board, index: int) -> Cause:
    tile = board.tiles[index]
    rule = f"only {'starts' if tile.only_starts else 'ends'} a word"
    return Cause(f"the {tile} tile {rule}", [(index, f"This tile {rule}")])


def _any_line(board: Board) -> PathRule:
    return PathRule(board.topology, board.topology.directions)


def _wrong_direction(board: Board, word: str, path: TilePath) -> Cause:
    taken = direction_name(_any_line(board).directions_of(path)[0])
    allowed = [direction_name(direction) for direction in board.path_rule.directions_of(())]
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
    return misplaced_affix(board, min((*late, *early), key=path.index))
