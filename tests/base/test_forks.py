import subprocess
import sys

import pytest

from tests.wire import PATIENCE

# Each program holds another thread at some point of a call, and forks then.
FORKING = """
import os, signal, sys, threading, time, boggle_lsp
from boggle_lsp.wordlists import loader

parent, arrived = os.getpid(), threading.Event()

def hold(seconds):
    if os.getpid() == parent:
        arrived.set()
        time.sleep(seconds)

{arrange}

solve = lambda: boggle_lsp.solve("C A T", dictionary=sys.argv[1])["wordCount"]
threading.Thread(target=solve, daemon=True).start()
arrived.wait()
if not (child := os.fork()):
    signal.alarm(30)
    os._exit(solve())
print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
"""
IN_A_LOAD = """
read = loader.ListSource
loader.ListSource = lambda path: hold(999) or read(path)
"""
IN_AN_IMPORT = """
from importlib.machinery import SourceFileLoader as Loader
run = Loader.exec_module
Loader.exec_module = lambda self, it: (it.__name__ == "chardet" and hold(0.2)) or run(self, it)
"""
IN_A_PROPERTY = """
from boggle_lsp.engine.model import board
spelling = board._SPELLING
board._SPELLING = lambda tile: hold(999) or spelling(tile)
"""


@pytest.mark.posix("forks")
@pytest.mark.parametrize(
    "arrange", [IN_A_LOAD, IN_AN_IMPORT, IN_A_PROPERTY], ids=["load", "import", "property"]
)
def test_a_child_does_not_wait_for_a_thread_of_its_parent(tmp_path, arrange):
    (tmp_path / "words.txt").write_bytes("cat\nrôle\n".encode())
    command = [sys.executable, "-c", FORKING.format(arrange=arrange), tmp_path / "words.txt"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert done.stdout == "1\n", done.stderr
