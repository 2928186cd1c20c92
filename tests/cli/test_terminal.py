import os
import subprocess
import sys

import pytest

from tests.boards import SMALL
from tests.wire import COMMAND, PATIENCE, cli, started

needs_full_disk = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")

SENTENCE = "boggle-lsp: the output cannot be written: no space left on device.\n"


@needs_full_disk
@pytest.mark.parametrize(
    "line",
    [
        "solve -",
        "solve - --json",
        "judge - cat",
        "witness - cat",
        "trace - cat",
        "generate --seed 1",
        "score",
        "score --json",
        "check - --json",
        "format -",
        "rpc",
        "--help",
        "generate --help",
        "--version",
    ],
)
def test_a_full_disk_is_one_sentence(run, line):
    with open("/dev/full", "wb") as full:
        ran = run(*line.split(), stdin="cat/dog", output=full)
    assert (ran.status, ran.stderr) == (2, SENTENCE)


@needs_full_disk
@pytest.mark.parametrize("unbuffered", ["", pytest.param("1", marks=pytest.mark.stress)])
def test_python_adds_nothing_at_exit(unbuffered):
    with open("/dev/full", "wb") as full:
        ran = subprocess.run(
            [*COMMAND, "format", "-"],
            input=SMALL,
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            timeout=PATIENCE,
        )
    assert (ran.returncode, ran.stderr) == (2, SENTENCE)


@pytest.mark.parametrize(
    ("command", "stdin"),
    [
        ("solve -", SMALL),
        ("score", "cat/dog\n"),
        ("rpc", '{"jsonrpc": "2.0", "id": 1, "method": "rpc.discover"}\n'),
    ],
    ids=["solve", "score", "rpc"],
)
def test_a_closed_pipe_ends_it_without_a_word(command, stdin):
    with started(*command.split(), stderr=subprocess.PIPE) as process:
        process.stdout.close()
        process.stdin.write(stdin)
        process.stdin.close()
        assert process.stderr.read() == ""
        assert process.wait(PATIENCE) != 0


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_line_ends_pass_through_as_they_are(line_end):
    text = SMALL.encode().replace(b"\n", line_end)
    assert cli("format", "-", stdin=text).stdout == text


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a console to switch")
@pytest.mark.parametrize("terminal", [True, False])
def test_a_console_is_switched_to_colour(run, monkeypatch, terminal):
    calls = []
    monkeypatch.setattr("colorama.just_fix_windows_console", lambda: calls.append("switch"))
    run("solve", "-", stdin=SMALL, terminal=terminal)
    assert calls == ["switch"] * terminal
