"""Scoring many boards on several threads."""

import os
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from boggle_lsp.engine.backend import kernel
from boggle_lsp.engine.board import Board, Shape
from boggle_lsp.engine.budget import Cancel, Cancelled, Progress, SearchExhausted
from boggle_lsp.engine.rules import Rules
from boggle_lsp.engine.search import encode_face, graph_of, scorer_for
from boggle_lsp.engine.trie import Trie

_CHUNK = 512


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(work: Callable[[Cancel], None], threads: int, cancel: Cancel) -> None:
    """Runs `work` on each thread. When one fails, the others are stopped through the flag that they get."""
    stop = Cancel(cancel)

    def guarded() -> None:
        try:
            work(stop)
        except Cancelled:
            pass
        except BaseException:
            stop.set()
            raise

    with ThreadPoolExecutor(threads) as pool:
        helpers = [pool.submit(guarded) for _ in range(threads - 1)]
        guarded()
    for helper in helpers:
        helper.result()
    cancel.check()


def score_boards(
    boards: list[str],
    *,
    tile_of: Mapping[str, str],
    read: Callable[[int], Board | None],
    neighbors: int,
    wrap: bool,
    rules: Rules,
    trie: Trie,
    threads: int,
    cancel: Cancel,
    progress: Progress,
) -> tuple[list[int], list[int]]:
    """The scores and the word counts. The score is -1 where `read` gave no board, or the budget ran out.

    The kernel lays out boards such as `abc/def` whose characters are all in `tile_of`. `read` is asked
    for each other board, by its index.
    """
    tiles = sorted(set(tile_of.values()))
    faces = [encode_face(tile, trie.codes) for tile in tiles]
    face_of = {character: tiles.index(tile) for character, tile in tile_of.items()}
    threads = max(1, min(threads, core_count(), len(boards)))
    size = max(1, min(_CHUNK, len(boards) // (16 * threads)))
    starts, lock = iter(range(0, len(boards), size)), threading.Lock()
    scores, counts = [0] * len(boards), [0] * len(boards)

    def work(stop: Cancel) -> None:
        scorer, room = scorer_for(trie, rules), kernel.Graph(Shape(8, 8), faces, [0] * 64)
        while True:
            with lock:
                start = next(starts, None)
                if start is None:
                    return
                progress(start / len(boards), f"{start:,} of {len(boards):,} boards")
            some, words = scorer.score_plain(boards[start : start + size], face_of, room, neighbors, wrap, stop)
            for at in [at for at, points in enumerate(some) if points < 0] if -1 in some else ():
                with suppress(SearchExhausted):
                    if board := read(start + at):
                        some[at], words[at] = scorer.score(graph_of(board, trie.codes), stop)
            scores[start : start + size], counts[start : start + size] = some, words

    in_parallel(work, threads, cancel)
    return scores, counts
