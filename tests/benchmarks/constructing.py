"""boggle/generate: theme words, and the search for the best board from random starts."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time

from tests.benchmarks.measure import Figure, seconds
from tests.wire import Wire

MAXIMUM_4X4 = 3625  # with ENABLE2K
PEER_SECONDS = 240  # assumed when the peer is not at hand


def theme_figures(options):
    settings, times = {"dictionary": options.words or "english"}, []
    with Wire() as server:
        rolls = server.start().call(
            "boggle/generate", {"dice": "new", "seed": 1, "count": 100, "settings": settings}
        )
        for roll in rolls["puzzles"]:
            words = [
                entry["word"]
                for entry in server.call("boggle/solve", {"text": roll["text"]})["words"]
            ]
            params = {"words": sorted(words, key=len)[-5:], "seed": 2, "settings": settings}
            start = time.perf_counter()
            if made := server.reply(server.send("boggle/generate", params)).get("result"):
                times.append(time.perf_counter() - start)
                judged = server.call("boggle/check", {"text": made["puzzles"][0]["text"]})[
                    "candidates"
                ]
                assert all(candidate["foundNonreusingTilePath"] for candidate in judged)
    yield (
        f"Theme words: {len(times)} of 100 blank grids were filled within 10 s (target 95). "
        f"The median took {1000 * statistics.median(times):.0f} "
        f"ms and the slowest {1000 * max(times):.0f} ms."
    )


def climb(server, params, enough):
    """Returns the best total and the seconds that it took. The server is not told `enough`."""
    measure = params["maximize"]
    unit, field = {"score": ("points", "score"), "words": ("words", "wordCount")}[measure]
    id = server.send("boggle/generate", params | {"workDoneToken": "climb"})
    start = time.perf_counter()
    while "id" not in (message := server.take(lambda _: True)):
        best = re.search(rf"([\d,]+) {unit}", message["params"]["value"].get("message", ""))
        if best and (total := int(best[1].replace(",", ""))) >= enough:
            taken = time.perf_counter() - start
            server.notify("$/cancelRequest", {"id": id})
            server.reply(id)
            server.unread.clear()
            return total, taken
    return message["result"]["puzzles"][0][field], time.perf_counter() - start


def _peer_climb(options):
    """Times one run with the settings of the peer's README, in a scratch folder."""
    flags = [
        "1",
        "--size",
        "44",
        "--pool_size",
        "250",
        "--random_seed",
        "1",
        "--dictionary",
        options.words,
    ]
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPATH": str(options.peer)}
        command = [sys.executable, "-m", "boggle.hillclimb", *flags]
        return seconds(
            lambda: subprocess.run(
                command, cwd=folder, env=environment, check=True, capture_output=True
            )
        )


def best_figures(options):
    if not options.words:
        yield (
            "The best board: skipped, since the known records "
            "are for ENABLE2K; give its file as --words."
        )
        return
    theirs = _peer_climb(options) if options.peer else PEER_SECONDS
    puzzle = {"board": ["????"] * 4, "dictionary": options.words}
    params = {"puzzle": puzzle, "maximize": "score", "timeLimit": theirs / 10}
    with Wire() as server:
        server.start()
        runs = [climb(server, params | {"seed": seed}, MAXIMUM_4X4) for seed in range(1, 11)]
    reached = sorted(taken for score, taken in runs if score >= MAXIMUM_4X4)
    ninth = reached[8] if len(reached) > 8 else float("inf")
    beside = (
        "one run of the peer's hill climber" if options.peer else "the peer's hill climber, assumed"
    )
    yield Figure("the best 4x4 board, for 9 seeds of 10", beside, ninth, theirs, "s", 10)
    times = ", ".join(f"{taken:.1f}" for taken in reached)
    yield f"The best 4x4: {len(reached)} of 10 seeds reached {MAXIMUM_4X4:,}, in {times} s."
