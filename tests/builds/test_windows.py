"""The Windows wheel passes the quick tests, under Wine."""

import os
import signal
import subprocess
import sys

import pytest

from boggle_lsp.engine.backends.selection import backend_names
from tests.builds.installs import PYTHONS, QUICK_TESTS, pip_for, run, wheel_for
from tests.wire import COMMAND, PATIENCE, ROOT

PYTHON = PYTHONS / "win-64"
# Later versions of these two need calls that Wine 8 lacks.
FOR_WINE = ("rpds-py==0.18.0", "hypothesis==6.130.0")
# So does every python-calamine that is new enough, and these tests load it.
NOT_UNDER_WINE = "not test_a_sheet_is_a_table and not test_a_cover_is_passed_over"


def as_windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    """Runs a program in a new Windows 10, with a Wine server that ends with the tests."""
    environment = {
        "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
        "WINEDEBUG": "-all",
        "PYTHONDONTWRITEBYTECODE": "",
        # The debugger would wait for a click, and the drivers only slow each look at a file.
        "WINEDLLOVERRIDES": "winedbg.exe,winedevice.exe=d",
        "WINEPATH": ";".join(map(as_windows_path, (PYTHON, PYTHON / "Library/bin"))),
    }
    server = subprocess.Popen(["wineserver", "-f", "-p"], env=os.environ | environment)
    try:
        # Wine's own services start with this, and would hold a pipe open for as long as they run.
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        command = ["wine", "winecfg", "-v", "win10"]
        subprocess.run(command, env=os.environ | environment, check=True, **quiet)
        yield lambda *command: run("wine", *command, **environment)
    finally:
        server.send_signal(signal.SIGINT)  # unlike SIGTERM, it ends Wine's services too
        server.wait(PATIENCE)


@pytest.fixture(scope="module")
def install(wine, tmp_path_factory):
    """Has Windows' own pip install into a new environment, and returns its folder of programs."""
    wheels = tmp_path_factory.mktemp("wheels")
    needed = (f"{wheel_for('win_amd64')}[test]", "colorama")  # pip reads markers as for Linux
    pip_for("win_amd64", "download", "--dest", wheels, *needed, "setuptools", "Cython", *FOR_WINE)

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


def test_the_kernel_has_the_vector_paths_that_linux_has(wine, scripts):
    assert f"compiled kernel, {backend_names()[-1]})" in wine(
        scripts / "boggle-lsp.exe", "--version"
    )


def test_the_demo_runs(wine, scripts):
    demo = "examples/demo.py"
    assert wine(scripts / "python.exe", demo) == run(sys.executable, ROOT / demo)


def test_seeded_boards_are_those_of_linux(wine, scripts):
    line = ["generate", "--seed", "2", "--words", "planet", "--min-words", "150", "--count", "5"]
    assert wine(scripts / "boggle-lsp.exe", *line) == run(*COMMAND, *line)


def test_the_quick_tests_pass(wine, scripts):
    assert " passed" in wine(scripts / "python.exe", *QUICK_TESTS, "-k", NOT_UNDER_WINE)


def test_a_clone_installs_with_no_compiler_and_says_so(wine, install, checkout):
    scripts = install("--editable", as_windows_path(checkout))
    version = wine(scripts / "boggle-lsp.exe", "--version")
    assert "(Python fallback): the kernel was not compiled" in version
    assert "QUITE runs through" in wine(scripts / "python.exe", "examples/demo.py")
