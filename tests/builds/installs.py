"""The packages that `make wheels` leaves in dist/, and ways to put them to work."""

import os
import subprocess
import sys

from boggle_lsp.version import VERSION
from tests.wire import ROOT

PYTHONS = ROOT / ".platforms"
SDIST = ROOT / f"dist/boggle_lsp-{VERSION}.tar.gz"
QUICK_TESTS = ("-m", "pytest", "-q", "-m", "not stress", "-n", "2", "--dist", "loadfile")
INTERFACE_TESTS = ("tests/lsp", "tests/cli")  # they run the program in BOGGLE_LSP_STANDALONE


def wheel_for(platform):
    (wheel,) = (ROOT / "dist").glob(f"boggle_lsp-{VERSION}-cp311-abi3-*{platform}.whl")
    return wheel


def run(*command, cwd=ROOT, stdin="", **environment):
    """Returns what a command prints. It must succeed."""
    ran = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | environment,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="backslashreplace",
    )
    assert ran.returncode == 0, (ran.stdout + ran.stderr)[-20_000:]
    return ran.stdout


def pip_for(platform, command, *arguments):
    """Runs pip for another platform's Python 3.11, where each package must come as a wheel."""
    foreign = ("--platform", platform, "--python-version", "3.11", "--only-binary", ":all:")
    run(sys.executable, "-m", "pip", command, "--quiet", *foreign, *arguments)
