import io
import json
import os
import re

import pytest

from boggle_lsp.cli.commands import rpc
from boggle_lsp.requests.jsonrpc import MAX_BATCH, MAX_BYTES
from tests.boards import AUDIT
from tests.wire import COMMAND, PATIENCE, STANDALONE, Wire, framed, started

CALL = {"jsonrpc": "2.0", "id": 1, "method": "boggle/check", "params": AUDIT}
NOTIFICATION = {"jsonrpc": "2.0", "method": "boggle/check"}
BODY = json.dumps(CALL).encode()
LINE = BODY + b"\n"
FRAME = framed(BODY)
ACCENTED = json.dumps(
    CALL | {"id": "été", "method": "boggle/witness", "params": {"text": "ÉTÉ", "word": "été"}},
    ensure_ascii=False,
)


def replies(run, *lines):
    return [json.loads(line) for line in run("rpc", stdin="\n".join(lines)).stdout.splitlines()]


def test_rpc_answers_each_line_as_it_arrives_without_lsprotocol(tmp_path):
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    log = tmp_path / "imports"
    with log.open("w") as stderr, started("rpc", env=environment, stderr=stderr) as process:

        def exchange(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert exchange(json.dumps(CALL))["result"]["foundNonreusingTilePath"]
        rest, _ = process.communicate(timeout=PATIENCE)
    imports = log.read_text()
    assert (rest, "lsprotocol" in imports) == ("", False)
    assert "jsonschema" in imports or STANDALONE  # which heeds no PYTHON variable


def test_a_batch_is_answered_in_order_but_for_its_notifications(run):
    batches = [[NOTIFICATION], [CALL | {"id": 2}, 7, NOTIFICATION, CALL]]
    (answered,) = replies(run, *map(json.dumps, batches))
    assert [reply["id"] for reply in answered] == [2, None, 1]


def test_a_refused_line_gets_one_error_and_the_next_is_answered(run):
    lines = ["[]", "{", " " * (33 << 20) + "1", json.dumps([0] * (MAX_BATCH + 1))]
    *refused, answered = replies(run, *lines, json.dumps(CALL))
    assert [reply["error"]["code"] for reply in refused] == [-32600, -32700, -32600, -32600]
    assert "limit of 10,000 requests" in refused[-1]["error"]["message"]
    assert answered["result"]["foundNonreusingTilePath"]


def sent_back(run, data):
    """Each reply, with "frame" or "line" for how it came."""
    ran = run("rpc", stdin=data)
    assert (ran.status, ran.stderr) == (0, "")
    output = io.BytesIO(ran.stdout.encode())
    found = []
    while line := output.readline():
        if header := re.fullmatch(rb"Content-Length: (\d+)\r\n", line):
            assert output.readline() == b"\r\n"
            body = output.read(int(header[1]))
            assert len(body) == int(header[1])
            found.append(("frame", json.loads(body)))
        else:
            found.append(("line", json.loads(line)))
    return found


def outcomes(run, data):
    """How each reply came, with its error code, or its id where it has a result."""
    return [
        (framing, reply["error"]["code"] if "error" in reply else reply["id"])
        for framing, reply in sent_back(run, data)
    ]


def test_rpc_answers_each_frame_as_it_arrives():
    with Wire([*COMMAND, "rpc"]) as server:
        assert server.call("boggle/check", AUDIT)["foundNonreusingTilePath"]
        server.write(b"Content-Length: 99999999999999\r\n\r\n")
        assert server.reply(None)["error"]["data"]["code"] == "too-large"
        assert server.call("boggle/check", AUDIT)["foundNonreusingTilePath"]


@pytest.mark.parametrize(
    "headers",
    [
        b"Content-Length: %d\r\n\r\n",
        b"content-length:%d\n\n",
        b"\r\nCONTENT-LENGTH :  %d \r\n\r\n",
        b"Content-Type: application/vscode-jsonrpc; charset=utf-8\r\nContent-Length: %d\r\n\r\n",
        b"content-type: x\nContent-Length: %d\n\n",
        b"Content-Length: %d\r\nContent-Type: x\r\n\r\n",
        b"X-Trace: 7\r\nContent-Length: %d\r\n\r\n",
        b"\xef\xbb\xbfContent-Type: x\r\nContent-Length: %d\r\n\r\n",
    ],
)
def test_headers_may_be_written_loosely(run, headers):
    assert outcomes(run, (headers % len(BODY) + BODY) * 2) == [("frame", 1)] * 2


def test_each_message_is_answered_in_kind(run):
    data = LINE + FRAME + LINE + FRAME + b"\r\n" + framed(json.dumps(CALL, indent=2).encode())
    framings = ["line", "frame", "line", "frame", "frame"]
    assert outcomes(run, data) == [(framing, 1) for framing in framings]


@pytest.mark.parametrize("line", [b"rules: big\n", b"x\r\n", b'"Content-Length: 2"x\n'])
def test_a_line_that_is_no_header_is_refused_on_a_line(run, line):
    assert outcomes(run, line + LINE) == [("line", -32700), ("line", 1)]


@pytest.mark.parametrize("in_memory", [1, 1 << 20])
def test_a_framed_batch_gets_one_frame_and_notifications_get_none(run, monkeypatch, in_memory):
    monkeypatch.setattr(rpc, "_LARGEST_REPLY_IN_MEMORY", in_memory)
    messages = [NOTIFICATION, [NOTIFICATION], [CALL | {"id": 2}, 7, NOTIFICATION, CALL]]
    data = b"".join(framed(json.dumps(message).encode()) for message in messages)
    ((framing, answered),) = sent_back(run, data)
    assert (framing, [reply["id"] for reply in answered]) == ("frame", [2, None, 1])


def test_a_length_counts_bytes(run):
    assert outcomes(run, framed(ACCENTED.encode()) + FRAME) == [("frame", "été"), ("frame", 1)]


BAD_FRAMES = {
    "no JSON": (framed(b"{"), -32700),
    "no UTF-8": (framed(b'"\xff"'), -32700),
    "an empty body": (framed(b""), -32700),
    "an empty batch": (framed(b"[]"), -32600),
    "no length": (b"Content-Type: x\r\n\r\n" + BODY, -32700),
    "no colon": (b"Content-Length 2\r\n\r\n{}", -32700),
    "no blank line": (b"Content-Length: 2\r\n{}\r\n", -32700),
    "a word for a length": (b"Content-Length: many\r\n\r\n" + LINE, -32700),
    "a negative length": (b"Content-Length: -2\r\n\r\n{}", -32700),
    "a length of 5,000 digits": (b"Content-Length: %s\r\n\r\n{}" % (b"9" * 5000), -32700),
    "a huge length": (b"Content-Length: 99999999999999\r\n\r\n{}", -32600),
    "a length that stops before a brace": (b"Content-Length: 1\r\n\r\n[{}]", -32700),
    "a length in characters": (
        b"Content-Length: %d\r\n\r\n%s" % (len(ACCENTED), ACCENTED.encode()),
        -32700,
    ),
}


@pytest.mark.parametrize("name", BAD_FRAMES)
def test_a_bad_frame_gets_one_framed_error_and_the_next_is_answered(run, name):
    data, code = BAD_FRAMES[name]
    assert outcomes(run, (data + FRAME) * 2) == [("frame", code), ("frame", 1)] * 2


def test_a_frame_past_the_limit_is_refused_with_its_id(run):
    at_the_limit = json.dumps(CALL | {"id": 2}).encode().ljust(MAX_BYTES)
    data = framed(at_the_limit + b" ") + framed(at_the_limit)
    (_, refused), (_, answered) = sent_back(run, data)
    assert (refused["id"], refused["error"]["data"]["code"]) == (2, "too-large")
    assert "result" in answered


def test_a_frame_that_is_cut_short_gets_one_framed_error(run):
    for end in range(1, len(FRAME)):
        assert outcomes(run, FRAME + FRAME[:end]) == [("frame", 1), ("frame", -32700)], end
