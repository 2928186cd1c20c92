"""The whole server at its limits and under long use."""

import gzip
import random
import sys

import pytest

from tests.boards import HARD_ROWS, HARD_WORD, SMALL
from tests.marked import services
from tests.wire import COMMAND, Wire, framed, resident_megabytes

pytestmark = [
    pytest.mark.stress,
    pytest.mark.skipif(sys.platform != "linux", reason="measures and caps memory the Linux way"),
]


def test_each_limit_is_refused_by_name_under_a_memory_cap(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(4 << 30)
    (tmp_path / "bomb.gz").write_bytes(gzip.compress(bytes(1 << 20)) * 2000)
    cases = [
        ({"text": "#" * 30_000_000}, "4 MB"),
        ({"text": "A" * 4_000_000}, "256 by 256"),
        ({"text": "A " * 2_000_000}, "256 by 256"),
        ({"text": ("A " * 5000 + "\n") * 250}, "256 by 256"),
        ({"puzzle": ["A" * 20_000_000]}, "256 by 256"),
        ({"text": SMALL, "words": ["A" * 20_000_000]}, "256 letters"),
        ({"text": SMALL, "settings": {"dictionary": str(tmp_path / "huge.txt")}}, "128 MB"),
        ({"text": SMALL, "settings": {"dictionary": str(tmp_path / "bomb.gz")}}, "128 MB"),
        ({"text": SMALL, "settings": {"dictionary": str(tmp_path)}}, "regular file"),
    ]
    with Wire(["sh", "-c", 'ulimit -v 800000 && exec "$@"', "sh", *COMMAND]) as wire:
        wire.start()
        for params, limit in cases:
            assert limit in wire.error("boggle/check", params)["message"]
        wire.write(b"Content-Length: 900000000\r\n\r\n")
        for _ in range(900):
            wire.write(b" " * 1_000_000)
        assert "32 MB" in wire.reply(None)["error"]["message"]
        largest = {"puzzle": ["TEAS" * 64] * 256}
        assert wire.call("boggle/witness", largest | {"word": "sae"})["found"]
        if "compiled" in services().solver.backend.description:  # it is past the fallback's budget
            assert wire.call("boggle/solve", largest)["wordCount"]
        wire.stop()


def test_memory_is_flat_over_many_edits_and_documents(raw):
    def churn(first, edits, documents):
        for version in range(first, first + edits):
            raw.change(version, (0, 0, 0, 1, chr(65 + version % 26)))
        raw.diagnostics(version)
        for number in range(documents):
            uri = f"untitled:{version}-{number}"
            raw.open(SMALL + "\ncat", uri)
            if number % 10 == 0:
                raw.diagnostics(1, uri)
            raw.write(
                framed(
                    {"method": "textDocument/didClose", "params": {"textDocument": {"uri": uri}}}
                )
            )
            raw.unread.clear()
        raw.diagnostics(None, uri)
        return resident_megabytes(raw.process.pid)

    raw.start().open(SMALL + "\ncat\ndog\n")
    warm = churn(2, 5_000, 1_000)
    assert churn(10_000, 100_000, 10_000) - warm < 12


def test_a_thousand_hard_words_hide_no_lens(server):
    chance = random.Random(1)
    hard = [HARD_WORD, *("".join(chance.sample(HARD_WORD, 36)) for _ in range(999))]
    document = server.open("\n".join(["dictionary: none", *HARD_ROWS, "words:", *hard, "aaa"]))
    titles = [lens["command"]["title"] for lens in server.call("textDocument/codeLens", document)]
    assert (len(titles), "? path" in titles[1], "✓ path" in titles[-1]) == (1002, True, True)
    unknown = {line + 7 for line, title in enumerate(titles) if "? path" in title}
    diagnostics = server.diagnostics()
    assert unknown == {
        d["range"]["start"]["line"] for d in diagnostics if d["code"] == "search-exhausted"
    }
    assert unknown.isdisjoint(
        d["range"]["start"]["line"] for d in diagnostics if d["code"] == "no-path"
    )
