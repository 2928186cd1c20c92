"""One request at a time, each on a new board, beside a textbook server behind the same pipe."""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import boggle_lsp
from tests.benchmarks import textbook_server
from tests.benchmarks.callers import OURS, Call, Lines, Lsp, Rpc
from tests.benchmarks.measure import Figure
from tests.benchmarks.workloads import BEST_5X5, built_in_trie, mutated, rolled, with_slashes

TURNS = 9
CALLS = 100  # in a turn
LSP_SHARE = 0.7  # of each target


def _calls(chance, settings):
    """Returns a call of each kind, by its name and its target over `rpc`."""

    def roll():
        text = with_slashes(rolled(chance), 4).upper()
        words = boggle_lsp.solve(text, **settings)["words"]
        return ({"text": text, "settings": settings}, words) if len(words) >= 10 else roll()

    (source, own), (_, others) = roll(), roll()
    word, tiles = (entry := chance.choice(own))["word"], entry["witnessTileIndices"]
    words = [entry["word"] for entry in chance.sample(own, 10) + chance.sample(others, 10)]
    record = {"boardRows": source["text"].split("/"), "candidateWord": word}
    dense = with_slashes(mutated(chance, BEST_5X5), 5)
    return {
        ("solve, a 4x4 roll", 4): Call("solve", source),
        ("solve, a dense 5x5", 8): Call("solve", source | {"text": dense}),
        ("check, 20 words", 1): Call("check", source | {"words": words}),
        ("the audit record", 0.7): Call("check", record | {"callerMinimumWordLetters": 3}),
        ("witness", 0.6): Call("witness", source | {"word": word}),
        ("move", 0.6): Call("move", source | {"tiles": tiles}),
    }


def _has_all_of(ours, theirs):
    if isinstance(theirs, dict):
        return all(_has_all_of(ours[key], theirs[key]) for key in theirs)
    if isinstance(theirs, list):
        return all(_has_all_of(*pair) for pair in zip(ours, theirs, strict=True))
    return ours == theirs


def figures(options):
    chance = random.Random(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        Lines(sys.executable, textbook_server.__file__) as textbook,
        Rpc(OURS) as rpc,
        Lsp(OURS) as lsp,
    ):
        words = Path(options.words or Path(folder, "words.txt"))
        if not options.words:
            words.write_text("\n".join(built_in_trie("english")).lower())
            time.sleep(3)  # a file that is very new is read again for each request
        turns = [
            [_calls(chance, {"dictionary": str(words)}) for _ in range(CALLS)] for _ in range(TURNS)
        ]
        for name, target in turns[0][0]:
            times = []
            for turn in turns:
                calls = [each[name, target] for each in turn]
                times.append([server.seconds(calls) for server in (textbook, rpc, lsp)])
                assert all(_has_all_of(each.replies, textbook.replies) for each in (rpc, lsp))
            theirs, *ours = (
                1e6 * statistics.median(each) / CALLS for each in zip(*times, strict=True)
            )
            yield Figure(f"{name}, rpc", "the textbook", ours[0], theirs, "µs", target)
            yield Figure(f"{name}, LSP", "the textbook", ours[1], theirs, "µs", target * LSP_SHARE)
