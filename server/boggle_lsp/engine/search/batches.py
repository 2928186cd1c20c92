"""Scoring many boards on several threads."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.encoded import UNSCORED, BatchScores, PlainNotation, encode_tile
from boggle_lsp.engine.backends.interface import Backend, Scorer
from boggle_lsp.engine.budget import Cancel, Progress, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.rules import Rules
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import Adjacency, Topology
from boggle_lsp.engine.search.encoding import encode_board
from boggle_lsp.engine.search.threads import core_count, in_parallel
from boggle_lsp.engine.trie import Trie

__all__ = ["UNSCORED", "Batch", "BatchScores", "score_batch"]

_LARGEST_CHUNK = 512  # boards
_CHUNKS_PER_THREAD = 16  # at least, so that the threads finish together


@dataclass(frozen=True)
class Batch:
    """Boards that are still text, with the means to read them.

    The kernel itself lays out boards such as `abc/def`, whose characters are all in `tile_of`.
    `read` is asked for each other board by its index, and returns None for a malformed one.
    """

    texts: list[str]
    tile_of: Mapping[str, Tile]
    read: Callable[[int], Board | None]
    neighbors: int
    wrap: bool


def score_batch(
    backend: Backend,
    batch: Batch,
    rules: Rules,
    trie: Trie,
    *,
    threads: int,
    cancel: Cancel,
    progress: Progress,
) -> BatchScores:
    """Scores each board. One that is malformed, or that runs out of budget, is `UNSCORED`."""
    count = len(batch.texts)
    threads = max(1, min(threads, core_count(), count))
    chunk_size = max(1, min(_LARGEST_CHUNK, count // (_CHUNKS_PER_THREAD * threads)))
    starts = iter(range(0, count, chunk_size))
    starts_lock = threading.Lock()
    notation = _plain_notation(batch, trie)
    whole = BatchScores([0] * count, [0] * count)

    def take_chunk() -> slice | None:
        with starts_lock:
            if (start := next(starts, None)) is None:
                return None
            progress(start / count, f"{start:,} of {count:,} boards")
            return slice(start, start + chunk_size)

    def score_the_rest(scorer: Scorer, part: BatchScores, start: int, stop: Cancel) -> None:
        for at, score in enumerate(part.scores):
            if score == UNSCORED and (board := batch.read(start + at)):
                with suppress(SearchExhausted):
                    totals = scorer.score(encode_board(board, trie.codes), stop)
                    part.scores[at] = totals.score
                    part.word_counts[at] = totals.words

    def work(stop: Cancel) -> None:
        scorer = backend.scorer(trie, rules.capped_min_letters, rules.scoring.table, budget.SOLVE)
        while chunk := take_chunk():
            part = scorer.score_plain(batch.texts[chunk], notation, stop)
            if UNSCORED in part.scores:
                score_the_rest(scorer, part, chunk.start, stop)
            whole.scores[chunk] = part.scores
            whole.word_counts[chunk] = part.word_counts

    in_parallel(work, threads, cancel)
    return whole


def _plain_notation(batch: Batch, trie: Trie) -> PlainNotation:
    @cache
    def adjacency_for(width: int, height: int) -> Adjacency:
        return Topology(width, height, batch.neighbors, batch.wrap).adjacency

    numbers = {tile: number for number, tile in enumerate(set(batch.tile_of.values()))}
    faces = [encode_tile(tile, trie.codes) for tile in numbers]
    face_of = {character: numbers[tile] for character, tile in batch.tile_of.items()}
    return PlainNotation(faces, face_of, adjacency_for)
