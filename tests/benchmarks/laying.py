"""boggle/generate for Strands and word-finds, each within the default time limit."""

import importlib.metadata
import random
import statistics
import time
from dataclasses import replace

from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.topology import COMPASS
from tests.benchmarks.themes import THEMES
from tests.benchmarks.workloads import built_in_trie
from tests.generating.checks import is_strands, tile_sets
from tests.wire import Wire

PEER = "word-search-generator"
SEEDS = range(1, 21)
WORD_FINDS = [(35, 15, 19), (16, 10, 10)]  # the words, the side, and the seeds that should succeed


def _made(server, puzzle, seed):
    """Returns the board, or None if there is none, and the seconds that it took."""
    start = time.perf_counter()
    reply = server.reply(server.send("boggle/generate", {"puzzle": puzzle, "seed": seed}))
    taken = time.perf_counter() - start
    if "error" in reply:
        assert reply["error"]["data"]["code"] in ("search-exhausted", "impossible"), reply
        return None, taken
    return Board.from_spellings(reply["result"]["puzzles"][0]["board"]), taken


def _summary(times, total, target):
    verdict = "met" if len(times) >= target else "MISSED"
    counts = f"{len(times)} of {total} within 10 s (target {target}: {verdict})"
    if not times:
        return f"{counts}."
    median = statistics.median(times)
    return f"{counts}. The median took {median:.2f} s, and the slowest {max(times):.2f} s."


def strands_figures(options):
    times = []
    with Wire() as server:
        server.start()
        for spangram, *words in THEMES:
            puzzle = {
                "rules": "strands",
                "board": ["?" * 6] * 8,
                "spangram": spangram,
                "words": words,
            }
            board, taken = _made(server, puzzle, 1)
            if board:
                assert is_strands(board, [spangram, *words], counts_own=False), spangram
                times.append(taken)
    yield f"Strands: {_summary(times, len(THEMES), len(THEMES))}"


def _peer_places_all(words, side, seed):
    """Gives the peer all eight directions, and lets it keep palindromes and words inside others."""
    from word_search_generator import WordSearch

    random.seed(seed)
    puzzle = WordSearch(",".join(words), level=3, size=side, validators=None)
    return len(puzzle.placed_words) == len(words)


def _peer_summary(lists, side):
    try:
        version = importlib.metadata.version(PEER)
    except importlib.metadata.PackageNotFoundError:
        return f"{PEER} is not installed."
    placed = sum(_peer_places_all(words, side, seed) for seed, words in lists.items())
    return f"{PEER} {version} placed every word for {placed}."


def word_find_figures(options):
    pool = [word for word in built_in_trie("common") if 4 <= len(word) <= 9]
    with Wire() as server:
        server.start()
        for count, side, target in WORD_FINDS:
            lists = {seed: random.Random(seed).sample(pool, count) for seed in SEEDS}
            times = []
            for seed, words in lists.items():
                puzzle = {"rules": "word-find", "board": ["?" * side] * side, "words": words}
                board, taken = _made(server, puzzle, seed)
                if board:
                    board = replace(board, straight=tuple(COMPASS.values()))
                    assert all(len(tile_sets(board, word)) == 1 for word in words), seed
                    times.append(taken)
            letters = statistics.mean(sum(map(len, words)) for words in lists.values())
            yield (
                f"Word-find, {count} words ({letters:.0f} letters) on {side}x{side}: "
                f"{_summary(times, len(lists), target)} {_peer_summary(lists, side)}"
            )
