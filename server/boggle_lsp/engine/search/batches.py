"""Searches that reuse one scorer for many boards: scoring a batch, and finding unused tiles."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.encoded import UNSCORED, BatchScores, PackedBoards
from boggle_lsp.engine.backends.interface import Backend, Scorer
from boggle_lsp.engine.budget import Cancel, Progress, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import WordRules
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import Adjacency
from boggle_lsp.engine.search.encoding import encode_board, encode_scoring, encode_tile
from boggle_lsp.engine.search.threads import Chunks, core_count, in_parallel
from boggle_lsp.engine.trie import Trie

_LARGEST_CHUNK = 2048  # boards
_CHUNKS_PER_THREAD = 16  # at least, so that the threads finish together


class PackedChunk(NamedTuple):
    """Some boards of a batch, at one byte a tile."""

    adjacencies: list[Adjacency | None]  # None for a board that must be read by itself
    shown: list[bytes]  # for each tile of each board, an index into the batch's tiles


@dataclass(frozen=True)
class Batch:
    """Boards that are not read yet, with the means to read them on any thread.

    `pack` gives a range of boards at once, since making a `Board` costs more than scoring it.
    `read` is asked for each board that is still unscored then, and returns None for a bad one.
    """

    count: int
    tiles: Sequence[Tile]
    pack: Callable[[slice], PackedChunk]
    read: Callable[[int], Board | None]


def score_batch(
    backend: Backend,
    batch: Batch,
    rules: WordRules,
    trie: Trie,
    *,
    threads: int,
    cancel: Cancel,
    progress: Progress,
) -> BatchScores:
    """Scores each board. One that is malformed, or that runs out of budget, is `UNSCORED`."""
    count = batch.count
    threads = max(1, min(threads, core_count(), count))
    chunk_size = max(1, min(_LARGEST_CHUNK, count // (_CHUNKS_PER_THREAD * threads)))
    chunks = Chunks(count, "boards", progress)
    faces = [encode_tile(tile, trie.codes) for tile in batch.tiles]
    scoring = encode_scoring(rules.scoring, trie.alphabet)
    whole = BatchScores([0] * count, [0] * count)

    def score_the_rest(scorer: Scorer, part: BatchScores, start: int, stop: Cancel) -> None:
        for at, score in enumerate(part.scores):
            stop.check()
            if score == UNSCORED and (board := batch.read(start + at)):
                with suppress(SearchExhausted):
                    totals = scorer.score(encode_board(board, trie.codes), stop)
                    part.scores[at] = totals.score
                    part.word_counts[at] = totals.words

    def work(stop: Cancel) -> None:
        scorer = backend.scorer(trie, rules.capped_min_letters, scoring, budget.SOLVE)
        while numbers := chunks.take(chunk_size):
            chunk = slice(numbers.start, numbers.stop)
            part = scorer.score_packed(PackedBoards(faces, *batch.pack(chunk)), stop)
            if UNSCORED in part.scores:
                score_the_rest(scorer, part, chunk.start, stop)
            whole.scores[chunk] = part.scores
            whole.word_counts[chunk] = part.word_counts

    in_parallel(work, threads, cancel)
    return whole


class UnusedTileSearch:
    """Finds the tiles that no word uses. It reuses its memory, and threads may share it."""

    def __init__(self, backend: Backend, rules: WordRules, trie: Trie) -> None:
        self._codes = trie.codes
        scoring = encode_scoring(rules.unscored().scoring, trie.alphabet)
        self._coverage = backend.coverage(trie, rules.capped_min_letters, scoring, budget.SOLVE)

    def on(self, board: Board, cancel: Cancel, work: int = budget.SOLVE) -> list[int]:
        """Returns the tiles that no path of any word crosses, blocks included."""
        return self._coverage.unused_tiles(encode_board(board, self._codes), work, cancel)
