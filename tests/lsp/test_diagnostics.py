import pytest

from tests.wire import resident_megabytes

PUZZLE = "C A T X\n\nwords:\ncat\nat\ndog\n"


def test_past_a_thousand_only_the_most_serious_are_shown_with_a_count(server):
    server.open("C A T X\n\nwords:\n" + "at\n" * 1200 + "note: last")
    *shown, last = server.diagnostics()
    assert [diagnostic["severity"] for diagnostic in shown] == [1] + [2] * 999
    assert (last["code"], "202 more diagnostics" in last["message"]) == ("more-diagnostics", True)


def test_the_diagnostics_of_a_long_pack_follow_its_lines(server):
    text = "---\n".join(["avoid: act\n", *[PUZZLE] * 400])
    server.open(text)
    server.diagnostics()
    server.change(2, (3, 0, 3, 0, "\n\n"))
    assert len(server.diagnostics(2)) == 1001
    text = text.replace("dog", "dog\nta", 20)
    document = {"uri": "untitled:a", "version": 3}
    server.notify(
        "textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]}
    )
    server.open(text, "untitled:b")
    assert server.diagnostics(3) == server.diagnostics(uri="untitled:b")


@pytest.mark.stress
def test_memory_stays_flat_while_each_puzzle_of_a_pack_is_edited(server):
    document = server.open("---\n".join([PUZZLE] * 1000))
    sizes = []
    for version in range(2, 3002):
        line = version % 1000 * (PUZZLE.count("\n") + 1)
        server.change(version, (line, 6, line, 7, "XYZ"[version // 1000 % 3]))
        server.diagnostics(version)
        if version % 1000 == 1:
            server.call("textDocument/codeLens", document)
            sizes.append(resident_megabytes(server.process.pid))
    assert sizes[-1] - sizes[0] < 15, sizes
