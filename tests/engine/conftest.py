import importlib
import sys

import pytest

from boggle_lsp.engine import backend, twin

try:
    native = importlib.import_module("boggle_lsp.engine.kernel.native")
except ImportError:
    native = None

PATHS = native.PATHS if native else ()


def _use(kernel, patch):
    importlib.import_module("boggle_lsp.engine.generate.construct")
    for name, module in list(sys.modules.items()):
        if name.startswith("boggle_lsp.engine.") and vars(module).get("kernel") in (twin, native or twin):
            patch.setattr(module, "kernel", kernel)


@pytest.fixture(scope="module", params=["python", *PATHS])
def each_kernel(request):
    """Runs a test on the twin, and on every scoring path that this processor has."""
    with pytest.MonkeyPatch.context() as patch:
        _use(twin if request.param == "python" else native, patch)
        if request.param != "python":
            native.use_path(request.param)
        yield request.param
    if backend.kernel is native:
        native.use_path(backend.DESCRIPTION.split()[-1])


@pytest.fixture
def with_twin(monkeypatch):
    """Calling it switches from the compiled kernel to the twin."""
    if backend.kernel is not native:
        pytest.skip("the kernel is not compiled")
    return lambda: _use(twin, monkeypatch)
