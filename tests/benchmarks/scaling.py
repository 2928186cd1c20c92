"""Ten times the input: the time to diagnostics and lenses, and the server's peak memory."""

import random
from functools import partial
from pathlib import Path

from tests.benchmarks.measure import Figure, interleaved, seconds
from tests.benchmarks.workloads import built_in_trie, rolled, with_slashes
from tests.wire import Wire, resident_megabytes


def _board(chance, height, width):
    return with_slashes(rolled(chance, height * width), width).upper().replace("/", "\n") + "\n"


def _cases():
    chance = random.Random(1)
    words = list(built_in_trie("common"))

    def puzzle(candidates, height=4, width=4):
        return (
            _board(chance, height, width)
            + "\nwords:\n"
            + "\n".join(chance.sample(words, candidates))
            + "\n"
        )

    yield "candidates (1,000 to 10,000)", puzzle(1000), puzzle(10_000)
    yield (
        "puzzles (100 to 1,000)",
        *("---\n".join(puzzle(5) for _ in range(count)) for count in (100, 1000)),
    )
    yield "tiles (1,000 to 100x100)", puzzle(20, 25, 40), puzzle(20, 100, 100)


def _open(text, memory):
    def judge(text, uri):
        lenses = server.send("textDocument/codeLens", server.open(text, uri))
        server.diagnostics(uri=uri)
        assert server.reply(lenses)["result"]

    with Wire() as server:
        server.start()
        judge("C A T\n\nwords:\ncat\n", "untitled:warm")
        before = resident_megabytes(server.process.pid)
        taken = seconds(partial(judge, text, "untitled:a"))
        peak = Path(f"/proc/{server.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]
        memory.append(int(peak) / 1024 - before)
        return 1000 * taken


def figures(options):
    for name, small, large in _cases():
        memories = [], []
        times = interleaved(
            partial(_open, large, memories[0]), partial(_open, small, memories[1]), runs=5
        )
        yield Figure(f"10 times the {name}, time", "the smaller", *times, "ms", 1 / 12)
        yield Figure(
            f"10 times the {name}, added memory", "the smaller", *map(max, memories), "MB", 1 / 12
        )
