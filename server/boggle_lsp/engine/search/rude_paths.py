"""Finds the rude words on a board, other than those that only run along a listed word."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import filterfalse

from propcache.api import cached_property

from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS, letters_of
from boggle_lsp.engine.model.scoring import ANY_LENGTH
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie

_STEPS = 200_000  # for following listed words on one board


class ListedWords:
    """Tells which of some words contain a sequence of letters, and remembers the answers."""

    def __init__(self, words: Iterable[str]) -> None:
        """`words` is read only when it is first needed, which on a clean board is never."""
        self._unread = words
        self._holders: dict[str, list[str]] = {}
        self._held: dict[tuple[Trie, frozenset[str]], set[str]] = {}

    @cached_property
    def _text(self) -> str:
        return "\n".join(self._unread)

    def holding(self, run: str) -> list[str]:
        if run not in self._holders:
            words = self._text.split("\n") if run in self._text else ()
            self._holders[run] = [word for word in words if run in word]
        return self._holders[run]

    def held_words(self, rude: Trie, long_tiles: frozenset[str]) -> set[str]:
        """Returns the rude words that are inside any, even with their tiles reversed."""
        if (rude, long_tiles) not in self._held:
            text, runs = self._text, _runs_of(rude, long_tiles)
            self._held[rude, long_tiles] = {word for word, run in runs if run in text}
        return self._held[rude, long_tiles]


class RudeWordSearch:
    """Searches boards for rude words. The last four letters of a listed GRAPE are not one."""

    def __init__(
        self, solver: Solver, rude: Trie, listed: Iterable[str], *shared: ListedWords
    ) -> None:
        """`shared` has more listed words, which other searches have too."""
        self.trie = rude
        self._solver = solver
        self._lists = (ListedWords(listed), *shared)
        self._tolerated: Collection[str] = ()

    def tolerating(self, words: Collection[str]) -> "RudeWordSearch":
        """Returns a search that passes over some of the rude words."""
        lenient = copy(self)
        lenient._tolerated = words
        return lenient

    def _holding(self, run: str) -> list[str]:
        return [word for words in self._lists for word in words.holding(run)]

    def outside_listed_words(self, tiles: Iterable[Tile]) -> list[str]:
        """Returns the rude words that are inside no listed word, even with their tiles reversed."""
        spellings = (each for tile in tiles for each in tile.choices)
        long_tiles = frozenset("".join(each) for each in spellings if len(each) > 1)
        held = (words.held_words(self.trie, long_tiles) for words in self._lists)
        passed_over = set(self._tolerated).union(*held)
        return list(filterfalse(passed_over.__contains__, _words_in(self.trie)))

    def on(self, board: Board, cancel: Cancel) -> dict[str, TilePath]:
        """Returns each rude word with its first path that runs along no listed word.

        A rude word counts only on fixed tiles, but a listed word may go on through wildcards.
        On a straight board, both may run in any of the eight directions.
        """
        board = board.as_seen()
        fixed = board.without_wildcards()
        follower = _WordFollower(board, self._holding, cancel)
        found = self._solver.solve(fixed, ANY_LENGTH, (self.trie,), cancel)
        strays = {}
        for word, witness, *_ in found.values():
            if word in self._tolerated:
                continue
            for path in self._paths_of(word, witness, fixed, cancel):
                pieces = board.pieces(word, path)
                if not (follower.covers(path, pieces) or follower.covers(path[::-1], pieces[::-1])):
                    strays[word] = path
                    break
        return strays

    def _paths_of(
        self, word: str, witness: TilePath, board: Board, cancel: Cancel
    ) -> Iterator[TilePath]:
        """Yields every path of a word. The first mostly settles it, so the others come lazily."""
        yield witness
        finder = self._solver.finder(board)
        seen = 1
        while more := finder.paths(word, 8 * seen, cancel)[seen:]:
            yield from more
            seen += len(more)


class _WordFollower:
    """Follows the listed words over one board, by growing a run of tiles at both ends."""

    def __init__(self, board: Board, holding: Callable[[str], list[str]], cancel: Cancel) -> None:
        self._board = board
        self._holding = holding
        self._cancel = cancel
        self._steps_left = _STEPS

    def covers(self, run: TilePath, pieces: list[str]) -> bool:
        """Whether a listed word has a path along a run of tiles, which spell `pieces`."""
        spelled = "".join(pieces)
        inner = tuple(letters_of(spelled))
        holders = self._holding(spelled)
        if not holders or not self._board.path_rule.allows(run):
            return False
        for word in holders:
            letters = tuple(letters_of(word))
            for start in range(len(letters)):
                end = start + len(inner)
                if letters[start:end] == inner and self._completes(run, letters, start, end):
                    return True
        return False

    def _completes(self, path: TilePath, letters: Sequence[str], start: int, end: int) -> bool:
        """Whether a path that spells `letters[start:end]` can go on to spell them all."""
        self._cancel.check()
        self._steps_left -= 1
        if self._steps_left < 0:
            raise SearchExhausted
        rule = self._board.path_rule
        # The shorter end goes first, so that a dead end there is not met again and again.
        letters_after = len(letters) - end
        if start and (start <= letters_after or not letters_after):
            for index in rule.reversed().next_tiles(path[::-1]):
                for earlier in range(max(start - MAX_TILE_LETTERS, 0), start):
                    fits = earlier + self._board.tiles[index].spells(letters, earlier) == start
                    if fits and self._completes((index, *path), letters, earlier, end):
                        return True
            return False
        if not letters_after:
            return True
        for index in rule.next_tiles(path):
            later = end + self._board.tiles[index].spells(letters, end)
            if later > end and self._completes((*path, index), letters, start, later):
                return True
        return False


@lru_cache(maxsize=4)
def _words_in(trie: Trie) -> tuple[str, ...]:
    """Lists a trie's words once, since each puzzle of a pack goes through them."""
    return tuple(trie)


@lru_cache(maxsize=8)
def _runs_of(trie: Trie, long_tiles: frozenset[str]) -> list[tuple[str, str]]:
    """Pairs each word of a trie with what its tiles spell, forwards and backwards."""
    words = _words_in(trie)
    return [(word, run) for word in words for run in (word, *_backwards(word, long_tiles))]


def _backwards(word: str, long_tiles: Collection[str]) -> Iterator[str]:
    """Yields what a word's tiles spell in reverse order, for each way to split it into tiles."""
    if not word:
        yield ""
        return
    for first in (word[0], *filter(word.startswith, long_tiles)):
        for rest in _backwards(word[len(first) :], long_tiles):
            yield rest + first
