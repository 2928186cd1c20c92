"""The paths of single words on a board: the first, the best, one that spans, or a second one.

A short plain search settles almost every word, so each word gets a small budget first. For the
others there are two bounds. `Ceilings` bound what the rest of a word can score, so a path is given
up once it cannot beat the best so far. `is_ruled_out` proves that a word has no path on a board
with special tiles.
"""

import math
from collections import Counter
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from functools import partial
from itertools import filterfalse
from string import ascii_uppercase
from typing import TypeVar

from propcache.api import cached_property

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.encoded import Ceiling
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.budget import Cancel, SearchExhausted, TooManyPoints
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of, letters_of_each
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.model.tile import BLOCK
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.encoding import Coding, encode_scoring
from boggle_lsp.engine.search.tiling_geometry import spans

T = TypeVar("T")
_Question = str | tuple[str, Scoring]  # a word's witness, or its best path by a scoring

_A_TO_Z = Coding(tuple(ascii_uppercase))  # an ASCII board has no other letters
_STEPS_A_LOOK = 100  # what it costs to try one tile at one place of the word
_REMEMBERED_WORDS = 20_000
_LEAST_STEPS = budget.QUICK_SEARCH_STEPS // 30  # what a word gets however long its list is
_PATHS_LISTED = (16, 1024, 50_000)  # at each try to find a path that spans
_PATHS_COMPARED = 16  # before it is quicker to take the first path's tiles away in turn


class Ceilings:
    """Works out ceilings on one board. They ignore which tiles touch."""

    def __init__(self, board: Board) -> None:
        self._board = board
        kinds = [(tile, board.premium(index)) for index, tile in enumerate(board.tiles)]
        one_of_each = {kind: index for index, kind in enumerate(kinds)}
        self._alike = Counter(one_of_each[kind] for kind in kinds)

    def of(self, word: str, scoring: Scoring) -> list[Ceiling]:
        """Returns a ceiling for each place in a word.

        It is the lower of two: that of the best tile for each place, and that of the best tiles
        that fit anywhere, each used once.
        """
        letters = letters_of(word)
        by_place = [Ceiling(0, 1)] * (len(letters) + 1)
        worths: dict[int, int] = {}  # the most that each kind of tile can give
        ceilings = []
        for place in reversed(range(len(letters))):
            for index in self._alike:
                if spelled := self._board.tiles[index].spells(letters, place):
                    end = place + spelled
                    premium = self._board.premium(index)
                    value = scoring.value_of(self._board, index, letters[place:end])
                    worth = value * premium.letter_multiplier
                    worths[index] = max(worths.get(index, 0), worth)
                    best, rest = by_place[place], by_place[end]
                    by_place[place] = Ceiling(
                        max(best.tile_sum, worth + rest.tile_sum),
                        max(best.word_multiplier, premium.word_multiplier * rest.word_multiplier),
                    )
            multipliers = {index: self._board.premium(index).word_multiplier for index in worths}
            left = len(letters) - place
            by_tile = (sum(self._top(worths, left)), math.prod(self._top(multipliers, left)))
            ceilings.append(Ceiling(*map(min, by_place[place], by_tile)))
        return ceilings[::-1]

    def _top(self, numbers: dict[int, int], count: int) -> list[int]:
        """Returns the largest numbers, each at most as often as the board has its kind of tile."""
        top: list[int] = []
        for index in sorted(numbers, key=numbers.__getitem__, reverse=True):
            top += [numbers[index]] * min(self._alike[index], count - len(top))
        return top


def is_ruled_out(board: Board, word: str, cancel: Cancel) -> bool:
    """Whether a word plainly has no path. Otherwise it may still have none.

    Either the board lacks its letters, or touching tiles do not spell it even if a path could bend
    and come back to a tile.
    """
    letters = letters_of(word)
    room = sum(tile.most_letters for tile in board.tiles)
    lacking = Counter(letters) - board.letter_counts
    if len(letters) > room or lacking.total() > board.wildcard_count:
        return True
    within_reach: list[set[int]] = [set() for _ in letters]  # for each place in the word
    within_reach[0].update(range(len(board.tiles)))
    for place, indices in enumerate(within_reach):
        cancel.check()
        for index in indices:
            if spelled := board.tiles[index].spells(letters, place):
                if place + spelled == len(letters):
                    return False
                within_reach[place + spelled].update(board.topology.neighbors_of(index))
    return True


