"""Stand-ins for Chrome, which note how they were started."""

import json
import subprocess
import sys
import time
from pathlib import Path

# With a NUL, both line ends and a byte that is no UTF-8, which text would not carry.
PDF = b"%PDF-1.4\n\x00\xff\r\n\r\nstartxref\n9\n%%EOF\n"
MARKED = PDF.replace(b"startxref", b"%boggle-lsp\nstartxref")

PRINTS = f"output.write_bytes({PDF!r})"
HANGS = "time.sleep(600)"

_SCRIPT = """#!{python}
import json, os, subprocess, sys, time
from pathlib import Path
from urllib.parse import unquote, urlparse

output = Path(next(a for a in sys.argv if a.startswith("--print-to-pdf=")).partition("=")[2])
notes = dict(
    arguments=sys.argv[1:],
    folder=str(output.parent),
    sheet=Path(unquote(urlparse(sys.argv[-1]).path)).read_text(encoding="utf-8"),
    stdin=sys.stdin.read(),
    processes=[os.getpid(), subprocess.Popen(["/bin/sleep", "600"]).pid],
)
Path(__file__ + ".tmp").write_text(json.dumps(notes))
os.rename(__file__ + ".tmp", __file__ + ".json")
{then}
"""


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class FakeBrowser:
    """A program that starts a child, and then runs some Python."""

    def __init__(self, path, then=PRINTS):
        self.path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(_SCRIPT.format(python=sys.executable, then=then), encoding="utf-8")
        path.chmod(0o755)

    def started(self):
        """Waits for it to start, and returns its notes."""
        notes = Path(f"{self.path}.json")
        wait_until(notes.exists)
        return json.loads(notes.read_text())

    def assert_gone(self):
        """Neither it nor its child runs, and its folder is removed."""
        notes = self.started()
        listing = ["ps", "-o", "stat=", "-p", ",".join(map(str, notes["processes"]))]

        def have_ended():
            states = subprocess.run(listing, capture_output=True, text=True).stdout.split()
            return all(state.startswith("Z") for state in states)

        wait_until(have_ended)
        wait_until(lambda: not Path(notes["folder"]).exists())
