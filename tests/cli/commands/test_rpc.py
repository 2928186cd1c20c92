import json
import os
import subprocess

from tests.boards import AUDIT
from tests.wire import PATIENCE, started


def test_rpc_answers_each_line_as_it_arrives_without_lsprotocol():
    call = {"jsonrpc": "2.0", "id": 1, "method": "boggle/check", "params": AUDIT}
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    with started("rpc", env=environment, stderr=subprocess.PIPE) as process:

        def exchange(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert exchange(json.dumps(call))["result"]["foundNonreusingTilePath"]
        assert [reply["id"] for reply in exchange(json.dumps([call | {"id": 2}, 7, call]))] == [
            2,
            None,
            1,
        ]
        assert [
            exchange(line)["error"]["code"] for line in ("[]", "{", " " * (33 << 20) + "1")
        ] == [
            -32600,
            -32700,
            -32600,
        ]
        rest, imports = process.communicate(timeout=PATIENCE)
    assert (rest, "jsonschema" in imports, "lsprotocol" in imports) == ("", True, False)
