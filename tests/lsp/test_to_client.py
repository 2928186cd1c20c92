import sys
from concurrent.futures import Future
from itertools import product
from string import ascii_lowercase
from types import SimpleNamespace

import pytest

from boggle_lsp.lsp.to_client import compile_progress
from tests.wire import Wire, framed

# A fast machine would end the compile about when its bar is due.
WITH_NO_QUIET_START = """
from boggle_lsp.wordlists import progress
progress._QUIET_START = 0
import boggle_lsp.__main__
"""


class Client:
    def __init__(self):
        self.answer = Future()
        self.heard = []
        self.jobs = SimpleNamespace(post=lambda sent: self.tell(sent["method"], sent["params"]))

    def ask(self, method, params):
        self.token = params["token"]
        return self.answer

    def tell(self, method, params):
        assert (method, params["token"]) == ("$/progress", self.token)
        self.heard.append(params["value"])


def test_progress_begins_once_the_token_is_accepted_and_ends_after_a_failure():
    client = Client()
    with pytest.raises(OSError), compile_progress(client, "Compiling") as report:
        report(0.1)
        client.answer.set_result(None)
        report(0.2)
        report(0.5)
        raise OSError
    assert client.heard == [
        {"kind": "begin", "title": "Compiling", "percentage": 20},
        {"kind": "report", "percentage": 50},
        {"kind": "end"},
    ]


def test_a_token_that_is_accepted_too_late_is_begun_and_ended():
    client = Client()
    with compile_progress(client, "Compiling") as report:
        report(0.5)
    client.answer.set_result(None)
    assert [value["kind"] for value in client.heard] == ["begin", "end"]


def test_a_refused_token_is_not_used():
    client = Client()
    client.answer.cancel()
    with compile_progress(client, "Compiling") as report:
        report(0.5)
    assert client.heard == []


@pytest.mark.stress
def test_the_server_shows_a_slow_compile(tmp_path):
    pairs = ["".join(pair) for pair in product(ascii_lowercase, repeat=2)]
    stems = [f"{first}{last}/S" for first in pairs for last in "aeioulnrstdm"]
    (tmp_path / "x.dic").write_text("\n".join([str(len(stems)), *stems]))
    rules = [f"SFX S 0 {pair} ." for pair in pairs]
    (tmp_path / "x.aff").write_text("\n".join([f"SFX S Y {len(rules)}", *rules]))
    with Wire([sys.executable, "-c", WITH_NO_QUIET_START]) as server:
        server.start({"window": {"workDoneProgress": True}})
        server.open(f"dictionary: {tmp_path / 'x.dic'}\nC A T")
        request = server.heard("window/workDoneProgress/create")
        server.write(framed({"id": request["id"], "result": None}))
        assert server.heard("$/progress")["params"]["value"]["title"] == "Compiling x.dic"
        server.take(lambda message: message.get("params", {}).get("value") == {"kind": "end"})
