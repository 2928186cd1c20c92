import sys

import pytest

from boggle_lsp.engine.backends.selection import backend_names, choose_backend


@pytest.mark.parametrize("name", backend_names())
def test_the_environment_chooses(monkeypatch, name):
    monkeypatch.setenv("BOGGLE_LSP_KERNEL", name)
    expected = "Python fallback" if name == "python" else f"compiled kernel, {name}"
    assert choose_backend().description == expected


@pytest.mark.usefixtures("compiled")
def test_an_unknown_name_gets_a_warning_and_the_fastest():
    with pytest.warns(UserWarning, match="'abacus' is ignored; this machine has python, scalar"):
        assert choose_backend("abacus").description.endswith(backend_names()[-1])


def test_without_the_kernel_the_reference_is_used(monkeypatch):
    monkeypatch.setitem(sys.modules, "boggle_lsp.engine.backends.native", None)
    assert choose_backend("").description == "Python fallback"
