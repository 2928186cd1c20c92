"""`boggle-lsp check` on big files, as a whole process, beside the release."""

import json
import random
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import boggle_lsp
from tests.benchmarks.callers import OURS
from tests.benchmarks.measure import Figure, interleaved, seconds
from tests.benchmarks.workloads import BEST_4X4, built_in_trie, rolled, with_slashes

PUZZLES = 2_000
CANDIDATES = 100_000
PACK_TARGET = 1.3


def _spaced(board):
    return "".join(" ".join(row).replace("Q", "Qu") + "\n" for row in board.upper().split("/"))


def _listed(words):
    return "\nwords:\n" + "".join(f"{word.lower()}\n" for word in words)


def _packs(chance):
    boards = [with_slashes(rolled(chance), 4) for _ in range(PUZZLES)]
    common = list(built_in_trie("common"))
    found = [[each["word"] for each in boggle_lsp.solve(board)["words"][:5]] for board in boards]
    titled = [(f"Puzzle {at}", *pair) for at, pair in enumerate(zip(boards, found, strict=True))]
    pack = "---\n".join
    yield "boards alone", pack(map(_spaced, boards))
    yield (
        "unspaced, with 5 random words",
        pack(
            board.replace("/", "\n") + "\n" + _listed(chance.sample(common, 5)) for board in boards
        ),
    )
    yield (
        "with titles and 5 valid words",
        pack(f"title: {title}\n{_spaced(board)}{_listed(words)}" for title, board, words in titled),
    )
    models = [
        {"title": title, "board": board.split("/"), "words": words}
        for title, board, words in titled
    ]
    yield "the same in JSON", json.dumps({"puzzles": models}, indent=2)


def _long_lists(chance):
    board = _spaced(with_slashes(BEST_4X4, 4))
    english = chance.sample(list(built_in_trie("english")), CANDIDATES)
    yield "English words", board + _listed(english)
    jumbles = ("".join(chance.sample(BEST_4X4, chance.randint(4, 8))) for _ in range(CANDIDATES))
    yield "jumbles of the board's letters", board + _listed(jumbles)


def _milliseconds(program, file):
    def check():
        ended = subprocess.run([program, "check", file], stdout=subprocess.DEVNULL, check=False)
        assert ended.returncode in (0, 1), f"{program} could not check the file"

    return 1000 * seconds(check)


def figures(options):
    chance = random.Random(1)
    kinds = (
        (f"{PUZZLES:,} puzzles", _packs, PACK_TARGET),
        (f"{CANDIDATES:,} candidates", _long_lists, None),
    )
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "big.boggle"
        for size, make, target in kinds:
            for name, text in make(chance):
                file.write_text(text)
                runs = [
                    partial(_milliseconds, program, file) for program in (OURS, options.release)
                ]
                times = interleaved(*runs, runs=5)  # the median hides a run that fills the cache
                yield Figure(f"check, {size}, {name}", "the release", *times, "ms", target)
