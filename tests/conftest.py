import os
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

from boggle_lsp.engine.backends.selection import backend_names, choose_backend
from boggle_lsp.engine.model.language import languages
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.wordlists.built_in import BUILT_IN
from boggle_lsp.wordlists.cache import WordListCache
from boggle_lsp.wordlists.loader import WordListLoader
from tests.wire import Wire

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "long", settings.get_profile("seeded"), derandomize=False, max_examples=5000
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))
# This folder has no WordNet, whatever the machine has. A fixture would come too late for some.
os.environ["WNSEARCHDIR"] = os.path.dirname(__file__)


def pytest_runtest_setup(item):
    if sys.platform == "win32" and (mark := item.get_closest_marker("posix")):
        pytest.skip(f"it {mark.args[0]}")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BOGGLE_LSP_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def ctrl_c_works():
    """A script's background jobs ignore Ctrl-C, and so would the programs that the tests start."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def raw():
    """A server that has not been initialized."""
    with Wire() as wire:
        yield wire


@pytest.fixture(scope="module")
def server():
    """Shared by a module's tests, which must read every reply that they cause."""
    with Wire() as wire:
        yield wire.start()
        wire.stop()


@pytest.fixture(scope="session", params=backend_names())
def each_solver(request):
    """Runs a test on the reference, and with each instruction set that this processor has."""
    return Solver(choose_backend(request.param))


@pytest.fixture(scope="session")
def solver():
    """The solver that the product would use."""
    return Solver(choose_backend())


@pytest.fixture(scope="session")
def compiled(solver):
    if "compiled" not in solver.backend.description:
        pytest.skip("the kernel is not in use")
    return solver


@pytest.fixture(scope="session")
def reference():
    return Solver(choose_backend("python"))


@pytest.fixture(scope="session")
def common(solver, tmp_path_factory):
    """The built-in everyday words, as a lexicon."""
    loader = WordListLoader(solver, WordListCache(tmp_path_factory.mktemp("lists")))
    return (loader.load_file(BUILT_IN["common"].path, languages()["en"]).trie,)
