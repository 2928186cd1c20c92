"""Raw frames, for each way in which stock pygls departs from the protocol."""

import json
import signal
import subprocess
import sys

import pytest

from tests.boards import AUDIT, ENDLESS, SMALL
from tests.wire import COMMAND, PATIENCE, Wire, framed

posix = pytest.mark.posix("needs signals, or a pipe that can be polled")


def answers(wire):
    return wire.call("boggle/check", AUDIT)["witnessTileIndices"] == [0, 1, 2]


def request(method, params, id=1):
    return framed({"id": id, "method": method, "params": params})


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


BAD = {
    "broken JSON": (framed(b'{"jsonrpc":'), None, -32700),
    "an empty body": (framed(b""), None, -32700),
    "bad UTF-8": (framed(b'"\xff"'), None, -32700),
    "NaN": (framed(b'{"jsonrpc": "2.0", "id": NaN, "method": "shutdown"}'), None, -32700),
    "a batch": (framed(b'[{"jsonrpc": "2.0", "id": 1, "method": "shutdown"}]'), None, -32600),
    "no version": (framed(b'{"id": 1, "method": "shutdown"}'), 1, -32600),
    "no method": (framed({"id": 1}), 1, -32600),
    "a bad id": (request("shutdown", None, [1]), None, -32600),
    "an infinite id": (
        framed(b'{"jsonrpc": "2.0", "id": 1e999, "method": "shutdown"}'),
        None,
        -32600,
    ),
    "a null id": (request("nothing", {}, None), None, -32601),
    "a notification with an id": (request("textDocument/didClose", {}), 1, -32601),
    "no params": (framed({"id": "", "method": "boggle/solve"}), "", -32602),
    "a nested jsonrpc key": (request("boggle/solve", {"puzzle": {"jsonrpc": "2.0"}}), 1, -32602),
    "bad standard params": (
        request("textDocument/hover", {"textDocument": {"uri": None}}),
        1,
        -32602,
    ),
    "an unopened document": (
        request("textDocument/codeLens", {"textDocument": {"uri": "file:///a"}}),
        1,
        -32602,
    ),
    "a command without arguments": (
        request("workspace/executeCommand", {"command": "boggle.fill"}),
        1,
        -32602,
    ),
    "65 deep": (request("boggle/solve", nested(64)), 1, -32600),
    "very deep": (framed(b'{"id": 1, "params": ' + b"[" * 99_999), 1, -32600),
    "too large": (request("boggle/solve", {"text": "x" * (32 << 20)}), 1, -32600),
    "a huge length and no body": (b"Content-Length: 99999999999999\r\n\r\n", None, -32600),
    "a bad length": (b"Content-Length: many\r\n\r\n{}", None, -32700),
    "no header": (b'{"jsonrpc": "2.0", "id": 1, "method": "shutdown"}\n', None, -32700),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_message_gets_one_reply_and_the_server_goes_on(server, name):
    data, id, code = BAD[name]
    server.write(data)
    error = server.reply(id)["error"]
    assert (error["code"], "Traceback" in json.dumps(error)) == (code, False)
    assert answers(server)


@pytest.mark.parametrize(
    "header", [b"content-length:%d\n\n", b"Content-Type: x\r\nCONTENT-LENGTH:  %d \r\n\r\n"]
)
def test_loose_headers(server, header):
    body = request("boggle/check", AUDIT).split(b"\r\n")[-1]
    server.write(header % len(body) + body)
    assert "result" in server.reply(1)


def test_custom_params_stay_plain(server):
    puzzle = {"$schema": "x", "board": ["CAT"], "players": {"from": ["cat"], "\ud800": []}}
    assert [
        player["name"] for player in server.call("boggle/check", {"puzzle": puzzle})["players"]
    ] == [
        "from",
        "\ud800",
    ]


def test_bad_notifications_and_stray_replies_are_not_answered(server):
    server.notify(
        "textDocument/didOpen",
        {"textDocument": {"uri": "untitled:x", "languageId": "", "version": 1, "text": None}},
    )
    server.change(2, (0, 0, 0, 0, "x"), uri="untitled:never")
    for method in (
        "$/cancelRequest",
        "$/other",
        "boggle/solve",
        "workspace/didChangeConfiguration",
    ):
        server.notify(method)
    server.write(framed({"id": 12345, "result": None}))
    assert (
        server.error("boggle/solve", {"textDocument": {"uri": "untitled:x"}})["data"]["code"]
        == "unknown-document"
    )
    assert server.unread == []


def test_lifecycle(raw):
    assert raw.error("boggle/check", AUDIT)["code"] == -32002
    assert raw.error("initialize")["code"] == -32602
    document = raw.start().open(SMALL)
    assert "boggle/solve" in raw.capabilities["experimental"]["boggle"]["methods"]
    assert raw.error("initialize", {"capabilities": {}})["code"] == -32600
    assert raw.call("boggle/solve", document)["wordCount"]
    raw.call("shutdown")
    assert raw.error("boggle/check", AUDIT)["code"] == -32600
    raw.notify("exit")
    assert raw.process.wait(PATIENCE) == 0


@pytest.mark.stress
@pytest.mark.parametrize(("ending", "status"), [("shutdown", 0), ("exit", 1), ("end of input", 1)])
def test_every_pending_reply_is_written_before_exit(raw, ending, status):
    ids = [raw.start().send("boggle/solve", {"text": SMALL})]
    ids += [raw.send("boggle/solve", {"text": SMALL}) for _ in range(50)]
    if ending == "shutdown":
        ids += [raw.send("boggle/generate", ENDLESS), raw.send("boggle/simulate", {"count": 10**9})]
        ids.append(raw.send("shutdown"))
    if ending == "end of input":
        raw.process.stdin.close()
    else:
        raw.notify("exit")
    assert raw.process.wait(PATIENCE) == status
    replies = raw.rest()
    assert sorted(reply["id"] for reply in replies) == ids
    assert [reply["error"]["code"] for reply in replies if "error" in reply] == (
        [-32800, -32800] if ending == "shutdown" else []
    )


@pytest.mark.stress
def test_slow_requests_block_nothing_and_can_be_cancelled(raw):
    slow = [raw.start().send("boggle/generate", ENDLESS | {"workDoneToken": "t"})]
    assert [raw.heard("$/progress")["params"]["value"]["kind"] for _ in range(2)] == [
        "begin",
        "report",
    ]
    slow += [raw.send("boggle/generate", ENDLESS | {"threads": 1}) for _ in range(8)]
    raw.open(SMALL + "\nzoo")
    assert answers(raw) and raw.diagnostics()
    for id in [*slow, *slow]:
        raw.notify("$/cancelRequest", {"id": id})
    assert [raw.reply(id)["error"]["code"] for id in slow] == [-32800] * 9
    assert [m["params"]["value"]["kind"] for m in raw.unread][-1] == "end"
    raw.unread.clear()
    raw.stop()


def test_a_lone_slow_request_never_keeps_the_next_message_waiting(raw):
    """The thread that has read it runs it too, so the two reading threads swap each time."""
    raw.start()
    for _ in range(3):
        slow = raw.send("boggle/generate", ENDLESS | {"threads": 1})
        assert answers(raw)
        raw.notify("$/cancelRequest", {"id": slow})
        assert raw.reply(slow)["error"]["code"] == -32800
        assert all(answers(raw) for _ in range(20))
    raw.stop()


def test_a_frame_carries_any_text_exactly(raw):
    puzzle = {"title": "Ä ✓ 😀 \ud800", "board": ["CAT"]}
    assert raw.start().call("boggle/solve", {"puzzle": puzzle})["title"] == puzzle["title"]


def test_a_stray_print_or_a_crash_does_not_reach_the_wire():
    faulty = (
        "import boggle_lsp.requests.solve as solve, boggle_lsp.cli.main as cli\n"
        "solve.solve = lambda *_: print('stray', flush=True) or 1 / 0\n"
        "cli.main([])"
    )
    with Wire([sys.executable, "-c", faulty], stderr=subprocess.DEVNULL) as wire:
        error = wire.start().error("boggle/solve", {"text": SMALL})
        assert (error["code"], "data" in error) == (-32603, False)
        wire.stop()


@posix
def test_an_interrupt_ends_the_server(raw):
    raw.start().process.send_signal(signal.SIGINT)
    assert raw.process.wait(PATIENCE) == -signal.SIGINT


@posix
def test_the_server_ends_with_the_clients_process(raw):
    with subprocess.Popen(
        [sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE
    ) as editor:
        assert answers(raw.start(processId=editor.pid))
    assert raw.process.wait(PATIENCE) == 1


@posix
@pytest.mark.parametrize("flag", ["--clientProcessId {}", "--clientProcessId={}"])
def test_the_clients_process_may_be_named_by_a_flag(flag):
    editor = subprocess.Popen(
        [sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE
    )
    with Wire([*COMMAND, "--stdio", *flag.format(editor.pid).split()]) as wire:
        with editor:
            assert answers(wire.start())
        assert wire.process.wait(PATIENCE) == 1


@posix
def test_the_server_ends_when_nobody_reads():
    with subprocess.Popen(
        [sys.executable, "-m", "boggle_lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert process.wait(PATIENCE) == 1
