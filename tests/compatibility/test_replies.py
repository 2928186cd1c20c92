"""The server and the command line still answer as each release did.

`replies/` has a file for each release. Messages are left out of it, since they may be reworded.
"""

import json

import pytest
from lsprotocol.types import DiagnosticSeverity

from tests.compatibility.recordings import FOLDER, read_recording, recorded_part
from tests.wire import cli

RELEASES = {version: FOLDER / f"replies/{version}.json" for version in ["0.1.0", "0.2.0", "0.3.0"]}


def cases_with(key):
    """Returns the cases of one kind, each named by its release and its line in the recording."""
    return [
        pytest.param(case, id=f"{version}:{line}")
        for version, path in RELEASES.items()
        for line, case in enumerate(read_recording(path), start=2)
        if key in case
    ]


@pytest.mark.parametrize("case", cases_with("method"))
def test_a_request_gets_the_same_reply(server, case):
    reply = server.reply(server.send(case["method"], case["params"]))
    assert recorded_part(reply, case["reply"]) == case["reply"]


@pytest.mark.parametrize("case", cases_with("file"))
def test_a_file_gets_the_same_errors_and_warnings(server, request, case):
    # The built-in lists may change, so the recordings of text files were made without one.
    is_json = case["file"].startswith("[")
    text = case["file"] if is_json else "dictionary: none\n" + case["file"]
    uri = f"untitled:{request.node.callspec.id}"
    server.open(text, uri)
    serious = [
        [diagnostic["code"], diagnostic["range"]["start"]["line"]]
        for diagnostic in server.diagnostics(uri=uri)
        if diagnostic["severity"] <= DiagnosticSeverity.Warning
    ]
    assert sorted(serious) == case["serious"]


@pytest.mark.parametrize("case", cases_with("arguments"))
def test_a_command_line_gives_the_same_status_and_output(case):
    ran = cli(*case["arguments"], stdin=case["stdin"])
    assert ran.returncode == case["status"], ran.stderr
    assert recorded_part(json.loads(ran.stdout), case["output"]) == case["output"]


@pytest.mark.parametrize("case", cases_with("commands"))
def test_the_editor_commands_are_still_offered(server, case):
    offered = server.capabilities["executeCommandProvider"]["commands"]
    assert set(case["commands"]) - set(offered) == set()
