import json
import os
import subprocess

from boggle_lsp.api.jsonrpc import MAX_BATCH
from tests.boards import AUDIT
from tests.wire import PATIENCE, started

CALL = {"jsonrpc": "2.0", "id": 1, "method": "boggle/check", "params": AUDIT}
NOTIFICATION = {"jsonrpc": "2.0", "method": "boggle/check"}


def replies(run, *lines):
    return [json.loads(line) for line in run("rpc", stdin="\n".join(lines)).stdout.splitlines()]


def test_rpc_answers_each_line_as_it_arrives_without_lsprotocol():
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    with started("rpc", env=environment, stderr=subprocess.PIPE) as process:

        def exchange(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert exchange(json.dumps(CALL))["result"]["foundNonreusingTilePath"]
        rest, imports = process.communicate(timeout=PATIENCE)
    assert (rest, "jsonschema" in imports, "lsprotocol" in imports) == ("", True, False)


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
