"""What a person at the editor waits for, beside a bare pygls server."""

import compileall
import json
import random
import statistics
import sys
from functools import partial
from itertools import count

import boggle_lsp
from tests.benchmarks import bare_server
from tests.benchmarks.measure import Figure, interleaved, seconds
from tests.benchmarks.workloads import rolled, with_slashes
from tests.wire import COMMAND, ROOT, Wire

BARE = [sys.executable, bare_server.__file__]
BOARD = "P E R S\nL A T G\nS I N E\nT E R S\n"
RELATED = {"textDocument": {"publishDiagnostics": {"relatedInformation": True}}}


def _document():
    words = [entry["word"].lower() for entry in boggle_lsp.solve(BOARD)["words"]]
    return BOARD + "\nwords:\n" + "\n".join(random.Random(1).sample(words, 100)) + "\n"


def _start(command, text):
    servers = []

    def to_diagnostics():
        servers.append(Wire(command))
        servers[0].start().open(text)
        servers[0].diagnostics()

    taken = seconds(to_diagnostics)
    with servers[0]:
        return 1000 * taken


def _keystrokes(server, versions, line):
    """Each gives the line a first letter that it has not had lately, so nothing is recalled."""

    def keystroke():
        version = next(versions)
        server.change(version, (line, 0, line, 1, "ABCDEFGHIJKLMNOPRSTUVW"[version % 22]))
        lenses = server.send("textDocument/codeLens", {"textDocument": {"uri": "untitled:a"}})
        server.diagnostics(version)
        assert "result" in server.reply(lenses)

    return 1000 * statistics.median(seconds(keystroke) for _ in range(40))


def _puzzles(size):
    """Each puzzle has up to five of its own words, and one that it lacks, for a diagnostic."""
    chance = random.Random(1)
    for number in range(size):
        board = with_slashes(rolled(chance, 16), 4).upper()
        found = [entry["word"].lower() for entry in boggle_lsp.solve(board)["words"]]
        words = [*chance.sample(found, min(len(found), 5)), "zebra"]
        yield {"title": f"Day {number}", "board": board.split("/"), "words": words}


def text_pack(size):
    puzzles = (
        "\n".join([f"title: {puzzle['title']}", *puzzle["board"], "\nwords:", *puzzle["words"], ""])
        for puzzle in _puzzles(size)
    )
    return "---\n".join(["min-letters: 3\n", *puzzles])


def json_pack(size):
    return json.dumps({"minLetters": 3, "puzzles": list(_puzzles(size))}, indent=0)


class _PackTypist:
    """Types each of `keys` in the words of any puzzle, and then deletes it."""

    def __init__(self, server, text, keys):
        server.start(RELATED).open(text)
        server.diagnostics()
        self._server = server
        self._keys = keys
        self._versions = count(2)
        self._chance = random.Random(1)
        self._lines = [at for at, line in enumerate(text.split("\n")) if "zebra" in line]

    def _keystroke(self, *change):
        version = next(self._versions)
        self._server.change(version, change)
        self._server.diagnostics(version)

    def milliseconds(self):
        times = []
        for typed in self._keys:
            line = self._chance.choice(self._lines)
            end = (line + 1, 0) if typed == "\n" else (line, 4)
            for change in ((line, 3, line, 3, typed), (line, 3, *end, "")):
                times.append(seconds(partial(self._keystroke, *change)))
        return 1000 * statistics.median(times)


def figures(options):
    compileall.compile_dir(ROOT / "server", quiet=1)  # as pip did for pygls
    text = _document()
    starts = interleaved(partial(_start, COMMAND, text), partial(_start, BARE, text), runs=21)
    yield Figure("start to first diagnostics", "bare pygls", *starts, "ms", 1 / 1.3)
    with Wire() as ours, Wire(BARE) as bare:
        for server in (ours, bare):
            server.start().open(text)
            server.diagnostics()
        versions = count(2)
        for where, line in (("a word", 50), ("the board", 3)):
            times = interleaved(
                *(partial(_keystrokes, server, versions, line) for server in (ours, bare))
            )
            yield Figure(
                f"a keystroke in {where} to diagnostics and lenses",
                "bare pygls",
                *times,
                "ms",
                1 / 4,
            )
    work = "a keystroke in a {} of 1,000 puzzles to diagnostics"
    with Wire() as text, Wire() as small, Wire() as in_json, Wire() as broken:
        typists = (
            _PackTypist(text, text_pack(1000), "ers\n" * 2),
            _PackTypist(small, text_pack(10), "ers\n" * 2),
            _PackTypist(in_json, json_pack(1000), "ers" * 2),
            _PackTypist(broken, json_pack(1000), '"' * 6),
        )
        large, *others = interleaved(*(typist.milliseconds for typist in typists))
    yield Figure(work.format("pack"), "a pack of 10", large, others[0], "ms", 1 / 30)
    yield Figure(work.format("JSON pack"), "a text pack", others[1], large, "ms", 1)
    yield Figure(
        "the same, making or mending a syntax error", "a text pack", others[2], large, "ms"
    )
