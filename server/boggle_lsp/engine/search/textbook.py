"""The textbook searches, with no shortcuts: for one word, and through a trie for every word.

The audit counts the calls of the first, and the trace shows the steps of both. Each takes an
`order` of directions in which to try a tile's neighbours. With none, it tries them row by row.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from operator import mul
from typing import Literal, NamedTuple

from boggle_lsp.engine.budget import AUDIT_CALLS, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import MAX_NEIGHBORS, Direction, TilePath
from boggle_lsp.engine.trie import Lexicon, Trie

Operation = Literal["match", "mismatch", "reused", "backtrack", "found", "pruned"]
Nodes = list[tuple[Trie, int]]  # where a prefix leads, in each trie that has a word with it


class Step(NamedTuple):
    """One thing that a textbook search does at one tile."""

    operation: Operation
    tile: int
    place: int  # the place in the word being tried
    visited: TilePath  # the path after the step
    prefix: str = ""  # in the trie search, the letters that were looked up


def textbook_search(board: Board, word: str, order: Sequence[Direction] = ()) -> Iterator[Step]:
    """Yields every step up to `found`, or to the end of the search where the word has no path."""
    letters = letters_of(word)
    path_rule = board.path_rule

    @cache
    def letters_spelled(index: int, place: int) -> int:
        return board.tiles[index].spells(letters, place)

    def extend(path: TilePath, place: int) -> Generator[Step, None, bool]:
        """Tries each move from the end of a path, and returns whether the word was found."""
        for index in path_rule.moves(path, order):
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


def trie_search(
    board: Board, lexicon: Lexicon, min_letters: int, order: Sequence[Direction] = ()
) -> Iterator[Step]:
    """Yields every step of the search for all words. Each is `found` once, by its first path."""
    found: set[str] = set()

    def extend(path: TilePath, nodes: Nodes, prefix: str, place: int) -> Iterator[Step]:
        for index in board.path_rule.moves(path, order):
            tile = board.tiles[index]
            if index in path:
                yield Step("reused", index, place, path)
            elif tile.is_block or (tile.only_starts and path):
                yield Step("mismatch", index, place, path)
            else:
                for letters in _readings(tile, nodes):
                    yield from visit(path, index, letters, _follow(nodes, letters), prefix, place)

    def visit(
        path: TilePath, index: int, letters: Sequence[str], nodes: Nodes, before: str, place: int
    ) -> Iterator[Step]:
        """Takes a tile as these letters, which lead to `nodes`, and searches on from it."""
        prefix = before + "".join(letters)
        length = place + len(letters)
        is_word = any(trie.ends_word(node) for trie, node in nodes)
        must_end = board.tiles[index].only_ends
        if not nodes or (must_end and not is_word):
            yield Step("pruned", index, place, path, prefix)
            return
        longer = (*path, index)
        yield Step("match", index, place, longer, prefix)
        if is_word and length >= min_letters and prefix not in found:
            found.add(prefix)
            yield Step("found", index, place, longer, prefix)
        if not must_end:
            yield from extend(longer, nodes, prefix, length)
        yield Step("backtrack", index, place, path)

    return extend((), [(trie, 0) for trie in lexicon], "", 0)


def _readings(tile: Tile, nodes: Nodes) -> Iterable[Sequence[str]]:
    """Returns the letters that a tile may stand for. A wildcard takes those that a word has next.

    Where there are none, it stands for itself, which no word has.
    """
    if not tile.is_wildcard:
        return tile.choices
    following = {
        trie.alphabet[trie.labels[child]]
        for trie, node in nodes
        for child in trie.children(node)
        if _leads_to_word(trie, child)
    }
    return [[letter] for letter in sorted(following) or [tile.spelling]]


def _follow(nodes: Nodes, letters: Sequence[str]) -> Nodes:
    reached = ((trie, trie.follow(node, letters)) for trie, node in nodes)
    return [(trie, node) for trie, node in reached if node and _leads_to_word(trie, node)]


def _leads_to_word(trie: Trie, node: int) -> bool:
    """Whether a word ends at or below a node. A word that was taken out leaves its nodes behind."""
    pending = [node]
    while pending and not trie.ends_word(pending[-1]):
        pending += trie.children(pending.pop())
    return bool(pending)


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
