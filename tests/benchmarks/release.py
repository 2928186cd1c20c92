"""The latest release, which is a yardstick. It is installed from this repository's history."""

import subprocess
import tempfile
import venv
from pathlib import Path

from tests.wire import ROOT

COMMIT = "b6fe413"


def installed_release():
    """Returns the path of its `boggle-lsp`, which is installed below `build` on first use."""
    folder = ROOT / "build" / f"release-{COMMIT}"
    command = folder / "bin" / "boggle-lsp"
    if not command.exists():
        venv.create(folder, clear=True, with_pip=True)
        with tempfile.TemporaryDirectory() as scratch:
            archive = Path(scratch, "release.tar.gz")
            pack = ["git", "archive", "--prefix", "release/", "--output", archive, COMMIT]
            subprocess.run(pack, cwd=ROOT, check=True)
            subprocess.run([folder / "bin" / "pip", "install", "--quiet", archive], check=True)
    return str(command)
