"""The paths of one word, in ascending order."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from boggle_lsp.engine.backends.encoded import WILD, Ceiling, EncodedBoard, EncodedScoring
from boggle_lsp.engine.backends.reference.graph import SLOWNESS, CellPath, Graph, Meter
from boggle_lsp.engine.backends.reference.tiles import (
    TileSearch,
    best_path,
    needs_tile_search,
    trie_of,
)
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.topology import TilePath

Options = list[set[int]]  # for each place in the word, the cells that may stand there

_PROBED_CELLS = 12  # places with at most this many cells are worth a search of their own
_PROBE_STEPS = 2000


class ReferencePathFinder:
    """Searches one board for single words."""

    def __init__(self, board: EncodedBoard, codes: dict[str, int]) -> None:
        self._board = board
        self._codes = codes
        self._graph = None if needs_tile_search(board) else Graph(board)
        faces = {board.faces[face] for face in board.shown}
        self._shown = {letter for face in faces for each in face.spellings for letter in each}

    def _encode(self, letters: Sequence[str]) -> list[int]:
        return [self._codes.get(letter, len(self._codes)) for letter in letters]

    def witnesses(
        self, spellings: Iterable[Sequence[str]], budget: int, cancel: Cancel
    ) -> list[TilePath | None]:
        found: list[TilePath | None] = []
        for letters in spellings:
            try:
                found += self.find_paths(letters, 1, budget, cancel) or [()]
            except SearchExhausted:
                found.append(None)
        return found

    def find_paths(
        self, letters: Sequence[str], limit: int, budget: int, cancel: Cancel
    ) -> list[TilePath]:
        word = self._encode(letters)
        if WILD not in self._shown and not self._shown.issuperset(word):
            return []
        meter = Meter(budget, cancel)
        if self._graph:
            return search(self._graph, cell_options(self._graph, word), limit, meter)
        trails = TileSearch(self._board, trie_of(word), meter).words_after()
        return [trail.path for trail in islice(trails, limit)]

    def best_path(
        self,
        letters: Sequence[str],
        scoring: EncodedScoring,
        ceilings: Sequence[Ceiling],
        budget: int,
        cancel: Cancel,
    ) -> TilePath:
        return best_path(
            self._board, self._encode(letters), scoring, ceilings, Meter(budget, cancel)
        )


def cell_options(graph: Graph, word: Sequence[int]) -> Options:
    """Returns the cells that show each letter of a word, or none if the board has too few."""
    lacking = Counter(word) - Counter(graph.letter)
    if lacking.total() > graph.letter.count(WILD):
        return [set()]
    showing = {
        letter: {cell for cell, shown in enumerate(graph.letter) if shown in (letter, WILD)}
        for letter in set(word)
    }
    options = [showing[letter] for letter in word]
    options[0] = {cell for cell in options[0] if cell < graph.tile_count}
    options[-1] = {cell for cell in options[-1] if graph.ends_tile[cell]}
    return options


def search(graph: Graph, options: Options, limit: int, meter: Meter) -> list[TilePath]:
    """Returns the first `limit` paths. A short search without pruning settles most words."""
    quick = Meter(min(meter.left, SLOWNESS * (500 + 4 * len(graph.letter))), meter.cancel)
    with suppress(SearchExhausted):
        paths = _walk(graph, options, (), quick, prune=False)
        return [graph.tiles_of(path) for path in islice(paths, limit)]
    options = _narrow(graph, options, meter)
    _probe_endings(graph, options, meter)
    paths = _walk(graph, options, (), meter, prune=True)
    return [graph.tiles_of(path) for path in islice(paths, limit)]


def _walk(
    graph: Graph, options: Options, path: CellPath, meter: Meter, *, prune: bool
) -> Iterator[CellPath]:
    """Yields every way to go on from `path`, with one cell from each of `options`."""
    if not options:
        yield path
        return
    meter.spend(1)
    moves = options[0].intersection(graph.moves[path[-1]]).difference(path) if path else options[0]
    if prune:
        later = [cells.difference(path) for cells in options[1:]]
        options = _narrow(graph, [moves, *later], meter)
        moves = options[0] if _enough_cells(options) else set()
    for cell in sorted(moves):
        yield from _walk(graph, options[1:], (*path, cell), meter, prune=prune)


def _narrow(graph: Graph, options: Options, meter: Meter) -> Options:
    """Keeps the cells that lie on some walk through all the places. A walk may repeat cells."""
    kept = [options[0]]
    for cells in options[1:]:
        meter.spend(2 * len(kept[-1]) + 1)
        kept.append(cells & {move for cell in kept[-1] for move in graph.moves[cell]})
    for place in reversed(range(len(kept) - 1)):
        following = kept[place + 1]
        kept[place] = {cell for cell in kept[place] if not following.isdisjoint(graph.moves[cell])}
    return kept


def _enough_cells(options: Options) -> bool:
    """Whether each place can have a cell of its own.

    This one matching covers letter counts, small regions and chessboard parity.
    """
    owner: dict[int, int] = {}

    def claim(place: int, tried: set[int]) -> bool:
        for cell in sorted(options[place], key=owner.__contains__):
            if cell not in tried:
                tried.add(cell)
                if cell not in owner or claim(owner[cell], tried):
                    owner[cell] = place
                    return True
        return False

    return all(
        len(cells) >= len(options) or claim(place, set()) for place, cells in enumerate(options)
    )


def _probe_endings(graph: Graph, options: Options, meter: Meter) -> None:
    """Rules out cells from which the rest of the word fails even on an empty board."""
    for place in reversed(range(1, len(options) - 1)):
        if len(options[place]) > _PROBED_CELLS:
            continue
        for cell in list(options[place]):
            allowance = SLOWNESS * _PROBE_STEPS
            probe = Meter(allowance, meter.cancel)
            with suppress(SearchExhausted):
                if not any(_walk(graph, options[place + 1 :], (cell,), probe, prune=True)):
                    options[place] = options[place] - {cell}
            meter.spend((allowance - probe.left) // SLOWNESS)
