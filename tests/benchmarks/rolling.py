"""Many rolls: boggle/simulate beside the peer's scorer, and generate beside the release."""

import random
import subprocess
from functools import partial

from tests.benchmarks.measure import Figure, interleaved, seconds
from tests.benchmarks.scoring import peer_scorer
from tests.benchmarks.workloads import rolled
from tests.wire import COMMAND, Wire

SIMULATED, GENERATED = 100_000, 10_000


def simulate_figures(options):
    params = {"count": SIMULATED, "seed": 1, "settings": {"dictionary": options.words or "english"}}
    with Wire() as server:
        server.start().call("boggle/simulate", params | {"count": 1})
        tasks = [
            partial(server.call, "boggle/simulate", params | {"top": top, "threads": threads})
            for top, threads in ((0, 1), (0, 2), (20, 1))
        ]
        if options.peer:
            chance = random.Random(1)
            boards = [rolled(chance) for _ in range(SIMULATED)]
            tasks.append(partial(peer_scorer(options, 4), boards))
        times = interleaved(*(partial(seconds, task) for task in tasks), runs=11)
    one, two, with_words, *peer = (1e6 * time / SIMULATED for time in times)
    if peer:
        yield Figure("simulate, one thread, top 0", "the peer, scoring", one, *peer, "µs", 10)
    yield Figure("simulate on two threads", "one thread", two, one, "µs")
    yield Figure("simulate with the likeliest words", "top 0", with_words, one, "µs")


def generate_figures(options):
    settings = {"dictionary": options.words or "english"}
    params = {"dice": "new", "seed": 1, "count": GENERATED, "timeLimit": 600, "settings": settings}
    with Wire() as ours, Wire([options.release]) as release:
        requests = [
            partial(each.start().call, "boggle/generate", params) for each in (ours, release)
        ]
        new, old = ([puzzle["board"] for puzzle in request()["puzzles"]] for request in requests)
        assert new == old, "the boards differ"
        times = interleaved(*(partial(seconds, request) for request in requests), runs=5)
    yield Figure("10,000 rolls from boggle/generate", "the release", *times, "s")

    flags = ["generate", "--dice", "new", "--seed", "1", "--count", str(GENERATED)]
    flags += ["--time-limit", "600", "--dictionary", settings["dictionary"]]
    commands = [
        partial(subprocess.run, [*command, *flags], check=True, capture_output=True)
        for command in (COMMAND, [options.release])
    ]
    times = interleaved(*(partial(seconds, command) for command in commands), runs=5)
    yield Figure("10,000 rolls from the command generate", "the release", *times, "s")
