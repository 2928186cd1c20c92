"""The Windows wheel and the standalone server pass their tests, under Wine."""

import sys

import pytest

from boggle_lsp.engine.backends.selection import backend_names
from tests.builds.installs import INTERFACE_TESTS, PYTHONS, QUICK_TESTS, pip_for, run, wheel_for
from tests.wire import COMMAND, ROOT

PYTHON = PYTHONS / "win-64"
STANDALONE = ROOT / "dist/standalone-windows/boggle-lsp/boggle-lsp.exe"


def as_windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def wine(*command, **environment):
    return run(ROOT / "scripts/wine.sh", *command, PYTHONDONTWRITEBYTECODE="", **environment)


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Has Windows' own pip install into a new environment, and returns its folder of programs."""
    wheels = tmp_path_factory.mktemp("wheels")
    needed = (f"{wheel_for('win_amd64')}[test]", "colorama")  # pip reads markers as for Linux
    pip_for("win_amd64", "download", "--dest", wheels, *needed, "setuptools", "Cython")

    def install(*wanted):
        venv = tmp_path_factory.mktemp("venv")
        wine(PYTHON / "python.exe", "-m", "venv", as_windows_path(venv))
        offline = ("--isolated", "--no-index", "--find-links", as_windows_path(wheels))
        wine(venv / "Scripts/python.exe", "-m", "pip", "install", *offline, *wanted)
        return venv / "Scripts"

    return install


@pytest.fixture(scope="module")
def scripts(install):
    return install("boggle-lsp[test]")


def test_the_kernel_has_the_vector_paths_that_linux_has(scripts):
    assert f"compiled kernel, {backend_names()[-1]})" in wine(
        scripts / "boggle-lsp.exe", "--version"
    )


def test_the_demo_runs(scripts):
    demo = "examples/demo.py"
    assert wine(scripts / "python.exe", demo) == run(sys.executable, ROOT / demo)


def test_seeded_boards_are_those_of_linux(scripts):
    line = ["generate", "--seed", "2", "--words", "planet", "--min-words", "150", "--count", "5"]
    assert wine(scripts / "boggle-lsp.exe", *line) == run(*COMMAND, *line)


def test_the_quick_tests_pass(scripts):
    assert " passed" in wine(scripts / "python.exe", *QUICK_TESTS)


def test_the_standalone_passes_the_protocol_and_command_line_tests(scripts):
    program = {"BOGGLE_LSP_STANDALONE": as_windows_path(STANDALONE)}
    assert " passed" in wine(scripts / "python.exe", *QUICK_TESTS, *INTERFACE_TESTS, **program)


def test_a_clone_installs_with_no_compiler_and_says_so(install, checkout):
    scripts = install("--editable", as_windows_path(checkout))
    version = wine(scripts / "boggle-lsp.exe", "--version")
    assert "(Python fallback): the kernel was not compiled" in version
    assert "QUITE runs through" in wine(scripts / "python.exe", "examples/demo.py")
