import signal
import subprocess
import sys
import threading

import pytest

import boggle_lsp
from boggle_lsp.base.calls import interruptibly
from boggle_lsp.engine.search.solver import Solver
from tests.wire import PATIENCE


def test_a_result_and_an_error_come_back():
    assert interruptibly(lambda: KeyError, print) is KeyError
    with pytest.raises(ZeroDivisionError):
        interruptibly(lambda: 1 / 0, print)


def test_ctrl_c_is_raised_during_a_search_and_stops_it(monkeypatch):
    stopped = threading.Event()

    def endless_search(self, board, rules, lexicon, cancel, work):
        assert threading.current_thread() is not threading.main_thread()
        signal.raise_signal(signal.SIGINT)
        while not cancel.is_set():
            stopped.wait(0.001)
        stopped.set()
        cancel.check()

    monkeypatch.setattr(Solver, "solve", endless_search)
    with pytest.raises(KeyboardInterrupt):
        boggle_lsp.solve("C A T", dictionary=["cat"])
    assert stopped.wait(PATIENCE)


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
from boggle_lsp.engine.trie import Trie
compute = Trie.codes.func
Trie.codes.func = lambda self: hold(999) or compute(self)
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
