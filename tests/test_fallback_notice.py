"""Whoever runs on the Python fallback is told so, and whoever has the kernel is not."""

import json
import os

import pytest

from boggle_lsp.engine.backends.selection import backend_names
from tests.boards import HARD_ROWS, HARD_WORD, SMALL
from tests.wire import Wire, cli

REASON = "BOGGLE_LSP_KERNEL=python asks for it"
HARD = "\n".join(["dictionary: none", *HARD_ROWS, f"words: {HARD_WORD}"])


@pytest.fixture(scope="module", params=sorted({"python", backend_names()[-1]}))
def environment(request):
    return os.environ | {"BOGGLE_LSP_KERNEL": request.param}


@pytest.fixture
def notices(environment):
    """How often a message must give the reason."""
    return int(environment["BOGGLE_LSP_KERNEL"] == "python")


def test_the_version_says_why(environment, notices):
    (line,) = cli("--version", env=environment).stdout.splitlines()
    assert line.count(f"(Python fallback): {REASON}") == notices


def test_the_editor_is_told_once(environment, notices):
    with Wire(env=environment) as server:
        server.start().notify("initialized", {})
        for uri in ("untitled:a", "untitled:b"):
            server.call("textDocument/codeLens", server.open(SMALL, uri))
        server.stop()
    shown = [(each["type"], REASON in each["message"]) for each in server.fallback_notices]
    assert shown == [(2, True)] * notices


def test_each_message_of_an_exhausted_search_says_why_once(environment, notices):
    with Wire(env=environment) as server:
        document = server.start().open(HARD)
        (diagnostic,) = server.diagnostics()
        errors = [
            server.error("boggle/check", document),
            server.error("boggle/witness", document | {"word": HARD_WORD}),
            server.error("boggle/generate", {"minScore": 10**6, "timeLimit": 0.01}),
        ]
    assert {diagnostic["code"], *(error["data"]["code"] for error in errors)} == {
        "search-exhausted"
    }
    problems = [problem for error in errors for problem in error["data"]["problems"]]
    assert {each["message"].count(REASON) for each in (diagnostic, *errors, *problems)} == {notices}


def test_another_refusal_does_not_blame_the_fallback(environment):
    request = {"jsonrpc": "2.0", "id": 1, "method": "boggle/solve", "params": {"text": "A B\nC"}}
    error = json.loads(cli("rpc", stdin=json.dumps(request), env=environment).stdout)["error"]
    assert error["data"]["code"] == "invalid-puzzle"
    assert "fallback" not in json.dumps(error)