class WordFinder:
    """Searches one board for single words, and remembers the witnesses and best paths."""

    def __init__(self, backend: Backend, board: Board) -> None:
        self._board = board
        self._coding = _A_TO_Z if board.text.isascii() else Coding(tuple(board.letter_counts))
        self._finder = backend.path_finder(self._coding.board(board), self._coding.codes)
        # A big board costs this much for each letter before any backtracking.
        self._sweep = 64 * len(board.tiles)
        self._known: dict[_Question, TilePath | int] = {}  # a number is a budget that ran out

    def paths(
        self, word: str, limit: int, cancel: Cancel, work: int = budget.WORD
    ) -> list[TilePath]:
        """Returns the first `limit` paths of a word, in ascending order."""
        letters = letters_of(word)
        if self._board.has_special_tiles:
            proof_steps = _STEPS_A_LOOK * len(letters) * len(self._board.tiles)
            if proof_steps <= work:
                with suppress(SearchExhausted):  # most searches cost less than the proof
                    return self._finder.find_paths(letters, limit, proof_steps, cancel)
                if is_ruled_out(self._board, word, cancel):
                    return []
        sweeps = len(letters) if work == budget.WORD else 1
        return self._finder.find_paths(letters, limit, work + sweeps * self._sweep, cancel)

    def witness(self, word: str, cancel: Cancel, work: int = budget.WORD) -> TilePath:
        """Returns the first path of a word, or `()` where there is none."""
        return self._recall(word, work, lambda: min(self.paths(word, 1, cancel, work), default=()))

    def best_path(
        self, word: str, scoring: Scoring, cancel: Cancel, work: int = budget.WORD
    ) -> TilePath:
        """Returns the first of a word's highest-scoring paths, or `()` where it has none."""
        witness = self.witness(word, cancel, work)
        if not witness or not scoring.follows_path(self._board):
            return witness
        search = partial(self._search_best, word, scoring, cancel, work)
        return self._recall((word, scoring), work, search)

    def _search_best(self, word: str, scoring: Scoring, cancel: Cancel, work: int) -> TilePath:
        encoded = encode_scoring(scoring, self._coding.alphabet)
        within = partial(self._finder.best_path, letters_of(word), encoded)
        with suppress(SearchExhausted):  # ceilings cost more than most whole searches
            return within((), _LEAST_STEPS + self._sweep, cancel)
        return within(self._ceilings.of(word, scoring), work + self._sweep, cancel)

    def witnesses(
        self, words: Iterable[str], cancel: Cancel, work: int = budget.WORD_LIST
    ) -> dict[str, TilePath]:
        """Returns `witness` for each word that was settled, and leaves the others out."""
        wanted = dict.fromkeys(words)
        new = list(filterfalse(self._known.__contains__, wanted)) if self._known else wanted
        # One call of the backend settles nearly all of the new words.
        quick = self._finder.witnesses(letters_of_each(new), _LEAST_STEPS + self._sweep, cancel)
        settled = {word: path for word, path in zip(new, quick, strict=True) if path is not None}
        if len(self._known) + len(settled) <= _REMEMBERED_WORDS:
            self._known.update(settled)
        if len(settled) < len(wanted):
            settled |= settle(filterfalse(settled.__contains__, wanted), self.witness, cancel, work)
        return settled

    def best_paths(
        self, words: Iterable[str], scoring: Scoring, cancel: Cancel, work: int = budget.WORD_LIST
    ) -> dict[str, TilePath]:
        """Returns `best_path` for each word that was settled, and leaves the others out."""
        return settle(
            words, lambda word, *limits: self.best_path(word, scoring, *limits), cancel, work
        )

    @cached_property
    def _ceilings(self) -> Ceilings:
        return Ceilings(self._board)

    def _recall(self, key: _Question, work: int, search: Callable[[], TilePath]) -> TilePath:
        """Runs a search, unless its path is known, or it has run out of as much work before."""
        known = self._known.get(key, 0)
        if isinstance(known, tuple):
            return known
        if known >= work:
            raise SearchExhausted
        if len(self._known) >= _REMEMBERED_WORDS:
            self._known.clear()
        try:
            path = self._known[key] = search()
        except SearchExhausted as error:
            if not isinstance(error, TooManyPoints):
                self._known[key] = work
            raise
        return path


FinderFor = Callable[[Board], WordFinder]  # such as `Solver.finder`


def settle(
    words: Iterable[str], search: Callable[[str, Cancel, int], T], cancel: Cancel, work: int
) -> dict[str, T]:
    """Searches for each word. Hard words share `work`, so many cost no more than a few."""
    settled = {}
    unsettled = list(dict.fromkeys(words))
    for most in (_LEAST_STEPS, budget.QUICK_SEARCH_STEPS, budget.WORD):
        fair_share = work // max(len(unsettled), 1)
        share = min(most, max(fair_share, _LEAST_STEPS))
        words, unsettled = unsettled, []
        for word in words:
            try:
                settled[word] = search(word, cancel, share)
            except SearchExhausted:
                unsettled.append(word)
        if not unsettled:
            break
        cancel.check()
    return settled


def spanning_path(word: str, board: Board, finder: WordFinder, cancel: Cancel) -> TilePath:
    """Returns a word's first path that touches two opposite sides, or `()` where it has none."""
    for limit in _PATHS_LISTED:
        paths = finder.paths(word, limit, cancel)
        if found := next((path for path in paths if spans(board.topology, path)), None):
            return found
        if len(paths) < limit:
            return ()
    raise SearchExhausted


def blocked(board: Board, indices: Container[int]) -> Board:
    """Returns a board with blocks in the place of some tiles."""
    return board.with_tiles(
        BLOCK if index in indices else tile for index, tile in enumerate(board.tiles)
    )


def two_tile_sets(
    word: str, board: Board, finder_for: FinderFor, cancel: Cancel, work: int = budget.WORD
) -> list[TilePath]:
    """Returns a word's witness, and after it a path with another set of tiles if there is one.

    Paths that take the same tiles in another order, as a palindrome's do, count as one. The list
    is empty for a word with no path. `work` bounds each of the searches behind the answer.
    """
    for limit in (2, _PATHS_COMPARED):
        paths = finder_for(board).paths(word, limit, cancel, work)
        if other := next((path for path in paths if set(path) != set(paths[0])), None):
            return [paths[0], other]
        if len(paths) < limit:
            return paths[:1]
    witness = paths[0]
    for index in witness:
        without = finder_for(blocked(board, {index}))
        if other := without.witness(word, cancel, work // len(witness)):
            return [witness, other]
    if any(len(set(map(len, tile.choices))) > 1 for tile in board.tiles_along(witness)):
        raise SearchExhausted  # with its shorter spellings, a path could take these and more
    return [witness]
