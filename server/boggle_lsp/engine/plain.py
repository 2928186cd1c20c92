"""The textbook search, with no shortcuts. The audit counts its calls, and the trace shows its steps."""

from collections.abc import Generator, Iterator
from typing import Literal, NamedTuple

from boggle_lsp.engine.board import BLOCK, WILDCARD, Board, Path
from boggle_lsp.engine.budget import AUDIT_CALLS, SearchExhausted
from boggle_lsp.engine.letters import letters_of

Operation = Literal["match", "mismatch", "reused", "backtrack", "found"]
Order = Literal["row-major", "down-up-right-left"]

_TEXTBOOK = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Step(NamedTuple):
    operation: Operation
    tile: int
    place: int  # the place in the word being tried
    visited: Path  # the path after the step


def plain_search(board: Board, word: str, order: Order = "row-major") -> Iterator[Step]:
    """Every step up to `found`, or to the end where the word has no path."""
    letters = list(letters_of(word))
    near: dict[int, tuple[int, ...]] = {}

    def neighbours(tile: int) -> tuple[int, ...]:
        if tile not in near:
            near[tile] = board.shape.near(tile) if order == "row-major" else board.shape.toward(tile, _TEXTBOOK)
        return near[tile]

    def attempt(tile: int, place: int, path: Path) -> Generator[Step, None, bool]:
        face = board.tiles[tile]
        spelled = list(letters_of(face))
        if tile in path:
            yield Step("reused", tile, place, path)
            return False
        if face == BLOCK or (face != WILDCARD and letters[place : place + len(spelled)] != spelled):
            yield Step("mismatch", tile, place, path)
            return False
        longer = (*path, tile)
        yield Step("match", tile, place, longer)
        if place + len(spelled) == len(letters):
            yield Step("found", tile, place, longer)
            return True
        for other in neighbours(tile):
            if (yield from attempt(other, place + len(spelled), longer)):
                return True
        yield Step("backtrack", tile, place, path)
        return False

    for start in range(len(board.tiles)):
        if (yield from attempt(start, 0, ())):
            return


def audit_witness(board: Board, word: str) -> Path:
    """The witness, or `()`. A call is one try of a start, or of an unused neighbour of the path's end."""
    calls = 0
    for step in plain_search(board, word):
        if step.operation == "found":
            return step.visited
        calls += step.operation in ("match", "mismatch")
        if calls > AUDIT_CALLS:
            raise SearchExhausted
    return ()
