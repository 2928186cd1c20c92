"""Finding words on a board. Every function raises `SearchExhausted` rather than give a partial answer."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from boggle_lsp.engine import budget
from boggle_lsp.engine.backend import kernel
from boggle_lsp.engine.board import BLOCK, WILDCARD, Board, Path
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.letters import letters_of
from boggle_lsp.engine.rules import Rules, points_by_length
from boggle_lsp.engine.trie import Lexicon, Trie

_WILD = -1


class Totals(NamedTuple):
    score: int
    words: int


def encode_face(tile: str, codes: Mapping[str, int]) -> tuple[int, ...]:
    """A tile in the kernel's numbers. Letters without a code get one that no word has."""
    if tile in (BLOCK, WILDCARD):
        return () if tile == BLOCK else (_WILD,)
    return tuple(codes.get(letter, len(codes)) for letter in letters_of(tile))


def graph_of(board: Board, codes: Mapping[str, int]) -> kernel.Graph:
    faces = {tile: number for number, tile in enumerate(set(board.tiles))}
    return kernel.Graph(board.shape, [encode_face(tile, codes) for tile in faces], [faces[t] for t in board.tiles])


def scorer_for(trie: Trie, rules: Rules, work: int = budget.SOLVE) -> kernel.Scorer:
    return kernel.Scorer(trie, rules.shortest, points_by_length(rules), work)


class Finder:
    """Searches one board for single words, and remembers the witnesses."""

    _REMEMBERED = 20_000

    def __init__(self, board: Board) -> None:
        letters = {letter for tile in set(board.tiles) - {BLOCK, WILDCARD} for letter in letters_of(tile)}
        self._codes = {letter: number for number, letter in enumerate(letters)}
        self._graph = graph_of(board, self._codes)
        self._sweep = 64 * len(board.tiles)  # a big board costs this much a letter before any backtracking
        self._known: dict[str, Path | int] = {}  # the witness, or the budget that was not enough

    def paths(self, word: str, limit: int, cancel: Cancel, work: int = budget.WORD) -> list[Path]:
        """The first `limit` paths, in canonical order."""
        letters = [self._codes.get(letter, len(self._codes)) for letter in letters_of(word)]
        work += self._sweep * (len(letters) if work == budget.WORD else 1)
        return kernel.find_paths(self._graph, letters, limit, work, cancel)

    def witness(self, word: str, cancel: Cancel, work: int = budget.WORD) -> Path:
        """The first path, or `()` where there is none."""
        known = self._known.get(word, 0)
        if isinstance(known, int) and known < work:
            try:
                known = next(iter(self.paths(word, 1, cancel, work)), ())
            except SearchExhausted:
                known = work
            if len(self._known) >= self._REMEMBERED:
                self._known.clear()
            self._known[word] = known
        if isinstance(known, int):
            raise SearchExhausted
        return known

    def witnesses(self, words: Iterable[str], cancel: Cancel, work: int = budget.WORD_LIST) -> dict[str, Path]:
        """The words that were settled. Hard ones share `work`, so that many of them cost no more than a few."""
        settled: dict[str, Path] = {}
        open_words: Sequence[str] = list(dict.fromkeys(words))
        for most in (budget.GLANCE // 30, budget.GLANCE, budget.WORD):
            share = min(most, max(work // max(len(open_words), 1), budget.GLANCE // 30))
            for word in open_words:
                with suppress(SearchExhausted):
                    settled[word] = self.witness(word, cancel, share)
            if not (open_words := [word for word in open_words if word not in settled]):
                break
            cancel.check()
        return settled


def solve(board: Board, rules: Rules, lexicon: Lexicon, cancel: Cancel, work: int = budget.SOLVE) -> dict[str, Path]:
    """Every word on the board with its witness, sorted."""
    found: dict[str, Path] = {}
    for trie in lexicon:
        found |= kernel.solve(graph_of(board, trie.codes), trie, rules.shortest, work, cancel)
    return {word: found[word] for word in sorted(found)}


def score(board: Board, rules: Rules, lexicon: Lexicon, cancel: Cancel, work: int = budget.SOLVE) -> Totals:
    parts = [scorer_for(trie, rules, work).score(graph_of(board, trie.codes), cancel) for trie in lexicon]
    return Totals(sum(part[0] for part in parts), sum(part[1] for part in parts))


def tile_use(board: Board, rules: Rules, lexicon: Lexicon, cancel: Cancel, work: int = budget.SOLVE) -> list[int]:
    """For each tile, the number of words with any path through it."""
    parts = [kernel.tile_use(graph_of(board, trie.codes), trie, rules.shortest, work, cancel) for trie in lexicon]
    return [sum(uses) for uses in zip(*parts, strict=True)]
