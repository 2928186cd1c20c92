"""boggle/score over the server's pipes, JSON included, against the peer or the reference."""

import os
import platform
import shutil
import sys
import tempfile
from functools import partial

from tests.benchmarks.measure import Figure, interleaved, seconds
from tests.benchmarks.workloads import scoring_workloads, with_slashes
from tests.builds.installs import wheel_for
from tests.wire import Wire


def _params(boards, words, threads):
    return {"boards": boards, "settings": {"dictionary": words}, "threads": threads}


def _score(server, boards, words, threads):
    return server.call("boggle/score", _params(boards, words, threads))["scores"]


def _score_in_halves(servers, boards, words):
    """Two processes share nothing, so this shows what the machine's second core is worth."""
    sent = [
        server.send("boggle/score", _params(boards[at::2], words, 1))
        for at, server in enumerate(servers)
    ]
    return [server.reply(id)["result"] for server, id in zip(servers, sent, strict=True)]


def peer_scorer(options, width):
    sys.path.append(str(options.peer))
    import cpp_boggle

    trie = cpp_boggle.Trie.create_from_file(options.words)
    boggler = getattr(cpp_boggle, f"Boggler{width}{width}")(trie)
    return lambda boards, alive=trie: list(map(boggler.score, boards))


def figures(options):
    words = options.words or "english"
    with (
        Wire() as server,
        Wire() as second,
        Wire(env=os.environ | {"BOGGLE_LSP_KERNEL": "python"}) as reference,
    ):
        server.start(), second.start(), reference.start()
        for name, width, letters in scoring_workloads():
            boards = [with_slashes(board, width) for board in letters]
            if options.peer:
                beside, count = "the peer", len(boards)
                theirs, target = partial(peer_scorer(options, width), letters), 8
            else:
                beside, count = "the Python reference", len(boards) // 500
                theirs, target = partial(_score, reference, boards[:count], words, 1), None
            one, two = (partial(_score, server, boards, words, threads) for threads in (1, 2))
            assert one()[:count] == two()[:count] == theirs(), "the scores differ"
            idle = partial(_score, server, boards, ["zzz"], 1)
            halves = partial(_score_in_halves, (server, second), boards, words)
            *ours, other = interleaved(
                *(partial(seconds, task) for task in (one, two, idle, halves, theirs)), runs=21
            )
            single, double, overhead, apart = (1e6 * time / len(boards) for time in ours)
            yield Figure(f"score, {name}", beside, single, 1e6 * other / count, "µs", target)
            yield Figure(f"score on two threads, {name}", "one thread", double, single, "µs", 1.7)
            yield (
                f"Of {single:.1f} µs a board for {name}, "
                f"{overhead:.1f} µs remain with a list of one word. "
                "Two servers with half the boards each are "
                f"{single / apart:.2f} times as fast as one."
            )


def wheel_figures(options):
    """The kernel that `make wheels` cross-compiles, against the one that this machine compiled."""
    words = options.words or "english"
    with tempfile.TemporaryDirectory() as unpacked:
        try:
            shutil.unpack_archive(wheel_for(f"_{platform.machine()}"), unpacked, "zip")
        except ValueError:
            yield "The wheel is not measured, as `make wheels` has left none for this machine."
            return
        with Wire(env=os.environ | {"PYTHONPATH": unpacked}) as wheel, Wire() as local:
            servers = wheel.start(), local.start()
            for name, width, letters in scoring_workloads():
                boards = [with_slashes(board, width) for board in letters]
                tasks = [partial(_score, server, boards, words, 1) for server in servers]
                assert tasks[0]() == tasks[1](), "the scores differ"
                times = interleaved(*(partial(seconds, task) for task in tasks), runs=21)
                ours, theirs = (1e6 * time / len(boards) for time in times)
                yield Figure(f"score from the wheel, {name}", "the local build", ours, theirs, "µs")
