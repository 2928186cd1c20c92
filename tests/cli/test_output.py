import os
import subprocess

import pytest

from tests.boards import SMALL
from tests.wire import COMMAND, PATIENCE

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")

SENTENCE = "boggle-lsp: the output cannot be written: no space left on device.\n"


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
