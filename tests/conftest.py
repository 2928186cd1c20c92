import os
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture(scope="session", autouse=True)
def no_wordnet(tmp_path_factory):
    """Keeps the results the same whether or not this machine has WordNet."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WNSEARCHDIR", str(tmp_path_factory.mktemp("wordnet")))
        yield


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
