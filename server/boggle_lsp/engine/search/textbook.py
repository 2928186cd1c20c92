"""The textbook search, with no shortcuts. The audit counts its calls, and the trace shows them."""

from collections.abc import Generator, Iterator
from functools import cache
from itertools import accumulate
from operator import mul
from typing import Literal, NamedTuple

from boggle_lsp.engine.budget import AUDIT_CALLS, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.topology import (
    DOWN,
    LEFT,
    MAX_NEIGHBORS,
    RIGHT,
    UP,
    Direction,
    TilePath,
)

Operation = Literal["match", "mismatch", "reused", "backtrack", "found"]
Order = Literal["row-major", "down-up-right-left"]

_DIRECTIONS: dict[Order, tuple[Direction, ...]] = {
    "row-major": (),
    "down-up-right-left": (DOWN, UP, RIGHT, LEFT),
}


class Step(NamedTuple):
    """One thing that the textbook search does at one tile."""

    operation: Operation
    tile: int
    place: int  # the place in the word being tried
    visited: TilePath  # the path after the step


def textbook_search(board: Board, word: str, order: Order = "row-major") -> Iterator[Step]:
    """Yields every step up to `found`, or to the end of the search where the word has no path."""
    letters = letters_of(word)
    path_rule = board.path_rule
    directions = _DIRECTIONS[order]

    @cache
    def letters_spelled(index: int, place: int) -> int:
        return board.tiles[index].spells(letters, place)

    def extend(path: TilePath, place: int) -> Generator[Step, None, bool]:
        """Tries each move from the end of a path, and returns whether the word was found."""
        for index in path_rule.moves(path, directions):
            if index in path:
                yield Step("reused", index, place, path)
            elif not (spelled := letters_spelled(index, place)):
                yield Step("mismatch", index, place, path)
            else:
                longer = (*path, index)
                yield Step("match", index, place, longer)
                if place + spelled == len(letters):
                    yield Step("found", index, place, longer)
                    return True
                if (yield from extend(longer, place + spelled)):
                    return True
                yield Step("backtrack", index, place, path)
        return False

    return extend((), 0)


def most_calls(board: Board, word: str) -> int:
    """Returns a bound on the calls that `audit_witness` takes, on a board of letters alone.

    No more paths spell the start of a word than there are ways to pick a tile for each letter.
    """
    paths = sum(accumulate(map(board.letters.count, word), mul))
    return len(board.tiles) + MAX_NEIGHBORS * paths


def audit_witness(board: Board, word: str) -> TilePath:
    """Returns a word's witness, or `()`, within the audit's budget of calls.

    A call is one try of a start, or of an unused neighbour of the path's end.
    """
    calls = 0
    for step in textbook_search(board, word):
        if step.operation == "found":
            return step.visited
        if step.operation in ("match", "mismatch"):
            calls += 1
        if calls > AUDIT_CALLS:
            raise SearchExhausted
    return ()
