"""Every word of a trie on a board: depth-first search with backtracking."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from boggle_lsp.engine.backends.encoded import (
    UNSCORED,
    WILD,
    BatchScores,
    EncodedBoard,
    PackedBoards,
    WordQuery,
)
from boggle_lsp.engine.backends.reference.find import cell_options, search
from boggle_lsp.engine.backends.reference.graph import (
    SLOWNESS,
    CellPath,
    CodedWord,
    Graph,
    Meter,
    follows_path,
)
from boggle_lsp.engine.backends.reference.tiles import TileSearch, needs_tile_search, scored_words
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS
from boggle_lsp.engine.model.scoring import FoundWord, Solution, Totals
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.trie import Trie


@dataclass(frozen=True)
class ReferenceScorer:
    """Adds up the words of one trie, and finds the tiles that they leave unused."""

    query: WordQuery

    def score(self, board: EncodedBoard, cancel: Cancel) -> Totals:
        trie, min_letters, scoring, budget = self.query
        if follows_path(scoring, board):
            scored = scored_words(board, self.query, cancel)
            return Totals(sum(scored.points), len(scored))
        words = {word for word, _ in _paths(board, trie, min_letters, Meter(budget, cancel))}
        return Totals(sum(scoring.by_length[len(word)] for word in words), len(words))

    def score_packed(self, packed: PackedBoards, cancel: Cancel) -> BatchScores:
        batch = BatchScores([UNSCORED] * len(packed.shown), [0] * len(packed.shown))
        for at, adjacency in enumerate(packed.adjacencies):
            if adjacency is not None:
                with suppress(SearchExhausted):
                    board = EncodedBoard(adjacency, packed.faces, packed.shown[at])
                    batch.scores[at], batch.word_counts[at] = self.score(board, cancel)
        return batch

    def unused_tiles(self, board: EncodedBoard, budget: int, cancel: Cancel) -> list[int]:
        use = tile_use(board, self.query.trie, self.query.min_letters, budget, cancel)
        return [tile for tile, words in enumerate(use) if not words]


def solve(
    board: EncodedBoard, query: WordQuery, cancel: Cancel, *, by_path: bool = False
) -> Solution:
    """Returns each word on the board with its witness, and its points by length or by path."""
    if by_path:
        return scored_words(board, query, cancel)
    trie, min_letters, scoring, budget = query
    by_length = scoring.by_length
    witnesses: dict[CodedWord, TilePath] = {}
    for word, path in _paths(board, trie, min_letters, Meter(budget, cancel)):
        witnesses.setdefault(word, path)
    return Solution.of(
        FoundWord("".join(trie.alphabet[letter] for letter in word), path, by_length[len(word)])
        for word, path in witnesses.items()
    )


def tile_use(
    board: EncodedBoard,
    trie: Trie,
    min_letters: int,
    budget: int,
    cancel: Cancel,
    *,
    starts: bool = False,
) -> list[int]:
    """Counts, for each tile, the words with a path through it, or one that `starts` there."""
    counted = 1 if starts else MAX_WORD_LETTERS
    paths = _paths(board, trie, min_letters, Meter(budget, cancel), counted)
    crossings = {(word, tile) for word, path in paths for tile in path[:counted]}
    use = Counter(tile for _, tile in crossings)
    return [use[tile] for tile in range(len(board.shown))]


def _paths(
    board: EncodedBoard, trie: Trie, min_letters: int, meter: Meter, counted: int = 0
) -> Iterator[tuple[CodedWord, TilePath]]:
    """Yields words with paths, each word's witness first.

    A word also comes with a path for each tile that can be among its first `counted`.
    """
    if needs_tile_search(board):
        for trail in TileSearch(board, trie, meter, min_letters).words_after():
            yield trail.letters, trail.path
        return
    graph = Graph(board)
    patience = SLOWNESS * (20_000 + len(graph.letter) * trie.count // 8)
    together = Meter(min(meter.left, patience), meter.cancel)
    try:
        yield from _every_path(graph, trie, min_letters, together)
    except SearchExhausted:
        # Repeated letters and wildcards defeat prefix pruning, so search for each word alone.
        for word in _affordable(trie, 0, (), Counter(graph.letter)):
            if len(word) >= min_letters:
                meter.spend(len(graph.letter))
                yield from ((word, path) for path in _word_paths(graph, word, meter, counted))


def _every_path(
    graph: Graph, trie: Trie, min_letters: int, meter: Meter
) -> list[tuple[CodedWord, TilePath]]:
    """Returns every path of every word. Tiles are tried in order, so a witness comes first."""
    found = []

    def extend(node: int, word: CodedWord, path: CellPath) -> None:
        meter.spend(1)
        if trie.ends_word(node) and len(path) >= min_letters and graph.ends_tile[path[-1]]:
            found.append((word, graph.tiles_of(path)))
        for cell in graph.moves[path[-1]] if path else range(graph.tile_count):
            if cell not in path:
                letter = graph.letter[cell]
                for child in trie.children(node) if letter == WILD else [trie.child(node, letter)]:
                    if child:
                        extend(child, (*word, trie.labels[child]), (*path, cell))

    extend(0, (), ())
    return found


def _affordable(
    trie: Trie, node: int, prefix: CodedWord, supply: Counter[int]
) -> Iterator[CodedWord]:
    """Yields the words below a node for which the board has the letters."""
    if trie.ends_word(node):
        yield prefix
    for child in trie.children(node):
        source = trie.labels[child] if supply[trie.labels[child]] else WILD
        if supply[source]:
            supply[source] -= 1
            yield from _affordable(trie, child, (*prefix, trie.labels[child]), supply)
            supply[source] += 1


def _word_paths(graph: Graph, word: CodedWord, meter: Meter, counted: int) -> list[TilePath]:
    """Returns a word's witness, and a path for each tile that can be among its first `counted`."""
    options = cell_options(graph, word)
    paths = search(graph, options, 1, meter)
    if not counted or not paths:
        return paths
    for tile in range(graph.tile_count):
        for place, cells in enumerate(options[:counted]):
            if tile in cells and not any(tile in path[:counted] for path in paths):
                pinned = [*options[:place], {tile}, *options[place + 1 :]]
                paths += search(graph, pinned, 1, meter)
    return paths
