"""What a person at the editor waits for, beside a bare pygls server."""

import compileall
import random
import statistics
import sys
from functools import partial
from itertools import count

import boggle_lsp
from tests.benchmarks import bare_server
from tests.benchmarks.measure import Figure, interleaved, seconds
from tests.wire import COMMAND, ROOT, Wire

BARE = [sys.executable, bare_server.__file__]
BOARD = "P E R S\nL A T G\nS I N E\nT E R S\n"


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


def figures(options):
    compileall.compile_dir(ROOT / "server", quiet=1)  # as pip did for pygls
    text = _document()
    starts = interleaved(partial(_start, COMMAND, text), partial(_start, BARE, text), runs=21)
    yield Figure("start to first diagnostics", "bare pygls", *starts, "ms", 1 / 1.4)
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
                1 / 10,
            )
