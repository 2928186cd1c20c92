import sys

import pytest

from boggle_lsp.cli.dispatch import version_line
from boggle_lsp.engine.backends import selection
from boggle_lsp.engine.backends.selection import backend_names, choose_backend, fallback_notice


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
    monkeypatch.setitem(sys.modules, "boggle_lsp.engine.backends.native.kernel", None)
    backend = choose_backend("")
    assert backend.description == "Python fallback"
    assert "was not compiled; install a wheel" in fallback_notice(backend)


def test_a_kernel_that_does_not_load_is_told_from_a_missing_one(monkeypatch):
    def refuse(name):
        raise ImportError("wrong ELF class")

    monkeypatch.setattr(selection, "import_module", refuse)
    assert "does not load (wrong ELF class)" in fallback_notice(choose_backend(""))


@pytest.mark.usefixtures("compiled")
def test_only_the_fallback_has_a_notice():
    assert "BOGGLE_LSP_KERNEL=python asks for it" in fallback_notice(choose_backend("python"))
    assert fallback_notice(choose_backend("scalar")) is None


def test_a_check_for_the_kernel_cannot_match_the_reason_for_its_absence(monkeypatch):
    def refuse(name):
        raise ImportError("wrong ELF class")

    monkeypatch.setattr(selection, "import_module", refuse)
    assert "compiled kernel" not in version_line(choose_backend(""))
