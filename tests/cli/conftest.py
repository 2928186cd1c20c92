import io
import os
import sys
from typing import NamedTuple

import pytest

from boggle_lsp.cli.dispatch import run_command
from tests.wire import STANDALONE, cli


class Ran(NamedTuple):
    status: int
    stdout: str
    stderr: str


class Screen(io.BytesIO):
    def isatty(self):
        return True


@pytest.fixture
def run(request):
    """Runs a command in this process, which takes a hundredth of the time that a new one does.

    `output` is a binary stream to write to. With `terminal`, the output claims to be one.
    Without those two, a standalone program is run if one is under test.
    """
    is_patched = "after_each_search" in request.fixturenames

    def run(*arguments, stdin="", terminal=False, output=None):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        if STANDALONE and not (terminal or output or is_patched):
            ran = cli(*arguments, stdin=data, env=os.environ | {"NO_COLOR": "1"})
            return Ran(ran.returncode, ran.stdout.decode(), ran.stderr.decode())
        printed = Screen() if terminal else io.BytesIO()
        stdout = io.TextIOWrapper(output or printed, newline="")
        stderr = io.StringIO()
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("NO_COLOR", "1")
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
            patch.setattr(sys, "stdout", stdout)
            patch.setattr(sys, "stderr", stderr)
            status = run_command([str(argument) for argument in arguments])
        stdout.detach()
        return Ran(status, printed.getvalue().decode(), stderr.getvalue())

    return run
