"""Every word of a trie on a board: depth-first search with backtracking."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from boggle_lsp.engine.board import Path
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.twin.find import cell_options, search
from boggle_lsp.engine.twin.graph import SLOWNESS, WILD, Graph, Meter

if TYPE_CHECKING:
    from boggle_lsp.engine.trie import Trie

Spelling = tuple[int, ...]


def _every_path(graph: Graph, trie: Trie, min_letters: int, meter: Meter) -> list[tuple[Spelling, Path]]:
    """Tiles are tried in order, so a word's first path is its witness."""
    found = []

    def extend(node: int, spelling: Spelling, path: Path) -> None:
        meter.spend(1)
        if trie.ends_word(node) and len(path) >= min_letters and graph.ends_tile[path[-1]]:
            found.append((spelling, graph.tiles_of(path)))
        for cell in graph.moves[path[-1]] if path else range(graph.tiles):
            if cell not in path:
                letter = graph.letter[cell]
                for child in trie.children(node) if letter == WILD else [trie.child(node, letter)]:
                    if child:
                        extend(child, (*spelling, trie.labels[child]), (*path, cell))

    extend(0, (), ())
    return found


def _affordable(trie: Trie, node: int, spelling: Spelling, supply: Counter[int]) -> Iterator[Spelling]:
    """The words for which the board has the letters."""
    if trie.ends_word(node):
        yield spelling
    for child in trie.children(node):
        source = trie.labels[child] if supply[trie.labels[child]] else WILD
        if supply[source]:
            supply[source] -= 1
            yield from _affordable(trie, child, (*spelling, trie.labels[child]), supply)
            supply[source] += 1


def _paths(graph: Graph, trie: Trie, min_letters: int, meter: Meter, *, cover: bool) -> Iterator[tuple[Spelling, Path]]:
    """Each word's witness first; with `cover`, also a path through every tile that the word can cross."""
    patience = Meter(min(meter.left, SLOWNESS * (20_000 + len(graph.letter) * trie.count // 8)), meter.cancel)
    try:
        yield from _every_path(graph, trie, min_letters, patience)
    except SearchExhausted:  # repeated letters and wildcards defeat prefix pruning, so search each word alone
        for word in _affordable(trie, 0, (), Counter(graph.letter)):
            if len(word) >= min_letters:
                meter.spend(len(graph.letter))
                yield from ((word, path) for path in _word_paths(graph, word, meter, cover=cover))


def _word_paths(graph: Graph, word: Spelling, meter: Meter, *, cover: bool) -> list[Path]:
    options = cell_options(graph, word)
    paths = search(graph, options, 1, meter)
    for tile in range(graph.tiles) if cover and paths else ():
        for place, cells in enumerate(options):
            if tile in cells and not any(tile in path for path in paths):
                paths += search(graph, [*options[:place], {tile}, *options[place + 1 :]], 1, meter)
    return paths


def solve(graph: Graph, trie: Trie, min_letters: int, budget: int, cancel: Cancel) -> dict[str, Path]:
    """Each word with its witness."""
    witnesses: dict[str, Path] = {}
    for word, path in _paths(graph, trie, min_letters, Meter(budget, cancel), cover=False):
        witnesses.setdefault("".join(trie.alphabet[letter] for letter in word), path)
    return witnesses


def tile_use(graph: Graph, trie: Trie, min_letters: int, budget: int, cancel: Cancel) -> list[int]:
    """For each tile, the number of words with any path through it."""
    paths = _paths(graph, trie, min_letters, Meter(budget, cancel), cover=True)
    use = Counter(tile for _, tile in {(word, tile) for word, path in paths for tile in path})
    return [use[tile] for tile in range(graph.tiles)]


class Scorer:
    """Totals for one thread. `points` is indexed by length, and `budget` holds for each board."""

    def __init__(self, trie: Trie, min_letters: int, points: Sequence[int], budget: int) -> None:
        self.trie, self.min_letters, self.points, self.budget = trie, min_letters, points, budget

    def score(self, graph: Graph, cancel: Cancel) -> tuple[int, int]:
        """The score and the word count."""
        paths = _paths(graph, self.trie, self.min_letters, Meter(self.budget, cancel), cover=False)
        words = {word for word, _ in paths}
        return sum(self.points[len(word)] for word in words), len(words)

    def score_plain(
        self, boards: list[str], face_of: dict[str, int], room: Graph, neighbors: int, wrap: bool, cancel: Cancel
    ) -> tuple[list[int], list[int]]:
        """Scores and word counts, with a score of -1 for each board that is left to the caller.

        The kernel reads strings such as `abc/def` itself, since parsing one in Python costs more than
        scoring it. Here that would gain nothing, so every board is left.
        """
        return [-1] * len(boards), [0] * len(boards)
